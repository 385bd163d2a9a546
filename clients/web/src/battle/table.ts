import type {
  BattleCard,
  BattleCardInfo,
  BattleView,
  Description,
  FighterInfo,
  Intent,
  Player,
  Term,
  TermInfo,
} from "../protocol";
import { t } from "../words";

const fighters = [1, 2];

export const isFighter = (id: number) => fighters.includes(id);

export const opponentOf = (player: number) => 3 - player;

/** Stands for an option where the id of a card would. */
export const optionId = (option: number) => -1 - option;

/** Where a player's cards in sight lie. */
export const zones = ["hand", "board", "slots", "graveyard", "exile"] as const;

/** "none" is a card that is being played, or one that is offered from a hidden zone or by an option. */
export type Zone = (typeof zones)[number] | "none";

/** A card in sight: as it stands, as it is printed, and where it lies. */
export interface Piece {
  state: BattleCard;
  printed: BattleCardInfo;
  zone: Zone;
  owner: number;
  /** It is another card's upgrade. */
  upgraded: boolean;
}

export const isInPlay = ({ zone }: Piece) => zone === "board" || zone === "slots";

export const isWeapon = ({ printed }: Piece) => printed.slot === "weapon";

/** The rules text that holds now. */
export const textOf = ({ state, printed }: Piece) => (state.silenced ? "" : (state.text ?? printed.text));

type Sign = "silenced" | "concealed" | "counter";

/** A keyword, a status with its stacks, a card that a text names, or one of the client's own signs. */
export interface Trait extends Omit<TermInfo, "terms"> {
  terms?: Term[];
  kind?: Term["kind"];
  sign?: Sign;
  /** A number that a sign shows. */
  count?: number;
  stacks?: number;
  turns?: number;
}

const noRules = { text: "", abilities: [], responses: [], ability_costs: [], terms: [] };

function find<T extends { id: string }>(list: T[], id: string, blank: Omit<T, "id" | "name">): T {
  return list.find((item) => item.id === id) ?? ({ ...blank, id, name: id } as unknown as T);
}

/** The card "" is whatever the other side has hidden. */
export function printedCard(content: Description, card: string): BattleCardInfo {
  const numbers = { cost: 0, attack: 0, health: 0, countdown: 0, supply: 0 };
  const blank = { ...noRules, ...numbers, keywords: [], tags: [], flavor: "", art: "" };
  if (!card) return { ...blank, id: "", type: "Field", name: t("battle-hidden"), text: t("battle-hidden-text") };
  return find(content.battle_cards, card, { ...blank, type: "Spell" });
}

function sign(id: Sign, count?: number): Trait {
  return { id, art: "", sign: id, count, name: t(`battle-${id}`, { n: count ?? 0 }), text: t(`battle-${id}-meaning`) };
}

/** What holds of a card or a player that is neither a keyword nor a status. */
export function signsOf({ card, silenced, hidden, counter }: Partial<BattleCard>): Trait[] {
  const signs = [silenced && sign("silenced"), hidden && !!card && sign("concealed"), !!counter && sign("counter", counter)];
  return signs.filter((trait) => !!trait);
}

export const termOf = (terms: TermInfo[], id: string) => find(terms, id, { text: "", art: "", terms: [] });

/** A card's or a player's keywords, statuses and signs. */
export function traitsOf(content: Description, holder: Player | BattleCard): Trait[] {
  const turns = new Map(Object.entries(holder.status_turns ?? {}));
  return [
    ...(holder.keywords ?? []).map((id): Trait => ({ ...termOf(content.keywords, id), kind: "keyword" })),
    ...Object.entries(holder.statuses).map(([id, stacks]) => ({ ...statusOf(content, id), stacks, turns: turns.get(id) })),
    ...signsOf(holder),
  ];
}

export const statusOf = (content: Description, id: string): Trait => ({ ...termOf(content.statuses, id), kind: "status" });

function pieceOf(content: Description, state: BattleCard, zone: Zone, owner: number): Piece {
  const upgraded = content.battle_cards.some(({ upgrade }) => upgrade === state.card);
  return { state, printed: printedCard(content, state.card), zone, owner, upgraded };
}

/** A card of which only the definition is known. */
export function asPrinted(content: Description, id: number, card: string): Piece {
  const { cost, attack, health, keywords, countdown, supply } = printedCard(content, card);
  const state = { id, card, cost, attack, health, max_health: health, keywords, countdown, supply };
  return pieceOf(content, { ...state, fresh: false, attacked: false, statuses: {} }, "none", 0);
}

/** A battle's view joined to the game's description, so that anything can be looked up by its id. */
export class Table {
  readonly pieces = new Map<number, Piece>();
  /** The player at the bottom, whose hand is shown. */
  readonly me: number;
  readonly enemy: number;

  constructor(
    readonly content: Description,
    readonly battle: BattleView,
  ) {
    [this.me, this.enemy] = [battle.viewer, opponentOf(battle.viewer)];
    const { window, choosing } = battle;
    const mention = (id = 0, card = "") => card && this.pieces.set(id, asPrinted(content, id, card));
    mention(window?.subject, window?.card);
    mention(window?.other, window?.other_card);
    mention(choosing?.source, choosing?.card);
    for (const { option, card } of choosing?.options ?? []) mention(optionId(option), card);
    const lay = (cards: BattleCard[] | undefined, zone: Zone, owner: number) => {
      for (const state of cards ?? []) this.pieces.set(state.id, pieceOf(content, state, zone, owner));
    };
    lay(battle.offered, "none", 0);
    for (const owner of fighters) {
      for (const zone of zones) lay(this.player(owner)[zone], zone, owner);
    }
  }

  player(id: number): Player {
    return this.battle.players[id === 1 ? 0 : 1];
  }

  /** Whether two people share the screen. */
  get isVersus(): boolean {
    return !this.battle.encounter && this.battle.players.every(({ character }) => this.isCharacter(character));
  }

  private isCharacter(id: string): boolean {
    return this.content.characters.some((character) => character.id === id);
  }

  /** Whether the enemy plays no cards, so that it and its creatures stand together, each with its health and intent. */
  get isArena(): boolean {
    const { deckless, absent } = this.player(this.enemy);
    return !!(deckless || absent);
  }

  /** What the fight is called. */
  get title(): string {
    return this.content.encounters.find(({ id }) => id === this.battle.encounter)?.name ?? this.content.title;
  }

  /** The card as it stands, or the player. */
  holder(id: number): Player | BattleCard {
    return this.pieces.get(id)?.state ?? this.player(id);
  }

  intent(id: number): Intent | undefined {
    return this.about(id) && this.holder(id).intent;
  }

  fighter(id: number): FighterInfo {
    const { characters, enemies } = this.content;
    const { character, name } = this.player(id);
    const list = id === 1 || this.isVersus ? [...characters, ...enemies] : [...enemies, ...characters];
    const nobody = { ...noRules, id: character, name: name || t("battle-player", { number: id }), health: 0, art: "" };
    return list.find((fighter) => fighter.id === character) ?? nobody;
  }

  /** The name, art and rules of a fighter or of a card in sight. */
  about(id: number): FighterInfo | BattleCardInfo | undefined {
    return isFighter(id) ? this.fighter(id) : this.pieces.get(id)?.printed;
  }

  textOf(id: number): string {
    const piece = this.pieces.get(id);
    return piece ? textOf(piece) : (this.about(id)?.text ?? "");
  }

  option(id: number) {
    return this.battle.choosing?.options?.find(({ option }) => optionId(option) === id);
  }

  name(id = 0): string {
    return this.about(id)?.name ?? this.option(id)?.text ?? t("battle-hidden");
  }

  inZone(owner: number, zone: Exclude<Zone, "none">): Piece[] {
    return (this.player(owner)[zone] ?? []).flatMap((card) => this.pieces.get(card.id) ?? []);
  }

  /** Whether something has a place of its own on the screen. */
  isLaidOut(id: number): boolean {
    const piece = this.pieces.get(id);
    if (!piece) return isFighter(id) && !this.player(id).absent;
    return isInPlay(piece) || (piece.zone === "hand" && piece.owner === this.me);
  }

  traits(holder: Player | BattleCard): Trait[] {
    return traitsOf(this.content, holder);
  }
}
