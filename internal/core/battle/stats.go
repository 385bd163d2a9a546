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
	StatDurability
	StatCounter // a number of each card's own, for its rules to read

	// Stats is how many there are.
	Stats
)

// StatNames are in the order of the stats.
var StatNames = []string{
	"attack", "health", "max_health", "cost", "countdown", "energy", "supply", "max_energy", "durability", "counter",
}

// ModifiableStats are those that ModifyStat and SetStat take.
var ModifiableStats = []Stat{StatAttack, StatHealth, StatCost, StatSupply, StatMaxEnergy, StatDurability, StatCounter}

// holders returns the kinds that have a stat.
func (stat Stat) holders() Kind {
	return [...]Kind{
		StatAttack: Creature, StatHealth: Creature | Player, StatMaxHealth: Creature | Player, StatCost: AnyCard,
		StatCountdown: Creature | Field, StatEnergy: Player, StatSupply: Creature | Field, StatMaxEnergy: Player,
		StatDurability: Field, StatCounter: AnyKind,
	}[stat]
}

// HoldersOf returns the kinds of which some can have a stat in this game.
func (c *Content) HoldersOf(stat Stat) Kind {
	if stat == StatAttack && c.PlayersAttack {
		return Entity | Player
	}
	return stat.holders()
}

// layer says which bonuses a reading counts. An aura reads without those that it could change, so none feeds itself.
type layer uint8

const (
	inPlay        layer = iota
	inCostAura          // cost is a card's own
	inAttackAura        // and so is attack, and a player's keywords
	inKeywordAura       // and everyone's keywords
	inHealthAura        // and health
)

// stat reads 0 for what a card does not have.
func (s *State) stat(id ID, card *Card, stat Stat, in layer) int32 {
	switch {
	case stat == StatAttack && in < inAttackAura:
		return card.Attack()
	case stat == StatCost && in == inPlay && card.Zone == Hand:
		return s.Cost(id)
	case (stat == StatHealth || stat == StatMaxHealth) && card.Kind != Field && in != inHealthAura:
		return s.ownStat(id, card, stat) + card.BonusHealth
	}
	return s.ownStat(id, card, stat)
}

// ownStat reads a stat without its bonus.
func (s *State) ownStat(id ID, card *Card, stat Stat) int32 {
	switch {
	case stat == StatAttack:
		return card.OwnAttack
	case stat == StatCost:
		return card.Cost
	case card.Kind&stat.holders() == 0:
		return 0
	case stat == StatHealth || stat == StatDurability:
		return card.Health - card.BonusHealth
	case stat == StatMaxHealth:
		return card.MaxHealth - card.BonusHealth
	case stat == StatCountdown:
		return card.Countdown
	case stat == StatSupply:
		return card.Supply
	case stat == StatCounter:
		return s.Counter(id)
	case stat == StatEnergy:
		return s.Side(card.Owner()).Energy
	}
	return s.Side(card.Owner()).MaxEnergy
}

func (s *State) canModify(card *Card, stat Stat) bool {
	switch {
	case stat == StatAttack && card.Kind == Player:
		return s.PlayersAttack
	case stat == StatDurability, stat == StatAttack && card.Kind == Field:
		return card.Slot() == Weapon
	}
	return slices.Contains(ModifiableStats, stat) && card.Kind&stat.holders() != 0
}

// modify adds to a stat, and returns how much of that its limits let through.
func (s *State) modify(id ID, stat Stat, amount int32) (change int32) {
	card := &s.Cards[id]
	if !s.canModify(card, stat) {
		return 0
	}
	own, attack := s.ownStat(id, card, stat), card.Attack()
	switch floored := max(0, sum(own, amount)); stat {
	case StatAttack:
		card.OwnAttack = floored
		s.reportStat(id, stat, card.Attack()-attack)
		return floored - own
	case StatHealth:
		highest := sum(card.MaxHealth, amount)
		s.reportStat(id, StatMaxHealth, highest-card.MaxHealth)
		card.Health, card.MaxHealth = sum(card.Health, amount), highest
		s.unsettled = s.unsettled || card.Health <= 0
	case StatDurability:
		if card.Health, card.MaxHealth = floored, max(floored, card.MaxHealth); floored == 0 && card.Zone == Board {
			s.doom(id)
		}
	case StatCost:
		card.Cost = floored
	case StatSupply:
		card.Supply = floored
	case StatMaxEnergy:
		s.Side(id).MaxEnergy = min(floored, s.MaxEnergy)
	case StatCounter:
		s.record(Change{Holder: id, Stat: StatCounter, Amount: floored - own})
	}
	change = s.ownStat(id, card, stat) - own
	s.reportStat(id, stat, change)
	return change
}

// set gives a stat a value, on top of which bonuses count, and returns the change.
func (s *State) set(id ID, stat Stat, value int32) (change int32) {
	card := &s.Cards[id]
	if stat != StatHealth || !s.canModify(card, stat) {
		return s.modify(id, stat, value-s.ownStat(id, card, stat))
	}
	highest := sum(value, card.BonusHealth)
	change = highest - card.MaxHealth
	s.setHealth(id, highest, highest)
	return change
}

// setHealth is neither damage nor healing.
func (s *State) setHealth(id ID, health, highest int32) {
	card := &s.Cards[id]
	s.reportStat(id, StatMaxHealth, highest-card.MaxHealth)
	s.reportStat(id, StatHealth, health-card.Health)
	card.Health, card.MaxHealth, s.unsettled = health, highest, s.unsettled || health <= 0
}

// shiftMaxHealth raises health with its maximum, but when that falls only trims health to it.
func (s *State) shiftMaxHealth(id ID, change int32) {
	card := &s.Cards[id]
	highest := sum(card.MaxHealth, change)
	s.setHealth(id, min(sum(card.Health, max(0, change)), highest), highest)
}
