package battle

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/text"
)

// Handler is an effect that a team writes in Go. engine.Handler gives its contract.
type Handler struct {
	Build func(args map[string]any) (rulesText string, run func(Call), err error)
}

// Custom is one use of a handler.
type Custom struct {
	Key  string // names it in a save
	Text text.Message
	// Its name and its args as JSON, from which an export builds Run again.
	Handler, Args string
	Run           func(Call)
}

// Call is one run of a handler, for one recipient. It must export no field, since engine.Call is declared as one.
type Call struct {
	state      *State
	self       ref
	owner, who ID
}

func (s *State) callHandler(st *step, to ID) {
	steps, hits := len(s.steps), len(s.hits)
	s.Customs[st.Arg].Run(Call{s, st.In.Self, st.In.Owner, to})
	// Steps are a stack, so the first that was queued must end up on top, with its hit.
	slices.Reverse(s.steps[steps:])
	slices.Reverse(s.hits[hits:])
	for i := range s.steps[steps:] {
		s.steps[steps+i].Base = int32(hits + i)
	}
}

// State returns the battle as it stands.
func (c Call) State() *State { return c.state }

// Owner returns the player whose effect this is.
func (c Call) Owner() ID { return c.owner }

// Self returns the card or player whose effect this is.
func (c Call) Self() ID { return c.self.ID }

// Recipient returns the card or player that the effect's `to` gave.
func (c Call) Recipient() ID { return c.who }

// Queue adds a standard effect for the card or player with a number, unless there is none or arg is below 0.
func (c Call) Queue(effect string, number, arg, amount int) {
	if to := c.state.Find(int32(min(max(number, 0), 1<<31-1))); to != 0 && arg >= 0 {
		st := c.state.push(effectStep)
		st.Order = Order{Type: EffectType(EffectNamed(effect)), Arg: int32(arg), Amount: clamp(int64(amount))}
		st.In.Self, st.In.Owner = c.self, c.owner
		c.state.hits = append(c.state.hits, hit{To: c.state.ref(to)})
	}
}
