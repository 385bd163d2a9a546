/** A number that depends on a name alone, so that a thing looks the same every time. FNV-1a, with its bits mixed. */
export function hash(name: string): number {
  let h = 0x811c9dc5;
  for (let i = 0; i < name.length; i++) h = Math.imul(h ^ name.charCodeAt(i), 0x01000193);
  h = Math.imul(h ^ (h >>> 15), 0x2c1b3c6d);
  return (h ^ (h >>> 13)) >>> 0;
}

export function pick<T>(list: readonly T[], name: string): T {
  return list[hash(name) % list.length] as T;
}

export const hues = [8, 24, 38, 92, 150, 174, 196, 216, 262, 336];

/** Water on a red ground would look like a mistake. */
export const elements: [words: RegExp, hues: number[]][] = [
  [/\b(sea|wave|tide|breaker|ripple|undertow|flood|water|rain|damp|ice|frost|leviathan)s?\b/, [174, 196, 216]],
  [/\b(fire|fireball|flame|burn|lava|blood)s?\b/, [8, 24]],
  [/\b(forest|tree|leaf|poison|venom)s?\b/, [92, 150]],
];

/** The hue, in degrees, of the ground behind a thing's picture. */
export function hueOf(id: string): number {
  const words = id.replaceAll("_", " ");
  return pick(elements.find(([element]) => element.test(words))?.[1] ?? hues, id);
}
