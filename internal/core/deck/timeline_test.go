package deck

import (
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/rng"
)

func TestATimelineGivesTheEarliestDueThenTheEarliestAdded(t *testing.T) {
	var line timeline
	var plain []entry
	random := rng.Rand(1)
	for item := range int32(2000) {
		at := int64(random.Index(20))
		line.push(at, item)
		plain = append(plain, entry{at: at, item: item})
		slices.SortStableFunc(plain, func(a, b entry) int { return int(a.at - b.at) })
		switch {
		case item%100 == 99:
			line.drop(func(item int32) bool { return item%2 == 0 })
			plain = slices.DeleteFunc(plain, func(e entry) bool { return e.item%2 == 0 })
		case item%3 == 0:
			if got := line.pop(); got != plain[0].item {
				t.Fatalf("got %d, want %d", got, plain[0].item)
			}
			plain = plain[1:]
		}
	}
}
