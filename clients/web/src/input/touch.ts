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
