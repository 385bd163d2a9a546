export const table = "deck/cards.csv";

/** Cards, events and a battle. After `welcome` and `tax`, whichever way they are answered, the deck is open. */
export const mixed = {
  "cardloom.toml": 'title = "The Toll Bridge"\n',
  "cast.csv": "id,name,present,brave\nsteward,Osric,yes,0\nwitch,Nettle,no,1\n",
  [table]: `card,thematic,bearer,conditions,weight,lockturn,question,yes_gold,no_gold,yes_custom
welcome,court,steward,,max,del,Shall we begin?,10,-10,nb_feasts+ and >>>_bill
tax,court,,turn=1,max,del,A tax on ladders?,5,-5,
toll,road,,,3,,A toll on the bridge?,1,-1,
hut,road,,,1,,May the witch stay?,-1,1,add_witch
charm,magic,witch,nb_feasts>0,1,,A charm for <nb_feasts> feasts? <img src=x onerror=alert(1)>,-2,2,
hoard,magic,,gold>95 and nb_feasts>5,1,,What a hoard!,-9,-9,
_bill,court,,,,,The cook's bill?,-3,3,
raid,road,,gold<10,1,,Wolves! Do we fight?,,,battle:ambush
`,
  "events/night.xml": `<events>
  <event name="comet"><conditions>
    <condition type="ActionCondition" action="endofturn"><failCondition multiplier="0"/><successCondition score="2"/></condition>
    <condition type="StateCondition" test="gold>97"><failCondition multiplier="0"/></condition>
  </conditions><text>A comet passes over {hero}.</text><choice text="Make a wish" do="gold-20"/></event>
</events>`,
  "battle/cards.json": `[{"id": "wolf", "name": "Wolf", "type": "Creature", "cost": 2, "attack": 3, "health": 2},
 {"id": "stone", "name": "Sling Stone", "type": "Spell", "cost": 1, "target": {"side": "enemy", "kinds": ["Creature", "Player"]},
  "effects": [{"type": "Damage", "amount": 2}]}]`,
  "battle/characters.json": '[{"id": "squire", "name": "The Squire", "health": 9, "deck": [{"card": "stone", "count": 9}]}]',
  "battle/enemies.json": '[{"id": "pack", "name": "The Pack", "health": 6, "deck": [{"card": "wolf", "count": 9}]}]',
  "battle/encounters.json": '[{"id": "ambush", "name": "Ambush", "enemy": "pack"}]',
};

/** A thousand cards in twenty groups: chains of five, and a flag for each ten. The first is always on the table. */
export function thousand(question = "Edition 0?") {
  const rows = Array.from({ length: 999 }, (_, n) => {
    const [name, flag] = [n % 5 ? `_c${n}` : `c${n}`, `flag${Math.floor(n / 10)}`];
    const outcome = n % 5 < 4 && n < 998 ? `>_c${n + 1}` : n % 10 === 4 ? flag : "";
    const weight = n % 5 ? "" : 1 + (n % 7);
    return `${name},group${Math.floor(n / 50)},who${n % 12},${n % 10 === 5 ? flag : ""},${weight},Petition ${n}?,2,-2,${outcome}`;
  });
  const heading = "card,thematic,bearer,conditions,weight,question,yes_gold,no_gold,yes_custom";
  return `${heading}\nfirst,group0,,turn=0,max,${question},,,\n${rows.join("\n")}\n`;
}
