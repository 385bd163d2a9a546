package engine

import "github.com/cardloom/cardloom/internal/core/scheduler"

// Extensions is a team's own Go code. Pass it to the package load, or to cardloom.Main for every command to honour it.
type Extensions struct {
	// Conditions holds types of condition for events, by the name that their type attribute gives.
	Conditions map[string]ConditionType
	// Handlers holds effects for battle cards, by the name that a Custom effect's handler gives.
	Handlers map[string]Handler
}

// ConditionType is a type of condition for events, written in Go.
type ConditionType struct {
	// Attributes lists those that the XML may give, beside type. Any other is reported as a mistake.
	Attributes []string
	// Build runs once for each condition of this type, as the game loads, and its error is reported at that line.
	// The test is asked afresh at each request, perhaps from several goroutines. For saves and recordings to hold,
	// its answer must follow from the Situation alone.
	Build func(attributes map[string]string) (test func(Situation) bool, err error)
}

// Situation is what a custom condition may look at.
type Situation scheduler.Situation

// Action returns the action that is requested, in lower case.
func (s Situation) Action() string { return scheduler.Situation(s).Action() }

// Hero returns the id of the hero for whom it is requested.
func (s Situation) Hero() string { return scheduler.Situation(s).Hero() }

// Value returns what a condition would read for a name, such as "gold", "miller.wealth", "has_miller" or
// "seen_ambush". An unknown name reads 0.
func (s Situation) Value(name string) int { return scheduler.Situation(s).Value(name) }

// HeroStat returns one of the hero's stats or traits.
func (s Situation) HeroStat(name string) int { return scheduler.Situation(s).HeroStat(name) }

// ValueOf is Value for any kind of variable or stat, with a number's decimals.
func (s Situation) ValueOf(name string) Value { return scheduler.Situation(s).ValueOf(name) }
