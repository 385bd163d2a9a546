// Package reach searches real play for a way to each card, event, objective, encounter and ending,
// and to each reward or shop and all that it may give.
//
// It only ever starts a game from a seed and takes legal actions, so whatever it finds has a recording.
// Two kinds of play take turns: wandering at random from states that showed something new, and pursuing
// one goal with a beam of the states that are nearest to it. What is impossible it takes from package flow.
package reach

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// DefaultBudget is how many actions a search may take, unless it is told otherwise.
const DefaultBudget = 3_000_000

// Options say how to search. The same options give the same report.
type Options struct {
	Seed   uint64
	Budget int // in actions
	// Progress, if given, is called now and then.
	Progress func(actions, reached, sought int)
}

// Status is what is known of a goal.
type Status string

const (
	Reached    Status = "reached"
	Impossible Status = "impossible"
	NotFound   Status = "not_found"
)

// Goal is a card, an event, an objective, an encounter, an ending, a pick, or what a pick gives.
type Goal struct {
	Node   flow.ID
	Status Status
	Why    string // it is impossible; or if it was not found, how near play came
	route  route
}

// Steps returns how many actions lead to a goal that was reached.
func (g *Goal) Steps() int { return g.route.steps }

// Report is what a search came to.
type Report struct {
	*flow.Analysis
	Goals   []Goal // by kind, and then as they stand in the files
	Actions int    // all that were taken
	// Stuck is a way to a state with nothing to draw, if play found one, and Dry is that state.
	Stuck *Goal
	Dry   *flow.Gap
}

// Recording returns the play that leads to a goal that was reached.
func (r *Report) Recording(goal *Goal) *save.Recording {
	return bridge.Record(goal.route.begin(r.Content), goal.route.seed, goal.route.picks())
}

// Search looks for everything that is not impossible, until it has all or the budget is spent.
func Search(content *game.Content, options Options) *Report {
	a := flow.Analyse(content)
	return newSearch(a, listGoals(a), options).seek()
}

func (s *search) seek() *Report {
	for round, pursued := uint(1), 0; s.missing > 0 && !s.spent(); round++ {
		s.wander(max(pursued/4, firstWander/int(round), wanderPerGoal*s.missing), nil)
		before := s.Actions
		for _, goal := range s.inOrderOfNeed() {
			if goal.Status == NotFound && !s.spent() {
				// Nobody knows how much patience a goal takes, so each doubling of it gets the same share of the budget.
				s.pursue(goal, min(bits.TrailingZeros(round), highestLevel))
			}
		}
		pursued = s.Actions - before
	}
	if s.mayRunDry && s.Stuck == nil {
		// No goal lies past the last card, and that is where a deck runs dry.
		s.wander(min(s.options.Budget/share, max(s.Actions, firstWander)), nil)
	}
	s.exploring = false
	s.shorten()
	return s.Report
}

const (
	firstWander   = 8000
	wanderPerGoal = 60
	share         = 32 // of the budget, for what is done once all is found
	highestLevel  = 10
)

// inOrderOfNeed lists the goals so that each comes after what it first needs.
func (s *search) inOrderOfNeed() (goals []*Goal) {
	for i := range s.Goals {
		goals = append(goals, &s.Goals[i])
	}
	slices.SortStableFunc(goals, func(a, b *Goal) int { return cmp.Compare(s.Rank(a.Node), s.Rank(b.Node)) })
	return goals
}

var goalKinds = []flow.Kind{
	flow.Card, flow.Event, flow.Objective, flow.Encounter, flow.Ending, flow.Pick, flow.BattleCard, flow.Relic,
}

// listGoals leaves out the endings that the rules give by themselves and no game aims for,
// and the encounters that a story does not name, which are there to be fought alone.
func listGoals(a *flow.Analysis) (goals []Goal) {
	for id := range flow.ID(len(a.Nodes)) {
		n := &a.Nodes[id]
		unaimed := n.Kind == flow.Ending && len(n.Callers) == 0 && (a.Key(id) == game.Stuck || a.Key(id) == game.Drawn && a.Possible(id))
		aside := n.Kind == flow.Encounter && len(n.Callers) == 0 && a.Content.HasStory()
		switch {
		case unaimed || aside || !slices.Contains(goalKinds, n.Kind):
		case a.Possible(id):
			goals = append(goals, Goal{Node: id, Status: NotFound, Why: "the budget ran out before it was looked for"})
		default:
			goals = append(goals, Goal{Node: id, Status: Impossible, Why: a.Explain(id)})
		}
	}
	return goals
}
