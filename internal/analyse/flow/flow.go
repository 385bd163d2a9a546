// Package flow works out, without playing, what can never happen in a game, and why.
//
// It gives each slot a set of values that holds all that the slot can take, and marks each
// node that might happen. The two grow from the start of the game until neither changes. What
// is then unmarked is impossible; what is marked may still be, since slots are followed one by one.
package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Analysis is what is known of a game. It is not for several goroutines at once.
type Analysis struct {
	*Graph
	schema *world.Schema
	solver solver // over the values that play can give
	limits solver // over all that the slots could hold

	readers      [][]ID      // by place: the nodes to look at again when it grows
	guessed      []bool      // by place: a write to it is in a branch, or only the bounds of its amount are known
	answerers    map[ID][]ID // by Action: the events that name it
	heroSets     [anyoneAtAll + 1][]world.Who
	heroSetOf    []heroSet // by node
	everyone     []world.Who
	isCause      []bool // by row
	locks        []bool // by row: whether it can be locked or destroyed
	outranks     map[entrance][]ID
	rivals       map[ID][]rival // by Pool or Action, or None for the deck
	contenders   map[ID][]rival // by Action: all of its rivals, not only the strongest
	effectWrites []*Write
	leads        []lead
	readAtDeath  map[world.Slot]bool // what an objective or an amount can read between an epitaph and the new reign
	fixpoint

	// Worked out when first asked for.
	available   []rule.Condition          // by node
	someoneFits map[speakerNeed]rule.Term // nil unless the game has more than mostCastings
	suitableFor map[partTests][]world.Who
	reasons     map[ID]*Reason
	missing     map[Aim][]ID
	roots       map[ID]ID
	trial       *trial
}

// entrance is one way to a card or an event: through a Pool, or with None by the deck's or the scheduler's own choice.
type entrance struct{ node, through ID }

// fixpoint is what grows.
type fixpoint struct {
	live, called, queued []bool  // by node
	rank                 []int32 // by node: how many were found before it
	found                int32
	queue                []ID
	anyAction            []ID     // the events, not yet found, that may answer an action that they do not name
	growth               []growth // by slot
	grown                []world.Slot
	gains                map[gainer]int64
	settled              []Values // the solver's values at the end, with nothing narrowed
	dying, reigns        bool     // a pillar can reach an end; a reign can end
}

// mostPasses bounds how often the analysis starts again, having found more that is always outranked.
const mostPasses = 3

// Analyse follows a game from its start.
func Analyse(content *game.Content) *Analysis {
	a := &Analysis{Graph: newGraph(content), schema: content.Schema, outranks: map[entrance][]ID{}}
	a.reasons, a.missing, a.roots = map[ID]*Reason{}, map[Aim][]ID{}, map[ID]ID{}
	a.limits = solver{schema: a.schema, values: lists.Map(a.schema.Slots, limitsOf)}
	if hasTooManyCastings(content.Deck.Cards, len(content.Schema.Cast)) {
		a.someoneFits = map[speakerNeed]rule.Term{}
	}
	a.isCause, a.available = make([]bool, content.Deck.Authored), make([]rule.Condition, a.first[Event])
	for _, row := range content.Deck.Causes() {
		a.isCause[row] = true
	}
	a.locks, a.leads = a.lockable(), a.findLeads()
	a.findReaders()
	a.findHeroes()
	a.spread()
	// That one card always comes before another is known only once the values are, and may rule out more.
	for pass := 1; pass < mostPasses && a.findOutranked(); pass++ {
		before := a.settled
		if a.spread(); slices.Equal(before, a.settled) {
			break
		}
	}
	a.findDominant()
	return a
}

// Possible reports whether a node might happen. If not, it never does.
func (a *Analysis) Possible(id ID) bool { return a.live[id] }

// Rank orders the possible nodes, so that each comes after all that it first needs.
func (a *Analysis) Rank(id ID) int32 { return a.rank[id] }

// Values returns a set with every value that a slot has whenever a condition reads it.
func (a *Analysis) Values(slot world.Slot) Values { return a.solver.values[slot] }

// Matters reports whether any rule reads a slot.
func (a *Analysis) Matters(slot world.Slot) bool {
	return len(a.readers[slot])+len(a.readers[a.placeOf(a.fieldOf(slot))]) > 0
}

// spread finds the fixpoint. Values grow only once no node is waiting, so that many writes wake a slot's readers once.
func (a *Analysis) spread() {
	const pillarsEvery = 256
	count := len(a.Nodes)
	a.fixpoint = fixpoint{
		live: make([]bool, count), called: make([]bool, count), queued: make([]bool, count), rank: make([]int32, count),
		queue: make([]ID, 0, count), gains: map[gainer]int64{},
	}
	a.startValues()
	defer func() { a.settled = slices.Clone(a.solver.values) }()
	if stuck := a.FindEnding(game.Stuck); stuck != None {
		a.live[stuck] = true // the rules give it, with no end:
	}
	if !a.Content.HasStory() {
		a.markFights()
		return
	}
	for id := range a.ofKind(Action) {
		a.called[id] = a.Nodes[id].Index == int32(scheduler.EndOfTurn) || a.IsOffered(id)
	}
	a.anyAction = lists.Filter(slices.Collect(a.ofKind(Event)), func(id ID) bool { return answersAny(a.Event(id)) })
	a.called[a.Find(Opening, 0)] = true
	for id := range ID(count) {
		a.wake(id)
	}
	for len(a.queue) > 0 {
		for i := 0; i < len(a.queue); i++ {
			// Most answers move a pillar, and once that has all its values they need not be looked at.
			if a.visit(a.queue[i]); i%pillarsEvery == 0 {
				for pillar := range world.Slot(len(a.schema.Pillars)) {
					a.publish(world.FirstPillar + pillar)
				}
			}
		}
		a.queue = a.queue[:0]
		a.commit()
	}
}

// IsOffered reports whether the player can give an Action to a hero, as in a game with no cards.
func (g *Graph) IsOffered(action ID) bool {
	index, actions := int(g.Nodes[action].Index), g.Content.Events.Actions
	return !g.Content.HasCards() && index < len(actions) && actions[index].Offered
}

// markFights is all there is to a game with no story: any encounter can be fought alone, and no outcome runs.
func (a *Analysis) markFights() {
	for id := range a.ofKind(Encounter) {
		a.live[id] = true
	}
	for _, name := range []string{game.Won, game.Lost, game.Drawn} {
		if id := a.FindEnding(name); id != None {
			a.live[id] = true
		}
	}
}

func (a *Analysis) wake(id ID) {
	if !a.queued[id] {
		a.queued[id], a.queue = true, append(a.queue, id)
	}
}

func (a *Analysis) visit(id ID) {
	n, first := &a.Nodes[id], !a.live[id]
	if a.queued[id] = false; first && !a.canHappen(id) {
		return
	}
	for i := range n.Writes {
		if w := &n.Writes[i]; w.If == id || a.live[w.If] {
			a.apply(w, first)
		}
	}
	if n.Kind == Card {
		a.vote(a.Card(id))
	}
	if !first {
		return
	}
	a.live[id], a.rank[id], a.found = true, a.found, a.found+1
	for _, child := range n.Children {
		a.wake(child)
	}
	for _, branch := range n.Branches {
		a.wake(branch)
	}
	for _, call := range n.Calls {
		if call.If == id {
			a.call(call)
		}
	}
	switch {
	case n.Kind == Branch:
		a.enterBranch(n.Fork)
	case n.Kind == Action:
		a.anyAction = slices.DeleteFunc(a.anyAction, a.Possible)
		for _, event := range slices.Concat(a.answerers[id], a.anyAction) {
			a.wake(event)
		}
	case n.Kind == Card && a.Card(id).Epitaph:
		a.endReigns()
	}
}

func (a *Analysis) call(call Call) {
	if !a.called[call.To] && a.overruled(call) == nil {
		a.called[call.To] = true
		a.wake(call.To)
	}
}

func (a *Analysis) canHappen(id ID) bool {
	n := &a.Nodes[id]
	if n.Parent != None && !a.live[n.Parent] || a.barred(id) {
		return false
	}
	switch n.Kind {
	case Card:
		return a.called[id] || a.hasEntrance(id) && a.canShow(id)
	case Event:
		return (a.called[id] || len(a.Offers(id)) > 0) && a.unfillable(id) < 0
	case Objective:
		parent := a.Content.Deck.Objectives[n.Index].Parent
		return (parent == world.Nothing || a.Values(parent).High > 0) && a.canHold(id, Claim{Condition: n.Condition})
	case Effect, Choice, Result:
		return a.canHold(id, Claim{Condition: n.Condition})
	case Branch:
		return a.canHold(id, a.branchNeeds(id)...)
	case Pick:
		return a.called[id] && a.hasStock(id)
	case BattleCard, Relic:
		return slices.ContainsFunc(n.Pools, a.Possible)
	}
	return n.Parent != None || a.called[id]
}

// barred reports whether a node is an answer that its card does not allow, or a result with no weight.
func (a *Analysis) barred(id ID) bool {
	switch n := &a.Nodes[id]; n.Kind {
	case Side:
		return int32(a.Card(n.Parent).Only) == 2*n.Index-1
	case Result:
		return a.Event(a.Top(id)).Choices[a.Nodes[n.Parent].Index].Results[n.Index].Weight.IsZero()
	}
	return false
}
