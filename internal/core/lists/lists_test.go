package lists

import (
	"slices"
	"strconv"
	"testing"
)

func isOdd(n int) bool { return n%2 == 1 }

func TestResults(t *testing.T) {
	list := []int{1, 2, 3}
	if got := Map(list, strconv.Itoa); !slices.Equal(got, []string{"1", "2", "3"}) {
		t.Errorf("Map gave %q", got)
	}
	if got := Filter(list, isOdd); !slices.Equal(got, []int{1, 3}) || !slices.Equal(list, []int{1, 2, 3}) {
		t.Errorf("Filter gave %v, and left %v", got, list)
	}
	if got := AddOnce(AddOnce(list, 2), 4); !slices.Equal(got, []int{1, 2, 3, 4}) {
		t.Errorf("AddOnce gave %v", got)
	}
	if Every(list, isOdd) || !Every(list[:1], isOdd) || !Every(nil, isOdd) {
		t.Error("Every must hold just when no item fails")
	}
}

// JSON writes a nil list as null, and an empty one as [].
func TestWhichEmptyResultsAreNil(t *testing.T) {
	if Map([]int{}, strconv.Itoa) != nil || Filter(nil, isOdd) != nil || Filter([]int{2}, isOdd) == nil {
		t.Error("Map of nothing must be nil, and Filter only of nil")
	}
}

func TestFind(t *testing.T) {
	isEven := func(n int) bool { return n%2 == 0 }
	if first, none := Find([]int{1, 4, 2}, isEven), Find([]int{1}, isEven); first != 4 || none != 0 {
		t.Errorf("it finds %d, and %d among the odd", first, none)
	}
}
