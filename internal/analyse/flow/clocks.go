package flow

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// lead says that one clock is never more than most ahead of another.
// The clocks move together, which the values of each alone cannot tell.
type lead struct {
	ahead, behind world.Slot
	most          int64
}

// findLeads ties each clock to turn and year, which gain 1 in every turn.
// No clock gains more, unless an outcome moves it.
func (a *Analysis) findLeads() (leads []lead) {
	for ahead := world.Turn; ahead <= world.Dynasty; ahead++ {
		from := int64(a.schema.Slots[ahead].Start)
		if ahead == world.Age {
			from = max(from, 0) // a new reign puts it there
		}
		for _, behind := range []world.Slot{world.Turn, world.Year} {
			if ahead != behind && !a.mayMove(ahead, 1) && !a.mayMove(behind, -1) {
				leads = append(leads, lead{ahead, behind, from - int64(a.schema.Slots[behind].Start)})
			}
		}
	}
	return leads
}

// mayMove reports whether an outcome may raise a slot, with a sign of 1, or lower it, with -1.
func (a *Analysis) mayMove(slot world.Slot, sign int64) bool {
	return slices.ContainsFunc(a.writers[slot], func(w *Write) bool {
		by, isFixed := w.Amount.Fixed()
		return w.Verb != rule.Add || !isFixed || sign*by.Low > 0 || sign*by.High > 0
	})
}

// inStep reports whether the clocks can have their present values at the same time.
func (s *solver) inStep() bool {
	return lists.Every(s.leads, func(l lead) bool {
		// A clock that has reached the limit of all values stops, and the other goes on.
		behind := s.values[l.behind].High
		return behind >= world.MaxValue || s.values[l.ahead].Low-behind <= l.most
	})
}

// clockOrder returns the ways in which two slots can stand to each other, as far as the leads tell.
func (s *solver) clockOrder(left, right world.Slot) order {
	allowed := anyOrder
	for _, l := range s.leads {
		if l.most > 0 {
			continue
		}
		stands := less
		if l.most == 0 {
			stands |= equal
		}
		switch {
		case left == l.ahead && right == l.behind:
			allowed &= stands
		case left == l.behind && right == l.ahead:
			allowed &= stands.reversed()
		}
	}
	return allowed
}

// clockFact says how two clocks that some terms read keep step, or "" if they read no such two.
func (a *Analysis) clockFact(terms []*rule.Term) string {
	reads := func(slot world.Slot) bool {
		return slices.ContainsFunc(terms, func(t *rule.Term) bool { return t.ReadsSlot(slot) })
	}
	for _, l := range a.leads {
		if !reads(l.ahead) || !reads(l.behind) {
			continue
		}
		ahead, behind := &a.schema.Slots[l.ahead], &a.schema.Slots[l.behind]
		name := strings.NewReplacer("turn", "turn (or overall)").Replace
		pace := "never gains faster than"
		if slices.Contains(a.leads, lead{l.behind, l.ahead, -l.most}) {
			pace = "rises together with"
		}
		return fmt.Sprintf("%s starts at %d and %s %s, which starts at %d",
			name(ahead.Name), ahead.Start, pace, name(behind.Name), behind.Start)
	}
	return ""
}
