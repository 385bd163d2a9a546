package deck

import "github.com/cardloom/cardloom/internal/core/world"

const noTarget = -1

// chains holds the cards that outcomes have asked for.
type chains struct {
	next      int32
	postponed timeline // of targets
}

// add chains a target, after delay other cards. Of two chains with no delay the later wins.
func (c *chains) add(target, delay int32, clock int64) {
	if delay == 0 {
		c.next = target
		return
	}
	c.postponed.push(clock+int64(delay), target)
}

// endReign drops every chain but the postponed ones whose name ends _keep, and if told to, the next.
func (c *chains) endReign(content *Content, keepNext bool) {
	if !keepNext {
		c.next = noTarget
	}
	c.postponed.drop(func(id int32) bool {
		target := &content.Targets[id]
		namedByID := len(target.Rows) == 1 && world.Keeps(content.Cards[target.Rows[0]].Name)
		return !world.Keeps(target.Name) && !namedByID
	})
}
