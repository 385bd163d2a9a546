package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Intervals, in turns, that are longer than any number.
const (
	eachReign = 2 * world.MaxValue
	onlyOnce  = 2 * eachReign
)

// exhausts reports whether a chain can plainly come often enough to find every row of a pool that has a lock locked.
func (a *Analysis) exhausts(call Call, rows []ID) bool {
	var locks []int64
	for _, row := range rows {
		switch card := a.Card(row); {
		case a.unlocked(row):
		case card.Lock == deck.LockForever:
			locks = append(locks, onlyOnce)
		case card.Lock == deck.LockReign && !card.Epitaph && !a.IsCause(a.Top(call.From)) && !a.endsReign(call.From):
			locks = append(locks, eachReign)
		default:
			locks = append(locks, max(0, int64(card.Lock)))
		}
	}
	slices.Sort(locks)
	a.solver.patience = patience
	interval := a.interval(a.Top(call.From), 0)
	for visits, lock := range locks {
		if lock <= interval || lock < eachReign && lock < int64(visits+1)*interval {
			return false
		}
	}
	return len(locks) > 0
}

// interval returns in how few turns a card can come again. One that waits for anything but pillars is taken to come once.
func (a *Analysis) interval(id ID, depth int) int64 {
	const (
		deepest    = 6
		shortReign = 10
	)
	n := &a.Nodes[id]
	if a.solver.patience--; n.Kind != Card || !a.live[id] || a.destroyable[n.Index] || depth > deepest || a.solver.gaveUp() {
		return onlyOnce
	}
	card, least := a.Card(id), int64(onlyOnce)
	waits := card.WeightAmount != nil ||
		card.Condition.Reads(func(o rule.Operand) bool { return o.Def(a.schema).Kind != world.Pillar })
	switch {
	case waits || !a.Drawn(id) || card.Lock == deck.LockForever || card.Lock == deck.LockReign && !a.reigns:
	case card.Lock == deck.LockReign:
		least = eachReign
	case !a.solver.all([]Claim{{Condition: card.Condition}, a.alive()}, done):
		least = max(shortReign, int64(card.Lock)) // it is a cause card
	default:
		least = int64(card.Lock) + 2
	}
	for _, call := range n.Callers[:min(len(n.Callers), mostWrites)] {
		least = min(least, a.interval(a.Top(call.From), depth+1))
	}
	return least
}

func (a *Analysis) endsReign(id ID) bool {
	return a.Nodes[id].Kind == Side && a.Card(a.Top(id)).Epitaph
}
