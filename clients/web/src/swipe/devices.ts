import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { useGamepad } from "../input/gamepad";
import { focusIsOnButton, useKeys } from "../input/keys";
import type { Swipe } from "./controller";

/** Connects the mouse, fingers, the keyboard and gamepads to a card's controller. */
export function useSwipeDevices(swipe: Swipe, card: RefObject<HTMLElement | null>): void {
  useLayoutEffect(() => (card.current ? connectPointers(swipe, card.current) : undefined), [swipe, card]);

  useKeys((key) => {
    if (key === "ArrowLeft" || key === "ArrowRight") {
      leaveButtons();
      swipe.step(key === "ArrowRight" ? 1 : -1);
      return true;
    }
    if (key === "Enter" || key === " ") return !focusIsOnButton() && swipe.confirm();
    return (key === "Escape" || key === "ArrowDown") && swipe.cancel();
  });

  useGamepad({
    lean: (x) => swipe.lean(x),
    press(button) {
      if (button === "left" || button === "right") {
        leaveButtons();
        swipe.step(button === "right" ? 1 : -1);
        return true;
      }
      if (button === "confirm") return swipe.confirm() || !focusIsOnButton();
      return button === "back" && swipe.cancel();
    },
  });
}

/** Enter is about to mean "this answer", so it must not also press whichever button had the focus. */
function leaveButtons(): void {
  if (focusIsOnButton() && !document.activeElement?.matches(".answer-alone"))
    document.querySelector<HTMLElement>("[data-prompt]")?.focus();
}

function connectPointers(swipe: Swipe, card: HTMLElement): () => void {
  const listening = new AbortController();
  const { signal } = listening;
  let from = 0;
  const follow = (event: PointerEvent) => swipe.drag(event.pointerId, (event.clientX - from) / card.offsetWidth);

  card.addEventListener(
    "pointerdown",
    (event) => {
      if (event.button !== 0 || !swipe.grab(event.pointerId)) return;
      from = event.clientX;
      card.setPointerCapture(event.pointerId);
    },
    { signal },
  );
  // With no button down, the release happened where the page could not hear it, as outside an iframe.
  card.addEventListener("pointermove", (event) => (event.buttons === 0 ? swipe.lose(event.pointerId) : follow(event)), {
    signal,
  });
  card.addEventListener("pointerup", (event) => swipe.release(event.pointerId), { signal });
  for (const type of ["pointercancel", "lostpointercapture"] as const) {
    card.addEventListener(type, (event) => swipe.lose(event.pointerId), { signal });
  }
  addEventListener("blur", () => swipe.cancel(), { signal });
  return () => listening.abort();
}
