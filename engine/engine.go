// Package engine plays Cardloom games from Go. The package load reads their files.
//
// It uses only the standard library, and no file, clock or global: one seed and
// one list of actions give the same game on every platform.
//
// Views, actions and events are those of the JSON protocol, which
// docs/protocol.md describes; the field why_not there is WhyNot here.
package engine

import (
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/protocol"
	"github.com/cardloom/cardloom/internal/core/save"
)

// Content is a compiled game. Nothing changes it, so any number of games and goroutines may share it.
type Content game.Sealed

type (
	// Options are how a game starts: its Seed, its Lang, and Author, which reveals everything and allows Set, Odds and Undo.
	Options = protocol.Options
	// View is all that a client shows at one prompt.
	View = protocol.View
	// Action is something that a player does.
	Action = protocol.Action
	// Event is something that an action made happen.
	Event = protocol.Event
	// Description is what a client needs to draw a game: its title, pillars, cast, effects and objectives.
	Description = protocol.Description
	// Query says which odds are wanted: those of an Action, perhaps for one Hero, perhaps with one Event's working.
	Query = protocol.Query
	// Odds is the exact chance of all that can come next, and why nothing else can.
	Odds = protocol.Odds
)

// Game is one game in play, for one goroutine at a time. A call that fails changes nothing.
type Game struct {
	session *protocol.Session
}

// New starts a game.
func New(content *Content, options Options) *Game {
	session := protocol.NewSession(game.Unseal((*game.Sealed)(content)))
	session.Start(options)
	return &Game{session}
}

// Describe returns what a client needs to draw the game.
func (g *Game) Describe() Description { return g.session.Describe() }

// View returns the present prompt.
func (g *Game) View() View { return g.session.View() }

// Legal lists every action that Act would accept now. It is empty once the game is over.
func (g *Game) Legal() []Action { return g.session.Legal() }

// Act plays one of Legal, up to the next prompt.
func (g *Game) Act(action Action) ([]Event, error) { return g.session.Act(action) }

// Save returns the game as JSON.
func (g *Game) Save() []byte { return save.Encode(g.session.Save()) }

// Load resumes a save, with notices for the player of what in it the content no longer has.
func (g *Game) Load(saved []byte) (notices []string, err error) {
	return decodeAndLoad(saved, g.session.Decode, g.session.Load)
}

func decodeAndLoad(saved []byte, decode func([]byte) (*save.Save, error), load func(*save.Save) ([]string, error)) ([]string, error) {
	decoded, err := decode(saved)
	if err != nil {
		return nil, err
	}
	return load(decoded)
}

// Set applies outcomes, such as "gold=90 and >tax", taking no turn. It needs Options.Author.
func (g *Game) Set(outcomes string) ([]Event, error) { return g.session.Set(outcomes) }

// Odds returns the chances of this turn's card, or of the request that the query names. It needs Options.Author.
func (g *Game) Odds(query Query) (Odds, error) { return g.session.Odds(query) }

// Undo takes back the last Act or Set. It needs Options.Author.
func (g *Game) Undo() error { return g.session.Undo() }

// Serve answers one request of the JSON protocol with one line of JSON.
func (g *Game) Serve(request []byte) []byte { return g.session.Serve(request) }
