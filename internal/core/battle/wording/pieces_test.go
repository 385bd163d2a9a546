package wording

import (
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
)

func TestEverythingInTheVocabularyHasWording(t *testing.T) {
	for prefix, names := range map[string][]string{
		"on-": battle.EventNames[:battle.Watchable], "at-": battle.TimingNames,
		"cancel-": battle.TimingNames, "keyword-": battle.KeywordNames, "meaning-": battle.KeywordNames, "kind-": battle.KindNames,
		"stat-": battle.StatNames, "side-": battle.SideNames[1:], "pick-": battle.PickNames[1:battle.Top],
		"the-": battle.PickNames[battle.Top:], "tally-": battle.EventNames[:battle.Watchable], "modified-": battle.ModifiedNames,
		"flag-": battle.FlagNames, "flag-not-": battle.FlagNames, "is-": battle.FlagNames, "is-not-": battle.FlagNames,
	} {
		for _, name := range names {
			if !has(prefix + name) {
				t.Errorf("there is no piece %q", prefix+name)
			}
		}
	}
	moments := map[moment]battle.Moment{}
	for event := range battle.Watchable {
		moments[eventMoment(event)] = event.Moment()
	}
	for timing := range battle.Timing(len(battle.TimingNames)) {
		moments[timingMoment(timing)] = timing.Moment()
	}
	for m, gives := range moments {
		if gives.HasOther != (m.other != "") || gives.HasAmount != (m.measure != "") {
			t.Errorf("the words %+v are not for %+v", m, gives)
		}
		if m.kinds == 0 || m.role != "" && !has("who-"+m.role) || m.other != "" && !has("who-"+m.other) || m.measure != "" && !has("event-"+m.measure) {
			t.Errorf("a moment lacks wording: %+v", m)
		}
	}
}

func TestEachPieceHasItsOwnKey(t *testing.T) {
	if len(byKey) != len(Pieces()) {
		t.Errorf("%d pieces share %d keys", len(Pieces()), len(byKey))
	}
	for key := range byKey {
		usual := strings.TrimSuffix(strings.TrimSuffix(key, "-held"), "-foe")
		if !has(strings.TrimSuffix(usual, "-short")) {
			t.Errorf("%s stands in for nothing", key)
		}
	}
}
