package ai

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// maxPrompts is how many of its own windows and choices, within one action, the search tries every answer to.
const maxPrompts = 12

// frame is the buffers of one depth of prompts.
type frame struct {
	state *battle.State
	legal []battle.Action
}

func (s *search) frame(depth int) *frame {
	for depth >= len(s.frames) {
		s.frames = append(s.frames, &frame{state: &battle.State{}})
	}
	return s.frames[depth]
}

// expand tries the moves that follow n, or puts them off if it can guess what they gain.
func (s *search) expand(n int32, best bool) {
	f, state := s.frame(0), s.stateOf(n)
	if n == 0 {
		f.legal = append(f.legal[:0], s.rootMove...)
	} else {
		f.legal = state.LegalActions(f.legal[:0])
	}
	if state.Positions {
		f.legal = s.withoutIdlePlaces(state, f.legal)
	}
	if best {
		s.sources = 0
		for i := 1; i < len(f.legal); i++ {
			if f.legal[i].Source != f.legal[i-1].Source {
				s.sources++
			}
		}
	}
	if state.Resolving() {
		s.branch(n, state, 0, false)
		return
	}
	is := s.nodes[n].is
	keys := s.keysOf(state, s.nodes[n].print, !s.forWin || is.plain())
	for _, a := range f.legal {
		// Only a search for a win ends the turn as it goes. The other leaves that to endLines.
		if s.forWin && s.isIdle(state, a, is) || !s.forWin && a.Kind == battle.EndTurn || state.Cards[a.Source].IsBlank() {
			continue
		}
		key := keys.of(a)
		move := guess{node{action: a, parent: n, moves: s.nodes[n].moves + key}, key}
		if _, twin := s.listed.get(move.moves); twin {
			continue
		}
		s.listed.put(move.moves, struct{}{})
		if gain, known := s.gains.get(key); known {
			move.value = s.nodes[n].value + gain
			s.putOff = append(s.putOff, move)
		} else if s.tryGuess(&move, state); s.won != none {
			return
		}
	}
}

// guess is a move that is yet to be tried. Its value is that of the line if the move gains what it did before.
type guess struct {
	node
	key uint64
}

func (s *search) tryGuess(g *guess, from *battle.State) {
	if s.tryMove(g.node, from); !s.forWin && s.reached != unreached {
		s.gains.put(g.key, s.reached-s.nodes[g.parent].value)
	}
}

// tryBestGuesses tries the moves that were put off, for as long as the next might get into the beam.
func (s *search) tryBestGuesses() {
	for tried := 0; tried < len(s.putOff) && s.won == none; tried++ {
		left, ahead := s.putOff[tried:], 0
		best := &left[0]
		for i := range left {
			if left[i].value > best.value {
				best = &left[i]
			}
		}
		for _, n := range s.next {
			if s.nodes[n].value >= best.value {
				ahead++
			}
			if s.isFarBehind(best.value, s.nodes[n].value) {
				ahead = s.width
			}
		}
		if ahead >= s.width || tried >= 2*s.width || tried > 0 && s.spent >= s.until {
			s.pruned = true
			return
		}
		left[0], *best = *best, left[0]
		s.tryGuess(&left[0], s.stateOf(left[0].parent))
	}
}

// unreached is the value of a move that led to no line.
const unreached = math.MinInt64

// tryMove adds the nodes that an action of the player's turn leads to, and leaves their best value in s.reached.
func (s *search) tryMove(child node, from *battle.State) {
	parent, to := &s.nodes[child.parent], s.frame(1)
	child.random, child.bias, s.reached = parent.random, parent.bias, unreached
	switch {
	case !s.try(&child, from, to.state):
	case s.asked(to.state):
		s.answer(child, 1)
	default:
		s.add(child, to)
	}
}

// withoutIdlePlaces keeps only the last place for each play, unless a card of the player's asks who stands beside whom.
func (s *search) withoutIdlePlaces(state *battle.State, legal []battle.Action) []battle.Action {
	zones, last := &state.Side(s.me).Zones, int32(0)
	minds := func(id battle.ID) bool { return s.defs[state.Cards[id].Def].mindsPlaces }
	if slices.ContainsFunc(zones[battle.Board], minds) || slices.ContainsFunc(zones[battle.Hand], minds) {
		return legal
	}
	for _, a := range legal {
		if a.Kind == battle.PlayCard {
			last = max(last, a.Index)
		}
	}
	return slices.DeleteFunc(legal, func(a battle.Action) bool {
		return a.Kind == battle.PlayCard && a.Index != 0 && a.Index < last
	})
}

// branch tries each answer to a prompt. An action's own prompts are part of it, and so come before it is judged.
// Where answers lead to further prompts, only the one that looks best is followed, except in a wide search for a win.
func (s *search) branch(parent int32, from *battle.State, depth int, cut bool) {
	to := s.frame(depth + 1)
	var best node
	for _, a := range s.frames[depth].legal {
		child := node{action: a, parent: parent, cut: cut, random: s.nodes[parent].random, bias: s.nodes[parent].bias}
		switch {
		case s.won != none:
			return
		case !s.try(&child, from, to.state):
		case !s.asked(to.state):
			child.moves = to.state.Fingerprint(s.me, false)
			s.add(child, to)
		case s.forWin && s.width > narrowest:
			s.answer(child, depth+1)
		default:
			s.finishAction(to.state)
			if child.value = s.rate(to.state) + child.bias; best.action == (battle.Action{}) || child.value > best.value {
				best = child
			}
			s.pruned = true
		}
	}
	if best.action != (battle.Action{}) && s.won == none {
		s.apply(from.Clone(to.state), best.action, best.luck)
		s.answer(best, depth+1)
	}
}

// answer goes on from a node whose state, in the frame of that depth, asks the player something.
func (s *search) answer(asking node, depth int) {
	s.nodes = append(s.nodes, asking)
	at, f := int32(len(s.nodes)-1), s.frames[depth]
	if depth <= maxPrompts && (depth == 1 || s.spent < s.until) {
		f.legal = f.state.LegalActions(f.legal[:0])
		s.branch(at, f.state, depth, asking.cut)
	} else if !s.forWin {
		// The line stops here, and the rest is planned when it comes.
		s.finishAction(f.state)
		s.nodes[at].value = s.rate(f.state) + asking.bias
		s.lines = append(s.lines, at)
	}
}

func (s *search) asked(state *battle.State) bool { return state.Resolving() && state.ToAct() == s.me }

// isOver reports whether the player has no more to plan. An enemy with no deck may have had its turn within an action.
func (s *search) isOver(state *battle.State) bool {
	return state.ToAct() != s.me || state.Turn != s.root.Turn && !state.Resolving()
}

// unspent is the worth of energy while it can still be spent. Without it cheap first steps would fall out of the beam.
func (s *search) unspent(state *battle.State) int64 {
	return int64(state.Side(s.me).Energy) * s.Energy * 3 / 2
}

// add keeps a node whose action is resolved in a frame, unless another has reached its state.
func (s *search) add(n node, f *frame) {
	state := f.state
	at, over := int32(len(s.nodes)), s.isOver(state)
	if state.Result.Winner() == int(s.me) {
		if s.nodes = append(s.nodes, n); !n.random || s.alwaysWins(at) {
			// Where health carries over, there may be a way to win that costs less of it.
			if s.forWin || !s.racing || !state.KeepHealth || state.Cards[s.me].Health >= s.root.Cards[s.me].Health {
				s.nodes[at].cut, s.won = false, at
				return
			}
			n.wins = true
		}
		s.nodes = s.nodes[:at]
	}
	if s.forWin && over {
		return
	}
	fingerprint := state.Fingerprint(s.me, false)
	n.print = fingerprint
	twin, merged := s.seen.get(fingerprint)
	if merged && (twin < s.settled || n.bias <= s.nodes[twin].bias && (n.random || !s.nodes[twin].random)) {
		s.reached = max(s.reached, s.nodes[twin].value)
		return
	}
	if s.forWin {
		s.nearest = min(s.nearest, healthToTake(state, s.me))
		o := s.outlookOf(state, s.me)
		if o.hopeless() || !s.sure && !o.likely() {
			s.doubted = s.doubted || !o.hopeless()
			s.seen.put(fingerprint, 0)
			return
		}
		n.value, n.is = o.closeness(state, s.me), o.is
	} else if n.rest = s.rate(state) + n.bias; over {
		n.value = n.rest
	} else {
		n.value = n.rest + s.unspent(state)
	}
	if s.reached = max(s.reached, n.value); !over {
		n.state = s.shelf.keep(&f.state)
	}
	switch {
	case merged:
		s.nodes[twin] = n
		return
	case over:
		s.lines = append(s.lines, at)
	default:
		s.next = append(s.next, at)
	}
	s.nodes = append(s.nodes, n)
	s.seen.put(fingerprint, at)
}

// addIdleLine adds the line that every other is measured against: pass, take any choice, end the turn.
func (s *search) addIdleLine() {
	state, n := s.root.Clone(s.frame(0).state), node{}
	s.options = append(s.options[:0], s.rootMove...)
	for range maxDepth {
		n.action, n.rolled, n.luck = idle(s.options), false, 0
		s.try(&n, state, s.frame(1).state)
		s.frames[1].state.Clone(state)
		s.nodes = append(s.nodes, n)
		if n.parent = int32(len(s.nodes) - 1); s.isOver(state) {
			break
		}
		s.options = state.LegalActions(s.options[:0])
	}
	s.nodes[n.parent].value = s.rate(state) + n.bias
	s.lines = append(s.lines, n.parent)
	s.seen.put(state.Fingerprint(s.me, false), n.parent)
}

// rate is the utility of a state, or in the search for a win its closeness to one.
func (s *search) rate(state *battle.State) int64 {
	switch undecided := state.Result == battle.Undecided; {
	case undecided && s.forWin:
		return s.outlookOf(state, s.me).closeness(state, s.me)
	case s.racing && !s.forWin:
		return s.rateRace(state)
	case undecided:
		return s.utility(state, s.me, &s.Weights) + s.foresee(state)
	}
	return s.start + s.stakesOf(state)
}

// stakesOf is the worth of how a battle has ended: more than any turn can gain, yet finite, so that a chance of
// winning can be weighed.
func (s *search) stakesOf(state *battle.State) int64 {
	stakes := 20*int64(state.Def(1).Health+state.Def(2).Health)*max(s.Damage, battle.Whole) + 2*max(s.start, -s.start)
	switch state.Result.Winner() {
	case int(s.me):
		return stakes
	case 0:
		return -stakes / 2
	}
	return -stakes
}
