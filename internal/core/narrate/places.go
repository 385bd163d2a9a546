package narrate

import (
	"strconv"

	"github.com/cardloom/cardloom/internal/core/text"
)

var (
	leftOf     = word{"place-left-of", "left of {name}"}
	between    = word{"place-between", "between {name} and {other}"}
	rightOf    = word{"place-right-of", "right of {name}"}
	placeCount = word{"place-number", "in place {number}"}
	atPlace    = word{shared + "battle-do-place", "{action}, {place}"}
)

// Places says where each place on a board is, from the left, given the names of what stands there.
// An empty board has only one, which needs no saying.
func Places(catalog *text.Catalog, names []string) []string {
	if len(names) == 0 {
		return nil
	}
	places := []string{catalog.Format(leftOf.message(), "name", names[0])}
	for i, name := range names[1:] {
		places = append(places, catalog.Format(between.message(), "name", names[i], "other", name))
	}
	return append(places, catalog.Format(rightOf.message(), "name", names[len(names)-1]))
}

// PlaceByNumber is for a board whose cards are not known yet.
func PlaceByNumber(catalog *text.Catalog, place int) string {
	return catalog.Format(placeCount.message(), "number", strconv.Itoa(place))
}

// AtPlace adds a place to an instruction.
func AtPlace(catalog *text.Catalog, instruction, place string) string {
	return catalog.Format(atPlace.message(), "action", instruction, "place", place)
}
