import type { BattleCard, BattleView, Description, GameEvent, Player } from "../protocol";
import { asPrinted, isFighter, me } from "./table";

const zones = ["hand", "board", "graveyard"] as const;

const cardsOf = (battle: BattleView) => battle.players.flatMap((player) => zones.flatMap((zone) => player[zone] ?? []));

/**
 * The picture of a battle once an event has been shown. It only copies what the event says, and may be a little off:
 * `after`, the engine's own view at the end of the beat, soon replaces it.
 */
export function patched(before: BattleView, event: GameEvent, after: BattleView, content: Description): BattleView {
  const battle: BattleView = { ...structuredClone(before), window: null, choosing: null, offered: [] };
  const { type, subject = 0, amount = 0, detail = "", keywords = [] } = event;
  const side = event.player === me ? 0 : 1;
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
    player[pile]?.push(known ?? asPrinted(content, subject, event.card).state);
  };
  const add = (stat: string, change: number) => {
    const numbers = holder as unknown as Record<string, number> | undefined;
    if (numbers?.[stat] !== undefined) numbers[stat] = Math.max(0, numbers[stat] + change);
  };

  switch (type) {
    case "Damage":
    case "Heal":
      add("health", type === "Heal" ? amount : -amount);
      break;
    case "StatChanged":
      add(detail, amount);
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
      if (card) card.keywords = [...card.keywords.filter((id) => !keywords.includes(id)), ...(amount > 0 ? keywords : [])];
      break;
    case "StatusChanged":
      if (holder) {
        const stacks = new Map(Object.entries(holder.statuses));
        stacks.set(detail, (stacks.get(detail) ?? 0) + amount);
        holder.statuses = Object.fromEntries([...stacks].filter(([, count]) => count > 0));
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
    case "PlayCard":
    case "Respond":
      if (!holder) player.hand_count = Math.max(0, player.hand_count - 1);
      if (player.hand?.some(isSubject)) lift();
      break;
    case "EnterField":
      if (!player.board.some(isSubject)) put("board");
      break;
    case "Destroy":
    case "Discard":
      put("graveyard");
      break;
    case "MoveCard":
      put(detail);
      break;
  }
  return battle;
}
