import icons from "icons:./vocabulary.json";
import { pick } from "./hash";

const byWord = new Map(icons.flatMap(([, outline, words]) => words.split(" ").map((word) => [word, outline] as const)));
const neutral = icons.filter(([, , words]) => words.includes("*")).map(([, outline]) => outline);

/** The icon for the first of these names that holds a known word. In English the last noun names the thing, so it is tried first. */
export function knownIcon(...names: string[]): string | undefined {
  for (const name of names) {
    for (const word of (name.toLowerCase().match(/[a-z]+/g) ?? []).reverse()) {
      const found = byWord.get(word) ?? byWord.get(word.replace(/s$/, "")) ?? byWord.get(word.replace(/(es|ed|ing)$/, ""));
      if (found) return found;
    }
  }
  return undefined;
}

/** An icon for anything: by a word in its id or other names, or else an emblem that depends on its id alone. */
export function iconFor(id: string, ...names: string[]): string {
  return knownIcon(id, ...names) ?? pick(neutral, id);
}
