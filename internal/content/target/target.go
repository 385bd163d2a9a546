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
	Fighter    Subject = "battle character"
	Pick       Subject = "card or relic on offer"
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
	OfRuns  bool   // only a game with runs has it
	Noisy   bool   // it is known so roughly, and for so many things, that a miss must be beyond chance
}

func figure(name string, subject Subject, unit Unit, source Source, label string) *Figure {
	return &Figure{Name: name, Subject: subject, Unit: unit, Source: source, Label: label}
}

func ofRuns(name string, subject Subject, unit Unit, label string) *Figure {
	f := figure(name, subject, unit, Story, label)
	f.OfRuns, f.Noisy = true, unit == Points
	return f
}

// The figures, which docs/targets.md defines.
var (
	MedianReign    = figure("median_reign", Game, Years, Story, "median reign")
	MeanReign      = figure("mean_reign", Game, Years, Story, "mean reign")
	MedianGame     = figure("median_game", Game, Turns, Story, "median game")
	Causes         = figure("causes", Cause, Share, Story, "deaths by %s")
	Deaths         = figure("deaths", Epitaph, Share, Story, "deaths with the epitaph %s")
	Endings        = figure("endings", Ending, Share, Story, "runs that end %s")
	Pillars        = figure("pillars", Pillar, Level, Story, "mean of %s")
	Resources      = figure("resources", Resource, Amount, Story, "mean of %s")
	ResourceValues = figure("resource_values", Value, Share, Story, "turns with %s")
	Repeats        = figure("repeats", Game, Share, Story, "cards that repeat within 10 turns")
	CardSeen       = figure("card_seen", Card, Share, Story, "runs that show the card %s")
	CardShare      = figure("card_share", Card, Share, Story, "share of the card %s")
	EventSeen      = figure("event_seen", Event, Share, Story, "runs with the event %s")
	EventShare     = figure("event_share", Event, Share, Story, "share of the event %s")
	Objectives     = figure("objectives", Objective, Share, Story, "runs that achieve %s")
	ObjectiveTurns = figure("objective_turns", Objective, Turns, Story, "time to achieve %s")
	StoryWinRate   = figure("story_win_rate", Encounter, Share, Story, "wins in %s, as met in the story")
	WinRate        = figure("win_rate", Encounter, Share, Matchups, "wins in %s")
	FightLength    = figure("fight_length", Encounter, Turns, Matchups, "length of %s")
	FirstEdge      = figure("first_player_edge", Game, Points, Matchups, "first player's edge")
	CardPlayed     = figure("card_played", BattleCard, Share, Story|Matchups, "fights that play %s once it is drawn")
	CardEffect     = figure("card_effect", BattleCard, Points, Story|Matchups, "effect of drawing %s")

	RunWinRate = ofRuns("run_win_rate", Fighter, Share, "runs won as %s")
	FightsWon  = ofRuns("fights_won", Fighter, Amount, "fights won in a run as %s")
	RunEnds    = ofRuns("run_ends", Encounter, Share, "runs that end in %s")
	PickRate   = ofRuns("pick_rate", Pick, Share, "offers of %s that are taken")
	PickEffect = ofRuns("pick_effect", Pick, Points, "effect of taking %s")
)

// Figures lists them all.
var Figures = []*Figure{
	MedianReign, MeanReign, MedianGame, Causes, Deaths, Endings, Pillars, Resources, ResourceValues, Repeats,
	CardSeen, CardShare, EventSeen, EventShare, Objectives, ObjectiveTurns,
	StoryWinRate, WinRate, FightLength, FirstEdge, CardPlayed, CardEffect,
	RunWinRate, FightsWon, RunEnds, PickRate, PickEffect,
}
