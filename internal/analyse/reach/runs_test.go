package reach_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/analyse/reach"
	"github.com/cardloom/cardloom/internal/testkit"
)

// longRun has 15 stops, whose fights only a rested player with a better deck gets through. The last prize is after the
// boss.
func longRun() testkit.Files {
	cards := []string{`{"id": "blow", "type": "Spell", "template": true, "cost": 1, "values": {"damage": 1},
		"effects": [{"type": "Damage", "amount": "damage", "to": "opponent"}]}`,
		`{"id": "jab", "like": "blow", "values": {"damage": 2}}`, `{"id": "crown", "like": "blow", "tags": ["prize"]}`}
	for i := range 30 {
		cards = append(cards, fmt.Sprintf(`{"id": "k%d", "like": "blow", "values": {"damage": %d}, "tags": [%q],
			"price": 20,
			"upgrade": "k%[1]d_2"}, {"id": "k%[1]d_2", "like": "k%[1]d", "cost": 0}`, i, 1+i%7,
			[]string{"knight", "witch"}[i%2]))
	}
	return testkit.Files{
		"cardloom.toml": "opening = \"event:begin\"\n[battle]\nkeep_health = true\nstarting_energy = 3\n" +
			"energy_growth = 0\nopening_hand = 0\ndraw_per_turn = 4\ndiscard_hand = true\nempty_deck = \"reshuffle\"",
		"cast.csv":              "id\nyou",
		"battle/cards/all.json": "[" + strings.Join(cards, ",") + "]",
		"battle/statuses/all.json": `[{"id": "key", "tags": ["trinket"], "price": 60}, {"id": "bell",
			"tags": ["trinket"], "price": 60},
			{"id": "idol"}]`,
		"battle/characters/all.json": `[{"id": "knight", "health": 40, "deck": [{"card": "jab", "count": 8}]},
			{"id": "witch", "health": 30, "deck": [{"card": "jab", "count": 6}]}]`,
		"battle/enemies/all.json": `[{"id": "rat", "health": 22, "moves": [{"id": "bite", "effects": [{"type": "Damage",
			"amount": 3}]}]},
			{"id": "king", "health": 70, "moves": [{"id": "maul", "effects": [{"type": "Damage", "amount": 5}]}]}]`,
		"battle/encounters/all.json": `[{"id": "rat", "enemy": "rat", "on_win": "coins+10 and reward:character",
			"on_loss": "end:fallen"},
			{"id": "king", "enemy": "king", "boss": true, "on_win": "reward:prize and event:home",
				"on_loss": "end:fallen"}]`,
		"events/all.xml": `<events>
			<event name="begin"><text>Who?</text>
				<choice text="Knight" do="event:road"/><choice text="Witch" do="character:witch and event:road"/>
					</event>
			<event name="road" do="stop+1 and if stop=15 then battle:king else if mod(stop, 3)=0 then event:camp
				else (battle:rat and event:road)"/>
			<event name="camp"><text>Camp.</text>
				<choice text="Rest" do="battle.health+20 and event:road"/>
				<choice text="Smith" do="upgrade:any and event:road"/>
				<choice text="Burn" do="remove:any and event:road"/>
				<choice text="Buy" do="shop:character plus 1 of trinket for coins and event:road"/>
				<choice text="Unlock" if="relic(key)" do="relic:idol and event:road"/></event>
			<event name="home" do="end:won"/></events>`,
	}
}

func TestAllOfALongRunIsReached(t *testing.T) {
	r := reach.Search(longRun().Compile(t), reach.Options{Seed: 1, Budget: 400_000})
	kinds := map[flow.Kind]int{}
	for i := range r.Goals {
		goal := &r.Goals[i]
		kind := r.Nodes[goal.Node].Kind
		if kinds[kind]++; goal.Status != reach.Reached {
			t.Errorf("%s is %s: %s", r.Name(goal.Node), goal.Status, goal.Why)
		} else if kinds[kind] <= 3 || r.Key(goal.Node) == "crown" {
			prove(t, r, goal)
		}
	}
	if kinds[flow.Pick] != 6 || kinds[flow.BattleCard] != 61 || kinds[flow.Relic] != 3 {
		t.Errorf("the goals are %v", kinds)
	}
	t.Log(r.Actions, "actions")
}
