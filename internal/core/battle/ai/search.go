package ai

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// maxDepth is the most actions in a line, not counting answers to its own prompts. A longer turn is planned in parts.
const maxDepth = 32

// none is no node.
const none = -1

// node is an action and the state that it leads to. States are not kept: playing a line again costs less than its children do.
type node struct {
	action battle.Action
	parent int32
	luck   uint8 // which sample of a chance this is
	rolled bool  // the action rolled the generator
	random bool  // it or one before it did
	cut    bool  // an EndTurn that only closes a line which could have gone on
	bias   int64 // what the line is worth beyond its state: the mean of its chances, and drawing early
	value  int64
}

// pass is one beam search.
type pass struct {
	forWin       bool
	width, depth int
	until        int // nodes
}

// search plans one player's turn. It keeps its buffers from one plan to the next.
type search struct {
	knowledge
	Settings
	me       battle.ID
	root     battle.State
	rootMove []battle.Action // what is really legal there
	start    int64           // its utility
	work     int             // its overhead
	spent    int             // nodes

	pass
	nodes       []node
	seen        map[uint64]int32
	level, next []int32
	settled     int32   // nodes below this have been expanded or dropped
	lines       []int32 // the nodes at which the player has no more to do; the first does nothing
	won         int32   // a sure win
	pruned      bool    // whether any line was dropped for want of width
	sources     int     // how many cards could act in the best state of the level

	frames  []*frame
	scratch battle.State
	future  battle.State
	options []battle.Action
	drew    bool // whether the player drew in the action last applied
	path    []int32
}

func newSearch(content *battle.Content) *search {
	return &search{knowledge: learn(content), seen: map[uint64]int32{}}
}

func (s *search) begin(state *battle.State, legal []battle.Action, settings Settings, generator rng.Rand) {
	s.Settings, s.me, s.rootMove, s.spent, s.won = settings, state.ToAct(), legal, 0, none
	state.Blind(&s.root, s.me, legal, generator)
	s.start, s.work = s.utility(&s.root, s.me, &s.Weights), overhead(&s.root)
}

// decide returns the last node of the line to play.
func (s *search) decide(nodes int, generator *rng.Rand) int32 {
	best := pass{width: MaxNodes, depth: 1, until: MaxNodes}
	if s.Level == Beam {
		if s.findWin(nodes * 3 / 4); s.won != none {
			return s.won
		}
		best = pass{width: int(s.Width), depth: maxDepth, until: s.spent + max(nodes-s.spent, nodes/4)}
	}
	if s.run(best); s.won != none {
		return s.won
	}
	return s.pick(generator)
}

// score is a line's gain over doing nothing more.
func (s *search) score(line int32) int64 { return s.nodes[line].value - s.nodes[s.lines[0]].value }

// pick takes any line within the threshold of the best. With no gain to be had, it does nothing.
func (s *search) pick(generator *rng.Rand) int32 {
	best := slices.MaxFunc(s.lines, func(a, b int32) int { return cmp.Compare(s.nodes[a].value, s.nodes[b].value) })
	if s.score(best) == 0 || s.Threshold == battle.Whole {
		return best
	}
	s.next = s.next[:0]
	for _, line := range s.lines {
		if s.mayPick(line, best) {
			s.next = append(s.next, line)
		}
	}
	line := s.next[generator.Index(len(s.next))]
	// A lesser line is another way to play, and no reason to leave a free attack unmade. So it looks again before it ends the turn.
	if last := &s.nodes[line]; line != best && last.parent != 0 && last.action.Kind == battle.EndTurn {
		last.cut = true
	}
	return line
}

// mayPick reports whether a line is within the threshold of the best.
func (s *search) mayPick(line, best int32) bool {
	if line == best || s.score(best) == 0 || s.Threshold == battle.Whole {
		return line == best
	}
	return s.score(line)*battle.Whole >= s.score(best)*int64(s.Threshold)
}

// run follows the most promising lines one action further at each step, and merges those that reach the same state.
func (s *search) run(p pass) {
	clear(s.seen)
	s.pass, s.pruned, s.lines = p, false, s.lines[:0]
	s.nodes, s.level = append(s.nodes[:0], node{parent: none}), append(s.level[:0], 0)
	if !p.forWin {
		s.addIdleLine()
	}
	s.seen[s.root.Fingerprint(s.me, false)] = 0
	for depth := 0; len(s.level) > 0 && s.won == none; depth++ {
		s.next, s.settled = s.next[:0], int32(len(s.nodes))
		before, closing := s.spent, depth > 0 && (depth == p.depth || s.spent >= p.until)
		if closing && p.forWin {
			return
		}
		for i, n := range s.level {
			if s.won != none || p.forWin && s.spent >= p.until {
				return
			}
			s.expand(n, closing, i == 0)
		}
		slices.SortStableFunc(s.next, func(a, b int32) int { return cmp.Compare(s.nodes[b].value, s.nodes[a].value) })
		keep := len(s.next)
		if depth+1 < p.depth {
			keep = min(keep, s.affordable((s.spent-before)/len(s.level)))
		}
		s.pruned = s.pruned || keep < len(s.next)
		s.level, s.next = s.next[:keep], s.level
	}
}

// affordable narrows the beam so that the nodes last to the end of the turn. Choices thin out as cards are used, hence the half.
func (s *search) affordable(nodesEach int) int {
	return min(max((s.until-s.spent)/((nodesEach+1)*(s.sources/2+1)), 1), s.width)
}

// plan lists the moves of a line, as far as it is certain.
func (s *search) plan(line int32) (moves []Move) {
	state := s.root.Clone(&s.scratch)
	for _, n := range s.pathTo(line) {
		step := &s.nodes[n]
		if step.cut {
			break
		}
		a := step.action
		moves = append(moves, Move{state.Fingerprint(s.me, true), a.Kind, a.Source, a.Index, a.Target})
		if s.apply(state, a, step.luck); step.rolled {
			break
		}
	}
	return moves
}

// pathTo returns the nodes of a line, without the root. It lasts until the next call.
func (s *search) pathTo(line int32) []int32 {
	s.path = s.path[:0]
	for ; line > 0; line = s.nodes[line].parent {
		s.path = append(s.path, line)
	}
	slices.Reverse(s.path)
	return s.path
}

// replay plays a line on a copy of the root. With a luck other than 0 its chances fall differently, and it stops where that makes an action illegal.
func (s *search) replay(line int32, into *battle.State, luck uint8) *battle.State {
	s.root.Clone(into)
	for _, n := range s.pathTo(line) {
		if step := &s.nodes[n]; !s.apply(into, step.action, step.luck+luck) {
			break
		}
	}
	return into
}
