package ai

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// workInNode is how many events an action may raise and count as one node. With more it counts as several, so that no card can make a turn slow.
const workInNode = 16

// overhead is the work, in events, that a board full of triggers and auras adds to every action.
func overhead(s *battle.State) (work int) {
	for _, side := range s.Sides {
		for _, id := range side.Zones[battle.Board] {
			if def := s.Def(id); len(def.Triggers)+len(def.Responses)+len(def.Auras) > 0 {
				work += 3 + 3*len(def.Auras)
			}
		}
	}
	return work
}

// apply plays an action as the AI imagines it: what is drawn is a blank, and the other player has none but
// the responses that show on the board. It reports whether the action was legal.
func (s *search) apply(state *battle.State, a battle.Action, luck uint8) bool {
	if !state.Allows(a) {
		return false
	}
	s.applyLegal(state, a, luck)
	return true
}

func (s *search) applyLegal(state *battle.State, a battle.Action, luck uint8) {
	if luck != 0 {
		state.Rand = rng.Rand(rng.Derive(uint64(state.Rand), uint64(luck)))
	}
	s.drew = false
	for ; ; a = s.reply() {
		state.ExecuteLegal(a)
		s.spent += 1 + (len(state.Events)+s.work)/workInNode
		for i := range state.Events {
			if e := &state.Events[i]; e.Kind == battle.Drew && state.Cards[e.Subject].Zone == battle.Hand {
				state.Blank(e.Subject)
				s.drew = s.drew || state.Cards[e.Subject].Owner() == s.me
			}
		}
		if !state.Resolving() || state.ToAct() == s.me {
			return
		}
		s.options = state.LegalActions(s.options[:0])
	}
}

// reply is the other player's answer to a prompt: the first, unless a win is sought, which is worth a try anyway.
func (s *search) reply() battle.Action {
	if s.forWin {
		return idle(s.options)
	}
	return s.options[0]
}

// finishAction passes the player's own windows and takes any choice, to see roughly where an action leads.
func (s *search) finishAction(state *battle.State) {
	for i := 0; i < maxDepth && s.asked(state); i++ {
		s.options = state.LegalActions(s.options[:0])
		s.apply(state, idle(s.options), 0)
	}
}
