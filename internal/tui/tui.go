// Package tui plays a game in the terminal. It holds no rules.
package tui

import (
	"io"

	"github.com/cardloom/cardloom/internal/protocol"
)

// Game is a session in play, and what its owner does around it.
type Game struct {
	Session *protocol.Session
	// Notices are for the player to read before the first card.
	Notices []string
	// Played is called after every action, to save. Its error is shown, and play goes on.
	Played func() error
	// Restart begins a new game in Session.
	Restart func() error
}

// Play runs the game until the player leaves: full-screen if in and out are a terminal, else in plain lines.
func Play(g Game, in io.Reader, out io.Writer) error {
	panic("unwritten")
}
