package game

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// shownValues says of each list of named values whether a player may read it. A column of the cast
// often holds codes, or remarks that nothing reads, so its words count only if a text shows that stat.
func (c *Content) shownValues() []bool {
	lists, stats := c.Schema.ValueLists, map[string]bool{}
	if slices.ContainsFunc(lists, func(l world.ValueList) bool { return l.IsStat }) {
		for p := range c.Parts() {
			if p.IsAuthorsText() && p.Owner.Kind.IsFilled() {
				noteShownStats(p.Text.Source, stats)
			}
		}
	}
	shown := make([]bool, len(lists))
	for i := range lists {
		shown[i] = !lists[i].IsStat || stats[lists[i].Of]
	}
	return shown
}

// noteShownStats notes each name between a dot and a closing bracket, as in {cook.home}.
func noteShownStats(source string, stats map[string]bool) {
	for after := range strings.SplitSeq(strings.Map(text.Narrow, source), ".") {
		if end := strings.IndexAny(after, "}>"); end > 0 {
			stats[text.Fold(after[:end])] = true
		}
	}
}
