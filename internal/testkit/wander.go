package testkit

import (
	"fmt"
	"iter"
	"testing"

	"github.com/cardloom/cardloom/internal/core/game"
)

// Wander plays a story at random, and yields it before each of so many actions. Between them it does all that could
// leave a cache behind: it saves and restores, copies the game over one that has gone another way, and adds characters.
func Wander(t testing.TB, content *game.Content, seed uint64, actions int) iter.Seq2[int, *game.Game] {
	return func(yield func(int, *game.Game) bool) {
		d, g, spare := newDice(seed), game.New(content, seed), game.New(content, ^seed)
		act := func(g *game.Game) {
			if legal := g.Legal(nil); len(legal) > 0 { // the last is often the end of the turn, which is to come up
				g.Act(legal[max(d.IntN(len(legal)), d.IntN(2)*(len(legal)-1))])
			}
		}
		for step := 0; step < actions && g.Mode != game.ModeOver && yield(step, g); step++ {
			act(g)
			act(spare)
			var err error
			switch d.IntN(40) {
			case 0:
				if g, _, err = game.Restore(content, g.Save()); err != nil {
					t.Fatal(err)
				}
			case 1, 2, 3:
				g, spare = g.Copy(spare), g
			case 4:
				if faults := g.Set(fmt.Sprintf("add_new%d and new%[1]d.skill=%d", step, d.IntN(5))); len(faults) > 0 {
					t.Fatal(faults)
				}
			}
		}
	}
}
