package deck

import (
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Cause returns the pillar and the end for which a death has drawn the card on the table: the first pillar at
// a fatal end that its conditions name, or else the first at one. It is -1 if the card's OnShow has left none there.
func (d *Deck) Cause() (pillar int, end world.Ends) {
	values := d.world.PillarValues()
	pillar = d.world.PillarAtEnd()
	for i, value := range values {
		isIt := func(o rule.Operand) bool { return o.Is(world.FirstPillar + world.Slot(i)) }
		if d.world.Pillars[i].Kills(value) && d.Cards[d.Table.Row].Condition.Reads(isIt) {
			pillar = i
			break
		}
	}
	if pillar >= 0 && values[pillar] == d.world.Pillars[pillar].Max {
		return pillar, world.HighEnd
	}
	return pillar, world.LowEnd
}
