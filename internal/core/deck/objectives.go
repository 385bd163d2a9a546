package deck

import (
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Objective is achieved, for good, the first time that its conditions hold while its parent is achieved.
type Objective struct {
	Name               string
	Done               world.Slot
	Parent             world.Slot // the parent's Done, or world.Nothing
	Condition          rule.Condition
	AtEnd              bool // it is checked as the game ends too, though that cuts a turn short
	Title, Description text.Message
	Art                string
}

// Open reports whether an objective can be achieved now: it has not been, and any parent has.
func (o *Objective) Open(w *world.State) bool {
	return w.Values[o.Done] == 0 && (o.Parent == world.Nothing || w.Values[o.Parent] > 0)
}

// anyDue returns the condition that some objective is open and has its conditions.
func anyDue(objectives []Objective) (due rule.Condition) {
	isAchieved := func(done world.Slot, op rule.Op) rule.Term {
		return rule.Term{Test: rule.Compare(rule.Operand{Slot: done}, op, 1)}
	}
	for i := range objectives {
		open := []rule.Term{isAchieved(objectives[i].Done, rule.Differs)}
		if parent := objectives[i].Parent; parent != world.Nothing {
			open = append(open, isAchieved(parent, rule.Equals))
		}
		due = append(due, objectives[i].Condition.And(open...)...)
	}
	return due
}

// objectiveIsDue reports whether achieve would have anything to do.
func (s *selector) objectiveIsDue(w *world.State) bool {
	s.watcher.Note(w)
	s.watcher.CatchUp(w, objectivesSection)
	return s.watcher.Holds(s.anyDue)
}

// CloseGame checks the objectives that an ending may achieve.
func (d *Deck) CloseGame() { achieve(d.Objectives, d.world, true) }

// achieve checks the objectives once, in row order.
func achieve(objectives []Objective, w *world.State, atEnd bool) {
	for i := range objectives {
		if o := &objectives[i]; (o.AtEnd || !atEnd) && o.Open(w) && o.Condition.Holds(w, nil) {
			w.Mark(o.Done)
		}
	}
}
