package testkit

import (
	"fmt"
	"strings"
)

// RandomRun returns a small game of short fights, rewards, shops and relics: a deck for an even seed, else events.
func RandomRun(seed uint64) Files {
	d := newDice(seed)
	files := d.runBattles()
	files["cardloom.toml"] = fmt.Sprintf("opening = %q\n[battle]\nkeep_health = true\nkeep_deck = %s\n"+
		"starting_energy = 2\n[variables]\ncoins = { start = %d%s }\n", d.maybe(2, d.runSteps()), d.one("true", "false"), d.IntN(40),
		d.one("", ", min = 0", ", decimals = 1"))
	var rows strings.Builder
	if seed%2 == 0 {
		rows.WriteString("card,bearer,conditions,weight,question,yes_gold,on_show,yes_custom,no_custom\n")
		rows.WriteString("plain,,,1,Go?,-30,,,\n")
		for i := range 8 {
			fmt.Fprintf(&rows, "c%d,,%s,1,{battle.health}?,%s,%s,%s,%s\n", i, d.join(2, d.runTerm),
				d.one("", "-25", "5"),
				d.maybe(6, d.runStep()), d.runSteps(), d.runSteps())
		}
		files["deck/cards.csv"] = rows.String()
		return files
	}
	for i := range 8 {
		fmt.Fprintf(&rows, `<event name="e%d" do=%q><conditions>
			<condition type="ActionCondition" action="go"><failCondition multiplier="0"/><successCondition score="1"/>
				</condition>
			</conditions><text>Well?</text><choice text="A" do=%q/><choice text="B" if=%q do=%q/></event>`,
			i, d.maybe(4, d.runStep()), d.runSteps(), strings.ReplaceAll(d.runTerm(), "<", "&lt;"), d.runSteps())
	}
	files["cast.csv"], files["events/all.xml"] = "id\nann", "<events>"+rows.String()+"</events>"
	return files
}

func (d *dice) runBattles() Files {
	goods := func() string {
		return d.maybe(2, `, "rarity": `+d.one(`"rare"`, "7", "0")) + d.one("", `, "price": 5`, `, "price": 20`,
			`, "price": 0`)
	}
	var cards, relics []string
	for i, tags := range []string{`"red", "knight"`, `"red"`, `"blue", "witch"`, `"blue"`, `"red", "blue"`, `"curse"`} {
		upgrade := d.maybe(2, fmt.Sprintf(`, "upgrade": "k%d_2"`, i))
		cards = append(cards, fmt.Sprintf(`{"id": "k%d", "type": "Spell", "cost": 1, "tags": [%s]%s%s,
			"effects": [{"type": "Damage", "amount": %d, "to": "opponent"}]}, {"id": "k%[1]d_2", "like": "k%[1]d",
				"cost": 0}`,
			i, tags, goods(), upgrade, 1+d.IntN(3)))
	}
	for i := range 3 {
		relics = append(relics, fmt.Sprintf(`{"id": "r%d", "tags": ["trinket"]%s,
			"modifies": [{"what": "damage_dealt", "add": 1}]}`, i, goods()))
	}
	return Files{
		"battle/cards/all.json":    "[" + strings.Join(cards, ",") + "]",
		"battle/statuses/all.json": "[" + strings.Join(relics, ",") + "]",
		"battle/characters/all.json": `[{"id": "knight", "health": 20, "deck": ["k0", "k0", "k1"]}, {"id": "witch",
			"health": 12, "deck": ["k2", "k3"]}]`,
		"battle/enemies/all.json": `{"id": "rat", "health": 4, "moves": [{"id": "bite",
			"effects": [{"type": "Damage", "amount": 3}]}]}`,
		"battle/encounters/all.json": fmt.Sprintf(`[{"id": "cellar", "enemy": "rat", "on_win": %q,
			"on_loss": "battle.health=%s"},
			{"id": "lair", "enemy": "rat", "boss": true, "first": "enemy", "on_win": %q, "on_loss": "end:fallen"}]`,
			"coins+10 and "+d.pickStep(), d.one("0", "5"), d.one("end:won", "relic:trinket")),
	}
}

func (d *dice) runSteps() string { return d.join(3, d.runStep) }

func (d *dice) pickStep() string {
	tags := d.one("red", "blue", "any", "character", "red+blue", "character/curse", "curse", "red+curse")
	return d.one("reward:"+tags, "reward:2 of "+tags+" plus 1 of trinket", "remove:"+tags, "upgrade:"+tags,
		"shop:"+tags+" plus trinket for "+d.one("coins", "coins", "battle.health"),
		"relic:"+d.one("r0", "r1", "trinket"))
}

func (d *dice) runStep() string {
	switch d.IntN(8) {
	case 0:
		return "battle:" + d.one("cellar", "cellar", "cellar", "lair")
	case 1:
		return d.one("coins+15", "coins=3", "gain:k5", "lose:k0", "character:witch", "character:knight")
	case 2:
		return d.one("battle.health", "battle.max_health") + d.one("+9", "-4", "=30")
	case 3:
		return "(if " + strings.ReplaceAll(d.runTerm(), "<", ">") + " then " + d.pickStep() + " else coins+1)"
	}
	return d.pickStep()
}

func (d *dice) runTerm() string {
	return d.one("", "!") + "(" + d.one("relic(r0)", "relic(r2)", "relic(trinket)>1", "character(witch)",
		"cards(curse)",
		"cards(k1)>1", "upgradable(any)", "battle.health<10", "battle.max_health>20", "coins<3", "coins=3",
		"coins>30") + ")"
}
