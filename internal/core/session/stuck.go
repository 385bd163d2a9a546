package session

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Epilogue returns what the player is told of the ending: the author's words, or else what left the game stuck.
func (r Reader) Epilogue() string {
	g := r.Game
	written := r.Fill(r.Content.Endings[g.Ending], Setting{})
	if written != "" || g.Ending != game.Stuck || g.Deck.CanDraw() {
		return written
	}
	var names, outcomes []string
	for _, who := range r.Content.Latecomers {
		if c := &g.World.Cast[who]; len(names) < namesInNotice && g.Deck.WaitsFor(who) {
			names = append(names, r.OfCharacter(c.Name, r.Game.World.Find(c.ID)))
			outcomes = append(outcomes, "add_"+c.ID)
		}
	}
	if names == nil {
		return ""
	}
	return r.Catalog.Format(text.Words.StuckWithout,
		"names", strings.Join(names, ", "), "outcomes", strings.Join(outcomes, ", "))
}
