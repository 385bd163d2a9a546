package forms

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// step is one on the way from an old list to a new. An item that is added has no old index, and one that is removed no
// new one.
type step struct {
	old, new int
	next     int // of the old item that an added one comes before, or the old list's length
	from     int // of the removed item that an added one is, which has moved; or none
}

const none = -1

// mostCompared bounds the pairs of items that align weighs. Past it, items are paired as they come.
const mostCompared = 250_000

// align pairs the items of two lists, in order, so that as much as possible stays as it is written.
func align[T any](before, after []T) (steps []step) {
	start, end := 0, 0
	for start < min(len(before), len(after)) && same(before[start], after[start]) {
		start++
	}
	for start+end < min(len(before), len(after)) && same(before[len(before)-1-end], after[len(after)-1-end]) {
		end++
	}
	old, changed := before[start:len(before)-end], after[start:len(after)-end]
	best := bestLikeness(old, changed)
	for i, j := 0, 0; i < len(old) || j < len(changed); {
		s := step{start + i, start + j, start + i, none}
		switch {
		case j == len(changed), i < len(old) && best != nil && best[i][j] == best[i+1][j]:
			s.new, i = none, i+1
		case i == len(old), best != nil && best[i][j] == best[i][j+1]:
			s.old, j = none, j+1
		default:
			i, j = i+1, j+1
		}
		steps = append(steps, s)
	}
	if best != nil {
		findMoves(steps, before, after)
	}
	return steps
}

// findMoves pairs each added item with the removed one that is most like it, if they share anything.
func findMoves[T any](steps []step, before, after []T) {
	removed := lists.Filter(steps, func(s step) bool { return s.new == none })
	for i, s := range steps {
		if s.old != none || len(removed) == 0 {
			continue
		}
		like := func(r step) int { return likeness(before[r.old], after[s.new]) }
		if most := slices.MaxFunc(removed, func(a, b step) int { return like(a) - like(b) }); like(most) > unlike {
			steps[i].from = most.old
			removed = slices.DeleteFunc(removed, func(r step) bool { return r == most })
		}
	}
}

// bestLikeness returns, for each i and j, the most likeness that pairs from old[i:] and changed[j:] can have.
func bestLikeness[T any](old, changed []T) [][]int {
	if len(old)*len(changed) > mostCompared {
		return nil
	}
	best := make([][]int, len(old)+1)
	for i := len(old); i >= 0; i-- {
		best[i] = make([]int, len(changed)+1)
		for j := len(changed) - 1; j >= 0 && i < len(old); j-- {
			best[i][j] = max(best[i+1][j], best[i][j+1], best[i+1][j+1]+likeness(old[i], changed[j]))
		}
	}
	return best
}

// unlike is above 0, since to change an item keeps the comments around it.
const unlike = 1

func likeness(a, b any) int {
	const equal, perKey = 1000, 10
	if same(a, b) {
		return equal
	}
	score := unlike
	first, _ := a.(Object)
	second, _ := b.(Object)
	for key, value := range first {
		if same(value, second[key]) {
			score += perKey
		}
	}
	return min(score, equal-1)
}
