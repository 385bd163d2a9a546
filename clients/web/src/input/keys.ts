import { useLayoutEffect, useRef } from "preact/hooks";
import { dialogIsOpen } from "../ui/dialog";

/**
 * Hears keys anywhere on the page while the component is mounted and no dialog is open. The listener returns true for a key
 * that it used. A key that is held down counts once, and the browser's own shortcuts are left alone.
 */
export function useKeys(listener: (key: string) => boolean | undefined, on: EventTarget = document): void {
  const latest = useRef(listener);
  latest.current = listener;
  useLayoutEffect(() => {
    const hear = (event: Event) => {
      const { key, repeat, defaultPrevented, altKey, ctrlKey, metaKey } = event as KeyboardEvent;
      if (repeat || defaultPrevented || altKey || ctrlKey || metaKey || dialogIsOpen()) return;
      if (latest.current(key)) event.preventDefault();
    };
    on.addEventListener("keydown", hear);
    return () => on.removeEventListener("keydown", hear);
  }, [on]);
}

/** Whether Enter and Space already mean something where the focus is. */
export function focusIsOnButton(): boolean {
  return document.activeElement?.matches("button, a") ?? false;
}

/** A held Enter clicks again and again, and so would answer prompts that the player has not seen. */
export function ignoreHeldEnter(): void {
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), { capture: true });
}
