import type { Description, EventType, GameEvent } from "../protocol";
import { plain } from "../ui/rich";
import { signed, t } from "../words";
import { elementOf, float, pulse, shake } from "./effects";
import { isFighter, printedCard, termOf } from "./table";

export const cues: Partial<Record<EventType, string>> = {
  PlayCard: "sfx_card",
  Respond: "sfx_card",
  Damage: "sfx_hit",
  Heal: "sfx_heal",
  Destroy: "sfx_destroy",
};

const markedStats = ["attack", "health", "cost", "supply", "durability", "counter"] as const;

const remarks = {
  Silence: "battle-silenced",
  Transform: "battle-mark-transformed",
  Reveal: "battle-mark-revealed",
  Redirect: "battle-mark-redirected",
} as const;

/** Marks an event on its subject, and returns how long it should be looked at. */
export function mark(
  content: Description,
  { type, subject = 0, other, amount = 0, detail = "", keywords = [], player, card, role }: GameEvent,
  /** It is one of a row of such events. */
  inBulk = false,
): number {
  const note = (text: string, good = amount > 0) => float(subject, plain(text), good ? "good" : "bad");
  switch (type) {
    case "Damage":
      shake(subject);
      float(subject, signed(-amount), "damage");
      if (!other && isFighter(subject)) note(t("battle-mark-fatigue"), false);
      return 420;
    case "Heal":
      pulse(subject);
      note(`${signed(amount)} ♥`);
      return 380;
    case "Prevented":
      note(t("battle-mark-prevented", { n: amount }));
      return 420;
    case "Cancelled":
      shake(subject);
      note(t(detail === "AboutToDestroy" ? "battle-mark-saved" : "battle-mark-stopped"), true);
      return 550;
    case "StatChanged": {
      const stat = detail === "max_energy" ? "energy" : markedStats.find((name) => name === detail);
      if (!stat) return 0;
      pulse(subject);
      note(t(`battle-mark-${stat}`, { change: signed(amount) }), amount > 0 !== (stat === "cost"));
      return 380;
    }
    case "KeywordChanged":
      for (const id of keywords) note(`${amount > 0 ? "+" : "−"} ${termOf(content.keywords, id).name}`);
      return 250;
    case "StatusChanged":
      float(subject, plain(`${signed(amount)} ${termOf(content.statuses, detail).name}`), "energy");
      return 320;
    case "SupplyGenerated":
      pulse(subject);
      float(subject, t("battle-mark-energy", { change: signed(amount) }), "energy");
      return 380;
    case "CountdownChanged":
    case "CountdownEnded":
      pulse(subject);
      return 340;
    case "Discard":
      if (role === "minor" || inBulk) return 40;
      float(player, plain(t("battle-mark-discarded", { name: card ? printedCard(content, card).name : "" })), "bad");
      return 380;
    case "Exile":
      float(player, plain(t("battle-mark-exiled", { name: printedCard(content, card ?? "").name })), "bad");
      return 380;
    case "Counter":
      float(player, t("battle-mark-countered"), "bad");
      return 550;
    case "Silence":
    case "Transform":
    case "Reveal":
    case "Redirect":
      pulse(subject);
      float(elementOf(subject) ? subject : player, t(remarks[type]), "energy");
      return 480;
    case "Reshuffle":
      float(subject, t("battle-mark-reshuffled"), "energy");
      return 380;
    case "Draw":
      return 140;
    case "Create":
    case "EnterField":
    case "MoveCard":
      return 260;
    case "Destroy":
    case "Move":
      return 0;
    default:
      // With nothing to see, its sentence is given time to be read.
      return role === "result" ? 340 : 0;
  }
}
