import { listOf, t } from "../words";
import { isFighter, isInPlay, isWeapon, type Piece, type Table, type Trait } from "./table";

export function traitName({ name, stacks }: Trait): string {
  return stacks ? t("battle-stacks", { name, n: stacks }) : name;
}

export function explanationOf(trait: Trait): string {
  const { text, turns = 0 } = trait;
  return t(turns ? "battle-term-timed" : "battle-term", { name: traitName(trait), text, n: turns });
}

export const pileName = (table: Table, pile: "graveyard" | "exile", owner: number) =>
  t(`battle-${owner === table.me ? "your" : "their"}-${pile}`);

export const costOf = ({ state, printed }: Piece) =>
  printed.costs_all ? t("battle-cost-all") : t("battle-cost", { n: state.cost });

export function typeName(piece: Piece): string {
  const { printed } = piece;
  if (isWeapon(piece)) return t("battle-weapon");
  return t(printed.type === "Creature" ? "battle-creature" : printed.type === "Field" ? "battle-field" : "battle-spell");
}

const rarities = ["common", "uncommon", "rare", "epic", "legendary"] as const;

/** Any other rarity is only the author's key, or a weight. */
export function rarityName(rarity?: string): string | undefined {
  const known = rarities.find((name) => name === rarity);
  return known && t(`battle-${known}`);
}

/** A card's type and numbers, in words. */
export function cardFacts(piece: Piece): string[] {
  const { attack, health, max_health, countdown, supply } = piece.state;
  const creature = piece.printed.type === "Creature";
  return [
    typeName(piece),
    !isInPlay(piece) && costOf(piece),
    (creature || isWeapon(piece)) && (!piece.state.intent || attack) && t("battle-attack", { n: attack }),
    isWeapon(piece) && t("battle-durability", { n: health }),
    creature && (health < max_health ? t("battle-health-of", { n: health, max: max_health }) : t("battle-health", { n: health })),
    countdown && t("battle-countdown", { n: countdown }),
    supply && t("battle-supply", { n: supply }),
  ].filter((fact) => typeof fact === "string");
}

/** All that a card or a fighter shows at a glance, for a screen reader. */
export function labelOf(table: Table, id: number): string {
  const piece = table.pieces.get(id);
  const player = table.player(id);
  const facts = piece
    ? cardFacts(piece)
    : isFighter(id)
      ? [
          t("battle-health-of", { n: Math.max(0, player.health), max: player.max_health }),
          player.attack && t("battle-attack", { n: player.attack }),
        ]
      : [];
  const traits = table.traits(piece?.state ?? player).map(traitName);
  const intent = table.intent(id);
  const intends = intent && t("battle-intends", { move: intent.label });
  return listOf([table.name(id), ...facts, ...traits, intends].filter((fact) => typeof fact === "string"));
}
