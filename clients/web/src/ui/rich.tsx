import type { ComponentChildren } from "preact";

const emphasis = /(<\/?[ib]>)/;

/** Control characters, such as a terminal's escapes, have no picture: show that something was there. */
function printable(text: string): string {
  return text.replace(/\r\n?/g, "\n").replace(/[^\P{Cc}\n\t]/gu, "\uFFFD");
}

/** An author's text without its emphasis, for labels and announcements. */
export function plain(text: string): string {
  return printable(text.replace(/<\/?[ib]>/g, ""));
}

/** An author's text. <i> and <b> are emphasis, and all else is text, in the direction of its own script. */
export function Rich({ text, class: className }: { text: string; class?: string }) {
  const open = { i: false, b: false };
  const runs = printable(text)
    .split(emphasis)
    .map((part): ComponentChildren => {
      if (emphasis.test(part)) {
        open[part.includes("i") ? "i" : "b"] = !part.includes("/");
        return null;
      }
      const run = part && open.i ? <i>{part}</i> : part;
      return part && open.b ? <b>{run}</b> : run;
    });
  return (
    <span dir="auto" class={className ? `rich ${className}` : "rich"}>
      {runs}
    </span>
  );
}
