package game

import "github.com/cardloom/cardloom/internal/core/battle"

// A status with a "variable" carries that number into a fight as the player's stacks, and what became of them back out.

func (g *Game) tiedStacks(status int32) int32 {
	s, least := &g.Content.Battle.Statuses[status], int32(0)
	if s.Signed {
		least = -battle.MaxNumber
	}
	return min(max(g.World.Values[s.Variable], least), battle.MaxNumber)
}

func (g *Game) appendTiedStacks(all []int32) []int32 {
	for _, status := range g.Content.Battle.Tied {
		all = append(all, g.tiedStacks(status))
	}
	return all
}

// settleTiedStacks adds the difference, so that what no stacks could stand for, such as a debt, stays.
func (g *Game) settleTiedStacks() {
	b := &g.Content.Battle
	for _, status := range b.Tied {
		if change := g.Fight.State.StacksOf(1, status) - g.tiedStacks(status); change != 0 {
			g.World.Add(b.Statuses[status].Variable, int64(change))
		}
	}
}
