import type { Action } from "../protocol";
import { t, type Word } from "../words";
import { optionId, type Table } from "./table";

/** One thing that a card or a fighter can do: the legal actions that differ only in their target. */
export interface Move {
  type: Action["type"];
  /** 0 for a move of nobody's: ending the turn, passing, or choosing a target. An option has its `optionId`. */
  source: number;
  /** Which ability, response or place. */
  index: number;
  /** By target; at 0 for a move that takes none. */
  actions: Map<number, Action>;
}

type Part = "source" | "target" | "ability" | "response" | "place" | "option";

export function partsOf(action: Action) {
  const { source = 0, target = 0, ability, response, place, option } = action as Partial<Record<Part, number>>;
  return { source: option === undefined ? source : optionId(option), target, index: ability ?? response ?? place ?? 0 };
}

export function movesOf(legal: Action[]): Move[] {
  const moves = new Map<string, Move>();
  for (const action of legal) {
    const { source, target, index } = partsOf(action);
    // To choose no more targets is a move of its own.
    const key = `${action.type} ${source} ${index} ${!target}`;
    const move = moves.get(key) ?? { type: action.type, source, index, actions: new Map() };
    moves.set(key, move);
    move.actions.set(target, action);
  }
  return [...moves.values()];
}

export const takesTarget = (move: Move) => !move.actions.has(0);

/** The action that a move would be with a target that it cannot take. */
export const aimedAt = ({ actions }: Move, target: number) => ({ ...actions.values().next().value, target }) as Action;

/** Whether these are one card's moves that differ in their place. */
export const arePlaces = (moves: Move[]) => moves.length > 1 && moves.every(({ type }) => type === "PlayCard");

/** The rules text of the one power that a move uses. */
export function rulesOf(table: Table, { type, source, index }: Move): string {
  const about = table.about(source);
  if (!about) return table.option(source)?.text ?? "";
  if (type === "Activate") return about.abilities[index] ?? "";
  return (type === "Respond" ? about.responses[index] : about.text) ?? "";
}

const moveWords: Partial<Record<Action["type"], Word>> = {
  PlayCard: "battle-do-play",
  Attack: "battle-do-attack",
  Respond: "battle-do-respond",
  ChooseOption: "battle-do-take",
};

/** What a move of a card or a fighter is called. */
export function nameOf(table: Table, { type, source, index }: Move): string {
  if (type === "ChooseOption" && !table.about(source)) return table.name(source);
  const action = t(moveWords[type] ?? "battle-do-use", { name: table.name(source) });
  const place = type === "PlayCard" && table.battle.places?.[index - 1];
  return place ? t("battle-do-place", { action, place }) : action;
}
