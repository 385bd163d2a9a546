package ai

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/price"
)

// The AI knows keywords by their traits.
var (
	hastening   = battle.Hastens.Keywords()
	repeating   = battle.Repeats.Keywords()
	barring     = battle.Bars.Keywords()
	blocking    = battle.Blocks.Keywords()
	hiding      = battle.Hides.Keywords()
	spent       = battle.Spent.Keywords()
	shielding   = battle.Shields.Keywords()
	killing     = battle.Kills.Keywords()
	overflowing = battle.Overflows.Keywords()
)

// knowledge is all that the AI knows of a game's cards. It follows from their data and point values alone.
type knowledge struct {
	*price.Pricer
	content  *battle.Content
	defs     []worth
	statuses []statusWorth
	calm     *battle.Content // made when it is first needed
	lurks    bool            // some card does
	forces   [2]forces       // buffers
	survey   survey
}

// worth is what a card or a fighter is good for, in thousandths of a point.
type worth struct {
	held        int64   // the whole card, while it is in a hand
	powers      int64   // its moves, abilities, auras and responses from the board
	triggers    []int64 // one run of each
	responses   []int64 // one use of each
	mindsPlaces bool
	lurks       bool        // it can work toward a win from a hand, a graveyard or exile
	threats     [2]*threats // by role
	fromHand    offence
	habits
	omens
}

type statusWorth struct {
	runs     []stacked
	watches  bool
	threats  [2]*threats // by role
	standing int64       // the worth of its auras, and of each stack's modifications
	omens
}

// stacked is one run of a status's trigger.
type stacked struct{ base, perStack int64 }

func learn(content *battle.Content) knowledge {
	k := knowledge{Pricer: price.New(content), content: content, defs: make([]worth, len(content.Defs))}
	var total, cards int64
	for i := range content.Defs {
		def := &content.Defs[i]
		if k.defs[i] = k.worthOf(def); def.Kind != battle.Player {
			total, cards = total+k.defs[i].held, cards+1
		}
	}
	k.defs[0].held = total / max(cards, 1) // a blank is the average card
	k.defs[0].powers = k.defs[0].held / 2  // and a hidden field a part of one
	for i := range content.Statuses {
		k.statuses = append(k.statuses, k.worthOfStatus(&content.Statuses[i]))
	}
	k.appraise()
	for _, list := range content.Lists {
		k.defs[list.Def].mindsPlaces = k.defs[list.Def].mindsPlaces || content.Positions && list.Def != 0 &&
			slices.ContainsFunc(list.Effects, func(e battle.Effect) bool {
				return isBeside(e.To.Filter) || isBeside(e.Amount.Filter)
			})
	}
	return k
}

// appraise works out what each card and status can do toward a win.
func (k *knowledge) appraise() {
	a := newAppraiser(k.content)
	for i := range k.defs {
		w, id := &k.defs[i], battle.DefID(i)
		w.threats = [2]*threats{a.card(id, attacker), a.card(id, defender)}
		w.fromHand = w.threats[attacker].fromHand()
		isOffBoard := func(t battle.Trigger) bool { return t.Zone != battle.Board }
		def := &k.content.Defs[i]
		w.lurks = slices.ContainsFunc(def.Auras, func(a battle.Aura) bool { return a.Zone != battle.Board }) ||
			slices.ContainsFunc(def.Triggers, isOffBoard) && (w.threats[attacker].active || w.threats[defender].active)
		k.lurks = k.lurks || w.lurks
	}
	for i := range k.statuses {
		k.statuses[i].threats = [2]*threats{a.status(int32(i), attacker), a.status(int32(i), defender)}
	}
}

func isBeside(f *battle.Filter) bool {
	return f != nil && (f.Beside != 0 || slices.ContainsFunc(f.Any, func(f battle.Filter) bool { return isBeside(&f) }))
}

func (k *knowledge) worthOfStatus(status *battle.Status) statusWorth {
	w := statusWorth{omens: omensOf(k.content, status.Triggers, false), standing: k.Standing(status)}
	w.watches = statusWatches(status)
	for i, t := range status.Triggers {
		base := k.guessAt(t.Effects, 0, w.grave>>i)
		w.runs = append(w.runs, stacked{base, k.guessAt(t.Effects, 1, w.grave>>i) - base})
	}
	return w
}

// guessAt is the worth of one run of a trigger. One that destroys, or hits both sides, is left wholly to foresee.
func (k *knowledge) guessAt(list battle.ListID, stacks int32, grave uint16) int64 {
	worth := k.List(list, stacks)
	if grave&1 != 0 && slices.ContainsFunc(k.content.Lists[list].Effects, func(e battle.Effect) bool {
		return e.Impact().Raises.Has(battle.Destroyed) ||
			e.To.Who == battle.Filtered && e.To.Filter.Side == battle.AnySide
	}) {
		return 0
	}
	return worth.Points
}

func (k *knowledge) worthOf(def *battle.Def) worth {
	w := worth{habits: habitsOf(k.content, def), omens: omensOf(k.content, def.Triggers, def.Countdown > 0)}
	for _, part := range k.Parts(def) {
		w.held += part.Points
	}
	// However much a card could do, no more than this is lost by waiting for it. Else a board wipe would be kept for ever.
	w.held = min(max(w.held, 0), int64(def.Cost+2)*k.Energy*3/2)
	for i := range def.Triggers {
		t := &def.Triggers[i]
		w.triggers = append(w.triggers, k.guessAt(t.Effects, battle.UsualStacks, w.grave>>i))
	}
	for i := range def.Moves {
		w.powers += k.List(def.Moves[i].Effects, battle.UsualStacks).Points * battle.UsualLife / int64(len(def.Moves))
	}
	for i := range def.Abilities {
		w.powers += k.Surplus(k.Ability(&def.Abilities[i]), def.Abilities[i].Cost)
	}
	for i := range def.Responses {
		r := &def.Responses[i]
		use := k.Response(r)
		if w.responses = append(w.responses, max(0, use.Points)); r.From == battle.Board {
			w.powers += k.Surplus(use, r.Cost)
		}
	}
	for i := range def.Auras {
		aura := &def.Auras[i]
		w.mindsPlaces = w.mindsPlaces || isBeside(&aura.To)
		if aura.Zone == battle.Board {
			w.powers += k.Aura(aura) / 2 // for creatures yet to come; those on the board show it already
		}
	}
	return w
}
