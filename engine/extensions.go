package engine

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

// Extensions is a team's own Go code. Pass it to the package load, or to cardloom.Main for every command to honour it.
type Extensions struct {
	// Conditions holds types of condition for events, by the name that their type attribute gives.
	Conditions map[string]ConditionType
	// Handlers holds effects for battle cards, by the name that a Custom effect's handler gives.
	Handlers map[string]Handler
}

type (
	// ConditionType is a type of condition written in Go:
	//
	//	Attributes []string
	//	Build      func(attributes map[string]string) (test func(Situation) bool, err error)
	//
	// Attributes lists those that the XML may give. Build runs once for each such
	// condition as the game loads, and its error is reported at that line. The test
	// is asked afresh at each request, perhaps from several goroutines; for saves
	// and recordings to hold, its answer must follow from the Situation alone.
	ConditionType = scheduler.ConditionType
	// Situation is what a custom condition may look at, by its methods Action(), Hero(), Value(name) and HeroStat(name).
	Situation = scheduler.Situation

	// Handler is an effect written in Go:
	//
	//	Build func(args map[string]any) (rulesText string, run func(Call), err error)
	//
	// Build runs once for each use as the game loads, and checks its args. In
	// rulesText, {to} stands for the recipients. run is called for each of them,
	// perhaps from several goroutines, and must keep no state.
	Handler = battle.Handler
	// Call is one run of a handler. Owner(), Self() and Recipient() read the battle.
	// Give, Damage, Heal, Destroy, Summon, MoveCard and ModifyStat queue standard steps, which run in order once it has returned.
	Call = battle.Call
)
