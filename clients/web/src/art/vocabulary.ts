import icons from "icons:../../../../internal/content/looks/vocabulary.json";
import { hash } from "./hash";

const byName = new Map(icons.map(([name, outline]) => [name, outline]));
const byWord = new Map(icons.flatMap(([, outline, words]) => words.split(" ").map((word) => [word, outline] as const)));
/** Those marked * mean little, so they can stand for anything. */
const emblems = icons.filter(([, , words]) => words.includes("*")).map(([, outline]) => outline);

export function wordsIn(name: string): string[] {
  return name.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** The icon for the first of these names that is an icon's, or holds a known word. */
export function knownIcon(...names: string[]): string | undefined {
  for (const name of names) {
    if (byName.has(name)) return byName.get(name);
    // In English the last noun names the thing.
    for (const word of wordsIn(name).reverse()) {
      const found = byWord.get(word) ?? byWord.get(word.replace(/s$/, "")) ?? byWord.get(word.replace(/(es|ed|ing)$/, ""));
      if (found) return found;
    }
  }
  return undefined;
}

/** The outline of one of the icons that the client carries. */
export const carriedIcon = (name: string) => byName.get(name);

/** An emblem by number, for things that stand side by side and must all differ. */
export function emblemAt(place: number): string {
  return emblems[place % emblems.length] ?? "";
}

/** An icon for anything: by a word in its id or other names, or else an emblem that depends on its id alone. */
export function iconFor(id: string, ...names: string[]): string {
  return knownIcon(id, ...names) ?? emblemAt(hash(id));
}
