package ai

import (
	"cmp"
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rng"
)

// maxDepth is the most actions in a line, not counting answers to its own prompts. A longer turn is planned in parts.
const maxDepth = 32

// none is no node.
const none = -1

// node is an action and the state that it leads to.
type node struct {
	action battle.Action
	parent int32
	is     quality // of its outlook, in a search for a win
	wins   bool    // surely
	luck   uint8   // which sample of a chance this is
	rolled bool    // the action rolled the generator
	random bool    // it or one before it did
	cut    bool    // an EndTurn that only closes a line which could have gone on
	print  uint64  // its state's fingerprint
	bias   int64   // what the line is worth beyond its state: the mean of its chances, and drawing early
	value  int64
	rest   int64         // its value if no more is done, with the turn yet to end
	moves  uint64        // the sum of the keys of the line's moves, which is the same in any order
	state  *battle.State // nil once the shelf is full: the line is then played again when it is needed
}

// pass is one beam search.
type pass struct {
	forWin       bool
	sure         bool // of a search for a win: it drops only the lines that cannot win, and not the unlikely too
	width, depth int
	until        int // nodes
}

// search plans one player's turn. It keeps its buffers from one plan to the next.
type search struct {
	knowledge
	Settings
	thorough bool // somebody waits for this one answer, so the search for a win spares no nodes
	me       battle.ID
	root     battle.State
	rootMove []battle.Action // what is really legal there
	start    int64           // its utility
	rootIs   quality         // of its outlook
	work     int             // its overhead
	racing   bool            // the enemies have no deck
	race     race
	spent    int // nodes

	pass
	nodes       []node
	seen        table[int32] // nodes, by their state's fingerprint
	level, next []int32
	stops       []stop  // the nodes of the beam, at each of which the turn might end
	settled     int32   // nodes below this have been expanded or dropped
	lines       []int32 // the nodes at which the player has no more to do; the first does nothing
	won         int32   // a sure win
	pruned      bool    // whether any line was dropped for want of width
	doubted     bool    // or as unlikely
	sources     int     // how many cards could act in the best state of the level

	winPasses int   // in this search for a win
	nearest   int64 // the least health that a line of those has left to take

	listed   table[struct{}] // the lines that have been tried or put off, by their moves
	gains    table[int64]    // what each move gained when it was last tried, by its key
	putOff   []guess
	reached  int64 // the best value that the move in hand has led to
	likeness []uint64

	shelf   shelf
	frames  []*frame
	scratch battle.State
	future  battle.State
	options []battle.Action
	drew    bool // whether the player drew in the action last applied
	path    []int32
}

func newSearch(content *battle.Content) *search { return &search{knowledge: learn(content)} }

func (s *search) begin(state *battle.State, legal []battle.Action, settings Settings, generator rng.Rand) {
	s.Settings, s.me, s.rootMove, s.spent, s.won = settings, state.ToAct(), legal, 0, none
	state.Blind(&s.root, s.me, legal, generator)
	if s.work, s.racing = overhead(&s.root), state.Deckless && s.me == 1; s.racing {
		s.beginRace()
	} else {
		s.start = s.utility(&s.root, s.me, &s.Weights)
	}
}

// decide returns the last node of the line to play.
func (s *search) decide(nodes int, generator *rng.Rand) int32 {
	switch {
	case s.Level != Beam:
		s.findLines(pass{width: MaxNodes, depth: 1, until: MaxNodes})
	case s.racing:
		// A race has few lines and no bound on its damage, so a search for a win would mostly be the same search again.
		if s.findLines(s.beam(nodes)); !s.mayHaveMissedWin() {
			break
		}
		fallthrough
	default:
		if s.findWin(nodes * 3 / 4); s.won == none {
			s.findLines(s.beam(nodes))
		}
	}
	if s.won != none {
		return s.won
	}
	return s.pick(generator)
}

func (s *search) beam(nodes int) pass {
	return pass{width: int(s.Width), depth: maxDepth, until: s.spent + max(nodes-s.spent, nodes/4)}
}

func (s *search) findLines(p pass) {
	s.run(p)
	s.endLines()
}

// score is a line's gain over doing nothing more.
func (s *search) score(line int32) int64 { return s.nodes[line].value - s.nodes[s.lines[0]].value }

// pick takes any line within the threshold of the best. With no gain to be had, it does nothing.
func (s *search) pick(generator *rng.Rand) int32 {
	best := slices.MaxFunc(s.lines, func(a, b int32) int { return cmp.Compare(s.nodes[a].value, s.nodes[b].value) })
	if s.isOnlyChoice(best) {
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

func (s *search) isOnlyChoice(best int32) bool {
	return s.score(best) == 0 || s.Threshold == battle.Whole || s.nodes[best].wins
}

// mayPick reports whether a line is within the threshold of the best.
func (s *search) mayPick(line, best int32) bool {
	if line == best || s.isOnlyChoice(best) {
		return line == best
	}
	return s.score(line)*battle.Whole >= s.score(best)*int64(s.Threshold)
}

// run follows the most promising lines one action further at each step, and merges those that reach the same state.
func (s *search) run(p pass) {
	s.seen.clear()
	s.listed.clear()
	s.gains.clear()
	s.shelf.clear(&s.root)
	s.pass, s.pruned, s.doubted, s.lines, s.stops = p, false, false, s.lines[:0], s.stops[:0]
	s.nodes, s.level = append(s.nodes[:0], node{parent: none, is: s.rootIs, state: &s.root}), append(s.level[:0], 0)
	if !p.forWin {
		s.nodes[0].rest = s.rate(&s.root)
		s.nodes[0].value = s.nodes[0].rest + s.unspent(&s.root)
		s.addIdleLine()
	}
	s.nodes[0].print = s.root.Fingerprint(s.me, false)
	s.seen.put(s.nodes[0].print, 0)
	for depth := 0; len(s.level) > 0; depth++ {
		s.next, s.putOff, s.settled = s.next[:0], s.putOff[:0], int32(len(s.nodes))
		before, last := s.spent, depth > 0 && (depth == p.depth || s.spent >= p.until)
		for i, n := range s.level {
			if depth > 0 && !p.forWin {
				s.stops = append(s.stops, stop{n, last})
			}
			if !last && s.won == none && (!p.forWin || s.spent < p.until) {
				s.expand(n, i == 0)
			}
		}
		if s.tryBestGuesses(); s.won != none {
			return
		}
		slices.SortFunc(s.next, func(a, b int32) int {
			return cmp.Or(cmp.Compare(s.nodes[b].value, s.nodes[a].value), cmp.Compare(a, b))
		})
		keep := len(s.next)
		if depth+1 < p.depth {
			keep = min(keep, s.affordable((s.spent-before)/len(s.level)))
			for keep > 0 && s.isFarBehind(s.nodes[s.next[keep-1]].value, s.nodes[s.next[0]].value) {
				keep--
			}
		}
		s.pruned = s.pruned || keep < len(s.next)
		s.level, s.next = s.next[:keep], s.level
	}
}

// isFarBehind reports whether a line trails another of its length by too much to be worth following, even in a beam
// with room for it. A wider beam is more patient.
func (s *search) isFarBehind(value, best int64) bool {
	patience := s.UsualCreature() * int64(20+s.width) / 16 // two creatures, at the usual width
	return !s.forWin && !s.racing && s.depth > 1 && best-value > patience
}

// stop is a node at which the turn might end.
type stop struct {
	node int32
	cut  bool // the search went no further from it
}

// endLines really ends the turn after each line that might then be picked, so that what expires or goes off is counted.
func (s *search) endLines() {
	slices.SortFunc(s.stops, func(a, b stop) int {
		return cmp.Or(cmp.Compare(s.nodes[b.node].rest, s.nodes[a.node].rest), cmp.Compare(a.node, b.node))
	})
	idly := s.nodes[s.lines[0]].value
	best, lift := idly, int64(math.MinInt32) // the most that ending the turn has added to a line
	if !s.root.Resolving() {
		lift = idly - s.nodes[0].rest
	}
	for i, at := range s.stops {
		rest := s.nodes[at.node].rest
		if s.won != none || i >= fewestEnded && (rest+lift-idly)*battle.Whole <= (best-idly)*int64(s.Threshold) {
			return
		}
		s.tryMove(node{action: battle.Action{Kind: battle.EndTurn}, parent: at.node, cut: at.cut}, s.stateOf(at.node))
		if s.reached != unreached {
			best, lift = max(best, s.reached), max(lift, s.reached-rest)
		}
	}
}

// fewestEnded is how many lines are ended in any case, since ending the turn may do more for one than for another.
const fewestEnded = 2

// affordable narrows the beam so that the nodes last to the end of the turn. Choices thin out as cards are used, hence the half.
func (s *search) affordable(nodesEach int) int {
	return min(max((s.until-s.spent)/((nodesEach+1)*(s.sources/2+1)), 1), s.width)
}

// plan lists the moves of a line, as far as it is certain.
func (s *search) plan(line int32) (moves []Move) {
	path, state := s.pathTo(line), &s.root
	moves = make([]Move, 0, len(path))
	for i, n := range path {
		step := &s.nodes[n]
		if step.cut {
			break
		}
		a := step.action
		moves = append(moves, Move{state.Fingerprint(s.me, true), a.Kind, a.Source, a.Index, a.Target})
		if step.rolled || i == len(path)-1 {
			break
		}
		if step.state != nil {
			state = step.state
			continue
		}
		if state != &s.scratch {
			state = state.Clone(&s.scratch)
		}
		s.apply(state, a, step.luck)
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

// stateOf returns the state of a node, which may last only until the next call.
func (s *search) stateOf(n int32) *battle.State {
	step := &s.nodes[n]
	if step.state != nil {
		return step.state
	}
	state, from := s.frame(0).state, s.stateOf(step.parent)
	if from != state {
		from.Clone(state)
	}
	s.apply(state, step.action, step.luck)
	return state
}
