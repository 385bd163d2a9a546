import icons from "icons:./vocabulary.json";
import { pick } from "./hash";

const byWord = new Map(icons.flatMap(([, outline, words]) => words.split(" ").map((word) => [word, outline] as const)));
/** Those marked * mean little, so they can stand for anything. */
const emblems = icons.filter(([, , words]) => words.includes("*")).map(([, outline]) => outline);

export function wordsIn(name: string): string[] {
  return name.toLowerCase().match(/[a-z]+/g) ?? [];
}

/** An icon for anything: by a word in its id or other names, or else an emblem that depends on its id alone. */
export function iconFor(id: string, ...names: string[]): string {
  for (const name of [id, ...names]) {
    // In English the last noun names the thing.
    for (const word of wordsIn(name).reverse()) {
      const found = byWord.get(word) ?? byWord.get(word.replace(/s$/, "")) ?? byWord.get(word.replace(/(es|ed|ing)$/, ""));
      if (found) return found;
    }
  }
  return pick(emblems, id);
}
