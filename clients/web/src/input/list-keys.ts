import type { RefObject } from "preact";
import { useGamepad } from "./gamepad";
import { focusIsOnButton, useKeys } from "./keys";
import { arrows, moveFocus } from "./steer";

/**
 * Keys for a screen of buttons. Arrows move among them, a digit presses the one with that `data-key`, and Enter presses the one
 * marked `data-default`, if the focus is on no other. A gamepad starts among them too.
 */
export function useListKeys(list: RefObject<HTMLElement | null>): void {
  const press = (selector: string) => {
    const button = list.current?.querySelector<HTMLElement>(`button${selector}:enabled`);
    button?.click();
    return Boolean(button);
  };
  useKeys((key) => {
    const direction = arrows.get(key);
    if (direction) return list.current !== null && moveFocus(list.current, ...direction);
    if (/^[1-9]$/.test(key)) return press(`[data-key="${key}"]`);
    return (key === "Enter" || key === " ") && !focusIsOnButton() && press("[data-default]");
  });
  useGamepad({
    press(button) {
      if (focusIsOnButton() || !list.current || !["confirm", "up", "down", "left", "right"].includes(button)) return false;
      return (button === "confirm" && press("[data-default]")) || moveFocus(list.current, 0, 1);
    },
  });
}
