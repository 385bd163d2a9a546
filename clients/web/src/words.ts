import battle from "../../words/battle.json";
import shell from "../../words/shell.json";
import story from "../../words/story.json";
import type { Description } from "./protocol";

const source = { ...shell, ...story, ...battle };

export type Word = keyof typeof source;

let translated: Record<string, string[]> = {};
let pluralForms: number[] = [];

/** Takes the client's words from a description, which is in the language in force. */
export function setWords(content: Pick<Description, "words" | "plural_forms">): void {
  translated = content.words ?? {};
  pluralForms = content.plural_forms ?? [];
}

/** One of the client's own words, with its {placeholders} filled. The value `n` chooses among plural forms. */
export function t(key: Word, values: Record<string, string | number> = {}): string {
  const own: string | string[] = source[key];
  const n = Math.abs(Number(values.n ?? 1));
  const forms = translated[key];
  const text =
    typeof own === "string"
      ? forms?.[0] || own
      : forms?.[pluralForms[n < 200 ? n : 100 + (n % 100)] ?? 0] || (own[n === 1 ? 0 : 1] ?? "");
  return text.replace(/\{(\w+)\}/g, (whole, name: string) => (Object.hasOwn(values, name) ? String(values[name]) : whole));
}

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

export const listOf = (items: string[]) => items.join(t("battle-list-separator"));
