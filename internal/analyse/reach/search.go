package reach

import (
	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// route is how a state was come to. Routes share what they have in common.
type route struct {
	origin    *game.Game // where it begins, if not at a new game
	seed      uint64
	encounter int32 // that is fought alone, in a game with no story
	steps     int
	last      *link
}

type link struct {
	before *link
	pick   int32 // a place in Legal
}

func (r route) begin(content *game.Content) *game.Game {
	if r.origin != nil {
		return r.origin.Copy(nil)
	}
	if !content.HasStory() && len(content.Battle.Encounters) > 0 {
		return game.NewFight(content, r.seed, 0, r.encounter)
	}
	return game.New(content, r.seed)
}

func (r route) picks() []int32 {
	picks := make([]int32, r.steps)
	for i, at := r.steps-1, r.last; i >= 0; i, at = i-1, at.before {
		picks[i] = at.pick
	}
	return picks
}

// state is a game in play, and the way to it.
type state struct {
	*game.Game
	route route
}

func (st *state) copyFrom(from *state) { st.Game, st.route = from.Copy(st.Game), from.route }

type search struct {
	*Report
	options Options
	rand    rng.Rand
	origin  *game.Game // of every route, if they are not to begin at a new game

	limit     int  // of Actions
	exploring bool // states are still worth keeping
	mayRunDry bool
	hasRuns   bool
	missing   int
	sought    int
	goalOf    []*Goal             // by node
	nearest   map[flow.ID]int64   // the least distance to each goal that was pursued
	defeats   map[fightAim]uint64 // how often in a row a fight has gone against its aim
	fights    int32               // how many games with no story were begun

	archive archive
	spare   []*state
	legal   []game.Action
}

func newSearch(a *flow.Analysis, goals []Goal, options Options) *search {
	s := &search{
		Report: &Report{Analysis: a, Goals: goals}, options: options, rand: rng.Rand(rng.Derive(options.Seed, 0)),
		goalOf: make([]*Goal, len(a.Nodes)), nearest: map[flow.ID]int64{}, defeats: map[fightAim]uint64{},
		archive: newArchive(a), limit: options.Budget, exploring: true, mayRunDry: a.MayRunDry(),
		hasRuns: a.Content.HasRuns(),
	}
	for i := range s.Goals {
		if s.goalOf[s.Goals[i].Node] = &s.Goals[i]; s.Goals[i].Status == NotFound {
			s.missing++
		}
	}
	s.sought = s.missing
	return s
}

func (s *search) spent() bool { return s.Actions >= s.limit }

// count uses up one action of the budget.
func (s *search) count() {
	const reportEvery = 1 << 15
	if s.Actions++; s.Actions%reportEvery == 0 && s.options.Progress != nil {
		s.options.Progress(s.Actions, s.sought-s.missing, s.sought)
	}
}

// begin starts a game with a new seed. That counts as an action, so that a game that is over at once still uses up the budget.
func (s *search) begin(st *state) {
	// A seed that a person can type, and that any JSON reader keeps whole.
	const seeds = 1_000_000_000
	st.route = route{origin: s.origin, seed: s.rand.Below(seeds)}
	if encounters := int32(len(s.Content.Battle.Encounters)); encounters > 0 && !s.Content.HasStory() {
		st.route.encounter, s.fights = s.fights%encounters, s.fights+1
	}
	st.Game = st.route.begin(s.Content)
	s.count()
	s.observe(st, deck.NoRow)
}

// act takes the action at a place in s.legal, which must be the state's own list.
func (s *search) act(st *state, pick int) {
	answered := st.Deck.Table.Row
	st.Act(s.legal[pick])
	st.route.last, st.route.steps = &link{st.route.last, int32(pick)}, st.route.steps+1
	s.count()
	s.observe(st, answered)
}

// observe notes the goals that the last action reached, and keeps the state if it showed something new.
func (s *search) observe(st *state, answered deck.Row) {
	isNew := false
	for _, e := range st.World.Events {
		switch e.Kind {
		case world.Changed:
			if st.World.Slots[e.Subject].Kind == world.Done {
				achieved, _ := s.Writers(rule.Operand{Slot: world.Slot(e.Subject)})
				s.arrive(achieved[0].By, st)
			}
			isNew = s.archive.isNew(world.Slot(e.Subject), e.To) || isNew
		case world.EventRan:
			isNew = s.arrive(s.Find(flow.Event, e.Subject), st) || isNew
		case world.DeckChanged, world.RelicGained:
			s.observeGain(st, e)
		case world.BattleStarted:
			isNew = s.arrive(s.Find(flow.Encounter, e.Subject), st) || isNew
		}
	}
	switch row := int(st.Deck.Table.Row); {
	case st.Mode == game.ModeDeck && row < s.Content.Deck.Authored:
		isNew = s.arrive(s.Find(flow.Card, int32(row)), st) || isNew
	case st.Mode.Picks():
		isNew = s.observePick(st) || isNew
	case st.Mode == game.ModeOver:
		s.observeEnd(st, answered)
		return
	}
	if isNew && s.exploring {
		s.archive.add(st)
	}
}

func (s *search) observeEnd(st *state, answered deck.Row) {
	if ending := s.FindEnding(st.Ending); ending != flow.None {
		s.arrive(ending, st)
	}
	if (s.Stuck == nil || st.route.steps < s.Stuck.Steps()) && s.RanDry(st.Game) {
		s.Stuck, s.Dry = &Goal{Node: flow.None, Status: Reached, route: st.route}, &flow.Gap{At: flow.None, When: s.DryState(st.Game)}
		if answered != deck.NoRow && int(answered) < s.Content.Deck.Authored {
			s.Dry.At = s.Find(flow.Card, int32(answered))
		}
	}
}

// arrive keeps the shortest route to a node. It reports whether this is the first, and may lead on to more.
func (s *search) arrive(id flow.ID, st *state) (opens bool) {
	goal := s.goalOf[id]
	if goal == nil || goal.Status == Reached && goal.Steps() <= st.route.steps {
		return false
	}
	if goal.Status == NotFound {
		s.missing, opens = s.missing-1, s.mayRunDry
		for _, part := range s.Nodes[id].Children {
			opens = opens || len(s.Nodes[part].Outcome)+len(s.Nodes[part].Children) > 0
		}
	}
	goal.Status, goal.Why, goal.route = Reached, "", st.route
	return opens
}

// borrow returns a state to write over.
func (s *search) borrow() *state {
	if len(s.spare) == 0 {
		return &state{}
	}
	st := s.spare[len(s.spare)-1]
	s.spare = s.spare[:len(s.spare)-1]
	return st
}

func (s *search) clone(from *state) *state {
	st := s.borrow()
	st.copyFrom(from)
	return st
}

func (s *search) giveBack(st *state) { s.spare = append(s.spare, st) }
