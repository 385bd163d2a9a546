package check

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// findDeadMoves follows each holder's moves from its opening, taking any `if` to go either way.
func findDeadMoves(p *pass) {
	b := &p.content.Battle
	forced := make([]bool, len(b.MoveIDs)+1)
	for e := range p.effects {
		if e.Type.Row().Arg == battle.MoveArg {
			forced[e.Arg] = true
		}
	}
	for id := range b.Defs {
		def := &b.Defs[id]
		if len(def.Moves) == 0 {
			continue
		}
		w := moveWalk{def, make([]bool, len(def.Moves))}
		w.after(-1)
		for i, move := range def.Moves {
			if forced[move.ID] {
				w.reach(i)
			}
		}
		for i, move := range def.Moves {
			if name := b.MoveName(move.ID); !w.reached[i] && !p.Unsure(name) {
				why, hint := w.whyNot(i)
				p.report(p.Def(battle.DefID(id)).Item("moves", i),
					"the move "+diag.Quote(name)+" is never made, since "+why, hint, name, def.ID)
			}
		}
	}
}

type moveWalk struct {
	*battle.Def
	reached []bool
}

func (w *moveWalk) reach(at int) {
	if !w.reached[at] {
		w.reached[at] = true
		w.after(at)
	}
}

func (w *moveWalk) reachAll(weights []int32) {
	for at, weight := range weights {
		if weight > 0 {
			w.reach(at)
		}
	}
}

// isSure reports whether nothing can keep a move from being picked after another, which is -1 at the opening.
func (w *moveWalk) isSure(at, last int) bool {
	m := &w.Moves[at]
	return len(m.If) == 0 && (last < 0 || !m.Once && (m.InARow == 0 || at != last))
}

// after reaches all that can be picked after a move, in the order in which the battle tries them.
func (w *moveWalk) after(last int) {
	comesBefore := func(is func(*battle.Move) bool) (surely bool) {
		for at := 0; at < len(w.Moves) && !surely; at++ {
			if is(&w.Moves[at]) {
				w.reach(at)
				surely = w.isSure(at, last)
			}
		}
		return surely
	}
	if last < 0 && comesBefore(func(m *battle.Move) bool { return m.First }) ||
		comesBefore(func(m *battle.Move) bool { return m.Urgent }) {
		return
	}
	if last >= 0 && w.Moves[last].Next != nil {
		w.reachAll(w.Moves[last].Next)
		return
	}
	for ahead := range w.Moves {
		at := (last + 1 + ahead) % len(w.Moves)
		if m := &w.Moves[at]; m.Weight > 0 {
			w.reach(at)
			if w.reachAll(m.Instead); !w.ByWeight && (w.isSure(at, last) || m.Instead != nil) {
				return
			}
		}
	}
}

func (w *moveWalk) whyNot(at int) (why, hint string) {
	alwaysUrgent := func(m battle.Move) bool { return m.Urgent && len(m.If) == 0 && !m.Once }
	switch m := &w.Moves[at]; {
	case slices.ContainsFunc(w.Moves, alwaysUrgent):
		return "an urgent move always goes before it", `give that one an "if", or "once": true`
	case m.Weight == 0 && m.First:
		return "another move is the first", `leave "first" on one of them, or give that one an "if"`
	case m.Weight == 0:
		return "its weight is 0 and nothing leads to it", `give it a weight, or name it in a "next" or a SetIntent`
	}
	return "the other moves always lead past it", `name it in a "next", or leave one of those out`
}
