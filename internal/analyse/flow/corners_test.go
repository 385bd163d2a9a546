package flow_test

import (
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/testkit"
)

// In each game everything can happen, by a corner of the rules that random games seldom come to.
func TestCornersStayPossible(t *testing.T) {
	const header = "card,bearer,conditions,weight,lockturn,question,yes_custom\n"
	for corner, files := range map[string]testkit.Files{
		"a called event keeps a role that no longer fits": {
			"cardloom.toml": "opening = 'event:first'", "cast.csv": "id\nann\nbob",
			"events/a.xml": `<events><event name="first" do="event:second"><role name="mark"/></event>` +
				`<event name="second"><role name="mark" test="mark.rich"/></event></events>`,
		},
		"a lasting effect acts between a card's conditions and its outcomes": {
			"deck/cards.csv":   header + "up,,rank=0,1,,?,rank+5 and drill\nagain,,rank=5,1,,?,!rank\ntop,,rank=7,1,,?,",
			"deck/effects.csv": "tag,custom\ndrill,rank=2 or rank=0",
		},
		"a chain passes a lock, conditions and an absent speaker": {
			"deck/cards.csv": header + "call,,,1,,?,>gift\ngift,ann,never,1,del,?,nb_gifts+\nrich,,nb_gifts>5 and seen_ann,1,,?,",
			"cast.csv":       "id,present\nann,no",
		},
		"an objective sees what an epitaph sets": {
			"deck/cards.csv": header + "grave,end,,1,,?,buried", "deck/objectives.csv": "name,conditions\nrest,buried",
		},
		"an event is for a speaker who is no hero": {
			"deck/cards.csv": header + "ask,bob,,1,,?,action:sneak", "cast.csv": "id,hero,traits\nann,yes,\nbob,,sly",
			"events/a.xml": `<event name="sly"><conditions><condition type="HeroTraitCondition" trait_name="sly"><successCondition score="1"/></condition></conditions></event>`,
		},
	} {
		a := flow.Analyse(files.Compile(t))
		for id := range flow.ID(len(a.Nodes)) {
			if a.Nodes[id].Kind <= flow.Objective && !a.Possible(id) {
				t.Errorf("%s: %s is called impossible: %s", corner, a.Name(id), a.Explain(id))
			}
		}
	}
}
