package sim

import (
	"sync"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// Recall lets the simulations of several versions of a game share their fights. A fight that begins as one did before,
// under the same rules, is played with the same actions, and the AI need not think. No result changes by it.
type Recall struct {
	*FightStore
	// Rules must differ between any two versions in which a fight between these two could go differently from one
	// and the same beginning. The versions must number their cards and fighters alike.
	Rules func(character, enemy battle.DefID) uint64
}

// FightStore holds the actions of the fights that were played or recalled last. It is safe for concurrent use.
type FightStore struct {
	lock         sync.Mutex
	newer, older map[uint64][]battle.Action
	actions      int // in newer
}

// mostRecalled is how many actions each half of a store holds, at 16 bytes each.
const mostRecalled = 3 << 20

func (f *FightStore) get(key uint64) []battle.Action {
	f.lock.Lock()
	defer f.lock.Unlock()
	if actions := f.older[key]; actions != nil && f.newer[key] == nil {
		f.add(key, actions)
	}
	return f.newer[key]
}

func (f *FightStore) put(key uint64, actions []battle.Action) {
	f.lock.Lock()
	defer f.lock.Unlock()
	f.add(key, actions)
}

func (f *FightStore) add(key uint64, actions []battle.Action) {
	if f.actions += len(actions); f.newer == nil || f.actions > mostRecalled {
		f.older, f.newer, f.actions = f.newer, map[uint64][]battle.Action{}, len(actions)
	}
	f.newer[key] = actions
}

// keyOf sums up all that a fight follows from, as its first action is asked for.
func (r *Recall) keyOf(s *battle.State, playerSeed uint64) uint64 {
	key := r.Rules(s.Cards[1].Def, s.Cards[2].Def)
	add := func(n uint64) { key = rng.Derive(key, n) }
	for _, n := range [...]uint64{playerSeed, uint64(s.Rand), s.Fingerprint(1, true), s.Fingerprint(2, true)} {
		add(n)
	}
	for _, side := range s.Sides {
		for _, zone := range side.Zones {
			add(uint64(len(zone)))
			for _, id := range zone {
				add(uint64(id) ^ s.Likeness(id))
			}
		}
	}
	return key
}
