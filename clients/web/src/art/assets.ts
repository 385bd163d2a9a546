import type { Description } from "../protocol";
import { carriedIcon } from "./vocabulary";

/** One of the description's looks, with outlines in place of the names of its icons. */
export interface Drawing {
  icon: string;
  badge?: string;
  colour: string;
}

let art = new Map<string, string>();
let drawings = new Map<string, Drawing>();
/** Each character's name and title. */
export let people = new Map<string, string[]>();
export let things = new Map<string, string[]>();

/** Learns which of the game's own pictures exist, and what things are called in its source language, so that they look the same in all. */
export function setArt(source: Description, assetUrl: (path: string) => string): void {
  art = new Map(Object.entries(source.art ?? {}).map(([name, path]) => [name, assetUrl(path)]));
  const own = new Map(Object.entries(source.icons ?? {}));
  const outline = (name = "") => own.get(name) ?? carriedIcon(name);
  drawings = new Map(
    Object.entries(source.looks ?? {}).map(([key, { icon, badge, colour }]) => [
      key,
      { icon: outline(icon) ?? "", badge: outline(badge), colour },
    ]),
  );
  people = new Map([
    ...[...source.characters, ...source.enemies].map(({ id, name }) => [id, name.split(",")] as const),
    ...source.cast.map(({ id, name, title }) => named(id, name, title)),
  ]);
  things = new Map<string, string[]>([
    ...source.battle_cards.map(({ id, name, tags }) => named(id, name, ...tags)),
    ...[...source.keywords, ...source.statuses].map(({ id, name }) => named(id, name)),
    ...[...source.pillars, ...source.actions].map(({ name, label }) => named(name, label)),
    ...source.effects.map(({ tag, title }) => named(tag, title)),
    ...source.objectives.map(({ name, title, description }) => named(name, title, description)),
  ]);
}

function named(id: string, ...names: string[]): [string, string[]] {
  return [id, names];
}

/** What is drawn for a battle card's id, or for an art that names icons. */
export const drawingOf = (key = "") => drawings.get(key);

/** The address of the first of these pictures that the game has. */
export function artUrl(...names: (string | undefined)[]): string | undefined {
  return names.map((name) => art.get(name ?? "")).find((url) => url !== undefined);
}
