// The shapes of internal/host/studio/bench.go, and a position as docs/protocol.md has it.
import type { Action, Battle, BattleCard, Fight, GameEvent, Player, Save } from "../../protocol";

export const zones = ["hand", "board", "deck", "graveyard"] as const;
export type Zone = (typeof zones)[number];

export type Placed = Pick<BattleCard, "id" | "card"> & Partial<BattleCard>;

export type Seat = Partial<
  Pick<Player, "health" | "max_health" | "energy" | "max_energy" | "character"> & Record<Zone, Placed[]>
>;

export interface Position {
  active: number;
  players: [Seat, Seat];
}

/** Where a battle on the bench begins, and what has been played since. */
export interface Bout {
  fight?: Partial<Fight> & { position?: Position };
  save?: Save;
  /** The number of the game's last rename when `fight` was written. */
  renamed?: number;
  seed: number;
  actions: Action[];
}

export interface Move {
  action: Action;
  words: string;
  player: number;
}

export interface Standing {
  battle: Battle;
  played: Move[];
  events: GameEvent[];
  legal: Move[];
  /** There is none while something is being resolved. */
  position?: Position;
}

export interface Line {
  line: Action[];
  words: string[];
  score: number;
  wins: boolean;
  open: boolean;
  playable: boolean;
  why: { term: string; label: string; gain: number }[];
}

export const sourceOf = (action: Action) => ("source" in action && action.source) || 0;
export const targetOf = (action: Action) => ("target" in action && action.target) || 0;

/** An author's view has the decks too. */
export const cardsIn = (player: Player, zone: Zone) => (player as Partial<Record<Zone, BattleCard[]>>)[zone] ?? [];

export function placedIn(position: Position, id: number): { card: Placed; list: Placed[]; zone: Zone; seat: Seat } | undefined {
  for (const seat of position.players) {
    for (const zone of zones) {
      const card = seat[zone]?.find((other) => other.id === id);
      if (card) return { card, list: seat[zone] ?? [], zone, seat };
    }
  }
  return undefined;
}

/** An id that no card has. 1 and 2 are the players'. */
export function freeId(position: Position): number {
  return 1 + Math.max(2, ...position.players.flatMap((seat) => zones.flatMap((zone) => seat[zone]?.map(({ id }) => id) ?? [])));
}
