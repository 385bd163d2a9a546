// The shapes of docs/protocol.md. Later engines may add fields and event types, so nothing here is exhaustive.

export type Sign = 1 | -1;

export type Action =
  | { type: "Decide"; sign: Sign }
  | { type: "Choose"; choice: number }
  | { type: "HeroAction"; hero: string; action: string }
  | { type: "EndTurn" }
  | { type: "PlayCard"; source: number; target?: number }
  | { type: "Attack"; source: number; target: number }
  | { type: "Activate"; source: number; ability: number; target?: number }
  | { type: "Respond"; source?: number; response?: number; target?: number }
  | { type: "ChooseTarget"; target: number };

/** A request that was served while a game is in play. */
export interface Reply {
  ok: true;
  view: View;
  legal: Action[];
  events: GameEvent[];
  beats?: Beat[];
}

/** One step of a battle, and the battle as it stood afterwards. */
export interface Beat {
  opening: boolean;
  events: GameEvent[];
  battle: Battle;
}

/** What led up to the present prompt. */
export interface Recap {
  /** What the view's reply answers. */
  before?: View;
  events: GameEvent[];
  fights: FightLog[];
}

/** A battle and its latest events. Those from `fresh` on followed the player's last action, as did the battle if it `began`. */
export interface FightLog {
  battle: Battle;
  log: GameEvent[];
  fresh: number;
  began: boolean;
}

/** A client keeps a save as it is, and reads only its hash. */
export interface Save {
  hash: string;
}

export interface Recording {
  start: Save;
  steps: unknown[];
}

/** A character against an encounter, outside any story. */
export interface Fight {
  character: string;
  encounter: string;
}

export interface Refusal {
  ok: false;
  error: { code: string; message: string };
}

export interface View {
  mode: "deck" | "event" | "hero" | "battle" | "over";
  card?: Card;
  event?: Scene;
  heroes?: string[];
  battle?: Battle;
  ending?: string;
  epilogue?: string;
  pillars: Record<string, number>;
  reply: string;
  effects: string[];
  objectives: string[];
  reign: { monarch: string; dynasty: number; age: number; year: number };
}

export interface Card {
  key: string;
  name: string;
  bearer: string;
  speaker: string;
  title: string;
  question: string;
  end: boolean;
  art: string;
  variant: string;
  yes: Side;
  no: Side;
}

export interface Side {
  caption: string;
  dots: Record<string, number>;
}

export interface Scene {
  name: string;
  hero: string;
  roles: Record<string, string>;
  text: string;
  art: string;
  choices: { choice: number; text: string }[];
}

export interface Ruler {
  monarch: string;
  dynasty: number;
  years: number;
  until: number;
  death: string;
  epitaph: string;
}

export interface GameEvent {
  type: string;
  name?: string;
  from?: number;
  to?: number;
  ruler?: Ruler;
  winner?: number;
  // Of a battle's events.
  subject?: number;
  other?: number;
  amount?: number;
  player?: number;
  card?: string;
  other_card?: string;
  detail?: string;
  index?: number;
  keywords?: string[];
  cards?: string[];
}

export interface Battle {
  encounter: string;
  turn: number;
  active: number;
  to_act: number | null;
  players: [Player, Player];
  window: { timing: string; subject: number; other: number; amount: number; card: string; other_card: string } | null;
  choosing: { source: number; card: string; left: number } | null;
  offered: BattleCard[];
  winner: number | null;
}

export interface Player {
  character: string;
  name: string;
  health: number;
  max_health: number;
  energy: number;
  max_energy: number;
  fatigue: number;
  statuses: Record<string, number>;
  status_turns?: Record<string, number>;
  hand?: BattleCard[];
  board: BattleCard[];
  graveyard: BattleCard[];
  deck_count: number;
  hand_count: number;
}

export interface BattleCard {
  id: number;
  card: string;
  cost: number;
  attack: number;
  health: number;
  max_health: number;
  keywords: string[];
  countdown: number;
  supply: number;
  fresh: boolean;
  attacked: boolean;
  statuses: Record<string, number>;
  status_turns?: Record<string, number>;
}

export interface Description {
  title: string;
  language: string;
  cards: number;
  epitaphs: number;
  story: boolean;
  pillars: { name: string; label: string; start: number; art: string }[];
  cast: CharacterInfo[];
  effects: { tag: string; title: string; description: string; art: string }[];
  objectives: ObjectiveInfo[];
  actions: { name: string; label: string }[];

  battle_cards: BattleCardInfo[];
  keywords: TermInfo[];
  statuses: TermInfo[];
  characters: FighterInfo[];
  enemies: FighterInfo[];
  encounters: { id: string; name: string; enemy: string; boss: boolean }[];
  board_size: number;
  hand_limit: number;

  languages?: { code: string; name: string; rtl: boolean }[];
  lang?: string;
  words?: Record<string, string[]>;
  plural_forms?: number[];

  theme?: Partial<Record<"background" | "surface" | "card" | "text" | "accent", string>>;
  art?: Record<string, string>;
  audio?: Record<string, string>;
}

export interface CharacterInfo {
  id: string;
  name: string;
  title: string;
  art: string;
}

export interface ObjectiveInfo {
  name: string;
  parent: string;
  title: string;
  description: string;
  art: string;
}

export interface Rules {
  text: string;
  abilities: string[];
  ability_costs: number[];
  responses: string[];
}

export interface BattleCardInfo extends Rules {
  id: string;
  name: string;
  type: string;
  cost: number;
  attack: number;
  health: number;
  countdown: number;
  supply: number;
  keywords: string[];
  tags: string[];
  flavor: string;
  art: string;
}

export interface TermInfo {
  id: string;
  name: string;
  text: string;
  art: string;
}

export interface FighterInfo extends Rules {
  id: string;
  name: string;
  health: number;
  art: string;
}
