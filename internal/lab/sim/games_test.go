package sim

import (
	"maps"

	"github.com/cardloom/cardloom/internal/testkit"
)

// Each toss ends the reign half of the time, and ruin and the epitaph add a year each: a mean of 4, with 3 in half of all reigns.
const tossDeck = `card,bearer,conditions,weight,question,yes_gold,yes_custom,no_custom
toss,,,1,Toss?,-100,,
ruin,,gold=0,,Ruin.,,gold=40 and >_grave,gold=40 and >_grave
_grave,end,,,Here lies.,,,`

// In the duel, the hero dies as the clock's third turn starts. Going first they see 7 of their 20 cards, and can pay for
// the bomb just in time: they win 7 in 20, on turn 5, and else lose on turn 6. Going second they never can.
var duel = testkit.Files{
	"battle/cards/cards.json": `[
		{"id": "bomb", "type": "Spell", "cost": 3, "effects": [{"type": "Damage", "amount": 9, "to": "opponent"}]},
		{"id": "brick", "type": "Creature", "cost": 9, "attack": 1, "health": 1},
		{"id": "dust", "type": "Creature", "cost": 9, "attack": 1, "health": 1}]`,
	"battle/characters/hero.json": `{"id": "hero", "health": 3, "deck": ["bomb", "brick", {"card": "dust", "count": 18}]}`,
	"battle/enemies/clock.json": `{"id": "clock", "health": 5, "fatigue": false, "deck": [],
		"triggers": [{"on": "TurnStart", "effects": [{"type": "Damage", "amount": 1, "to": "opponent"}]}]}`,
	"battle/encounters/noon.json": `{"id": "noon", "enemy": "clock"}`,
}

// The war game has cards, events, an objective, an ending and the duel, which a lost war pays for in gold.
var warGame = with(duel, testkit.Files{
	"battle/encounters/noon.json": `{"id": "noon", "enemy": "clock", "boss": true, "on_win": "nb_wins+", "on_loss": "gold-30"}`,
	"cast.csv":                    "id\nann",
	"deck/objectives.csv":         "name,conditions\nvictor,nb_wins>0",
	"deck/cards.csv": `card,conditions,weight,question,yes_gold,yes_folk,yes_custom,no_gold,no_folk
war,,1,War?,,,battle:noon,,-5
tax,,3,Tax?,15,-10,,-10,10
feast,,3,Feast?,-15,20,,5,-15
peace,nb_wins>1,3,Peace?,,,end:peace,,`,
	"events/fair.xml": `<event name="fair" cooldown="5"><conditions><condition type="ActionCondition" action="endofturn">
		<failCondition multiplier="0"/><successCondition score="1"/></condition></conditions>
		<text>A fair.</text><choice text="Buy" do="gold-10"/><choice text="Sell" do="gold+10"/></event>`,
})

func with(files, more testkit.Files) testkit.Files {
	files = maps.Clone(files)
	maps.Copy(files, more)
	return files
}
