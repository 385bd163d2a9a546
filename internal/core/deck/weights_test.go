package deck_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/testkit"
)

// weight works a card's weight out afresh, in units of 10^-18.
func (p *plainDeck) weight(c *deck.Card, silenced world.Who) (mean exact.Wide) {
	const places = 18
	if c.WeightAmount == nil {
		return exact.Decimal{Digits: int64(c.Weight), Exponent: -p.WeightPlaces}.Units(places)
	}
	of := func(who world.Who) exact.Wide {
		weight := c.WeightAmount.Exact(p.world, nil, rule.Actors{who})
		return slices.MinFunc([]exact.Fraction{weight, exact.Whole(deck.MaxWeight)},
			exact.Fraction.Compare).Decimal().Units(places)
	}
	if c.Speaker != deck.Anyone || !c.WeightAmount.NeedsActors() {
		return of(world.Nobody)
	}
	speakers := uint64(0)
	for who := range world.Who(len(p.world.Cast)) {
		if who != silenced && (c.Holder == world.Nothing || who == p.world.Holder(c.Holder)) && p.world.Present(who) &&
			c.Condition.Holds(p.world, rule.Actors{who}) && !of(who).IsZero() {
			mean, speakers = mean.Add(of(who)), speakers+1
		}
	}
	return mean.Over(max(speakers, 1))
}

// pickAmount rolls over the rows whose weight is an amount and then the rest. It returns "" if it falls on the rest.
func (p *plainDeck) pickAmount(rows []*deck.Card, silenced world.Who) string {
	var total exact.Wide
	for _, c := range rows {
		total = total.Add(p.weight(c, silenced))
	}
	rows = slices.DeleteFunc(slices.Clone(rows), func(c *deck.Card) bool { return c.WeightAmount == nil })
	if len(rows) == 0 {
		return ""
	}
	var within bool
	roll := total.Roll(&p.rand)
	for _, c := range rows {
		if roll, within = roll.Sub(p.weight(c, silenced)); within {
			return c.Key
		}
	}
	return ""
}

func TestWeightsThatAreAmounts(t *testing.T) {
	for _, c := range []struct {
		weights [3]string
		set     string
		want    [3]float64
	}{
		{[3]string{"x/3", "1", "0.5"}, "x=1", [3]float64{2. / 11, 6. / 11, 3. / 11}},
		{[3]string{"1/3", "2/3", "1-1"}, "x=1", [3]float64{1. / 3, 2. / 3, 0}},
		{[3]string{"-x", "x-9", "1"}, "x=5", [3]float64{0, 0, 1}},
		{[3]string{"x*x", "1000000000000", "x*x*x"}, "x=1000000000", [3]float64{1. / 3, 1. / 3, 1. / 3}},
		{[3]string{"1/x/x", "3/x/x", ""}, "x=1000000", [3]float64{0.25, 0.75, 0}},
		{[3]string{"count(it.rich)", "1", ""}, "add_new and new.rich and add_other and other.rich",
			[3]float64{2. / 3, 1. / 3, 0}},
	} {
		g := game.New(testkit.Deck(t, fmt.Sprintf("card,question,weight\na,a,%s\nb,b,%s\nc,c,%s", c.weights[0],
			c.weights[1], c.weights[2])), 1)
		if faults := g.Set(c.set); len(faults) > 0 {
			t.Fatal(faults)
		}
		var got [3]float64
		odds := g.Deck.Odds()
		for _, chance := range odds.Chances {
			got[chance.Key[0]-'a'] = chance.Chance
		}
		if !slices.EqualFunc(got[:], c.want[:], func(a, b float64) bool { return math.Abs(a-b) < 1e-15 }) {
			t.Errorf("%v have the odds %v", c.weights, got)
		}
		var fit testkit.Fit
		fit.Add(t, fmt.Sprint(c.weights), odds.Chances, drawMany(g.Deck, 10_000), 10_000)
	}
}

func TestWhoBringsACardFollowsTheWeightThatTheyGiveIt(t *testing.T) {
	g := game.New(testkit.Files{
		"cast.csv":       "id,anger\nann,1\nbob,3\ncy,0",
		"deck/cards.csv": "card,bearer,question,weight\nrage,anyone,Grr,bearer.anger\ncalm,,Ah,2",
	}.Compile(t), 1)
	const draws = 20_000
	counts := map[string]int{}
	for range draws {
		g.Deck.Draw()
		counts["by "+g.World.ID(g.Deck.Table.Speaker)]++
	}
	var fit testkit.Fit
	fit.Add(t, "speakers", []rule.Chance{{Key: "by ", Chance: 0.5}, {Key: "by ann", Chance: 0.125},
		{Key: "by bob", Chance: 0.375}}, counts, draws)
}
