import { useRef, useState } from "preact/hooks";
import { call } from "../api";
import { count, type Studio, type Subject, sentence } from "../kit";

export interface WaySearch {
  key: string;
  tried: number;
  stop(): void;
}

/** "Take me there". One search runs at a time, whichever panel began it. */
export function useWay(tell: Studio["tell"], onArrival: () => void) {
  const [search, setSearch] = useState<WaySearch>();
  const running = useRef<AbortController>(null);

  async function takeTo(subject: Subject): Promise<void> {
    running.current?.abort();
    const own = new AbortController();
    running.current = own;
    const onProgress = (tried: number) => setSearch({ key: subject.key, tried, stop: () => own.abort() });
    onProgress(0);
    try {
      const { moves, anew } = await call("way", subject, {
        signal: own.signal,
        onProgress,
      });
      const way = `${count(moves, "move")} from ${anew ? "the start of a new game" : "where you were"}`;
      tell(moves || anew ? `Reached ${subject.key} in ${way}. The timeline has them.` : "You are there already.");
      onArrival();
    } catch (error) {
      if (!own.signal.aborted) tell(sentence((error as Error).message), "bad");
    }
    if (running.current === own) setSearch(undefined);
  }
  return { search, takeTo };
}
