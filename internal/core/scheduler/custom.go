package scheduler

import (
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// ConditionType is a type of condition that a team writes in Go.
type ConditionType struct {
	// Attributes lists those that the XML may give, beside type. Any other is reported as a slip.
	Attributes []string
	// Build runs once for each condition of this type, as the game loads; its
	// error is reported at that condition. The test that it returns is asked
	// afresh at each request, perhaps from several goroutines. For saves and
	// recordings to hold, the answer must follow from the Situation alone.
	Build func(attributes map[string]string) (test func(Situation) bool, err error)
}

// Situation is what a custom condition may look at.
type Situation struct {
	world   *world.State
	request Request
}

// Action returns the action that is requested, in lower case.
func (s Situation) Action() string { return s.request.Name }

// Hero returns the id of the hero for whom it is requested.
func (s Situation) Hero() string { return s.world.ID(s.request.Hero) }

// Value returns what a condition would read for a name, such as "gold",
// "miller.wealth", "has_miller" or "seen_ambush". An unknown name reads 0.
func (s Situation) Value(name string) int { return s.world.Value(name).Int() }

// ValueOf is Value for any kind of variable: a float64 or a string.
func (s Situation) ValueOf(name string) any { return s.world.Value(name).Plain() }

// HeroStat returns one of the hero's stats or traits.
func (s Situation) HeroStat(name string) int {
	field, known := s.world.ByName[text.Fold(name)]
	if !known {
		return 0
	}
	return s.world.Get(s.world.SlotOf(s.request.Hero, field)).Int()
}
