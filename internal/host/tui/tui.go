// Package tui plays a game in the terminal. It holds no rules.
//
// A table is the game as a player knows it, and two clients show one: the
// full-screen model and the plain lines. Each is a frame (ruler, gauges, news,
// pages) around the part that belongs to the view's mode: a screen or a prompt.
// A fight takes the room of the ruler and the gauges, and has pages of its own.
package tui

import (
	"errors"
	"io"
	"os"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/x/term"

	"github.com/cardloom/cardloom/engine"
)

// Game is a session in play, and what its owner does around it.
type Game struct {
	Session *engine.Game
	// Notices are for the player to read before the first card, in the language in force.
	Notices func() []string
	// Fresh is whether the game has just begun, and was not resumed.
	Fresh bool
	// Played is called after every action, to save. Its error is shown, and play goes on.
	Played func() error
	// Late, if set, returns the notices that saving has brought since it was last called. It is called after Played.
	Late func() []string
	// Restart begins a new game in Session.
	Restart func() error
	// StartFight, if set, begins a game that is one fight. The player can then choose among them.
	StartFight func(engine.Fight) error
	Trophies   Trophies
	// Chose is called with the language that the player switched to, to remember it. Its error is shown.
	Chose func(lang string) error
}

// Play runs the game until the player leaves: full-screen if in and out are a terminal, else in plain lines.
func Play(g Game, in io.Reader, out io.Writer) error {
	t := newTable(g)
	if t.inLines = Terminal(in) == nil || Terminal(out) == nil; t.inLines {
		return playPlain(t, in, out)
	}
	m := newModel(t, time.Now, os.Getenv("NO_COLOR") == "")
	_, err := tea.NewProgram(m, tea.WithInput(in), tea.WithOutput(out)).Run()
	if errors.Is(err, tea.ErrInterrupted) {
		return nil // every answer is already saved
	}
	return err
}

// Terminal returns a stream's file if that is a terminal which obeys escape codes, and else nil.
func Terminal(stream any) *os.File {
	if file, is := stream.(*os.File); is && term.IsTerminal(file.Fd()) && os.Getenv("TERM") != "dumb" {
		return file
	}
	return nil
}
