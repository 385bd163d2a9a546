package lists

import (
	"slices"
	"strconv"
	"testing"
)

func isEven(n int) bool { return n%2 == 0 }

func TestOrderIsKeptAndTheItemsAreLeftAlone(t *testing.T) {
	items := []int{1, 4, 3, 2}
	if got := Map(Filter(items, isEven), strconv.Itoa); !slices.Equal(got, []string{"4", "2"}) {
		t.Errorf("the even ones are %q", got)
	}
	if got := Find(items, isEven); got != 4 || items[0] != 1 {
		t.Errorf("the first even one of %v is %d", items, got)
	}
}

func TestNothingIsNil(t *testing.T) {
	if odd := []int{1}; Map([]int{}, strconv.Itoa) != nil || Filter(odd, isEven) != nil || Find(odd, isEven) != 0 {
		t.Error("something came of nothing")
	}
}
