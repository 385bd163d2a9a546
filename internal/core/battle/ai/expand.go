package ai

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// maxPrompts is how many of its own windows and choices, within one action, the search tries every answer to.
const maxPrompts = 12

// frame is the buffers of one depth of expand.
type frame struct {
	state battle.State
	legal []battle.Action
}

func (s *search) frame(depth int) *frame {
	if depth == len(s.frames) {
		s.frames = append(s.frames, &frame{})
	}
	return s.frames[depth]
}

// expand adds the nodes that follow n. If the line is closing, that is only its EndTurn.
func (s *search) expand(n int32, closing, best bool) {
	f := s.frame(0)
	s.replay(n, &f.state, 0)
	switch {
	case closing:
		f.legal = append(f.legal[:0], battle.Action{Kind: battle.EndTurn})
	case n == 0:
		f.legal = append(f.legal[:0], s.rootMove...)
	default:
		f.legal = f.state.LegalActions(f.legal[:0])
	}
	if f.state.Positions {
		f.legal = s.withoutIdlePlaces(&f.state, f.legal)
	}
	if best {
		s.sources = 0
		for i := 1; i < len(f.legal); i++ {
			if f.legal[i].Source != f.legal[i-1].Source {
				s.sources++
			}
		}
	}
	s.branch(n, 0, closing)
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

// branch tries each action of a frame. An action's own prompts are part of it, so they are answered before it is judged.
// Where answers lead to further prompts, only the one that looks best is followed, except in a wide search for a win.
func (s *search) branch(parent int32, depth int, cut bool) {
	from, to := s.frames[depth], s.frame(depth+1)
	var best node
	for _, a := range from.legal {
		child := node{action: a, parent: parent, cut: cut, random: s.nodes[parent].random, bias: s.nodes[parent].bias}
		switch {
		case s.won != none:
			return
		case !s.try(&child, &from.state, &to.state):
		case !s.asked(&to.state):
			s.add(child, &to.state)
		case !from.state.Resolving(), s.forWin && s.width > narrowest:
			s.answer(child, depth+1)
		default:
			s.finishAction(&to.state)
			if child.value = s.rate(&to.state) + child.bias; best.action == (battle.Action{}) || child.value > best.value {
				best = child
			}
		}
	}
	if best.action != (battle.Action{}) && s.won == none {
		s.apply(from.state.Clone(&to.state), best.action, best.luck)
		s.answer(best, depth+1)
	}
}

// answer goes on from a node whose state, in the frame of that depth, asks the player something.
func (s *search) answer(asking node, depth int) {
	s.nodes = append(s.nodes, asking)
	at, f := int32(len(s.nodes)-1), s.frames[depth]
	if depth <= maxPrompts && (depth == 1 || s.spent < s.until) {
		f.legal = f.state.LegalActions(f.legal[:0])
		s.branch(at, depth, asking.cut)
	} else if !s.forWin {
		// The line stops here, and the rest is planned when it comes.
		s.finishAction(&f.state)
		s.nodes[at].value = s.rate(&f.state) + asking.bias
		s.lines = append(s.lines, at)
	}
}

func (s *search) asked(state *battle.State) bool { return state.Resolving() && state.ToAct() == s.me }

// add keeps a node whose action is resolved, unless another has reached its state.
func (s *search) add(n node, state *battle.State) {
	at, over := int32(len(s.nodes)), state.ToAct() != s.me
	if state.Result.Winner() == int(s.me) {
		if s.nodes = append(s.nodes, n); !n.random || s.alwaysWins(at) {
			s.nodes[at].cut, s.won = false, at
			return
		}
		s.nodes = s.nodes[:at]
	}
	if s.forWin {
		o := s.outlookOf(state, s.me)
		if over || o.hopeless() {
			return
		}
		n.value = o.closeness(state, s.me)
	}
	fingerprint := state.Fingerprint(s.me, false)
	twin, merged := s.seen[fingerprint]
	if merged && (twin < s.settled || n.bias <= s.nodes[twin].bias && (n.random || !s.nodes[twin].random)) {
		return
	}
	if !s.forWin {
		if n.value = s.rate(state) + n.bias; !over {
			// Energy is worth something while it can still be spent. Else cheap first steps would fall out of the beam.
			n.value += int64(state.Side(s.me).Energy) * s.Energy / 2
		}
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
	s.nodes, s.seen[fingerprint] = append(s.nodes, n), at
}

// addIdleLine adds the line that every other is measured against: pass, take any choice, end the turn.
func (s *search) addIdleLine() {
	state, n := s.root.Clone(&s.frame(0).state), node{}
	s.options = append(s.options[:0], s.rootMove...)
	for range maxDepth {
		n.action, n.rolled, n.luck = idle(s.options), false, 0
		s.try(&n, state, &s.frame(1).state)
		s.frames[1].state.Clone(state)
		s.nodes = append(s.nodes, n)
		if n.parent = int32(len(s.nodes) - 1); state.ToAct() != s.me {
			break
		}
		s.options = state.LegalActions(s.options[:0])
	}
	s.nodes[n.parent].value = s.rate(state) + n.bias
	s.lines, s.seen[state.Fingerprint(s.me, false)] = append(s.lines, n.parent), n.parent
}

// rate is the utility of a state, or in the search for a win its closeness to one.
func (s *search) rate(state *battle.State) int64 {
	if state.Result == battle.Undecided {
		if s.forWin {
			return s.outlookOf(state, s.me).closeness(state, s.me)
		}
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

// samples is how many ways a chance is tried.
const samples = 4

// try plays a node's action on a copy of from. For a chance it goes on from a middling sample, and adds the mean's difference from that to the bias.
func (s *search) try(n *node, from, into *battle.State) bool {
	if from.Cards[n.action.Source].IsBlank() || !s.apply(from.Clone(into), n.action, 0) {
		return false
	}
	if n.rolled = into.Rand != from.Rand; n.rolled && !s.forWin {
		var values [samples]int64
		mean := int64(0)
		for luck := range values {
			s.apply(from.Clone(into), n.action, uint8(luck))
			s.finishAction(into)
			values[luck] = s.rate(into)
			mean += values[luck] / samples
		}
		sorted := values
		slices.Sort(sorted[:])
		n.luck = uint8(slices.Index(values[:], sorted[(samples-1)/2]))
		n.bias += mean - values[n.luck]
		s.apply(from.Clone(into), n.action, n.luck)
	}
	n.random = n.random || n.rolled
	if !s.forWin && into.Active == s.me && s.drew {
		n.bias += int64(into.Side(s.me).Energy) * s.Energy / earlyDraw
	}
	return true
}

// earlyDraw says how little of an energy's price is added for each that is left after a draw, with which the new card might be played.
const earlyDraw = 20

// alwaysWins tries a line that won with chance in it again, to tell whether chance had a part.
func (s *search) alwaysWins(line int32) bool {
	for luck := range uint8(3 * samples) {
		if s.replay(line, &s.scratch, (luck+1)*samples).Result.Winner() != int(s.me) {
			return false
		}
	}
	return true
}
