package game

import (
	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/rng"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/world"
)

// Mode says what a game is waiting for.
type Mode uint8

const (
	ModeDeck Mode = iota // an answer to the card on the table
	ModeOver             // nothing
)

// Stuck is the ending of a game that cannot go on.
const Stuck = "stuck"

// Game is one game in play. Its World's Events are those of the last action.
type Game struct {
	Content *Content
	World   *world.State
	Deck    *deck.Deck
	Rand    rng.Rand
	Mode    Mode
	Reply   rule.Reply
	// Ending is set as soon as an outcome names one, and the game is over once that answer is complete.
	Ending string
}

// New starts a game and draws its first card.
func New(content *Content, seed uint64) *Game {
	g := &Game{Content: content, World: world.New(content.Schema), Rand: rng.Rand(seed)}
	g.Deck = deck.New(&content.Deck, g.World, &g.Rand)
	g.proceed()
	return g
}

// ActionKind says what sort of thing a player does.
type ActionKind uint8

const (
	Decide ActionKind = iota + 1
)

// Action is something that a player does. Fields that its kind does not use are 0.
type Action struct {
	Kind ActionKind
	Sign deck.Sign
}

// Legal appends every action that Act would accept now.
func (g *Game) Legal(into []Action) []Action {
	if g.Mode != ModeDeck {
		return into
	}
	only := g.Deck.Only()
	if only != deck.No {
		into = append(into, Action{Kind: Decide, Sign: deck.Yes})
	}
	if only != deck.Yes {
		into = append(into, Action{Kind: Decide, Sign: deck.No})
	}
	return into
}

func (g *Game) allows(a Action) bool {
	return g.Mode == ModeDeck && a.Kind == Decide && (a.Sign == deck.Yes || a.Sign == deck.No) && g.Deck.Only() != -a.Sign
}

// Act plays an action up to the next prompt. It refuses one that is not legal, and then changes nothing.
func (g *Game) Act(a Action) bool {
	if !g.allows(a) {
		return false
	}
	g.forgetEvents()
	g.Deck.Answer(a.Sign, &g.Reply)
	g.proceed()
	return true
}

func (g *Game) forgetEvents() {
	g.Deck.CatchUp()
	g.World.ForgetEvents()
}

// proceed plays on until the game needs its player.
func (g *Game) proceed() {
	g.takeIntents()
	if g.Ending == "" && !g.Deck.Draw() {
		g.Ending = Stuck
	}
	if g.Ending != "" {
		g.finish()
	}
}

// takeIntents routes what the deck passed up.
func (g *Game) takeIntents() {
	for _, intent := range g.Deck.Passed {
		if intent.Verb == rule.End {
			g.Ending = intent.Name
		}
	}
	g.Deck.Passed = g.Deck.Passed[:0]
}

func (g *Game) finish() {
	g.Mode = ModeOver
	g.Deck.ClearTable()
	g.World.ReportNamed(world.GameOver, g.Ending)
}
