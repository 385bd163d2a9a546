package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// rival is a card or an event that is sure to be a candidate whenever a condition holds.
type rival struct {
	id       ID
	when     rule.Condition
	priority exact.Decimal // the least that an event has
}

// mostRivals is how many of one list are tried against a card or an event.
const mostRivals = 16

// findOutranked notes the entrances at which something else always comes first, and reports whether any is new.
func (a *Analysis) findOutranked() bool {
	before := len(a.outranks)
	a.rivals, a.contenders = map[ID][]rival{}, map[ID][]rival{}
	a.findOutrankedRows(None, slices.Collect(a.ofKind(Card)))
	for id := range a.Nodes {
		if n := &a.Nodes[id]; n.Kind == Pool && a.live[id] {
			a.findOutrankedRows(ID(id), n.Children)
		}
	}
	a.findOutrankedEvents()
	return len(a.outranks) > before
}

// beaten returns rivals of which one is a candidate whenever the claims are true, or nil if they can all be out.
func (a *Analysis) beaten(id ID, claims []Claim, rivals []rival) (winners []ID) {
	all := slices.Clip(claims)
	for _, r := range rivals {
		all, winners = append(all, Claim{r.when, true}), append(winners, r.id)
	}
	if len(rivals) == 0 || a.canHold(id, all...) {
		return nil
	}
	// Name only those that it takes.
	for i := len(winners) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(all), len(claims)+i, len(claims)+i+1); len(winners) > 1 && !a.canHold(id, fewer...) {
			all, winners = fewer, slices.Delete(winners, i, i+1)
		}
	}
	return winners
}

// lockable returns, by row, whether a card can be locked or destroyed.
func (g *Graph) lockable() []bool {
	cards, lockable := g.Content.Deck.Cards, slices.Clone(g.destroyable)
	shared := map[int32]bool{}
	for row := range lockable {
		if card := &cards[row]; card.Lock != deck.NoLock && card.Lock != deck.LockForever && !card.Hidden {
			shared[card.Pool] = true
		}
	}
	for row := range lockable {
		lockable[row] = lockable[row] || cards[row].Lock != deck.NoLock || shared[cards[row].Pool]
	}
	return lockable
}

// tier orders the rows of a pool: forced, then with a weight, then the rest.
func tier(card *deck.Card) int32 {
	return 2*rule.OneIf(card.Forced) + rule.OneIf(card.Weight > 0)
}

// findOutrankedRows looks at the rows of a pool, or with None of the deck.
func (a *Analysis) findOutrankedRows(pool ID, rows []ID) {
	var rivals []rival
	for _, id := range rows {
		// In the deck a speaker sits out every other turn, which lets the others in.
		card := a.Card(id)
		competes := pool != None && card.Speaker != deck.Anyone || card.Forced && !card.Hidden && card.Speaker == world.Nobody
		if competes && card.WeightAmount == nil && a.live[id] && a.unlocked(id) && len(rivals) < mostRivals {
			rivals = append(rivals, rival{id: id, when: a.availability(id)})
		}
	}
	a.rivals[pool] = rivals
	for _, id := range rows {
		if card := a.Card(id); len(rivals) > 0 && a.live[id] && (pool != None || card.Drawable()) && a.canShow(id) {
			if winners := a.beaten(id, a.Showing(id), a.ahead(id, pool)); winners != nil {
				a.outranks[entrance{id, pool}] = winners
			}
		}
	}
}

// ahead returns the rivals that are taken before a card of a Pool or the deck, or before an event that answers an Action.
func (a *Analysis) ahead(id, through ID) []rival {
	if a.Nodes[id].Kind == Event {
		_, priority := priorities(a.Event(id), resultsFor(a.Event(id), scheduler.ActionID(a.Nodes[through].Index)))
		return slices.DeleteFunc(slices.Clone(a.rivals[through]), func(r rival) bool { return r.priority.Compare(priority) <= 0 })
	}
	return slices.DeleteFunc(slices.Clone(a.rivals[through]), func(r rival) bool {
		card, other := a.Card(id), a.Card(r.id)
		return tier(other) < tier(card) || tier(other) == tier(card) && (r.id >= id || card.Weight > 0)
	})
}

// Clearance returns what must be true for nothing else to be sure of coming before a card or an event.
// It is reached through a Pool, an Action, or with None the deck.
func (a *Analysis) Clearance(id, through ID) (claims []Claim) {
	for _, r := range a.ahead(id, through) {
		if len(r.when) > 0 && (through != None || a.solver.possible(Claim{Condition: r.when}, a.alive())) {
			claims = append(claims, Claim{r.when, true})
		}
	}
	return claims
}
