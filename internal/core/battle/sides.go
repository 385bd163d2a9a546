package battle

import "slices"

// Rules text says "you" and "this enemy" where it is known which side a thing is on. No rule of play reads that.

// findFoes marks the creatures with moves that an enemy starts with, has in their deck, or makes through those.
func (c *Content) findFoes() {
	var pending []DefID
	for i := range c.Encounters {
		enemy := c.Encounters[i].Enemy
		pending = append(append(append(pending, enemy), c.Encounters[i].Board...), c.Defs[enemy].Deck...)
	}
	makes := make([][]DefID, len(c.Defs))
	for i := 0; i < len(c.Lists) && c.uses(entries); i++ {
		for _, e := range c.Lists[i].Effects {
			if holder := c.Lists[i].Def; holder != 0 && e.Type.Row().Arg == CardArg {
				makes[holder] = append(makes[holder], DefID(e.Arg))
			}
		}
	}
	for len(pending) > 0 {
		id := pending[len(pending)-1]
		pending, makes[id] = append(pending[:len(pending)-1], makes[id]...), nil
		c.Defs[id].Foe = len(c.Defs[id].Moves) > 0
		c.HasFoes = c.HasFoes || c.Defs[id].Foe
	}
	c.AllClear = c.HasFoes && !slices.ContainsFunc(c.Encounters, func(e Encounter) bool { return !e.Clear })
}

// findPlayerStatuses marks relics, and in a game with foes the statuses that effects give only to the player.
func (c *Content) findPlayerStatuses() {
	for i := range c.Statuses {
		status := &c.Statuses[i]
		status.ForPlayer = (c.HasFoes || len(status.Tags) > 0 || slices.Contains(c.Tied, int32(i))) &&
			status.Bonus == Bonus{} && !status.ForGiver
	}
	for changed := true; changed; {
		changed = false
		for i := range c.Lists {
			for _, e := range c.Lists[i].Effects {
				if e.Impact().AddsStacks && int(e.Arg) < len(c.Statuses) && c.Statuses[e.Arg].ForPlayer &&
					!c.isThePlayer(e.To.Who, &c.Lists[i].Scope) {
					c.Statuses[e.Arg].ForPlayer, changed = false, true
				}
			}
		}
	}
}

func (c *Content) isThePlayer(who Who, in *Scope) bool {
	switch def := &c.Defs[in.Def]; {
	case in.Status >= 0:
		return c.Statuses[in.Status].ForPlayer && (who == Owner || who == Self)
	case def.Foe || in.Def != 0 && c.Enemies[def.ID] == in.Def:
		return who == Opponent
	default:
		return who == Owner || who == Self && def.Kind == Player
	}
}
