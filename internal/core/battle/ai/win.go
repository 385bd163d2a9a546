package ai

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// closeness ranks states in the search for a win. Damage already dealt is surer than damage to come.
func (o outlook) closeness(s *battle.State, me battle.ID) int64 {
	health, energy := healthToTake(s, me), int64(s.Side(me).Energy)
	if o.unbounded == 0 {
		// The promise has counted all that energy can buy, and too hopefully. So lines that put off spending rank lower.
		return 2*o.promise - health - energy
	}
	return 8*o.promise - health + 4*energy
}

// healthToTake is the health of the enemy, or of all their creatures if the board is to be cleared.
func healthToTake(s *battle.State, me battle.ID) (health int64) {
	if !s.Clear || me != 1 {
		return int64(s.Cards[me.Opponent()].Health)
	}
	for _, id := range s.Side(2).Zones[battle.Board] {
		health += int64(max(s.Cards[id].Health, 0))
	}
	return health
}

// mayHaveMissedWin reports whether a search for the best line left some out, and came near to a win.
func (s *search) mayHaveMissedWin() bool {
	if s.won != none || !s.pruned || slices.ContainsFunc(s.lines, func(n int32) bool { return s.nodes[n].wins }) {
		return false
	}
	near := healthToTake(&s.root, s.me) / 4
	return s.thorough || slices.ContainsFunc(s.nodes, func(n node) bool {
		return n.state != nil && healthToTake(n.state, s.me) <= near
	})
}

// narrowest is the width that finds a plain win at once.
const narrowest = 2

// findWin searches for a win alone, and spends its nodes by what there is to hope for.
func (s *search) findWin(nodes int) {
	if s.root.Active != s.me {
		return
	}
	o := s.outlookOf(&s.root, s.me)
	if s.root.Resolving() {
		o.unbounded++ // the rest of the action
	}
	s.nearest, s.winPasses = healthToTake(&s.root, s.me), 0
	switch s.rootIs = o.is; {
	case o.hopeless():
	case o.unbounded == 0 && !s.thorough:
		// The outlook knows what each action is good for, so a narrow search finds nearly every win that there is.
		// A wider one would mostly prove, at great cost, that a near miss is one.
		s.widen(pass{until: nodes}, narrowest, 3*int(s.Width))
	case o.likely():
		if s.widen(pass{until: nodes}, widths[:]...); s.won == none && s.doubted && s.spent < nodes {
			s.widen(pass{until: nodes, sure: true}, widths[:]...)
		}
	default:
		if nodes /= 8; !s.thorough {
			nodes /= 4
		}
		s.widen(pass{until: nodes, sure: true}, widths[:]...)
	}
}

var widths = [...]int{narrowest, 16, 128, MaxNodes}

// widen searches at each width in turn, until it has a win, has seen every line, has spent its nodes or has
// little hope.
func (s *search) widen(p pass, widths ...int) {
	p.forWin, p.depth = true, maxDepth
	for _, p.width = range widths {
		if !s.isWorthAnotherPass() {
			return
		}
		s.winPasses++
		if s.run(p); s.won != none || !s.pruned || s.spent >= p.until {
			return
		}
	}
}

// isWorthAnotherPass asks that the first pass came near a win, and the second very near. Each costs many times the one
// before, and a wider one seldom deals much more.
func (s *search) isWorthAnotherPass() bool {
	near := max(battle.UsualStat, int64(s.root.Cards[s.me.Opponent()].MaxHealth)/10)
	return s.winPasses == 0 || s.thorough || s.nearest <= near || s.winPasses == 1 && s.nearest <= 3*near
}

// isIdle reports whether an action can do nothing toward a win that could not be done without it.
func (s *search) isIdle(state *battle.State, a battle.Action, is quality) bool {
	source := &state.Cards[a.Source]
	switch w := &s.defs[source.Def]; a.Kind {
	case battle.EndTurn:
		return is.plain()
	case battle.PlayCard:
		return is.plain() && w.fromHand == offence{} && !w.threats[attacker].active &&
			(source.Kind != battle.Creature || !source.Has(hastening) && is&hastens == 0)
	case battle.Attack:
		// The same blow could go to the enemy player.
		return is&(reacts|unbounded) == 0 && !a.Target.IsPlayer() &&
			state.Allows(battle.Action{Kind: battle.Attack, Source: a.Source, Target: s.me.Opponent()})
	}
	return false
}
