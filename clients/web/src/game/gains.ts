import type { Action, Description, GameEvent } from "../protocol";

export const isGain = ({ type, from = 0, to = 0 }: GameEvent) => type === "RelicGained" || (type === "DeckChanged" && to > from);

/** The cards and relics that an action brought, less those that the player has just seen: in a victory, or in an offer. */
export function unseenGains(content: Description, events: GameEvent[], action?: Action): GameEvent[] {
  const seen = events.flatMap(({ spoils = [] }) => spoils.map(({ card, relic }) => card ?? relic));
  if (action?.type === "Pick")
    seen.push(action.card.replace(/^relic:/, ""), content.battle_cards.find(({ id }) => id === action.card)?.upgrade);
  return events.filter((event) => isGain(event) && !seen.includes(event.name));
}
