package price

import (
	"cmp"
	"maps"
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// Report sets each card's points against what its cost usually buys.
type Report struct {
	Usual *Line  `json:"usual"` // nil unless wholly priced cards have two costs or more
	Cards []Card `json:"cards"` // the furthest out of line first
}

// Line is what a cost usually buys.
type Line struct {
	Base      Points `json:"base"`
	PerEnergy Points `json:"per_energy"`
}

// Card is one card's point value.
type Card struct {
	ID     string `json:"id"`
	Cost   int32  `json:"cost"`
	Points Points `json:"pt"` // of its priced parts
	// Usual and Difference are nil without a Line.
	Usual      *Points    `json:"usual"`
	Difference *Points    `json:"difference"`
	Outlier    bool       `json:"outlier"`
	Parts      []Priced   `json:"parts"`
	Unpriced   []Unpriced `json:"unpriced"`

	// doubt is how much of Difference its unpriced parts cannot explain.
	doubt int64
}

// Priced is a part with a value.
type Priced struct {
	Part   string `json:"part"`
	Points Points `json:"pt"`
}

// Unpriced is a part whose value only the situation can tell.
type Unpriced struct {
	Part      string `json:"part"`
	DependsOn string `json:"depends_on"`

	sign int // of the guess at it; 0 if there is no telling
}

// Points is thousandths of a point, and shows as points.
type Points int64

// Float returns the number of points.
func (p Points) Float() float64 { return float64(p) / battle.Whole }

// MarshalJSON writes the number of points.
func (p Points) MarshalJSON() ([]byte, error) {
	return strconv.AppendFloat(nil, p.Float(), 'f', -1, 64), nil
}

// isJunk reports whether a card is only ever forced on a player, and so is not meant to be worth its cost.
func isJunk(content *battle.Content, def *battle.Def) bool {
	if def.Kind != battle.Spell || !def.Token || len(def.Responses) > 0 {
		return false
	}
	return !content.AnyEffect(def.Effects, func(e *battle.Effect, _ *battle.Scope) bool {
		return !e.Impact().Moves || e.To.Who != battle.Self
	})
}

// Appraise prices every card of a game that somebody pays for.
func Appraise(content *battle.Content) Report {
	p, report := New(content), Report{Cards: []Card{}}
	for i := range content.Defs {
		if def := &content.Defs[i]; def.Kind != battle.Player && !def.Foe && !isJunk(content, def) {
			report.Cards = append(report.Cards, p.appraise(def))
		}
	}
	if report.Usual = usualLine(report.Cards); report.Usual != nil {
		for i := range report.Cards {
			report.Cards[i].compareWith(*report.Usual)
		}
	}
	slices.SortStableFunc(report.Cards, func(a, b Card) int {
		return cmp.Or(cmp.Compare(b.rank(), a.rank()), cmp.Compare(b.doubt, a.doubt), cmp.Compare(a.Cost, b.Cost))
	})
	return report
}

func (c *Card) rank() int {
	switch {
	case c.Outlier:
		return 2
	case len(c.Unpriced) == 0:
		return 1
	}
	return 0
}

func (p *Pricer) appraise(def *battle.Def) Card {
	card := Card{ID: def.ID, Cost: def.Cost, Parts: []Priced{}, Unpriced: []Unpriced{}}
	for _, part := range p.Parts(def) {
		if part.Depends != "" {
			card.Unpriced = append(card.Unpriced, Unpriced{part.Name, part.Depends, cmp.Compare(part.Points, 0)})
			continue
		}
		card.Parts = append(card.Parts, Priced{part.Name, Points(part.Points)})
		card.Points += Points(part.Points)
	}
	return card
}

// compareWith calls a card an outlier when it is off by more than one energy buys and by more than
// a quarter, unless an unpriced part pulls the other way and so may be the reason.
// With no priced part there is no telling.
func (c *Card) compareWith(line Line) {
	usual := line.Base + line.PerEnergy*Points(c.Cost)
	difference := c.Points - usual
	c.Usual, c.Difference = &usual, &difference
	explains := func(u Unpriced) bool { return u.sign != cmp.Compare(difference, 0) }
	if unknown := len(c.Parts) == 0 && len(c.Unpriced) > 0; !unknown && !slices.ContainsFunc(c.Unpriced, explains) {
		c.doubt = int64(max(difference, -difference))
	}
	c.Outlier = c.doubt > int64(max(line.PerEnergy, usual/4, 0))
}

// maxCosts bounds the pairs of costs that are compared.
const maxCosts = 200

// usualLine is the Theil-Sen line through the median card of each cost, which outliers do not bend.
func usualLine(cards []Card) *Line {
	byCost := map[int32][]Points{}
	for _, card := range cards {
		if len(card.Unpriced) == 0 {
			byCost[card.Cost] = append(byCost[card.Cost], card.Points)
		}
	}
	costs := slices.Sorted(maps.Keys(byCost))
	if costs = costs[:min(len(costs), maxCosts)]; len(costs) < 2 {
		return nil
	}
	var middles, slopes, bases []Points
	for i, cost := range costs {
		middles = append(middles, median(byCost[cost]))
		for j, lower := range costs[:i] {
			slopes = append(slopes, (middles[i]-middles[j])/Points(cost-lower))
		}
	}
	line := &Line{PerEnergy: median(slopes)}
	for _, cost := range costs {
		for _, points := range byCost[cost] {
			bases = append(bases, points-line.PerEnergy*Points(cost))
		}
	}
	line.Base = median(bases)
	return line
}

func median(values []Points) Points {
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}
