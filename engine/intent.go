package engine

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/narrate"
)

// Intent is the next move of an enemy or a creature, with the numbers that it would have now.
type Intent struct {
	Move   string       `json:"move"`             // its id
	Name   string       `json:"name"`             // its author's name for it, or ""
	Text   string       `json:"text"`             // all that it does
	Kinds  []IntentKind `json:"kinds"`            // at least one, the most pressing first
	Damage int          `json:"damage,omitempty"` // of each hit, before any status absorbs it
	Most   int          `json:"most,omitempty"`   // if the damage is rolled: Damage is its least, and this its most
	Hits   int          `json:"hits,omitempty"`
	Block  int          `json:"block,omitempty"` // the stacks that it gains of statuses that absorb damage
	Label  string       `json:"label"`           // the same in a word or two, such as "Attack 6×2"
	Terms  []Term       `json:"terms,omitempty"` // what Text names
}

// IntentKind says what sort of thing a move does, so that a client can pick an icon.
type IntentKind string

// The kinds of intent.
const (
	IntentAttack IntentKind = "attack" // it deals damage to the other side
	IntentDefend IntentKind = "defend" // it gives its own side a status that absorbs damage
	IntentBuff   IntentKind = "buff"   // it helps its own side in another way
	IntentDebuff IntentKind = "debuff" // it hinders the other side in another way
	IntentHeal   IntentKind = "heal"   // it restores health
	IntentLeave  IntentKind = "leave"  // it takes its holder off the board
	IntentSummon IntentKind = "summon" // it brings in creatures
	IntentOther  IntentKind = "other"  // anything else, or nothing
)

// intent returns nil for a player or a card that has no next move.
func (r reader) intent(state *battle.State, holder battle.ID) *Intent {
	next, has := state.Intent(holder)
	if !has {
		return nil
	}
	said := r.Glossary().Move(state.Def(holder), &next)
	intent := &Intent{
		Move: state.MoveName(next.Move.ID), Name: r.Catalog.Lookup(state.Caption(next.Move.Name)),
		Text: said.Text, Terms: r.terms(said.Terms), Kinds: []IntentKind{IntentOther},
	}
	if next.Does != 0 {
		deeds := battle.NamesOf(next.Does, battle.DeedNames)
		intent.Kinds = lists.Map(deeds, func(deed string) IntentKind { return IntentKind(deed) })
	}
	side := state.Cards[holder].Owner()
	isAcross := func(h battle.IntentHit) bool { return state.Cards[h.To].Owner() != side }
	blow := heaviest(lists.Filter(next.Hits, isAcross))
	if intent.Damage, intent.Hits = int(blow.Amount), int(blow.Times); blow.Most > blow.Amount {
		intent.Most = int(blow.Most)
	}
	var block int32
	for _, gained := range next.Statuses {
		if state.Cards[gained.To].Owner() == side && state.Statuses[gained.Status].Absorbs {
			block = max(block, gained.Stacks)
		}
	}
	intent.Block, intent.Label = int(block), narrate.IntentLabel(r.Catalog, next.Does, blow, block)
	return intent
}

// heaviest returns what the recipient who takes most would take. Hits of different sizes are added up as one.
func heaviest(hits []battle.IntentHit) (worst battle.IntentHit) {
	for _, h := range hits {
		if own := lists.Filter(hits, func(other battle.IntentHit) bool { return other.To == h.To }); len(own) > 1 {
			h.Amount, h.Most, h.Times = 0, 0, 1
			for _, part := range own {
				h.Amount, h.Most = h.Amount+part.Amount*part.Times, h.Most+part.Most*part.Times
			}
		}
		if worst.Times == 0 || int64(h.Most)*int64(h.Times) > int64(worst.Most)*int64(worst.Times) {
			worst = h
		}
	}
	return worst
}

// textNow words a card in a hand as it would act now, or returns "" if that is as printed.
// Only against a lone enemy is it known whom it will hit.
func (r reader) textNow(state *battle.State, card battle.ID) string {
	if !state.HasModifications() {
		return ""
	}
	def, target := state.Def(card), battle.ID(0)
	if def.Target != nil && def.Target.Side == battle.Enemy {
		if target = loneEnemy(state, state.Cards[card].Owner()); state.Cards[target].Kind&def.Target.Kinds == 0 {
			target = 0
		}
	}
	return r.Glossary().Card(def, state.NumbersOf(card, target))
}

// loneEnemy returns the one player or creature that a player has to defeat, or 0 if there are more.
func loneEnemy(state *battle.State, player battle.ID) (lone battle.ID) {
	enemy := player.Opponent()
	if enemy == 1 || !state.Clear {
		lone = enemy
	}
	for _, id := range state.Side(enemy).Zones[battle.Board] {
		if state.Cards[id].Kind == battle.Creature && lone != 0 {
			return 0
		} else if state.Cards[id].Kind == battle.Creature {
			lone = id
		}
	}
	return lone
}
