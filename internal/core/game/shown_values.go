package game

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/world"
)

// shownValues says of each list of named values whether a player may read it: as a resource, or in a linked text.
// Any other is only a code for the rules.
func (c *Content) shownValues() []bool {
	shown := make([]bool, len(c.Schema.ValueLists))
	for _, resource := range c.Schema.Resources {
		if form := c.Schema.Slots[resource.Slot].Form; form.Type == world.NamedValue {
			shown[form.List] = true
		}
	}
	for _, list := range c.ShownLists {
		shown[list] = true
	}
	return shown
}

// noteMarkup keeps what the rest of the game must know of a piece of markup.
func (c *Content) noteMarkup(p *markup.Piece) {
	c.Varies = c.Varies || p.Kind == markup.Variation
	if p.Kind == markup.Value && p.Value.Type == world.NamedValue && !slices.Contains(c.ShownLists, p.Value.List) {
		c.ShownLists = append(c.ShownLists, p.Value.List)
	}
}
