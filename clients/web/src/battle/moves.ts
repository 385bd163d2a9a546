import type { Action } from "../protocol";
import { t, type Word } from "../words";
import type { Table } from "./table";

/** One thing that a card or a fighter can do: the legal actions that differ only in their target. */
export interface Move {
  type: Action["type"];
  /** 0 for a move of nobody's: ending the turn, passing, or choosing a target. */
  source: number;
  /** Which ability or response. */
  index: number;
  /** By target; at 0 for a move that takes none. */
  actions: Map<number, Action>;
}

type Part = "source" | "target" | "ability" | "response";

export function partsOf(action: Action) {
  const { source = 0, target = 0, ability, response } = action as Partial<Record<Part, number>>;
  return { source, target, index: ability ?? response ?? 0 };
}

export function movesOf(legal: Action[]): Move[] {
  const moves = new Map<string, Move>();
  for (const action of legal) {
    const { source, target, index } = partsOf(action);
    const key = `${action.type} ${source} ${index}`;
    const move = moves.get(key) ?? { type: action.type, source, index, actions: new Map() };
    moves.set(key, move);
    move.actions.set(target, action);
  }
  return [...moves.values()];
}

export const takesTarget = (move: Move) => !move.actions.has(0);

/** The rules text of the one power that a move uses. */
export function rulesOf(table: Table, { type, source, index }: Move): string {
  const about = table.about(source);
  if (type === "Activate") return about?.abilities[index] ?? "";
  return (type === "Respond" ? about?.responses[index] : about?.text) ?? "";
}

const moveWords: Partial<Record<Action["type"], Word>> = {
  PlayCard: "battle-do-play",
  Attack: "battle-do-attack",
  Respond: "battle-do-respond",
};

/** What a move of a card or a fighter is called. */
export function nameOf(table: Table, { type, source }: Move): string {
  return t(moveWords[type] ?? "battle-do-use", { name: table.name(source) });
}
