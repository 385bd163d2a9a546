import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { dialogIsOpen } from "../ui/dialog";

/** What a screen asks. It takes the focus when it appears, so a screen reader reads it, and Tab goes on to the answers. */
export function Prompt({ class: className, children }: { class: string; children: ComponentChildren }) {
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (!dialogIsOpen()) ref.current?.focus({ preventScroll: true });
  }, []);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a long one scrolls, and Shift+Tab should come back to hear it again
    <div ref={ref} class={className} tabIndex={0} data-prompt>
      {children}
    </div>
  );
}

/** A class that sets a text smaller the longer it is. A Chinese or Japanese character takes the room of two letters. */
export function sizeOf(text: string): string {
  const width = text.length + (text.match(/[\u2e80-\ud7ff]/g)?.length ?? 0);
  return width > 260 ? "text-longest" : width > 130 ? "text-long" : "";
}
