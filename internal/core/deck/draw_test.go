package deck_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/testkit"
)

// plainDeck draws as the manual words it, by scanning every row, and knows the deck only by its save.
type plainDeck struct {
	*deck.Content
	world *world.State
	saved deck.Saved
	rand  rng.Rand
}

func (p *plainDeck) draw() string {
	if p.saved.Chain != "" {
		rows := p.named(p.saved.Chain)
		if len(rows) == 1 && !p.saved.Locks.Get(rows[0].Key).Destroyed {
			return rows[0].Key
		}
		if key := p.fromPool(rows); key != "" {
			return key
		}
	}
	if pillar := p.world.PillarAtEnd(); pillar >= 0 {
		if key := p.fromPool(p.rows(p.isCause)); key != "" {
			return key
		}
		def := p.world.Pillars[pillar]
		return "end:" + def.Name +
			map[int32]string{def.Min: ":low", def.Max: ":high"}[p.world.PillarValues()[pillar]]
	}
	for _, chain := range p.saved.Postponed {
		if chain.After > 0 {
			break
		}
		if key := p.fromPool(p.named(chain.To)); key != "" {
			return key
		}
	}
	for _, silenced := range []world.Who{p.world.Find(p.saved.LastSpeaker), world.Nobody} {
		rows := p.rows(func(c *deck.Card) bool {
			return !c.Hidden && (c.Forced || !p.weight(c, silenced).IsZero()) && p.free(c) && holds(p.world, c, silenced)
		})
		if len(rows) > 0 {
			return p.pick(rows, silenced)
		}
	}
	return ""
}

func (p *plainDeck) rows(keep func(*deck.Card) bool) (rows []*deck.Card) {
	for i := range p.Authored {
		if keep(&p.Cards[i]) {
			rows = append(rows, &p.Cards[i])
		}
	}
	return rows
}

func (p *plainDeck) named(name string) []*deck.Card {
	return p.rows(func(c *deck.Card) bool { return c.Key == name || c.Name == name })
}

func (p *plainDeck) free(c *deck.Card) bool { return p.saved.Locks.Get(c.Key) == deck.SavedLock{} }

func holds(w *world.State, c *deck.Card, silenced world.Who) bool {
	for who := range world.Who(len(w.Cast)) {
		speaks := c.Speaker == who || c.Speaker == deck.Anyone && (c.Holder == world.Nothing || w.Holder(c.Holder) == who)
		if speaks && who != silenced && w.Present(who) && c.Condition.Holds(w, rule.Actors{who}) {
			return true
		}
	}
	return c.Speaker == world.Nobody && c.Condition.Holds(w, nil)
}

func (p *plainDeck) isCause(c *deck.Card) bool {
	inside := world.Of(p.world.Schema, slices.Clone(p.world.Values))
	for i, value := range inside.PillarValues() {
		switch pillar := inside.Pillars[i]; {
		case value == pillar.Min && pillar.IsFatal(world.LowEnd):
			inside.PillarValues()[i]++
		case value == pillar.Max && pillar.IsFatal(world.HighEnd):
			inside.PillarValues()[i]--
		}
	}
	return !c.Hidden && !slices.Contains(p.saved.CausesShown, c.Key) && (c.Forced || !holds(inside, c, world.Nobody))
}

func (p *plainDeck) fromPool(rows []*deck.Card) string {
	rows = slices.DeleteFunc(rows, func(c *deck.Card) bool { return !p.free(c) || !holds(p.world, c, world.Nobody) })
	weighted := slices.DeleteFunc(slices.Clone(rows), func(c *deck.Card) bool { return !c.Forced && p.weight(c, world.Nobody).IsZero() })
	switch {
	case len(weighted) > 0:
		return p.pick(weighted, world.Nobody)
	case len(rows) > 0:
		return rows[0].Key
	}
	return ""
}

func (p *plainDeck) pick(rows []*deck.Card, silenced world.Who) string {
	if forced := slices.IndexFunc(rows, func(c *deck.Card) bool { return c.Forced }); forced >= 0 {
		return rows[forced].Key
	}
	if key := p.pickAmount(rows, silenced); key != "" {
		return key
	}
	rows = slices.DeleteFunc(rows, func(c *deck.Card) bool { return c.WeightAmount != nil })
	var total, running uint64
	for _, c := range rows {
		total += c.Weight
	}
	roll := p.rand.Below(total)
	return rows[slices.IndexFunc(rows, func(c *deck.Card) bool { running += c.Weight; return running > roll })].Key
}

func TestTheSelectorEqualsAPlainScan(t *testing.T) {
	sources := map[deck.Source]int{}
	for seed := range uint64(120) {
		content := testkit.RandomDeck(seed).Compile(t)
		w, r := world.New(content.Schema), rng.Rand(seed)
		d, player := deck.New(&content.Deck, w, &r), rng.Rand(^seed)
		for turn := range 250 {
			plain := plainDeck{&content.Deck, w, d.Save(&deck.SaveRoom{}), r}
			want, odds, got := plain.draw(), d.Odds(), ""
			if d.Draw() {
				got = d.Cards[d.Table.Row].Key
			}
			if got != want {
				t.Fatalf("seed %d, turn %d: drew %q, and a plain scan gives %q", seed, turn, got, want)
			}
			if got == "" {
				break
			}
			if !slices.ContainsFunc(odds.Chances, func(c rule.Chance) bool { return c.Key == got }) {
				t.Fatalf("seed %d, turn %d: drew %q, which has no chance in %v", seed, turn, got, odds.Chances)
			}
			sources[d.Table.Source]++
			d.NoteChanges()
			w.ForgetEvents()
			d.Answer(deck.Sign(2*player.Index(2)-1), &rule.Reply{})
		}
	}
	for _, source := range []deck.Source{deck.FromDeck, deck.FromChain, deck.FromDeath, deck.FromPostponed} {
		if sources[source] < 500 {
			t.Errorf("only %d draws came from %s, too few to show anything", sources[source], source)
		}
	}
}

// speaker picks who brings a card that anyone may, if its weight does not depend on that.
func (p *plainDeck) speaker(c *deck.Card) world.Who {
	var fit []world.Who
	last := p.world.Find(p.saved.LastSpeaker)
	for who := range world.Who(len(p.world.Cast)) {
		if who != last && p.world.Present(who) && c.Condition.Holds(p.world, rule.Actors{who}) {
			fit = append(fit, who)
		}
	}
	if len(fit) == 0 {
		return last
	}
	return fit[p.rand.Index(len(fit))]
}

func TestDrawsEqualAPlainScanThroughSavesCopiesAndNewcomers(t *testing.T) {
	games := map[string]testkit.Files{}
	for seed := range uint64(30) {
		games[fmt.Sprint("seed ", seed)] = testkit.RandomDeck(seed)
	}
	for _, shape := range testkit.Shapes {
		games[shape.Name] = shape.Files(200)
	}
	byAnyone := 0
	for name, files := range games {
		content := files.Compile(t)
		if !content.HasCards() {
			continue
		}
		for step, g := range testkit.Wander(t, content, 1, 200) {
			plain := plainDeck{&content.Deck, g.World, g.Deck.Save(&deck.SaveRoom{}), g.Rand}
			want := plain.draw()
			if !g.Deck.Draw() || g.Deck.Cards[g.Deck.Table.Row].Key != want {
				t.Fatalf("%s, step %d: drew %+v, and a plain scan gives %q", name, step, g.Deck.Table, want)
			}
			table, card := g.Deck.Table, &g.Deck.Cards[g.Deck.Table.Row]
			if card.Speaker == deck.Anyone && card.Holder == world.Nothing && card.WeightAmount == nil &&
				table.Source == deck.FromDeck {
				if byAnyone++; table.Speaker != plain.speaker(card) {
					t.Fatalf("%s, step %d: %q has the wrong speaker, %d", name, step, want, table.Speaker)
				}
			}
		}
	}
	if byAnyone < 300 {
		t.Errorf("anyone brought only %d cards, too few to show anything", byAnyone)
	}
}

// drawMany draws again and again from one state, and counts the cards.
func drawMany(d *deck.Deck, draws int) map[string]int {
	counts := map[string]int{}
	for range draws {
		if d.Draw() {
			counts[d.Cards[d.Table.Row].Key]++
		}
	}
	return counts
}

func TestDrawnFrequenciesAgreeWithTheOdds(t *testing.T) {
	var fit testkit.Fit
	for seed := range uint64(30) {
		files := testkit.RandomDeck(seed)
		content := files.Compile(t)
		w, r := world.New(content.Schema), rng.Rand(seed)
		d := deck.New(&content.Deck, w, &r)
		for turn := 0; turn < 20 && d.Draw(); turn++ {
			const draws = 4000
			fit.Add(t, fmt.Sprint("seed ", seed, ", turn ", turn), d.Odds().Chances, drawMany(d, draws), draws)
			d.Answer(deck.Sign(2*r.Index(2)-1), &rule.Reply{})
		}
	}
	fit.Check(t)
}

func TestWeightsAreExact(t *testing.T) {
	for weights, want := range map[string][]float64{
		"0\nb,b,5":       {0, 1},
		"0.25\nb,b,0.75": {0.25, 0.75},
		"10000000000\nb,b,10000000000\nc,c,1E+10": {1. / 3, 1. / 3, 1. / 3},
		"0.000000001\nb,b,0.000000003":            {0.25, 0.75},
	} {
		content := testkit.Deck(t, "card,question,weight\na,a,"+weights)
		r := rng.Rand(1)
		d := deck.New(&content.Deck, world.New(content.Schema), &r)
		var chances []rule.Chance
		for i, chance := range want {
			if chance > 0 {
				chances = append(chances, rule.Chance{Key: string(rune('a' + i)), Chance: chance})
			}
		}
		if got := d.Odds().Chances; !slices.Equal(got, chances) {
			t.Errorf("%q: the odds are %v", weights, got)
		}
		var fit testkit.Fit
		fit.Add(t, weights, chances, drawMany(d, 30_000), 30_000)
	}
}

func TestTheLargestDeckOfTheLargestWeightsSumsExactly(t *testing.T) {
	if testing.Short() {
		t.Skip("it compiles 100,000 rows")
	}
	table := []byte("id,question,weight\nspeck,?,0.0001")
	for n := range 99_999 {
		table = fmt.Appendf(table, "\n%d,?,10000000000", n)
	}
	content := testkit.Deck(t, string(table))
	r := rng.Rand(1)
	d := deck.New(&content.Deck, world.New(content.Schema), &r)
	if speck, other := content.Deck.Cards[0].Weight, content.Deck.Cards[1].Weight; other != speck*1e14 {
		t.Errorf("the weights are %d and %d", speck, other)
	}
	late := 0
	for range 1000 {
		if d.Draw(); d.Table.Row >= 50_000 {
			late++
		}
	}
	if late < 440 || late > 560 {
		t.Errorf("%d of 1000 draws came from the second half", late)
	}
}
