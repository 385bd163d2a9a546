import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Served } from "../game/link";
import type { FightLog } from "../protocol";
import type { Shell } from "../shell/pages";
import type { Table } from "./table";
import type { Controls } from "./use-controls";

/**
 * The battle screen is mounted from a reply with `view.battle` or `beats` until it calls `onDone`. In a story the last
 * reply has a view of whatever comes next. If that is another battle, the screen is mounted afresh with the same reply.
 */
export interface BattleProps {
  shell: Shell;
  /** A new object only when there is something new. After a load or a change of language it has no events. */
  reply: Served;
  /** What happened before the screen was mounted, as after a reload; or all so far, after a change of language. */
  recalled?: FightLog;
  /** The player has seen how the battle ended. The story goes on, or the shell offers a choice of fights. */
  onDone(): void;
}

/** A page that opens over the battle. */
export type Page = { kind: "log" | "help" } | { kind: "deck" | "graveyard" | "exile" | "details"; id: number };

/** What every part of the battle screen draws from and reports to. */
export interface Stage {
  shell: Shell;
  table: Table;
  /** The statuses that the player holds in every fight. */
  relics: string[];
  controls: Controls;
  /** Whether a click came from a finger. */
  byTouch(click: MouseEvent): boolean;
  /** Shows a card or a fighter in the reader; 0 for nothing. */
  look(id: number): void;
  open(page?: Page): void;
  /** Cuts short the show of the player's own move, because they are already making the next. */
  hurry(): void;
}

export const StageContext = createContext<Stage | undefined>(undefined);

export const useStage = () => useContext(StageContext) as Stage;
