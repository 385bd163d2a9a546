/**
 * Chromium takes a quick drag for a fling even where nothing can scroll, and spends the next tap on stopping it. Claiming
 * the touches on whatever is dragged (`touch-action: none`) lets that tap press its button.
 */
export function preventFlings(): void {
  const isDragged = (element: Element | null): boolean =>
    element !== null && (getComputedStyle(element).touchAction === "none" || isDragged(element.parentElement));
  addEventListener("touchmove", (event) => event.cancelable && isDragged(event.target as Element) && event.preventDefault(), {
    passive: false,
  });
}

const secondTap = { milliseconds: 900, pixels: 48 };

let clicks: MouseEvent[] = [];

function note(click: MouseEvent): void {
  if (click.detail > 0) clicks = [click, ...clicks.slice(0, 1)];
}
addEventListener("click", note, { capture: true });

/**
 * Whether a click lands where the last one did, and so soon that it was meant for whatever stood there then. A button that
 * gives something up for good ignores it.
 */
export function isSecondTap(click: MouseEvent): boolean {
  const [latest, last] = clicks;
  if (latest !== click || !last) return false;
  const distance = Math.hypot(click.clientX - last.clientX, click.clientY - last.clientY);
  return click.timeStamp - last.timeStamp < secondTap.milliseconds && distance < secondTap.pixels;
}
