package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

var battleRules = []checkRule{
	{"unused", diag.Warning, "A battle card, a status or an enemy is written, and nothing uses it.", findUnused},
	{"empty-filter", diag.Warning, "A filter can match nothing.", findEmptyFilters},
	{"unused-target", diag.Warning, "A target is picked, and no effect uses it.", findUnusedTargets},
	{"trigger-loop", diag.Warning, "Triggers can set each other off.", findTriggerLoops},
	{"dead-move", diag.Warning, "A move can never be made.", findDeadMoves},
	{"upgrade-loop", diag.Warning, "Upgrading a card leads back to that card.", findUpgradeLoops},
	{"nobody-to-hit", diag.Warning, "A card aims at the enemy's player, and a fight has none.", findBlowsAtNobody},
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
	cards := p.newCardPool()
	for e, in := range p.effects {
		if e.From != nil && e.From.Pool != nil {
			for _, id := range cards.rollable(e.From) {
				used[id] = used[id] || id != in.Def
			}
		}
		impact := e.Impact()
		used[impact.Makes] = used[impact.Makes] || impact.Makes != in.Def
		if impact.AddsStacks && e.Arg != in.Status {
			added[e.Arg] = true
		}
	}
	for _, card := range p.content.Holdable() {
		used[card] = true
	}
	for _, item := range p.content.Offered() {
		if item.IsRelic() {
			added[item.Relic()] = true
		}
	}
	for _, encounter := range b.Encounters {
		used[encounter.Enemy] = true
		for _, card := range encounter.Board {
			used[card] = true
		}
	}
	for id := range b.Defs { // if the card before it is unused, that one is reported
		used[b.Defs[id].Upgrade] = true
	}
	for _, status := range b.Tied {
		added[status] = true
	}
	var undealt []battle.DefID
	for id := range b.Defs {
		def, at := &b.Defs[id], p.Def(battle.DefID(id))
		switch {
		case used[id] || def.ID == "" || p.Unsure(def.ID):
		case hasDecks && b.Cards[def.ID] == battle.DefID(id):
			undealt = append(undealt, battle.DefID(id))
		case len(b.Encounters) > 0 && b.Enemies[def.ID] == battle.DefID(id):
			p.report(at, "no encounter has the enemy "+diag.Quote(def.ID), "add one under battle/encounters, or remove the enemy")
		}
	}
	if !cards.isWornOut() {
		p.reportUndealt(undealt)
	}
	for i, status := range b.Statuses {
		if hasDecks && !added[i] && status.ID != "" && !p.Unsure(status.ID) {
			p.report(p.Status(i), "no effect adds the status "+diag.Quote(status.ID), "give it with AddStatus, or remove it")
		}
	}
}

// mostStrayCards is how many unused cards are reported one by one. More are a pool that waits for its decks.
const mostStrayCards = 5

func (p *pass) reportUndealt(cards []battle.DefID) {
	name := func(id battle.DefID) string { return p.content.Battle.Defs[id].ID }
	alone := func(id battle.DefID) string {
		return "no deck holds the card " + diag.Quote(name(id)) + ", and nothing summons or gains it"
	}
	cards = slices.DeleteFunc(cards, func(id battle.DefID) bool {
		return p.Silenced(p.finding(p.Def(id), alone(id), ""))
	})
	if len(cards) <= mostStrayCards {
		for _, id := range cards {
			p.report(p.Def(id), alone(id), "put it in a deck, or remove it")
		}
		return
	}
	message := fmt.Sprintf("no deck holds the card %s or %d others, and nothing summons or gains them",
		diag.Quote(name(cards[0])), len(cards)-1)
	next := strings.Join(lists.Map(cards[1:1+mostStrayCards], name), ", ")
	p.report(p.Def(cards[0]), message, "put them in decks, or remove them; the next are "+next)
}

func findUnusedTargets(p *pass) {
	used := map[*battle.Filter]bool{}
	for e, in := range p.effects {
		used[in.Target] = used[in.Target] || e.Mentions(battle.Target)
		for _, option := range e.Options {
			asks := battle.Effect{If: option.If, To: battle.Selector{Who: battle.Filtered, Filter: option.Target}}
			used[in.Target] = used[in.Target] || asks.Mentions(battle.Target)
		}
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
