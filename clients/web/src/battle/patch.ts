import type { BattleCard, BattleView, Description, GameEvent, Player } from "../protocol";
import { asPrinted, isFighter, zones } from "./table";

const cardsOf = (battle: BattleView) => battle.players.flatMap((player) => zones.flatMap((zone) => player[zone] ?? []));

/**
 * The picture of a battle once an event has been shown. It only copies what the event says, and may be a little off:
 * `after`, the engine's own view at the end of the beat, soon replaces it.
 */
export function patched(before: BattleView, event: GameEvent, after: BattleView, content: Description): BattleView {
  const battle: BattleView = { ...structuredClone(before), window: null, choosing: null, offered: [] };
  const { type, subject = 0, amount = 0, detail = "", keywords = [] } = event;
  const side = event.player === 1 ? 0 : 1;
  const player = battle.players[side];
  const isSubject = (card: BattleCard) => card.id === subject;
  const card = cardsOf(battle).find(isSubject);
  const holder: Player | BattleCard | undefined = isFighter(subject) ? player : card;

  const lift = () => {
    for (const owner of battle.players) {
      if (owner.hand?.some(isSubject)) owner.hand_count--;
      for (const zone of zones) if (owner[zone]) owner[zone] = owner[zone].filter((other) => !isSubject(other));
    }
  };
  const put = (zone: string) => {
    lift();
    if (zone === "hand") player.hand_count++;
    if (zone === "deck") player.deck_count++;
    const pile = zones.find((name) => name === zone);
    if (!pile || !event.card) return;
    const known = zone === "hand" ? after.players[side].hand?.find(isSubject) : undefined;
    if (pile === "exile") player.exile ??= [];
    player[pile]?.push(known ?? asPrinted(content, subject, event.card).state);
  };
  // It stands left of whatever will be to its right.
  const enter = () => {
    lift();
    const { state, printed } = asPrinted(content, subject, event.card ?? "");
    const { board, slots } = after.players[side];
    if (printed.slot || slots?.some(isSubject)) player.slots = [...(player.slots ?? []), state];
    else {
      const right = board.some(isSubject) ? board.slice(board.findIndex(isSubject)) : [];
      const at = player.board.findIndex(({ id }) => right.some((other) => other.id === id));
      player.board.splice(at < 0 ? player.board.length : at, 0, state);
    }
  };
  const add = (stat: string, change: number) => {
    const numbers = holder as unknown as Record<string, number> | undefined;
    if (numbers?.[stat] !== undefined) numbers[stat] = Math.max(0, numbers[stat] + change);
  };

  switch (type) {
    case "Damage":
    case "Heal":
      // A player's health goes below 0, from where a weapon's Drain may bring it back.
      if (holder === player) player.health += type === "Heal" ? amount : -amount;
      else add("health", type === "Heal" ? amount : -amount);
      break;
    case "StatChanged":
      if (holder && (detail === "attack" || detail === "counter")) holder[detail] ??= 0;
      add(detail === "durability" ? "health" : detail, amount);
      if (detail === "health") add("max_health", amount);
      break;
    case "CountdownChanged":
      add("countdown", amount);
      break;
    case "EnergyChanged":
    case "SupplyGenerated":
      player.energy += amount;
      break;
    case "KeywordChanged":
      if (holder)
        holder.keywords = [...(holder.keywords ?? []).filter((id) => !keywords.includes(id)), ...(amount > 0 ? keywords : [])];
      break;
    case "Transform":
      if (card && event.other_card)
        Object.assign(card, asPrinted(content, subject, event.other_card).state, { silenced: undefined, counter: undefined });
      break;
    case "Reveal":
      if (card) Object.assign(card, { card: event.card ?? "", hidden: false });
      break;
    case "Silence":
      if (card) Object.assign(card, { silenced: true, keywords: [], statuses: {} });
      break;
    case "StatusChanged":
      if (holder) {
        const stacks = new Map(Object.entries(holder.statuses));
        stacks.set(detail, (stacks.get(detail) ?? 0) + amount);
        holder.statuses = Object.fromEntries([...stacks].filter(([, count]) => count !== 0));
      }
      break;
    case "TurnStart":
      battle.round = after.round;
      player.max_energy = after.players[side].max_energy;
      break;
    case "Draw":
      player.deck_count = Math.max(0, player.deck_count - 1);
      put("hand");
      break;
    case "Reshuffle":
      player.deck_count += amount;
      player.graveyard = [];
      break;
    case "Move":
      if (holder) holder.intent = undefined;
      break;
    case "PlayCard":
    case "Respond":
      if (!holder) player.hand_count = Math.max(0, player.hand_count - 1);
      if (player.hand?.some(isSubject)) lift();
      break;
    case "EnterField":
      if (![...player.board, ...(player.slots ?? [])].some(isSubject)) enter();
      break;
    case "Destroy":
    case "Discard":
      put("graveyard");
      break;
    case "Exile":
      put("exile");
      break;
    case "Create":
    case "MoveCard":
      if (detail === "board") enter();
      else put(detail);
      break;
  }
  return battle;
}
