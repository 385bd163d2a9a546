package reach

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// Way is play that leads to one goal.
type Way struct {
	*save.Recording
	Anew bool // it begins at a new game
}

// onwardShare is the part of the budget that may go on looking from a game in play, whose rolls are fixed.
const onwardShare = 8

// WayTo searches for one goal, named by its kind and key: onward from a game in play if it is given one, and then from new games.
// The error reads on from the goal's name, and says why it is impossible, or how near play came.
func WayTo(ctx context.Context, a *flow.Analysis, kind, key string, from *game.Game, options Options) (Way, error) {
	goals := listGoals(a)
	at := slices.IndexFunc(goals, func(g Goal) bool { return a.Nodes[g.Node].Kind.String() == kind && a.Key(g.Node) == key })
	if at < 0 {
		return Way{}, errors.New("is no part of the story")
	}
	if goals[at].Status == Impossible {
		return Way{}, fmt.Errorf("can never come: %s", goals[at].Why)
	}
	seek := func(origin *game.Game, budget int) (*Report, *Goal) {
		s := newSearch(a, []Goal{goals[at]}, Options{Seed: options.Seed, Budget: budget})
		s.origin, s.mayRunDry = origin, false
		s.options.Progress = func(actions, reached, sought int) {
			if ctx.Err() != nil {
				s.limit = 0
			} else if options.Progress != nil {
				options.Progress(actions, reached, sought)
			}
		}
		return s.seek(), &s.Goals[0]
	}
	// The analysis knows no name that an author has added in play.
	if from != nil && from.Mode != game.ModeOver && !from.Fight.Alone && len(from.World.Slots) == len(a.Content.Schema.Slots) {
		if report, goal := seek(from, options.Budget/onwardShare); goal.Status == Reached {
			return Way{Recording: report.Recording(goal)}, ctx.Err()
		}
	}
	report, goal := seek(nil, options.Budget)
	if goal.Status != Reached {
		return Way{}, fmt.Errorf("was not reached in %d actions: %s", report.Actions, goal.Why)
	}
	return Way{report.Recording(goal), true}, ctx.Err()
}
