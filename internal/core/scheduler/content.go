// Package scheduler answers a request, an action and a hero, with an event:
// it scores the events, keeps those of the highest priority, and rolls once.
package scheduler

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// ID is an event's place in Content.Events.
type ID int32

// None is the place of no event.
const None ID = -1

// Content is events as their author wrote them. After Prepare nothing changes it.
type Content struct {
	Events  []Event
	Named   map[string]ID
	Actions []Action // EndOfTurn, then those that conditions name, in order
	ByName  map[string]ActionID

	index   index
	inOrder []ID // of their names
}

// Repeat says how often the scheduler may pick an event.
type Repeat uint8

const (
	Always Repeat = iota
	OncePerReign
	Once
)

// NoCooldown is the Cooldown of an event that may run again in the same turn.
const NoCooldown = -1

// Event is one event.
type Event struct {
	Seen     world.Slot
	Cooldown int32 // how many turns after its own it sits out
	Repeat   Repeat
	Roles    []Role
	Do       rule.Outcome
	Choices  []Choice
	Title    text.Message
	Text     text.Message

	Name       string
	Art        string
	RoleNames  []string
	Conditions []Condition // with none, it is only called directly
}

// Silent reports whether the event runs with no prompt.
func (e *Event) Silent() bool {
	return len(e.Choices) == 0 && e.Text.Source == "" && e.Title.Source == ""
}

// ActionID is an action's place in Content.Actions.
type ActionID int32

const (
	EndOfTurn ActionID = 0
	// OtherAction is one that no condition names.
	OtherAction ActionID = -1
)

// EndOfTurnName is the action that the game itself requests, once a turn.
const EndOfTurnName = "endofturn"

// Action is something that can be requested.
type Action struct {
	Name    string
	Offered bool // the player may give it to a hero; otherwise it is only requested, and has no label
	Label   text.Message
}

// FindAction returns the action of a folded name.
func (c *Content) FindAction(name string) ActionID {
	if id, known := c.ByName[name]; known {
		return id
	}
	return OtherAction
}

// Request asks for an event.
type Request struct {
	Action ActionID
	Hero   world.Who
	Name   string // of the action
}

// Prepare builds what the picker needs.
func (c *Content) Prepare() {
	c.index = newIndex(c)
	c.inOrder = lists.InOrder(len(c.Events), func(id ID) string { return c.Events[id].Name })
}

// ConditionKind says what a condition looks at.
type ConditionKind uint8

const (
	OnAction ConditionKind = iota
	OnWorld                // a state, or the hero's trait
	OnCustom
)

// Condition succeeds or fails, and either may change its event's score.
type Condition struct {
	Kind             ConditionKind
	Action           ActionID
	Test             rule.Condition
	Custom           func(Situation) bool
	Type             string // of a custom one; from this and its attributes an export builds Custom again
	Attributes       map[string]string
	Success, Failure Effect
	Source           string // as its author would recognise it
}

// Effect is what a success or a failure does. One that was not written multiplies by 1.
type Effect struct {
	Score        exact.Decimal
	Multiplier   exact.Decimal
	Priority     exact.Decimal
	SetsPriority bool
	// An amount that is worked out at each request stands instead of a Score, which is then 0, or a Multiplier, then 1.
	ScoreAmount, MultiplierAmount *rule.Formula

	rank int32 // of its priority among all of the game's, from 1; 0 if it sets none
}

// Varies reports whether the effect has an amount.
func (e *Effect) Varies() bool { return e.ScoreAmount != nil || e.MultiplierAmount != nil }

// HasAmounts reports whether any of the event's effects varies.
func (e *Event) HasAmounts() bool {
	return slices.ContainsFunc(e.Conditions, func(c Condition) bool { return c.Success.Varies() || c.Failure.Varies() })
}
