package tui

import (
	"slices"

	"github.com/cardloom/cardloom/engine"
)

var keep = engine.Action{Type: engine.ActionKeep}

func (t *table) inMulligan() bool { return t.view.Battle.Mulligan != nil }

// isSwapped reports whether a card is marked to be swapped, here or in the game itself.
func (s *battleScreen) isSwapped(id int) bool {
	return slices.Contains(s.marked, id) || s.inMulligan() && slices.Contains(s.view.Battle.Mulligan.Swapped, id)
}

// toggle marks a card or unmarks it. The engine takes no swap back, so none is sent until the player has done.
func (s *battleScreen) toggle(id int) {
	if at := slices.Index(s.marked, id); at >= 0 {
		s.marked = slices.Delete(s.marked, at, at+1)
	} else {
		s.marked = append(s.marked, id)
	}
}

func (s *battleScreen) endMulligan() {
	for _, id := range s.marked {
		if swap := (engine.Action{Type: engine.ActionSwap, Source: id}); slices.Contains(s.legal, swap) {
			s.act(swap)
		}
	}
	s.play(keep)
}

// buttonCaption says what the button beside the player does: it ends a choice, the mulligan or the turn.
func (s *battleScreen) buttonCaption() string {
	if slices.Contains(s.legal, noMore) {
		return s.say("battle-done")
	} else if !s.inMulligan() {
		return s.say("battle-end-turn")
	}
	if count := len(s.marked) + len(s.view.Battle.Mulligan.Swapped); count > 0 {
		return s.say("battle-swap", "n", count)
	}
	return s.say("battle-keep")
}
