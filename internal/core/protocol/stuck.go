package protocol

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
)

// epilogue returns what the player is told of the ending: the author's words, or else what left the game stuck.
func (s *Session) epilogue() string {
	g := s.game
	written := s.fill(s.content.Endings[g.Ending], setting{})
	if written != "" || g.Ending != game.Stuck || g.Deck.CanDraw() {
		return written
	}
	var names, outcomes []string
	for _, who := range s.content.Latecomers {
		if c := &g.World.Cast[who]; len(names) < namesInNotice && g.Deck.WaitsFor(who) {
			names, outcomes = append(names, s.catalog.Lookup(c.Name)), append(outcomes, "add_"+c.ID)
		}
	}
	if names == nil {
		return ""
	}
	return s.catalog.Format(text.Words.StuckWithout,
		"names", strings.Join(names, ", "), "outcomes", strings.Join(outcomes, ", "))
}
