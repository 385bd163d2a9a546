// Package ai chooses actions in a battle, through the same calls as any player.
//
// It plans the present turn only, on a copy from which all that it cannot know is gone.
// It counts in whole numbers and in nodes, so a seed gives the same play on any machine.
package ai

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// MaxActionsInTurn is how many actions a player takes before it ends its turn, whatever else it could do.
const MaxActionsInTurn = 200

// Memory is all that a Player carries from one action to the next. It is saved with the game, and is no part of its hash.
type Memory struct {
	Rand  uint64 `json:"generator,string"`
	Turn  int32  `json:"turn,omitempty"`
	Taken int32  `json:"taken,omitempty"` // actions in that turn
	Spent int32  `json:"spent,omitempty"` // nodes in that turn
	Plan  []Move `json:"plan,omitempty"`  // never changed in place, so copies may share it
}

// Move is a step of a plan.
type Move struct {
	// Before is the fingerprint that the plan expects. Any other means that a draw, a chance or a response has come between.
	Before uint64            `json:"before,string"`
	Kind   battle.ActionKind `json:"kind"`
	Source battle.ID         `json:"source,omitempty"`
	Index  int32             `json:"index,omitempty"`
	Target battle.ID         `json:"target,omitempty"`
}

func (m Move) action() battle.Action {
	return battle.Action{Kind: m.Kind, Source: m.Source, Index: m.Index, Target: m.Target}
}

// Player plays one side of a battle, as that fighter's `ai` says.
type Player struct {
	Memory
	Level Level     // unless it is AsWritten, its usual settings replace the fighter's own
	Use   *Settings // if given, these do

	legal    []battle.Action
	search   *search
	thorough bool
}

// Choose returns an action for whoever is to act. The battle must not be over.
func (p *Player) Choose(s *battle.State) battle.Action {
	if p.Turn != s.Turn {
		p.Turn, p.Taken, p.Spent = s.Turn, 0, 0
	}
	p.legal = s.LegalActions(p.legal[:0])
	if p.Taken++; p.Taken > MaxActionsInTurn {
		p.Plan = nil
		return idle(p.legal)
	}
	if p.Level == Random {
		return p.pickAtRandom(s)
	}
	me := s.ToAct()
	if len(p.Plan) == 0 || p.Plan[0].Before != s.Fingerprint(me, true) || !s.Allows(p.Plan[0].action()) {
		p.Plan = nil
		switch settings := p.settings(s.Def(me)); {
		case len(p.legal) == 1:
			return p.legal[0]
		case settings.Level == Random:
			return p.pickAtRandom(s)
		case isMulligan(s):
			return p.searchFor(s).mulligan(s, p.legal)
		default:
			line := p.think(s, settings)
			p.Plan = p.search.plan(line)
		}
	}
	action := p.Plan[0].action()
	if p.Plan = p.Plan[1:]; len(p.Plan) == 0 {
		p.Plan = nil
	}
	return action
}

// idle returns EndTurn, or in a window a pass: those are always listed last.
func idle(legal []battle.Action) battle.Action { return legal[len(legal)-1] }

func (p *Player) settings(fighter *battle.Def) Settings {
	switch {
	case p.Use != nil:
		return *p.Use
	case p.Level != AsWritten:
		return p.Level.Settings()
	}
	return SettingsOf(fighter.AI)
}

func (p *Player) pickAtRandom(s *battle.State) battle.Action {
	at := (*rng.Rand)(&p.Rand).Index(len(p.legal))
	if s.Cards[p.legal[at].Target].Zone <= battle.Hand {
		sortHiddenTargets(s, p.legal)
	}
	return p.legal[at]
}

// sortHiddenTargets takes the order of a deck or a hand out of a list of actions.
func sortHiddenTargets(s *battle.State, legal []battle.Action) {
	for from := 0; from < len(legal); {
		first, to := legal[from], from
		for to < len(legal) && legal[to].Source == first.Source && legal[to].Index == first.Index && s.Cards[legal[to].Target].Zone <= battle.Hand {
			to++
		}
		slices.SortFunc(legal[from:to], func(a, b battle.Action) int { return cmp.Compare(a.Target, b.Target) })
		from = max(to, from+1)
	}
}

func isMulligan(s *battle.State) bool {
	_, asked := s.Swapping()
	return asked
}

// searchFor returns the search that knows a battle's cards.
func (p *Player) searchFor(s *battle.State) *search {
	if p.search == nil || p.search.content != s.Content {
		p.search = newSearch(s.Content)
	}
	return p.search
}

// think searches from the state whose actions are in p.legal, and picks a line.
// It may spend half of what is left of the turn's nodes, so that there are always some for planning again.
func (p *Player) think(s *battle.State, settings Settings) (line int32) {
	p.searchFor(s).thorough = p.thorough
	generator := (*rng.Rand)(&p.Rand)
	sortHiddenTargets(s, p.legal)
	p.search.begin(s, p.legal, settings, rng.Rand(generator.Next()))
	line = p.search.decide((int(settings.Nodes)-int(max(p.Spent, 0)))/2, generator)
	p.Spent = int32(min(int(max(p.Spent, 0))+p.search.spent, MaxNodes))
	return line
}
