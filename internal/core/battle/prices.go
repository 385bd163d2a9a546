package battle

import "cmp"

// Whole is 1 in the thousandths in which prices, discounts, thresholds and weights are held,
// so that no float reaches a decision.
const Whole = 1000

// Guesses at what only a battle can tell.
const (
	UsualStat   = 4 // a creature's attack, and its health
	UsualStacks = 2 // of a status that an amount counts
	UsualLife   = 3 // the turns that something with no countdown stays
)

// Prices is [battle.pt]: the worth of one of each thing. No rule reads it; the AI and `cardloom pt` do.
type Prices struct {
	Damage, Heal, Draw, Energy, Attack, Health int64
	Keywords                                   [len(KeywordTable)]int64
	DelayDiscount                              int64 // what is left of a worth that comes one turn later
}

// defaultPrices suit a game in which a plain creature has about twice its cost, plus one, in attack and health.
func defaultPrices() Prices {
	p := Prices{Damage: 1500, Heal: 750, Draw: 3000, Energy: 2000, Attack: 1000, Health: 1000, DelayDiscount: 850}
	for i, keyword := range KeywordTable {
		p.Keywords[i] = keyword.Price
	}
	return p
}

// KeywordsWorth adds up the prices of keywords.
func (p *Prices) KeywordsWorth(keywords Keywords) (points int64) {
	for bit, price := range p.Keywords {
		points += price * int64(keywords>>bit&1)
	}
	return points
}

// UsualCreature is the worth of a creature of which nothing is known.
func (p *Prices) UsualCreature() int64 { return UsualStat * (p.Attack + p.Health) }

// Worth is what something gives its owner, in thousandths of a point.
type Worth struct {
	Points int64
	// Depends says what in the situation it depends on, if anything.
	// Points is then a guess, for the AI and never for a report.
	Depends string
}

// WhatItHits is what the worth of many effects depends on.
const WhatItHits = "what it hits"

// maxPoints keeps sums and products of absurd cards within 64 bits.
const maxPoints = 1e11

// Times multiplies by a number of thousandths, and adds a reason if w has none.
func (w Worth) Times(factor int64, depends string) Worth {
	return Worth{min(max(w.Points*min(factor, 1e7)/Whole, -maxPoints), maxPoints), cmp.Or(w.Depends, depends)}
}

// Plus adds two worths.
func (w Worth) Plus(other Worth) Worth {
	w.Points += other.Points
	return w.Times(Whole, other.Depends)
}

// Pricer prices what an effect can name. Package price has one.
type Pricer interface {
	Card(DefID) Worth // without the effects of playing it
	List(id ListID, stacks int32) Worth
	Status(id, stacks, turns int32) Worth
	Within(turns int32) int64 // the worth of getting 1 in each of so many turns
	Toughest() int32          // the most health that any creature is printed with
}

// Use is an effect on a card, with what its price can depend on.
type Use struct {
	*Effect
	*Prices
	Pricer
	N       int64  // its amount, or a guess at it
	Depends string // why N is a guess, if it is
	// Its recipient.
	Side  Allegiance
	Kinds Kind
	Zone  Zone
}

// each is the worth of an effect whose amount counts things of one price.
func (u Use) each(price int64) Worth { return Worth{price * u.N, u.Depends}.Times(Whole, "") }

func (u Use) inZone(zone Zone) int64 {
	return [NoZone + 1]int64{Hand: u.Draw, Board: u.UsualCreature()}[zone]
}

func (u Use) stat(stat Stat) Worth {
	switch {
	case stat == StatAttack:
		return Worth{Points: u.Attack}
	case stat == StatHealth && u.Kinds == Player:
		return Worth{Points: u.Heal}
	case stat == StatHealth:
		return Worth{Points: u.Health}
	case stat == StatDurability:
		return Worth{2 * u.Damage, "the weapon's attack"}
	case stat == StatCounter:
		return Worth{u.Attack, "what reads the counter"}
	case stat == StatCost:
		return Worth{Points: -u.Energy}
	}
	return Worth{u.Energy * u.Within(UsualLife) / Whole, "how long the fight lasts"}
}
