import type { GameEvent } from "../protocol";

export const isGain = ({ type, from = 0, to = 0 }: GameEvent) => type === "RelicGained" || (type === "DeckChanged" && to > from);

/** The cards and relics that an action brought, less those that the player has just seen: in a victory, or in an offer. */
export const unseenGains = (events: GameEvent[]) => events.filter((event) => isGain(event) && !event.detail);
