package flow

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// trial is a little random play. Whether locks can all be shut at once is beyond the values, so where
// they matter a fault is reported only if it is seen. It runs only for a game that the values leave in doubt.
type trial struct {
	dropped map[int32]string // by target: the state in which a chain to it found no row
	served  map[int32]int    // by target: how often a chain found one
	stuck   *Gap
}

const (
	allLocked = "every row is locked or destroyed"

	trialRuns    = 48
	trialActions = 500 // in each run
)

// alwaysServes reports whether a pool was asked often and never came up empty. What it needs is then taken to be set on the way to it.
func (t *trial) alwaysServes(target int32) bool {
	const convincing = 30
	return t.served[target] >= convincing && t.dropped[target] == ""
}

func (a *Analysis) play(playable bool) *trial {
	if !playable {
		return &trial{}
	} else if a.trial != nil {
		return a.trial
	}
	t := &trial{dropped: map[int32]string{}, served: map[int32]int{}}
	var legal []game.Action
	for run := range uint64(trialRuns) {
		g, player := game.New(a.Content, rng.Derive(0, run)), rng.Rand(run)
		last := None
		for actions := 0; t.watch(a, g, last) && actions < trialActions; actions++ {
			if legal = g.Legal(legal[:0]); g.Mode == game.ModeDeck && int(g.Deck.Table.Row) < a.Content.Deck.Authored {
				last = a.Find(Card, int32(g.Deck.Table.Row))
			}
			g.Act(legal[player.Index(len(legal))])
		}
	}
	a.trial = t
	return t
}

// watch notes what the last action showed, and reports whether the game goes on.
func (t *trial) watch(a *Analysis, g *game.Game, last ID) bool {
	content := &a.Content.Deck
	for _, e := range g.World.Events {
		if e.Kind != world.ChainDropped {
			continue
		}
		if target, written := content.Named[g.World.NameOf(e)]; written && t.dropped[target] == "" {
			rows := lists.Map(content.Targets[target].Rows, func(row deck.Row) ID { return a.Find(Card, int32(row)) })
			t.dropped[target] = a.obstacles(g.World, rows)
		}
	}
	if table := g.Deck.Table; g.Mode == game.ModeDeck && (table.Source == deck.FromChain || table.Source == deck.FromPostponed) {
		t.served[content.Cards[table.Row].Pool]++
	}
	if t.stuck == nil && a.RanDry(g) {
		t.stuck = &Gap{At: last, When: a.DryState(g)}
	}
	return g.Mode != game.ModeOver
}

// RanDry reports whether a game is over for want of a card.
func (a *Analysis) RanDry(g *game.Game) bool {
	stuck := a.FindEnding(game.Stuck)
	return g.Ending == game.Stuck && a.Content.HasCards() && (stuck == None || !a.called[stuck]) && !g.Deck.CanDraw()
}

// DryState says what keeps out the cards of a game that RanDry.
func (a *Analysis) DryState(g *game.Game) string {
	rows := lists.Filter(slices.Collect(a.ofKind(Card)), func(id ID) bool { return a.Card(id).Drawable() })
	if len(rows) == 0 {
		return "no visible card has a weight"
	}
	return a.obstacles(g.World, rows)
}

func weighsNothing(card *deck.Card, w *world.State) bool {
	weight := card.WeightAmount
	return weight != nil && !weight.NeedsActors() && weight.Exact(w, nil, nil).Sign() <= 0
}

// obstacles says what keeps out rows of which none can show.
func (a *Analysis) obstacles(w *world.State, rows []ID) string {
	const mostFacts = 4
	var facts []string
	locked := 0
	for _, row := range rows {
		available := a.availability(row)
		if card := a.Card(row); available.Holds(w, nil) && weighsNothing(card, w) {
			if len(facts) < mostFacts {
				facts = lists.AddOnce(facts, "the weight "+diag.Quote(card.WeightAmount.Source)+" is not above 0")
			}
			continue
		} else if available.Holds(w, nil) {
			locked++
			continue
		}
		for _, group := range available {
			for o := range group.FirstFailing(w, nil).Operands {
				fact := a.describe(&w.Slots[o.Slot], exactly(int64(w.Values[o.Slot])), "")
				if len(facts) < mostFacts && !slices.Contains(facts, fact) {
					facts = append(facts, fact)
				}
			}
		}
	}
	switch {
	case locked == len(rows):
		return allLocked
	case locked > 0:
		facts = append(facts, fmt.Sprintf("%d of the %d rows %s locked or destroyed", locked, len(rows), strings.Fields("are is")[rule.OneIf(locked == 1)]))
	case len(facts) == 0:
		return "nobody is there to speak"
	}
	return list(facts, "and")
}
