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
	FromSpent // the energy that a card which costs all has spent
	FromDealt // the damage that the previous effect dealt
	FromTally
	Rolled
	FromLost // the health that the previous effect took, which is less than it dealt to one that it killed
)

// Amount is a number that may depend on the battle.
type Amount struct {
	Source    Source
	Of        Who // of a stat or stacks. With several, as for Filtered, it reads their sum.
	Stat      Stat
	Times     int32 // what it reads is multiplied by this; a Number reads 1
	Status    int32
	Filter    *Filter
	Tally     int32   // its place in Content.Tallies
	Low, High int32   // of a roll
	Divide    int32   // after Times, toward 0; 0 for not at all
	Plus      *Amount // last
}

// Comparison is one item of an `if`. It compares two amounts, unless it has Matches, Any or All.
type Comparison struct {
	Left, Right Amount
	Op          rule.Op
	Is          Who
	Matches     *Filter // whose Zone is NoZone if any will do
	Any, All    []Comparison
}

func (s *State) amount(a *Amount, in *context) int32 {
	if a.Source == Number {
		return a.Times
	}
	n := int64(s.read(a, in)) * int64(a.Times)
	if a.Divide != 0 {
		n /= int64(a.Divide)
	}
	if a.Plus != nil {
		n += int64(s.amount(a.Plus, in))
	}
	return clamp(n)
}

func (s *State) read(a *Amount, in *context) (n int32) {
	switch a.Source {
	case Counted:
		s.each(a.Filter, in, func(ID) bool { n++; return true })
		return n
	case FromEvent, FromSpent:
		return in.Amount
	case FromDealt:
		return s.dealt(in, true)
	case FromLost:
		return s.dealt(in, false)
	case FromTally:
		return s.tallies[a.Tally][in.Owner-1]
	case Rolled:
		if s.forecast != nil {
			return s.forecast.roll(a)
		}
		return a.Low + int32(s.Rand.Index(int(a.High-a.Low)+1))
	}
	if a.Of == Filtered {
		s.each(a.Filter, in, func(id ID) bool { n = sum(n, s.readOf(a, s.ref(id), in)); return true })
	} else {
		s.eachMeant(a.Of, in, func(of ref) { n = sum(n, s.readOf(a, of, in)) })
	}
	return n
}

func (s *State) readOf(a *Amount, of ref, in *context) int32 {
	card, left := s.lastKnown(of)
	if a.Source == FromStacks {
		return s.stacksAt(of.ID, a.Status, left)
	}
	return s.stat(of.ID, card, a.Stat, in.layer)
}

func (s *State) holds(all []Comparison, in *context) bool {
	for i := range all {
		if !s.isTrue(&all[i], in) {
			return false
		}
	}
	return true
}

func (s *State) isTrue(c *Comparison, in *context) (is bool) {
	switch {
	case c.Matches != nil:
		s.eachMeant(c.Is, in, func(r ref) {
			card, _ := s.lastKnown(r)
			is = is || r.ID != 0 && c.Matches.looksIn(card.Zone) && s.fits(c.Matches, r.ID, card, in)
		})
		return is
	case c.Any != nil:
		for i := 0; i < len(c.Any) && !is; i++ {
			is = s.isTrue(&c.Any[i], in)
		}
		return is
	case c.All != nil:
		return s.holds(c.All, in)
	}
	return c.Op.Compare(s.amount(&c.Left, in), s.amount(&c.Right, in))
}
