package battle

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Handler is an effect that a team writes in Go. engine.Handler gives its contract.
type Handler struct {
	Effects, Filters, Amounts []string // the standard parts that it uses, as JSON
	Build                     func(args map[string]any) (rulesText string, run func(Call), err error)
}

// Custom is one use of a handler.
type Custom struct {
	Key  string // names it in a save
	Text text.Message
	// Its name and its args as JSON, from which an export builds Run again.
	Handler, Args string
	Run           func(Call)
	// The handler's parts by their JSON, compiled for this use.
	Effects map[string]ListID
	Filters map[string]*Filter
	Amounts map[string]*Amount
}

// Call is one run of a handler, for one recipient. It must export no field, since engine.Call is declared as one.
type Call struct {
	state  *State
	custom *Custom
	in     context // of its effect, with the recipient as the target
	number int16   // of its effect among those of the action
}

func (s *State) callHandler(st *step, to ID) {
	steps, base := len(s.steps), int32(len(s.hits))
	call := Call{s, &s.Customs[st.Arg], s.steps[s.listBelow(steps)].In, 0}
	call.number, call.in.Previous = call.in.Previous, st.In.Previous
	call.in.Self, call.in.Owner, call.in.Target = st.In.Self, st.In.Owner, s.ref(to)
	call.custom.Run(call)
	// Steps are a stack, so the first that was queued must end up on top, with its hit.
	slices.Reverse(s.steps[steps:])
	slices.Reverse(s.hits[base:])
	for i := steps; i < len(s.steps); i++ {
		s.steps[i].Base = base
		base += int32(oneIf(s.steps[i].Kind == effectStep))
	}
}

// State returns the battle as it stands.
func (c Call) State() *State { return c.state }

// Owner returns the player whose effect this is.
func (c Call) Owner() ID { return c.in.Owner }

// Self returns the card or player whose effect this is.
func (c Call) Self() ID { return c.in.Self.ID }

// Recipient returns the card or player that the effect's `to` gave.
func (c Call) Recipient() ID { return c.in.Target.ID }

func (c Call) find(number int) ID { return c.state.Find(int32(min(max(number, 0), 1<<31-1))) }

// For returns the call with the card or player of a number as its recipient, or with none if there is no such.
func (c Call) For(number int) Call {
	c.in.Target = c.state.ref(c.find(number))
	return c
}

// Do queues one of the handler's effects.
func (c Call) Do(effect string) {
	list := declared(c, c.custom.Effects, "Effects", effect)
	if c.in.Previous = c.number; list != 0 && c.Recipient() != 0 {
		c.state.startList(list, &c.in)
	}
}

// Each calls visit with what one of the handler's filters matches.
func (c Call) Each(filter string, visit func(ID)) {
	c.state.each(declared(c, c.custom.Filters, "Filters", filter), &c.in, func(id ID) bool { visit(id); return true })
}

// Read returns one of the handler's amounts.
func (c Call) Read(amount string) int32 {
	return c.state.amount(declared(c, c.custom.Amounts, "Amounts", amount), &c.in)
}

// Roll returns a number from one end to the other.
func (c Call) Roll(low, high int) int32 {
	a, b := clamp(int64(low)), clamp(int64(high))
	return c.state.read(&Amount{Source: Rolled, Low: min(a, b), High: max(a, b)}, &c.in)
}

func declared[Part any](c Call, parts map[string]Part, field, written string) Part {
	part, is := parts[written]
	if !is {
		c.fail("uses "+written+", which is not among its "+field, "")
	}
	return part
}

// fail stops at a mistake in a handler's Go code that loading could not see.
func (c Call) fail(what, hint string) {
	message := fmt.Sprintf("the handler %q, at %s, %s", c.custom.Handler, c.custom.Key, what)
	panic(strings.TrimSuffix(message+"; "+hint, "; "))
}

func (c Call) failAtName(what, name string, names iter.Seq[string]) {
	c.fail("asks for the "+what+" "+diag.Quote(name)+", and there is none", diag.DidYouMean(name, names))
}

// Summon queues that effect. What is known and cannot be summoned, as a piece's card may be, is skipped.
func (c Call) Summon(player int, card string) {
	s, name := c.state, text.Fold(card)
	switch def, known := s.Content.Cards[name]; {
	case known && s.Defs[def].Kind != Spell:
		c.Queue("Summon", player, int(def), 1)
	case !known && name != "" && s.Characters[name] == 0 && s.Enemies[name] == 0:
		c.failAtName("card", card, slices.Values(slices.Sorted(maps.Keys(s.Content.Cards))))
	}
}

// MoveCard queues that effect. The zone "" is skipped, since a piece may have it.
func (c Call) MoveCard(number int, zone string) {
	if at := slices.Index(ZoneNames, zone); at >= 0 {
		c.Queue("MoveCard", number, at, 0)
	} else if zone != "" {
		c.failAtName("zone", zone, slices.Values(ZoneNames))
	}
}

// ModifyStat queues that effect.
func (c Call) ModifyStat(number int, stat string, amount int) {
	switch at := slices.Index(StatNames, stat); {
	case at < 0:
		c.failAtName("stat", stat, slices.Values(StatNames))
	case !slices.Contains(ModifiableStats, Stat(at)):
		c.fail("asks to modify "+stat+", which ModifyStat does not take", "")
	default:
		c.Queue("ModifyStat", number, at, amount)
	}
}

// Queue adds a standard effect for the card or player with a number, unless there is none.
func (c Call) Queue(effect string, number, arg, amount int) {
	if to := c.find(number); to != 0 {
		st := c.state.push(effectStep)
		st.Order = Order{Type: EffectType(EffectNamed(effect)), Arg: int32(arg), Amount: clamp(int64(amount))}
		st.In.Self, st.In.Owner = c.in.Self, c.in.Owner
		c.state.hits = append(c.state.hits, hit{To: c.state.ref(to)})
	}
}
