import { dialogIsOpen } from "../ui/dialog";
import { useEvents } from "./listen";

/** The browser's own shortcuts are left alone, and so are the keys of a dialog. */
export function isForGame({ defaultPrevented, altKey, ctrlKey, metaKey }: KeyboardEvent): boolean {
  return !(defaultPrevented || altKey || ctrlKey || metaKey || dialogIsOpen());
}

/**
 * Hears keys anywhere on the page while the component is mounted and no dialog is open. The listener returns true for a key
 * that it used. A key that is held down counts once.
 */
export function useKeys(listener: (key: string) => boolean | undefined, on: EventTarget = document): void {
  const keydown = (event: KeyboardEvent) => {
    if (!event.repeat && isForGame(event) && listener(event.key)) event.preventDefault();
  };
  useEvents({ keydown }, { on });
}

/** Whether Enter and Space already mean something where the focus is. */
export function focusIsOnButton(): boolean {
  return document.activeElement?.matches("button, a") ?? false;
}

/** A held Enter clicks again and again, and so would answer prompts that the player has not seen. */
export function ignoreHeldEnter(): void {
  addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault(), { capture: true });
}
