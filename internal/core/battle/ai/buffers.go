package ai

import "github.com/cardloom/cardloom/internal/core/battle"

// table is a map from hashes. Unlike Go's own it is cleared at no cost, however large one hard turn has made it.
type table[V any] struct {
	slots []slot[V]
	used  int
	era   uint64 // a slot of another is empty
}

type slot[V any] struct {
	key, era uint64
	value    V
}

func (t *table[V]) clear() {
	const usual = 256
	if t.slots == nil {
		t.slots = make([]slot[V], usual)
	}
	t.slots, t.used, t.era = t.slots[:usual], 0, t.era+1
}

// find returns the slot that has a key, or that would.
func (t *table[V]) find(key uint64) *slot[V] {
	for at := key; ; at++ {
		if s := &t.slots[at&uint64(len(t.slots)-1)]; s.era != t.era || s.key == key {
			return s
		}
	}
}

func (t *table[V]) get(key uint64) (V, bool) {
	s := t.find(key)
	return s.value, s.era == t.era
}

func (t *table[V]) put(key uint64, value V) {
	s := t.find(key)
	if s.era != t.era {
		t.used++
	}
	if *s = (slot[V]{key, t.era, value}); 2*t.used > len(t.slots) {
		old := t.slots
		t.slots = make([]slot[V], 4*len(old))
		for _, s := range old {
			if s.era == t.era {
				*t.find(s.key) = s
			}
		}
	}
}

// shelf keeps the states of nodes, as far as it has room.
type shelf struct {
	states     []*battle.State
	used, room int
}

// shelfCards is how many cards all those states may have, which bounds the memory of a search.
const shelfCards = 20_000

func (s *shelf) clear(root *battle.State) { s.used, s.room = 0, shelfCards/len(root.Cards) }

// keep takes a state and leaves a spare in its place, or returns nil if the shelf is full.
func (s *shelf) keep(state **battle.State) *battle.State {
	if s.used >= s.room {
		return nil
	}
	if s.used == len(s.states) {
		s.states = append(s.states, &battle.State{})
	}
	s.states[s.used], *state = *state, s.states[s.used]
	s.used++
	return s.states[s.used-1]
}
