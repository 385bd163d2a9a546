import { useMemo, useRef, useState } from "preact/hooks";
import { useLatest } from "../input/listen";
import { reducedMotion } from "../ui/motion";
import { type Sign, Swipe, threshold } from "./controller";
import { useSwipeDevices } from "./devices";

const flightTime = 240;

interface Options {
  allowed: Sign[];
  /** Called when the card leaves the hand. */
  onThrow(): void;
  /** Called when it has flown. False brings it back. */
  decide(sign: Sign): Promise<boolean>;
}

/** The element with the props `card` gets --offset (in widths) and --pull (1 at the threshold), without a render. */
export function useSwipe(options: Options) {
  const card = useRef<HTMLDivElement>(null);
  const [preview, setPreview] = useState<Sign | 0>(0);
  const latest = useLatest(options);

  const swipe = useMemo(() => {
    const controller: Swipe = new Swipe(() => latest.current.allowed, {
      moved(offset, following) {
        card.current?.style.setProperty("--offset", String(offset));
        card.current?.style.setProperty("--pull", String(Math.min(1, Math.abs(offset) / threshold)));
        card.current?.classList.toggle("following", following);
        card.current?.classList.toggle("past-threshold", Math.abs(offset) > threshold);
      },
      previewed: setPreview,
      cancelled: () => setPreview(0),
      async made(sign) {
        latest.current.onThrow();
        const flight = card.current && fly(card.current, sign);
        await flight?.finished.catch(() => {});
        // The card is gone if another game was loaded while it flew.
        if (!card.current || (await latest.current.decide(sign))) return;
        flight?.cancel();
        controller.reset();
      },
    });
    return controller;
  }, []);

  return { card: { ref: card, ...useSwipeDevices(swipe) }, swipe, preview };
}

function fly(card: HTMLElement, sign: Sign): Animation | undefined {
  if (reducedMotion()) return undefined;
  const away = { transform: `translate(${sign * 150}%, 14%) rotate(${sign * 30}deg)`, opacity: 0 };
  return card.animate([{ opacity: 1, offset: 0.6 }, away], {
    duration: flightTime,
    easing: "cubic-bezier(0.3, 0.2, 0.8, 0.8)",
    fill: "forwards",
  });
}
