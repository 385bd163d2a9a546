import type { Description } from "../protocol";

let art = new Map<string, string>();

/** Learns which of the game's own pictures exist. */
export function setArt(content: Description, assetUrl: (path: string) => string): void {
  art = new Map(Object.entries(content.art ?? {}).map(([name, path]) => [name, assetUrl(path)]));
}

/** The address of the first of these pictures that the game has. */
export function artUrl(...names: (string | undefined)[]): string | undefined {
  return names.map((name) => art.get(name ?? "")).find((url) => url !== undefined);
}
