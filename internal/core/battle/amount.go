package battle

import "github.com/cardloom/cardloom/internal/core/rule"

// Stat is a number that a card or a player has.
type Stat uint8

const (
	StatAttack Stat = iota
	StatHealth
	StatMaxHealth
	StatCost
	StatCountdown
	StatEnergy
	StatSupply
	StatMaxEnergy
)

// StatNames are in the order of the stats.
var StatNames = []string{"attack", "health", "max_health", "cost", "countdown", "energy", "supply", "max_energy"}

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

// stat reads 0 for what a card does not have.
func (s *State) stat(card *Card, stat Stat) int32 {
	switch {
	case stat == StatAttack:
		return card.Attack()
	case stat == StatHealth:
		return card.Health
	case stat == StatMaxHealth:
		return card.MaxHealth
	case stat == StatCost:
		return card.Cost
	case stat == StatCountdown:
		return card.Countdown
	case stat == StatSupply:
		return card.Supply
	case card.Kind != Player:
		return 0
	case stat == StatEnergy:
		return s.Side(card.Owner()).Energy
	}
	return s.Side(card.Owner()).MaxEnergy
}

func (s *State) holds(comparisons []Comparison, in *context) bool {
	for i := range comparisons {
		if c := &comparisons[i]; !c.Op.Compare(s.amount(&c.Left, in), s.amount(&c.Right, in)) {
			return false
		}
	}
	return true
}
