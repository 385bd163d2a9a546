// What the server's feed tells a page.
import type { Description, Save, View } from "../protocol";

export interface Place {
  file: string;
  sheet?: string;
  line: number;
  column: number;
  cell?: string;
}

export interface Finding extends Place {
  code: string;
  severity: "error" | "warning";
  message: string;
  hint?: string;
  /** Whether it keeps the game from starting. */
  blocks: boolean;
  source: [before: string, fault: string, after: string];
}

/** The last reading of the files that could start. */
export interface Edition {
  id: string;
  content: Description;
  /** Of each picture and sound, by its path. It changes when the file does. */
  stamps: Record<string, string>;
  folder: string;
  has_tests: boolean;
  renamed: number;
}

/** The game in play. */
export interface Now {
  revision: number;
  /** The stage that made the last move, and so has shown it. */
  by: string;
  moment: number;
  step: number;
  steps: number;
  view: View;
  notices: string[] | null;
  save: Save;
}

export interface Reading {
  number: number;
  changed: string[];
  broken: boolean;
  findings: Finding[];
}

/** What the lab is asked to play. */
export interface Order {
  runs: number;
  turns: number;
  fights: number;
  policy: string;
}

/** The last run of the lab. */
export interface Trial {
  number: number;
  edition: string;
  order: Order;
  /** How many figures have moved beyond chance, if the run before was the same but for an edit. */
  changes: number | null;
  oddities: { kind: string; message: string }[];
}

/** All that a game has once it could start. */
export interface Playable {
  edition: string;
  game: Edition;
  now: Now;
  /** The engine's reply to `language`, as of the last edit. */
  retold?: { revision: number; lang: string; reply: unknown };
}

export interface News extends Partial<Playable> {
  studio: { instance: string; name: string; bundled: boolean };
  reading: Reading;
  trial?: Trial;
}
