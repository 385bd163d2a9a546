package battle

import "slices"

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

// ModifiableStats are those that ModifyStat takes.
var ModifiableStats = []Stat{StatAttack, StatHealth, StatCost, StatSupply, StatMaxEnergy}

// holders returns the kinds that have a stat.
func (stat Stat) holders() Kind {
	return [...]Kind{
		StatAttack: Creature, StatHealth: Creature | Player, StatMaxHealth: Creature | Player, StatCost: AnyCard,
		StatCountdown: Creature | Field, StatEnergy: Player, StatSupply: Creature | Field, StatMaxEnergy: Player,
	}[stat]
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

func (s *State) modify(id ID, stat Stat, amount int32) {
	card := &s.Cards[id]
	if !slices.Contains(ModifiableStats, stat) || card.Kind&stat.holders() == 0 {
		return
	}
	before := s.stat(card, stat)
	switch stat {
	case StatAttack:
		card.OwnAttack = max(0, sum(card.OwnAttack, amount))
	case StatHealth:
		highest := sum(card.MaxHealth, amount)
		s.reportStat(id, StatMaxHealth, highest-card.MaxHealth)
		card.Health, card.MaxHealth = sum(card.Health, amount), highest
		s.unsettled = s.unsettled || card.Health <= 0
	case StatCost:
		card.Cost = max(0, sum(card.Cost, amount))
	case StatSupply:
		card.Supply = max(0, sum(card.Supply, amount))
	case StatMaxEnergy:
		s.Side(id).MaxEnergy = min(max(0, sum(before, amount)), s.MaxEnergy)
	}
	s.reportStat(id, stat, s.stat(card, stat)-before)
}
