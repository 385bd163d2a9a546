import type { GameEvent } from "../protocol";
import { t, type Word } from "../words";
import { isFighter, me, type Table, termOf } from "./table";

/** A line of the log: a turn's heading, what a player chose to do, or what came of it. */
export interface Line {
  kind: "turn" | "deed" | "result";
  player: number;
  text: string;
}

/** By type, or by type and detail. Energy, the end of a turn and a leaving are not told: their causes are. */
export const results: Partial<Record<string, Word>> = {
  Heal: "battle-log-heals",
  Prevented: "battle-log-prevented",
  Destroy: "battle-log-destroyed",
  Discard: "battle-log-discards",
  SupplyGenerated: "battle-log-supplies",
  CountdownEnded: "battle-log-countdown-ends",
  EndlessLoop: "battle-log-loop",
  "MoveCard deck": "battle-log-to-deck",
  "MoveCard hand": "battle-log-to-hand",
  "MoveCard board": "battle-log-to-board",
  "MoveCard graveyard": "battle-log-to-graveyard",
  "Cancelled OnAttack": "battle-log-attack-stopped",
  "Cancelled BeforeDamage": "battle-log-damage-stopped",
  "Cancelled OnTarget": "battle-log-aim-stopped",
  "Cancelled OnEnter": "battle-log-entry-stopped",
  "Cancelled AboutToDestroy": "battle-log-saved",
  "StatChanged attack": "battle-log-attack",
  "StatChanged health": "battle-log-health",
  "StatChanged cost": "battle-log-cost",
  "StatChanged supply": "battle-log-supply",
  "StatChanged max_energy": "battle-log-max-energy",
};

/** What is said instead when the one who did it is the player. */
export const ownWords: Partial<Record<Word, Word>> = {
  "battle-log-turn": "battle-log-your-turn",
  "battle-log-plays": "battle-log-you-play",
  "battle-log-plays-at": "battle-log-you-play-at",
  "battle-log-responds": "battle-log-you-respond",
  "battle-log-responds-at": "battle-log-you-respond-at",
  "battle-log-draws": "battle-log-you-draw",
  "battle-log-discards": "battle-log-you-discard",
};

function deedOf({ type, subject = 0, other }: GameEvent): Word | undefined {
  switch (type) {
    case "Attack":
      return "battle-log-attacks";
    case "PlayCard":
      return other ? "battle-log-plays-at" : "battle-log-plays";
    case "Activate":
      return other ? "battle-log-activates-at" : "battle-log-activates";
    case "Respond":
      return isFighter(subject) ? "battle-log-responds-alone" : other ? "battle-log-responds-at" : "battle-log-responds";
  }
  return undefined;
}

function resultOf({ type, subject = 0, other, amount = 0, detail }: GameEvent, deed?: GameEvent): Word | undefined {
  switch (type) {
    case "Damage":
      if (!other && isFighter(subject)) return "battle-log-fatigue";
      return other && ![subject, deed?.subject, deed?.other].includes(other) ? "battle-log-deals" : "battle-log-takes";
    case "Draw":
      return subject ? "battle-log-draws" : "battle-log-draws-hidden";
    case "EnterField":
      return deed?.type === "PlayCard" && deed.subject === subject ? undefined : "battle-log-enters";
    case "CountdownChanged":
      return amount > 0 ? "battle-log-counts-up" : "battle-log-counts-down";
    case "KeywordChanged":
      return amount > 0 ? "battle-log-gains" : "battle-log-loses";
    case "StatusChanged":
      return amount > 0 ? "battle-log-gains-status" : "battle-log-loses-status";
  }
  return results[detail ? `${type} ${detail}` : type];
}

export const signed = (amount: number) => (amount < 0 ? `−${-amount}` : `+${amount}`);

export function listOf(items: string[]): string {
  return items.join(t("battle-list-separator"));
}

/** Events as sentences, in the language in force. */
export function linesOf(table: Table, events: GameEvent[]): Line[] {
  const lines: Line[] = [];
  let deed: GameEvent | undefined;
  for (const event of events) {
    const { player = 0, amount = 0, keywords = [], cards = [] } = event;
    const [kind, word]: [Line["kind"], Word | undefined] =
      event.type === "TurnStart"
        ? ["turn", "battle-log-turn"]
        : deedOf(event)
          ? ["deed", deedOf(event)]
          : ["result", resultOf(event, deed)];
    if (kind !== "result") deed = event;
    if (!word) continue;
    const text = t((player === me && ownWords[word]) || word, {
      name: table.name(event.subject, event.card),
      other: table.name(event.other, event.other_card),
      owner: table.name(player),
      n: Math.abs(amount),
      change: signed(amount),
      status: termOf(table.content.statuses, event.detail ?? "").name,
      list: listOf([
        ...keywords.map((id) => termOf(table.content.keywords, id).name),
        ...cards.map((card) => table.name(0, card)),
      ]),
    });
    lines.push({ kind, player, text });
  }
  return lines;
}

/** A turn's energy, supply and countdowns come before its TurnStart. To a reader they belong after it. */
export function withTurnsFirst(events: GameEvent[]): GameEvent[] {
  const upkeep = ["EnergyChanged", "SupplyGenerated", "CountdownChanged"];
  const ordered: GameEvent[] = [];
  let lastTurn = 0;
  for (const event of events) {
    const begins = (e: GameEvent, i: number) => i >= lastTurn && e.player === event.player && upkeep.includes(e.type);
    const at = event.type === "TurnStart" ? ordered.findIndex(begins) : -1;
    ordered.splice(at < 0 ? ordered.length : at, 0, event);
    if (event.type === "TurnEnd" || event.type === "Respond") lastTurn = ordered.length;
  }
  return ordered;
}

/** What a window or a choice asks, or "" if neither is open. */
export function interruption(table: Table): string {
  const { window, choosing } = table.battle;
  if (choosing) return t("battle-choose", { n: choosing.left, name: table.name(choosing.source, choosing.card) });
  if (!window) return "";
  const questions: Partial<Record<string, Word>> = {
    OnAttack: "battle-on-attack",
    BeforeDamage: window.other ? "battle-before-damage" : "battle-before-harm",
    OnTarget: "battle-on-target",
    OnEnter: "battle-on-enter",
    AboutToDestroy: "battle-about-to-destroy",
  };
  const [name, other] = [table.name(window.subject, window.card), table.name(window.other, window.other_card)];
  return t(questions[window.timing] ?? "battle-respond", { name, other, n: window.amount });
}
