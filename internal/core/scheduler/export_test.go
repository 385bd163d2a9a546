package scheduler

// Places tells tests the unit of the weights, so that a plain scheduler can make the same roll.
func (c *Content) Places() int { return c.index.places }
