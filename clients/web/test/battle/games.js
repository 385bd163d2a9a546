// Small games whose every move is known. An enemy's only free choices are ones that any AI makes the same way.

const damage = (amount, to) => ({ type: "Damage", amount, to });

const cards = [
  { id: "wolf", type: "Creature", cost: 1, attack: 3, health: 2 },
  { id: "wall", type: "Creature", cost: 1, health: 4, keywords: ["Guard"] },
  { id: "giant", type: "Creature", cost: 9, attack: 9, health: 9, flavor: "Too dear." },
  { id: "mill", type: "Field", cost: 2, supply: 1, countdown: 3 },
  { id: "spark", type: "Spell", cost: 1, target: { side: "enemy", kinds: ["Creature", "Player"] }, effects: [damage(2)] },
  { id: "storm", type: "Spell", effects: [damage(30, "opponent")] },
  { id: "blunder", type: "Spell", effects: [damage(30, "owner")] },
  { id: "ruin", type: "Spell", effects: [damage(30, { kinds: ["Player"] })] },
  { id: "parry", type: "Spell", cost: 1, responses: [{ timing: "BeforeDamage", of: "owner", cancel: true }] },
  {
    id: "seek",
    type: "Spell",
    effects: [{ type: "MoveCard", zone: "hand", to: { side: "ally", zone: "deck", pick: "choose" } }],
  },
  { id: "raise", type: "Spell", target: { zone: "graveyard" }, effects: [{ type: "MoveCard", zone: "board" }] },
  {
    id: "witch",
    type: "Creature",
    attack: 1,
    health: 3,
    abilities: [{ cost: 1, target: { side: "enemy" }, effects: [{ type: "AddStatus", status: "cursed", amount: 2, turns: 2 }] }],
  },
  {
    id: "hostile",
    name: "<script>alert(1)</script> \u001b[31m Donaudampfschifffahrtsgesellschaftskapitän",
    type: "Creature",
    attack: 1000000,
    health: 1000,
    keywords: ["Charge", "Guard", "Ward", "Lethal", "Drain", "Breakthrough"],
    text: `<img src=x onerror=alert(1)> ${"没有空格的很长的句子".repeat(30)}`,
  },
];

const fighter = { health: 10, shuffle: false, fatigue: false };

export const duel = {
  "cardloom.toml": 'title = "Duel"\n[battle]\nopening_hand = 1\ncharacter = "knight"',
  "battle/cards.json": JSON.stringify(cards),
  "battle/statuses.json": JSON.stringify({ id: "cursed", attack: -1 }),
  "battle/characters.json": JSON.stringify([
    { ...fighter, id: "knight", deck: ["parry", "giant", "storm"] },
    { ...fighter, id: "gambler", deck: ["storm", "blunder"] },
    { ...fighter, id: "healer", abilities: [{ cost: 2, effects: [{ type: "Heal", amount: 3, to: "owner" }] }] },
  ]),
  "battle/enemies.json": JSON.stringify([
    // It has no cards: it strikes as each of its turns ends.
    { ...fighter, id: "ogre", triggers: [{ on: "TurnEnd", effects: [damage(4, "opponent")] }] },
    // Its one card wins the fight, and no AI but the random one passes up a win.
    { ...fighter, id: "wizard", ai: "beam", deck: ["storm"] },
  ]),
  "battle/encounters.json": JSON.stringify([
    { id: "bridge", enemy: "ogre" },
    { id: "tower", enemy: "wizard" },
  ]),
};

/** The same, inside a story. Winning at the bridge leads straight to the tower. */
export const war = {
  ...duel,
  "deck/cards.csv": "card,weight,question,yes_custom\nroad,1,To war?,battle:bridge\n_spoils,,The spoils are yours.,",
  "battle/encounters.json": JSON.stringify([
    { id: "bridge", enemy: "ogre", on_win: "battle:tower" },
    { id: "tower", enemy: "wizard", on_win: ">_spoils" },
  ]),
  "cardloom.toml": 'title = "War"\n[battle]\nopening_hand = 1\ncharacter = "gambler"',
};

export const fight = (character, encounter) => [{ op: "start", battle: { character, encounter } }];

/** The middle of a turn. Each zone is a list of card names, whose ids count up from 3 in the order written. */
export function position(mine, theirs = {}) {
  let id = 3;
  const dealt = (value) => (Array.isArray(value) ? value.map((card) => ({ id: id++, card })) : value);
  const player = (given) => Object.fromEntries(Object.entries(given).map(([key, value]) => [key, dealt(value)]));
  const players = [player({ character: "healer", energy: 3, ...mine }), player({ character: "ogre", ...theirs })];
  return [{ op: "start", battle: { position: { players } } }];
}
