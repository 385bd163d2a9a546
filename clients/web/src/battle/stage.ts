import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Table } from "./table";
import type { Controls } from "./use-controls";

/** A page that opens over the battle. */
export type Page = { kind: "log" | "help" } | { kind: "graveyard" | "details"; id: number };

/** What every part of the battle screen draws from and reports to. */
export interface Stage {
  table: Table;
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
