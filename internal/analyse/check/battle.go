package check

import (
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

// effects yields every effect of the battles, with what its words can refer to.
func (p *pass) effects(yield func(*battle.Effect, *battle.Scope) bool) {
	for _, list := range p.content.Battle.Lists {
		for i := range list.Effects {
			if !yield(&list.Effects[i], &list.Scope) {
				return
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
	for e, in := range p.effects {
		for id := 0; e.From != nil && e.From.Pool != nil && id < len(b.Defs); id++ {
			def, pool := &b.Defs[id], e.From.Pool
			used[id] = used[id] || def.Kind&pool.Kinds != 0 && hasTags(def, pool.Tags, pool.WithoutTags)
		}
		impact := e.Impact()
		used[impact.Makes] = used[impact.Makes] || impact.Makes != in.Def
		if impact.AddsStacks && e.Arg != in.Status {
			added[e.Arg] = true
		}
	}
	for _, d := range p.steps {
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
	for e, in := range p.effects {
		used[in.Target] = used[in.Target] || e.Mentions(battle.Target)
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
