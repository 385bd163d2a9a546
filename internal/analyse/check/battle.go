package check

import (
	"iter"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

var battleRules = []checkRule{
	{"unused", diag.Warning, "A battle card, a status or an enemy is written, and nothing uses it.", findUnused},
	{"empty-filter", diag.Warning, "A filter can match nothing.", findEmptyFilters},
	{"unused-target", diag.Warning, "A target is picked, and no effect uses it.", findUnusedTargets},
	{"trigger-loop", diag.Warning, "Triggers can set each other off.", findTriggerLoops},
}

// placedEffect is an effect, and what its words can refer to.
type placedEffect struct {
	*battle.Effect
	def     battle.DefID // that holds it, or 0
	status  int          // that holds it, or -1
	target  *battle.Filter
	subject battle.Selector
}

// effects lists every effect of the battles.
func (p *pass) effects() iter.Seq[placedEffect] {
	b := &p.content.Battle
	return func(yield func(placedEffect) bool) {
		more := true
		visit := func(in placedEffect, list battle.ListID, target *battle.Filter, subject battle.Selector) {
			for i := range b.Lists[list].Effects {
				in.Effect, in.target, in.subject = &b.Lists[list].Effects[i], target, subject
				more = more && yield(in)
			}
		}
		anything := battle.Selector{Who: battle.Anything}
		for id := range b.Defs {
			def, in := &b.Defs[id], placedEffect{def: battle.DefID(id), status: -1}
			visit(in, def.Effects, def.Target, anything)
			for _, t := range def.Triggers {
				visit(in, t.Effects, nil, t.Of)
			}
			for _, a := range def.Abilities {
				visit(in, a.Effects, a.Target, anything)
			}
			for _, r := range def.Responses {
				visit(in, r.Effects, r.Target, r.Of)
			}
		}
		for i := range b.Statuses {
			for _, t := range b.Statuses[i].Triggers {
				visit(placedEffect{status: i}, t.Effects, nil, t.Of)
			}
		}
		for i := range b.Encounters {
			for _, m := range b.Encounters[i].Modifiers {
				visit(placedEffect{status: -1}, m.Effects, nil, anything)
			}
		}
	}
}

func findUnused(p *pass) {
	b := &p.content.Battle
	used, added := make([]bool, len(b.Defs)), make([]bool, len(b.Statuses)+1)
	for id := range b.Defs {
		for _, card := range b.Defs[id].Deck {
			used[card] = true
		}
	}
	// With no deck at all the cards are a library, for a program or a test to deal from.
	hasDecks := slices.Contains(used, true)
	for e := range p.effects() {
		impact := e.Impact()
		used[impact.Makes] = used[impact.Makes] || impact.Makes != e.def
		if impact.AddsStacks && int(e.Arg) != e.status {
			added[e.Arg] = true
		}
	}
	for d := range p.steps() {
		if d.Verb == rule.Gain {
			used[d.Intent.Target] = true
		}
	}
	for _, encounter := range b.Encounters {
		used[encounter.Enemy] = true
	}
	for id := range b.Defs {
		def, at := &b.Defs[id], p.Def(battle.DefID(id))
		switch {
		case used[id] || def.ID == "" || p.Unsure(def.ID):
		case hasDecks && b.Cards[def.ID] == battle.DefID(id):
			p.report(at, "no deck holds the card "+diag.Quote(def.ID)+", and nothing summons or gains it", "put it in a deck, or remove it")
		case len(b.Encounters) > 0 && b.Enemies[def.ID] == battle.DefID(id):
			p.report(at, "no encounter has the enemy "+diag.Quote(def.ID), "add one under battle/encounters, or remove the enemy")
		}
	}
	for i, status := range b.Statuses {
		if hasDecks && !added[i] && status.ID != "" && !p.Unsure(status.ID) {
			p.report(p.Status(i), "no effect adds the status "+diag.Quote(status.ID), "give it with AddStatus, or remove it")
		}
	}
}

func findUnusedTargets(p *pass) {
	used := map[*battle.Filter]bool{}
	for e := range p.effects() {
		used[e.target] = used[e.target] || e.To.Who == battle.Target || filterReadsTarget(e.To.Filter) || readsTarget(e.Amount) ||
			slices.ContainsFunc(e.If, func(c battle.Comparison) bool { return readsTarget(c.Left) || readsTarget(c.Right) })
	}
	for _, f := range p.Filters {
		switch isUsed, hasEffects := used[f.Filter]; {
		case f.Key != "target" || isUsed:
		case hasEffects:
			p.report(f.Node, "the player must pick this target, and no effect uses it",
				`aim an effect at it with "to": "target", or remove it`)
		default:
			p.report(f.Node, "nothing is done to this target",
				`put "effects" beside it; a trigger, an ability or a response cannot use its card's target`)
		}
	}
}

func readsTarget(a battle.Amount) bool { return a.Of == battle.Target || filterReadsTarget(a.Filter) }

func filterReadsTarget(f *battle.Filter) bool {
	return f != nil && slices.ContainsFunc(f.Where, func(w battle.Where) bool { return readsTarget(w.Value) })
}
