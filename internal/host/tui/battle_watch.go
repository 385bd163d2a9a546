package tui

import (
	"bufio"
	"io"

	"github.com/cardloom/cardloom/engine"
)

// Watch prints the log of a fight in which next chooses the player's actions, until it has none to give.
func Watch(g Game, next func() (engine.Action, bool), out io.Writer) error {
	p := &plain{table: newTable(g), out: bufio.NewWriter(out)}
	for told := 0; ; {
		p.showEntries(p.fight.log[told:], 0)
		told = len(p.fight.log)
		action, more := next()
		if !more {
			break
		}
		p.act(action)
	}
	p.print("")
	p.print(p.fightHeading())
	for _, id := range []int{1, 2} {
		if !p.player(id).Absent {
			p.print(p.headline(id, p.name(id)))
		}
	}
	return p.out.Flush()
}
