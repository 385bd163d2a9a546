package battle

import "github.com/cardloom/cardloom/internal/core/rule"

// Source is where an amount comes from.
type Source uint8

const (
	Number Source = iota
	Counted
	FromStat
	FromStacks
	FromEvent
)

// Amount is a number that may depend on the battle.
type Amount struct {
	Source Source
	Of     Who
	Stat   Stat
	Times  int32 // what it reads is multiplied by this; a Number reads 1
	Status int32
	Filter *Filter
}

// Comparison is one item of an `if`.
type Comparison struct {
	Left, Right Amount
	Op          rule.Op
}

func (s *State) amount(a *Amount, in *context) int32 {
	if a.Source == Number {
		return a.Times
	}
	return clamp(int64(s.read(a, in)) * int64(a.Times))
}

func (s *State) read(a *Amount, in *context) (n int32) {
	switch a.Source {
	case Counted:
		s.each(a.Filter, in, func(ID) bool { n++; return true })
		return n
	case FromEvent:
		return in.Amount
	}
	of := s.resolve(a.Of, in)
	card, left := s.lastKnown(of)
	if a.Source == FromStacks {
		return s.stacksAt(of.ID, a.Status, left)
	}
	return s.stat(card, a.Stat)
}

func (s *State) holds(comparisons []Comparison, in *context) bool {
	for i := range comparisons {
		if c := &comparisons[i]; !c.Op.Compare(s.amount(&c.Left, in), s.amount(&c.Right, in)) {
			return false
		}
	}
	return true
}
