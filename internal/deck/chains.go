package deck

import (
	"slices"

	"github.com/cardloom/cardloom/internal/world"
)

const noTarget = -1

// chains holds the cards that outcomes have asked for.
type chains struct {
	next      int32
	postponed []postponed // the earliest due first, then the earliest made
}

type postponed struct {
	due    int64
	target int32
}

// add chains a target, after delay other cards. Of two chains with no delay the later wins.
func (c *chains) add(target, delay int32, clock int64) {
	if delay == 0 {
		c.next = target
		return
	}
	due := clock + int64(delay)
	c.postponed = slices.Insert(c.postponed, len(c.due(due)), postponed{due, target})
}

// due returns the postponed chains that are due by a clock.
func (c *chains) due(clock int64) []postponed {
	if len(c.postponed) == 0 || c.postponed[0].due > clock {
		return nil
	}
	count, _ := slices.BinarySearchFunc(c.postponed, clock, func(p postponed, clock int64) int {
		if p.due <= clock {
			return -1
		}
		return 1
	})
	return c.postponed[:count]
}

func (c *chains) dropFirstPostponed() { c.postponed = slices.Delete(c.postponed, 0, 1) }

// endReign drops every chain but the postponed ones whose name ends _keep.
func (c *chains) endReign(content *Content) {
	c.next = noTarget
	c.postponed = slices.DeleteFunc(c.postponed, func(p postponed) bool {
		target := &content.Targets[p.target]
		namedByID := len(target.Rows) == 1 && world.Keeps(content.Cards[target.Rows[0]].Name)
		return !world.Keeps(target.Name) && !namedByID
	})
}
