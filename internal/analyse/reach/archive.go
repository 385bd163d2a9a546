package reach

import (
	"math/bits"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/world"
)

// archive keeps states worth returning to: those that showed something new, or came near a goal.
type archive struct {
	entries []*entry
	room    int
	next    int         // where to look for an entry to give up
	met     [][2]uint64 // by slot: a bit for each band of values that it has had
}

type entry struct {
	state
	returns int
}

const (
	archiveBytes = 48 << 20
	bytesPerNode = 12 // of a game's state, roughly
	mostEntries  = 1024
	leastEntries = 16
)

func newArchive(a *flow.Analysis) archive {
	schema := a.Content.Schema
	x := archive{met: make([][2]uint64, len(schema.Slots))}
	x.room = min(max(archiveBytes/(bytesPerNode*(len(a.Nodes)+len(schema.Slots))), leastEntries), mostEntries)
	for slot := range world.Slot(len(schema.Slots)) {
		if !a.Matters(slot) {
			x.met[slot] = [2]uint64{^uint64(0), ^uint64(0)}
		}
	}
	return x
}

// isNew notes a slot's value, and reports whether it is the first of its band. Small values have a band each, large ones share.
func (x *archive) isNew(slot world.Slot, value int32) bool {
	const exact = 16
	size, negative := uint32(max(value, -value)), uint32(value)>>31
	if size >= exact {
		power := uint32(bits.Len32(size)) - 5
		size = min(exact+4*power+size>>(power+2)&3, 63)
	}
	met := &x.met[slot][negative]
	isNew := *met>>size&1 == 0
	*met |= 1 << size
	return isNew
}

// add keeps a copy of a state. With no room left, it takes the place of the most used of the next few.
func (x *archive) add(st *state) {
	const compared = 4
	var kept *entry
	if len(x.entries) < x.room {
		kept = &entry{}
		x.entries = append(x.entries, kept)
	} else {
		for range compared {
			if x.next = (x.next + 1) % len(x.entries); kept == nil || x.entries[x.next].returns > kept.returns {
				kept = x.entries[x.next]
			}
		}
	}
	kept.copyFrom(st)
	kept.returns = 0
}

// best returns the entry with the least score, of a few at random or else of all. There must be one.
func (x *archive) best(r *rng.Rand, tried int, score func(*entry) int64) (best *entry) {
	var least int64
	for i := range min(tried, len(x.entries)) {
		if tried < len(x.entries) {
			i = r.Index(len(x.entries))
		}
		if its := score(x.entries[i]); best == nil || its < least {
			best, least = x.entries[i], its
		}
	}
	best.returns++
	return best
}
