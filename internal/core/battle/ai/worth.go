package ai

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/price"
)

// The AI knows keywords by their traits.
var (
	hastening = battle.Hastens.Keywords()
	repeating = battle.Repeats.Keywords()
	barring   = battle.Bars.Keywords()
	blocking  = battle.Blocks.Keywords()
	shielding = battle.Shields.Keywords()
)

// knowledge is all that the AI knows of a game's cards. It follows from their data and point values alone.
type knowledge struct {
	*price.Pricer
	content  *battle.Content
	defs     []worth
	statuses []statusWorth
}

// worth is what a card or a fighter is good for, in thousandths of a point.
type worth struct {
	held      int64   // the whole card, while it is in a hand
	powers    int64   // its abilities, auras and responses from the board
	triggers  []int64 // one run of each
	responses []int64 // one use of each
	threats
}

type statusWorth struct {
	runs    []stacked
	matters bool // toward a win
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
	for i := range content.Statuses {
		var runs []stacked
		for _, t := range content.Statuses[i].Triggers {
			base := k.List(t.Effects, 0).Points
			runs = append(runs, stacked{base, k.List(t.Effects, 1).Points - base})
		}
		k.statuses = append(k.statuses, statusWorth{runs, triggersMatter(content, content.Statuses[i].Triggers)})
	}
	return k
}

func (k *knowledge) worthOf(def *battle.Def) worth {
	w := worth{threats: threatsOf(k.content, def)}
	for _, part := range k.Parts(def) {
		w.held += part.Points
	}
	// However much a card could do, no more than this is lost by waiting for it. Else a board wipe would be kept for ever.
	w.held = min(max(w.held, 0), int64(def.Cost+2)*k.Energy*3/2)
	for i := range def.Triggers {
		w.triggers = append(w.triggers, k.List(def.Triggers[i].Effects, 2).Points)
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
		w.powers += k.Aura(&def.Auras[i]) / 2 // for creatures yet to come; those on the board show it already
	}
	return w
}
