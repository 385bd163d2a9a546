package battle_test

import (
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// eachNear visits every action that differs from one in a single field, and each of those with no target.
func eachNear(s *battle.State, near battle.Action, visit func(battle.Action)) {
	for n := int32(-1); n <= int32(min(len(s.Cards), 90)); n++ {
		others := [...]battle.Action{near, near, near, near}
		others[0].Kind, others[1].Source = battle.ActionKind(n), battle.ID(n)
		others[2].Index, others[3].Target = n, battle.ID(n)
		for _, a := range others {
			visit(a)
			a.Target = 0
			visit(a)
		}
	}
}

func TestAnActionHasAReasonExactlyWhenItIsNotLegal(t *testing.T) {
	given := map[battle.Refusal]bool{}
	eachPrompt(t, 40, func(at string, s *battle.State, next battle.Action) {
		legal := s.LegalActions(nil)
		for _, near := range []battle.Action{next, legal[0], {Kind: battle.Attack, Target: 2}, {Kind: battle.Activate}} {
			eachNear(s, near, func(a battle.Action) {
				why := s.WhyNot(a)
				if given[why] = true; (why == battle.Allowed) != slices.Contains(legal, a) {
					t.Fatalf("%s: %+v has the reason %d, and these are legal: %+v", at, a, why, legal)
				}
				if why == battle.NeedsEnergy && s.CostOf(a) <= s.Side(s.ToAct()).Energy {
					t.Fatalf("%s: %+v is said to need energy, and costs %d", at, a, s.CostOf(a))
				}
			})
		}
		for id := battle.ID(-1); int(id) <= len(s.Cards); id++ {
			acts := id != 0 && slices.ContainsFunc(legal, func(a battle.Action) bool { return a.Source == id })
			if _, why := s.WhyIdle(id); (why == battle.Allowed) != acts {
				t.Fatalf("%s: card %d is idle for the reason %d, and these are legal: %+v", at, id, why, legal)
			}
		}
	})
	for why := range battle.Refusals {
		// No prompt follows the end.
		if !given[why] && why != battle.BattleOver {
			t.Errorf("the reason %d was never given, so these fights show nothing of it", why)
		}
	}
}

func TestAReasonTellsNothingOfAHiddenCard(t *testing.T) {
	eachPrompt(t, 10, func(at string, s *battle.State, next battle.Action) {
		legal, unknown := s.LegalActions(nil), battle.ID(len(s.Cards))
		_, ofUnknown := s.WhyIdle(unknown)
		for id := battle.ID(3); id < unknown; id++ {
			offered := slices.ContainsFunc(legal, func(a battle.Action) bool { return a.Target == id })
			if offered || !s.Cards[id].HiddenFrom(s.ToAct()) || s.Cards[id].Concealed() {
				continue
			}
			from, fromUnknown, to, toUnknown := next, next, next, next
			from.Source, fromUnknown.Source, to.Target, toUnknown.Target = id, unknown, id, unknown
			_, idle := s.WhyIdle(id)
			if idle != ofUnknown || s.WhyNot(from) != s.WhyNot(fromUnknown) || s.WhyNot(to) != s.WhyNot(toUnknown) {
				t.Fatalf("%s: hidden card %d is refused otherwise than one that does not exist", at, id)
			}
		}
	})
}
