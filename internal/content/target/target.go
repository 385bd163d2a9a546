// Package target names the figures that the lab measures, and holds the ranges that a game's [targets] want them in.
package target

import "github.com/cardloom/cardloom/internal/core/diag"

// Set is a game's [targets].
type Set struct {
	// How the game is to be measured. What the author leaves out is empty.
	Player, AI          string
	Runs, Turns, Fights int
	NoFights            bool     // fights = 0
	Aims                []string // the ends of pillars, such as "road:high", and the endings that players go for

	Targets []Target // in the order written
}

// Players are the ways to play a story, the simplest first.
var Players = []string{"random", "careful", "expert"}

// Limits of a simulation, within which no count can overflow.
const (
	MaxRuns  = 1_000_000_000
	MaxTurns = 1_000_000_000
)

// Target wants a figure within a range.
type Target struct {
	Figure *Figure
	// Of lists what it is set for. If it is empty, that is everything but what another target of the figure names.
	Of    []string
	Range Range
	Place diag.Place
}

// Unit is what a figure counts.
type Unit string

const (
	Years  Unit = "years"
	Turns  Unit = "turns"
	Share  Unit = "share"  // from 0 to 1, and shown as a percentage
	Points Unit = "points" // the difference of two shares, from -1 to 1
	Level  Unit = "level"  // of a pillar
	Amount Unit = "amount" // of a resource
)

// Subject is the kind of thing that a figure is measured for, one by one.
type Subject string

const (
	Game       Subject = ""
	Cause      Subject = "cause of death"
	Epitaph    Subject = "epitaph"
	Ending     Subject = "ending"
	Pillar     Subject = "pillar"
	Resource   Subject = "resource with a number"
	Value      Subject = "value of a resource"
	Card       Subject = "card"
	Event      Subject = "event"
	Objective  Subject = "objective"
	Encounter  Subject = "encounter"
	BattleCard Subject = "battle card"
)

// Source is the kind of play that measures a figure.
type Source uint8

const (
	Story    Source = 1 << iota // runs of the story
	Matchups                    // fights outside it
)

// Figure is something that the lab measures.
type Figure struct {
	Name    string
	Subject Subject
	Unit    Unit
	Source  Source
	Label   string // for people; %s is the subject
}

// The figures, which docs/targets.md defines.
var (
	MedianReign    = &Figure{"median_reign", Game, Years, Story, "median reign"}
	MeanReign      = &Figure{"mean_reign", Game, Years, Story, "mean reign"}
	MedianGame     = &Figure{"median_game", Game, Turns, Story, "median game"}
	Causes         = &Figure{"causes", Cause, Share, Story, "deaths by %s"}
	Deaths         = &Figure{"deaths", Epitaph, Share, Story, "deaths with the epitaph %s"}
	Endings        = &Figure{"endings", Ending, Share, Story, "runs that end %s"}
	Pillars        = &Figure{"pillars", Pillar, Level, Story, "mean of %s"}
	Resources      = &Figure{"resources", Resource, Amount, Story, "mean of %s"}
	ResourceValues = &Figure{"resource_values", Value, Share, Story, "turns with %s"}
	Repeats        = &Figure{"repeats", Game, Share, Story, "cards that repeat within 10 turns"}
	CardSeen       = &Figure{"card_seen", Card, Share, Story, "runs that show the card %s"}
	CardShare      = &Figure{"card_share", Card, Share, Story, "share of the card %s"}
	EventSeen      = &Figure{"event_seen", Event, Share, Story, "runs with the event %s"}
	EventShare     = &Figure{"event_share", Event, Share, Story, "share of the event %s"}
	Objectives     = &Figure{"objectives", Objective, Share, Story, "runs that achieve %s"}
	ObjectiveTurns = &Figure{"objective_turns", Objective, Turns, Story, "time to achieve %s"}
	StoryWinRate   = &Figure{"story_win_rate", Encounter, Share, Story, "wins in %s, as met in the story"}
	WinRate        = &Figure{"win_rate", Encounter, Share, Matchups, "wins in %s"}
	FightLength    = &Figure{"fight_length", Encounter, Turns, Matchups, "length of %s"}
	FirstEdge      = &Figure{"first_player_edge", Game, Points, Matchups, "first player's edge"}
	CardPlayed     = &Figure{"card_played", BattleCard, Share, Story | Matchups, "fights that play %s once it is drawn"}
	CardEffect     = &Figure{"card_effect", BattleCard, Points, Story | Matchups, "effect of drawing %s"}
)

// Figures lists them all.
var Figures = []*Figure{
	MedianReign, MeanReign, MedianGame, Causes, Deaths, Endings, Pillars, Resources, ResourceValues, Repeats,
	CardSeen, CardShare, EventSeen, EventShare, Objectives, ObjectiveTurns,
	StoryWinRate, WinRate, FightLength, FirstEdge, CardPlayed, CardEffect,
}
