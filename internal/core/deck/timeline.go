package deck

import (
	"cmp"
	"slices"
)

// timeline is a heap of what falls due: the earliest first, then the earliest added.
// It stands in for container/heap, whose interface would allocate for each entry.
type timeline struct {
	entries []entry
	added   int64
}

type entry struct {
	at, order int64
	item      int32
}

func (e entry) compare(other entry) int {
	if e.at != other.at {
		return cmp.Compare(e.at, other.at)
	}
	return cmp.Compare(e.order, other.order)
}

// before is compare for the heap, small enough to be inlined.
func (e *entry) before(other *entry) bool {
	return e.at < other.at || e.at == other.at && e.order < other.order
}

// due reports whether the first entry is due by a clock.
func (t *timeline) due(clock int64) bool { return len(t.entries) > 0 && t.entries[0].at <= clock }

func (t *timeline) first() int32 { return t.entries[0].item }

func (t *timeline) push(at int64, item int32) {
	t.added++
	t.entries = append(t.entries, entry{at, t.added, item})
	heap := t.entries
	for i := len(heap) - 1; i > 0 && heap[i].before(&heap[(i-1)/2]); i = (i - 1) / 2 {
		heap[i], heap[(i-1)/2] = heap[(i-1)/2], heap[i]
	}
}

func (t *timeline) pop() int32 {
	item, last := t.first(), len(t.entries)-1
	t.entries[0] = t.entries[last]
	t.entries = t.entries[:last]
	for heap, i := t.entries, 0; ; {
		child := 2*i + 1
		if child+1 < len(heap) && heap[child+1].before(&heap[child]) {
			child++
		}
		if child >= len(heap) || heap[i].before(&heap[child]) {
			return item
		}
		heap[i], heap[child], i = heap[child], heap[i], child
	}
}

// drop takes out the items that are unwanted.
func (t *timeline) drop(unwanted func(item int32) bool) {
	t.entries = slices.DeleteFunc(t.entries, func(e entry) bool { return unwanted(e.item) })
	slices.SortFunc(t.entries, entry.compare) // a sorted list is a heap
}

// sorted returns a copy of the entries, in order.
func (t *timeline) sorted() []entry {
	return slices.SortedFunc(slices.Values(t.entries), entry.compare)
}
