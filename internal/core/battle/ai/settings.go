package ai

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// Level is a way of choosing.
type Level uint8

const (
	AsWritten Level = iota // whatever the fighter's `ai` says
	Random                 // any legal action
	Greedy                 // the best single action
	Beam                   // the best line of this turn's actions
)

// LevelNames are in the order of the levels, from Random.
var LevelNames = []string{"random", "greedy", "beam"}

// LevelNamed returns AsWritten for a name that is no level's.
func LevelNamed(name string) Level { return Level(slices.Index(LevelNames, name) + 1) }

func (l Level) String() string {
	if l == AsWritten {
		return ""
	}
	return LevelNames[l-1]
}

// Limits of the settings.
const (
	MaxWidth  = 1000
	MaxNodes  = 1_000_000
	MaxWeight = 20 * battle.Whole
)

// Settings are how a player decides.
type Settings struct {
	Level     Level
	Width     int32 // how many lines are followed at each step
	Nodes     int32 // how many actions may be tried out in one turn
	Threshold int32 // the share of the best line's score that another needs, to be played
	Weights   Weights
}

// Usual is how an enemy plays unless its `ai` says otherwise.
var Usual = Settings{Level: Beam, Width: 12, Nodes: 80_000, Threshold: 980, Weights: fitted}

// Settings returns the usual ones, at this level.
func (l Level) Settings() Settings {
	s := Usual
	s.Level = l
	return s
}

// SettingsOf fills in what a fighter's `ai` leaves out.
func SettingsOf(written battle.AISettings) Settings {
	s := Usual
	s.Level = cmp.Or(LevelNamed(written.Level), s.Level)
	s.Width, s.Nodes = cmp.Or(written.Width, s.Width), cmp.Or(written.Nodes, s.Nodes)
	if written.HasThreshold {
		s.Threshold = written.Threshold
	}
	if written.Weights != nil {
		for term := range Terms {
			if factor, given := written.Weights[Terms[term].Name]; given {
				s.Weights[term] = s.Weights[term] * int64(factor) / battle.Whole
			}
		}
	}
	return s
}
