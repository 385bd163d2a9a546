import type { PadButton } from "./gamepad";

const directions: Record<string, [number, number]> = { left: [-1, 0], right: [1, 0], up: [0, -1], down: [0, 1] };

/** Where an arrow key or a gamepad's button points. */
export const directionOf = (name: string) => directions[name.toLowerCase().replace("arrow", "")];

/** What a button does on any screen: directions move the focus, confirm clicks, and back is Escape. */
export function steer(button: PadButton): void {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const focused = document.activeElement;
  const direction = directionOf(button);
  if (direction) {
    if (!moveFocus(dialog ?? document.body, ...direction)) dialog?.querySelector(".dialog-body")?.scrollBy(0, direction[1] * 120);
  } else if (button === "confirm") {
    if (focused instanceof HTMLElement && focused.matches("button, a")) focused.click();
    else moveFocus(dialog ?? document.body, 0, 1);
  } else if (button === "back" || button === "menu") {
    if (dialog) dialog.dispatchEvent(new Event("cancel", { cancelable: true }));
    else focused?.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true, cancelable: true }));
  }
}

/** Focuses the nearest button that lies in a direction, or the first if none has the focus. False if there is none. */
export function moveFocus(within: Element, dx: number, dy: number): boolean {
  const buttons = [...within.querySelectorAll<HTMLElement>("button:enabled, a[href]")].filter(
    (button) => button.getClientRects().length > 0 && !button.closest("[inert]"),
  );
  const from = buttons.find((button) => button === document.activeElement);
  let best = from ? undefined : buttons[0];
  if (from) {
    const a = from.getBoundingClientRect();
    let least = Number.POSITIVE_INFINITY;
    for (const button of buttons) {
      const b = button.getBoundingClientRect();
      const [x, y] = [(b.left + b.right - a.left - a.right) / 2, (b.top + b.bottom - a.top - a.bottom) / 2];
      const ahead = x * dx + y * dy;
      const aside = dx ? Math.max(0, b.top - a.bottom, a.top - b.bottom) : Math.max(0, b.left - a.right, a.left - b.right);
      // Sideways, whatever is in the same row comes first.
      const cost = ahead + (dx ? 100 : 2) * aside + Math.abs(dx ? y : x) / 10;
      if (ahead > (dx ? a.width : a.height) / 4 && cost < least) [best, least] = [button, cost];
    }
  }
  best?.focus();
  return best !== undefined;
}
