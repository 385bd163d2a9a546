package importer

import (
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

const ferry = "testdata/ferry.cards.json"

func TestReignsAgentRequirementsAndEffects(t *testing.T) {
	p := importAndPlay(t, ferry)
	if card := p.View().Card; card.Yes.Caption != "Upriver" || card.No.Caption != "Downriver" {
		t.Errorf("the sides are %+v", card)
	}
	// An unset toll is not a toll of 0.
	p.wantOdds(map[string]float64{"cast_off": 1})
	p.answer("cast_off", yes)
	p.wantValues(map[string]int{"crew": 40, "fares": 55, "var_has_cargo": 1})
	p.wantOdds(map[string]float64{"rapids": 3, "bell": 1})
	p.set("crew=41")
	p.wantOdds(map[string]float64{"bell": 1})
}

func TestReignsAgentHooksAndReshuffle(t *testing.T) {
	p := importAndPlay(t, ferry)
	p.answer("cast_off", no)
	p.wantOdds(map[string]float64{"bell": 1, "free_lock": 1})
	p.answer(">bell", no)
	p.wantValues(map[string]int{"blind": 0})
	if len(p.Legal()) != 1 {
		t.Errorf("a card with one choice allows %v", p.Legal())
	}
	p.answer("free_lock", yes)
	p.answer("reshuffle", yes)
	p.wantOdds(map[string]float64{"cast_off": 1, "free_lock": 1})
	p.wantValues(map[string]int{"dynasty": 1})
}

func TestReignsAgentStallEndsTheReign(t *testing.T) {
	const deck = `[{"id": "once", "requirements": {"noneTags": ["over"]}, "choices": [{"id": "ok", "effects": {"tags": {"over": 1}}}]}]`
	p := importAndPlay(t, onDisk(t, testkit.Files{"a.json": deck}, "a.json"))
	for _, card := range []string{"once", "reshuffle", "story_ends", "once"} {
		p.answer(card, yes)
	}
	p.wantValues(map[string]int{"dynasty": 2})
}

func TestReignsAgentListsLosses(t *testing.T) {
	p := importAndPlay(t, ferry)
	p.wantNotes(Dropped, "mood", "into fr", "art/boat.svg", "presentation.css", "Row on")
	p.wantNotes(Changed, "rounded", "hasCargo → var_has_cargo", "fog")
	p.wantNotes(Added, "reshuffle")
	if readme := p.file("README.md"); !strings.Contains(readme, "A. Boatwright") || !strings.Contains(readme, "art/boat.svg") {
		t.Errorf("the README lacks the credit or the losses:\n%s", readme)
	}
}
