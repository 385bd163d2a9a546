import { count, type Studio, type Subject, sentence, useLongCall } from "../kit";

/** "Take me there". One search runs at a time, whichever panel began it. */
export function useWay(tell: Studio["tell"], onArrival: () => void) {
  const { running: search, begin } = useLongCall<"way", number>("way");
  async function takeTo(subject: Subject): Promise<void> {
    const found = await begin(subject).catch((error: Error) => void tell(sentence(error.message), "bad"));
    if (!found) return;
    const { moves, anew } = found;
    const way = `${count(moves, "move")} from ${anew ? "the start of a new game" : "where you were"}`;
    tell(moves || anew ? `Reached ${subject.key} in ${way}. The timeline has them.` : "You are there already.");
    onArrival();
  }
  return { search, takeTo };
}

export type WaySearch = ReturnType<typeof useWay>["search"];
