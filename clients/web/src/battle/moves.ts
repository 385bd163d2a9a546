import type { Action } from "../protocol";
import { t } from "../words";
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

export function partsOf(action: Action) {
  const {
    source = 0,
    target = 0,
    ability,
    response,
  } = action as Partial<Record<"source" | "target" | "ability" | "response", number>>;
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

/** An action as an instruction. With no target it names the move alone. */
export function instruction(nameOf: (id: number) => string, type: Action["type"], source: number, target = 0): string {
  const names = { name: nameOf(source), other: nameOf(target) };
  switch (type) {
    case "PlayCard":
      return t(target ? "battle-do-play-at" : "battle-do-play", names);
    case "Attack":
      return t(target ? "battle-do-attack-at" : "battle-do-attack", names);
    case "Activate":
      return t(target ? "battle-do-use-at" : "battle-do-use", names);
    case "Respond":
      return source ? t(target ? "battle-do-respond-at" : "battle-do-respond", names) : t("battle-pass");
    case "ChooseTarget":
      return t("battle-do-choose", names);
    default:
      return t("battle-end-turn");
  }
}
