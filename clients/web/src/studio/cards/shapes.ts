// The shapes of internal/host/studio/gallery.
import type { Card, Scene } from "../../protocol";
import type { Place, Subject } from "../kit";

export interface Entry extends Subject {
  title?: string;
  text?: string;
  art?: string;
  card?: Card;
  /** The card's one answer. */
  only?: number;
  event?: Scene;
  used: number;
}

export interface Page {
  entries: Entry[];
  /** By kind: how many match, and how many there are. */
  found: Partial<Record<string, number>>;
  all: Partial<Record<string, number>>;
}

export interface Link extends Subject {
  label: string;
}

export interface Mention {
  in?: Link;
  context: "name" | "condition" | "outcome" | "text";
  place: Place;
  source: [before: string, name: string, after: string];
}

export interface Detail extends Entry {
  place?: Place;
  parts: { title?: string; facts: { key: string; value: string; prose?: boolean }[] }[];
  pool?: string[];
  used_by: Mention[];
  uses: Link[];
}

export const shelves = [
  { title: "Deck", kinds: ["card"] },
  { title: "Events", kinds: ["event"] },
  { title: "Battle cards", kinds: ["battle_card"] },
  { title: "Cast", kinds: ["character"] },
  { title: "Fights", kinds: ["fighter", "enemy", "encounter", "status"] },
  { title: "Variables", kinds: ["variable", "stat", "effect"] },
  { title: "Objectives", kinds: ["objective"] },
];

const kindNames: Partial<Record<string, string>> = {
  battle_card: "battle card",
  fighter: "battle character",
  effect: "lasting effect",
};

export const kindName = (kind: string) => kindNames[kind] ?? kind;
