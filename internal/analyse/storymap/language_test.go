package storymap_test

import (
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/storymap"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestTheWholeLanguageIsDrawn(t *testing.T) {
	files := testkit.Files{
		"cardloom.toml": "[variables]\njob = { values = ['none', 'smith'] }\nlover = { character = true }",
		"cast.csv":      "id\nann",
		"deck/cards.csv": `card,bearer,conditions,weight,question,on_show,yes_custom,no_custom
hire,,job=none,1,Hire?,met,job=smith,lover=ann
tryst,lover,(met or war) and !(job=smith or times(hire)>2),urge+1,Stay?,,if urge>3 then >hire else urge+1,job=none
after,,last(tryst),1,After?,,war,`,
	}
	const want = `variable:job unlocks card:hire job=none
card:hire sets variable:met on show
card:hire sets variable:job yes =smith
card:hire sets variable:lover no =ann
variable:met unlocks card:tryst
variable:war unlocks card:tryst
variable:job blocks card:tryst job=smith
card:hire blocks card:tryst times(hire)>2
variable:lover unlocks card:tryst bearer
variable:urge sways card:tryst weight
card:tryst chains card:hire yes
card:tryst sets variable:urge yes
card:tryst sets variable:job no =none
card:tryst unlocks card:after
card:after sets variable:war yes`
	if got := edgesOf(mapOf(t, files, storymap.Options{All: true})); got != want {
		t.Errorf("the edges are\n%s", got)
	}
}

func TestSpeakersBattleCardsAndPostponedEventsAreDrawn(t *testing.T) {
	files := testkit.Files{
		"cast.csv":               "id\nann\nbob",
		"battle/cards.json":      `{"id": "parry", "type": "Creature", "cost": 1, "attack": 1, "health": 1}`,
		"battle/characters.json": `{"id": "queen", "deck": ["parry"]}`,
		"events/events.xml":      `<events><event name="feast"/></events>`,
		"deck/cards.csv": `card,bearer,conditions,question,yes_custom,no_custom
ask,ann,,Ask?,gain:parry,lose:parry
beg,bob,last(ann) and cards(parry)>1,Beg?,event:feast after 3,
sulk,,!last(bob) and times(ann)>2,Sulk?,,
sigh,,,Sigh?,if last(ann) then cue:sigh,`,
	}
	const want = `card:ask sets variable:cards(parry) yes
card:ask clears variable:cards(parry) no
card:ask sets variable:seen_ann
variable:seen_ann unlocks card:beg last(ann)
variable:cards(parry) unlocks card:beg cards(parry)>1
card:beg postpones event:feast yes after 3
card:beg sets variable:seen_bob
variable:seen_bob blocks card:sulk last(bob)
variable:seen_ann unlocks card:sulk times(ann)>2
variable:seen_ann sways card:sigh last(ann)`
	if got := edgesOf(mapOf(t, files, storymap.Options{})); got != want {
		t.Errorf("the edges are\n%s", got)
	}
}
