import type { Action, Position } from "../../protocol";

export const zones = ["hand", "board", "deck", "graveyard", "exile"] as const;
export type Zone = (typeof zones)[number];

export const sourceOf = (action: Action) => ("source" in action && action.source) || 0;
export const targetOf = (action: Action) => ("target" in action && action.target) || 0;

export function placedIn(position: Position, id: number) {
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
