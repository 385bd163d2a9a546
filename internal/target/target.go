// Package target names the figures that the lab measures, and holds the ranges that a game's [targets] want them in.
package target

import "github.com/cardloom/cardloom/internal/diag"

// Set is a game's [targets].
type Set struct {
	// How the game is to be measured. What the author leaves out is empty.
	Player, AI          string
	Runs, Turns, Fights int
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
)

// Subject is the kind of thing that a figure is measured for, one by one.
type Subject string

const (
	Game       Subject = ""
	Cause      Subject = "cause of death"
	Epitaph    Subject = "epitaph"
	Ending     Subject = "ending"
	Pillar     Subject = "pillar"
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
	Summary string
}

// The figures.
var (
	MedianReign    = &Figure{"median_reign", Game, Years, Story, "median reign", "The length that half of all reigns do not exceed"}
	MeanReign      = &Figure{"mean_reign", Game, Years, Story, "mean reign", "The mean length of a reign"}
	MedianGame     = &Figure{"median_game", Game, Turns, Story, "median game", "The median length of the runs that reach an ending"}
	Causes         = &Figure{"causes", Cause, Share, Story, "deaths by %s", "The share of deaths that one end of a pillar, or the story, set off"}
	Deaths         = &Figure{"deaths", Epitaph, Share, Story, "deaths with the epitaph %s", "The share of deaths that have one epitaph"}
	Endings        = &Figure{"endings", Ending, Share, Story, "runs that end %s", "The share of runs that reach an ending"}
	Pillars        = &Figure{"pillars", Pillar, Level, Story, "mean of %s", "Where a pillar stands, on average over all turns"}
	Repeats        = &Figure{"repeats", Game, Share, Story, "cards that repeat within 10 turns", "The share of cards shown that had shown in the 10 turns before"}
	CardSeen       = &Figure{"card_seen", Card, Share, Story, "runs that show the card %s", "The share of runs that show a card"}
	CardShare      = &Figure{"card_share", Card, Share, Story, "share of the card %s", "A card's share of all cards shown"}
	EventSeen      = &Figure{"event_seen", Event, Share, Story, "runs with the event %s", "The share of runs in which an event runs"}
	EventShare     = &Figure{"event_share", Event, Share, Story, "share of the event %s", "An event's share of all events that ran"}
	Objectives     = &Figure{"objectives", Objective, Share, Story, "runs that achieve %s", "The share of runs that achieve an objective"}
	ObjectiveTurns = &Figure{"objective_turns", Objective, Turns, Story, "time to achieve %s", "The mean turn on which an objective is achieved, where it is"}
	StoryWinRate   = &Figure{"story_win_rate", Encounter, Share, Story, "wins in %s, as met in the story", "How often an encounter is won as the story brings it, with its modifiers and the cards gained"}
	WinRate        = &Figure{"win_rate", Encounter, Share, Matchups, "wins in %s", "How often an encounter is won outside the story, by each character"}
	FightLength    = &Figure{"fight_length", Encounter, Turns, Matchups, "length of %s", "The mean length of an encounter for each character, counting each side's turns"}
	FirstEdge      = &Figure{"first_player_edge", Game, Points, Matchups, "first player's edge", "What going first adds to the win rate, over going second"}
	CardPlayed     = &Figure{"card_played", BattleCard, Share, Story | Matchups, "fights that play %s once it is drawn", "Of the fights in which a battle card is drawn, the share in which it is played"}
	CardEffect     = &Figure{"card_effect", BattleCard, Points, Story | Matchups, "effect of drawing %s", "What drawing a battle card early adds to its owner's win rate"}
)

// Figures lists them all.
var Figures = []*Figure{
	MedianReign, MeanReign, MedianGame, Causes, Deaths, Endings, Pillars, Repeats, CardSeen, CardShare, EventSeen, EventShare,
	Objectives, ObjectiveTurns, StoryWinRate, WinRate, FightLength, FirstEdge, CardPlayed, CardEffect,
}
