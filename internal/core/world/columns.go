package world

import (
	"math/bits"
	"slices"
)

// CastBlock is how many characters share one word of a bit set.
const CastBlock = 64

// People is some of the characters of one block of the cast, as bits.
type People uint64

// Only returns one character, or none if they are not in the block.
func Only(who Who, block int) People { return 1 << uint(int(who)-block*CastBlock) }

// Count returns how many there are.
func (p People) Count() int { return bits.OnesCount64(uint64(p)) }

// First returns the first of them, given their block.
func (p People) First(block int) Who { return Who(block*CastBlock + bits.TrailingZeros64(uint64(p))) }

// Skip returns them without the first n.
func (p People) Skip(n int) People {
	for range n {
		p &= p - 1
	}
	return p
}

// Nth returns the character who has n others before them in a set, which is given block by block.
func Nth(set []People, n int) Who {
	block := 0
	for ; n >= set[block].Count(); block++ {
		n -= set[block].Count()
	}
	return set[block].Skip(n).First(block)
}

// CastBlocks returns how many blocks the cast fills.
func (s *Schema) CastBlocks() int { return (len(s.Cast) + CastBlock - 1) / CastBlock }

// castCache is what a State knows of its cast as a whole. None of it is saved or copied.
type castCache struct {
	revisions []int64       // by Schema.columnOf
	answers   [][]threshold // by Field, then answersPerBlock for each block
	heroes    []Who
	heroesAt  int64 // the revision of FieldPresent for which heroes holds
}

// threshold is an answer of AtLeast.
type threshold struct {
	revision int64
	people   People
	value    int32
}

// answersPerBlock is a prime, so that the stored values of a stat with decimals spread over all of them.
const answersPerBlock = 31

// reset takes everything to have changed.
func (c *castCache) reset(fields int) {
	if more := fields + 1 - len(c.revisions); more > 0 {
		c.answers = append(c.answers, make([][]threshold, fields-len(c.answers))...)
		c.revisions = append(c.revisions, make([]int64, more)...)
	}
	for i := range c.revisions {
		c.revisions[i]++
	}
}

// Revision returns a number, above 0, that rises whenever a field of any character may have changed.
// It means nothing to another State, even a copy.
func (w *State) Revision(field Field) int64 { return w.cast.revisions[1+field] }

// AtLeast returns those of a block whose field is at least a value. Rules ask the same of the cast again and again,
// so it remembers its answers until that field changes.
func (w *State) AtLeast(field Field, value int32, block int) People {
	answers, at := &w.cast.answers[field], block*answersPerBlock+int(uint32(value)%answersPerBlock)
	if at >= len(*answers) {
		*answers = make([]threshold, w.CastBlocks()*answersPerBlock)
	}
	known := &(*answers)[at]
	if revision := w.Revision(field); known.revision != revision || known.value != value {
		slots, values := w.Columns[field][block*CastBlock:], w.Values
		var below People
		for _, slot := range slices.Backward(slots[:min(len(slots), CastBlock)]) {
			below = below<<1 | People(int64(values[slot])-int64(value))>>63
		}
		*known = threshold{revision, ^below & (1<<len(slots) - 1), value}
	}
	return known.people
}

// PresentIn returns those of a block who are here.
func (w *State) PresentIn(block int) People { return w.AtLeast(FieldPresent, 1, block) }
