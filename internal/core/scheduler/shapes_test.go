package scheduler_test

import (
	"fmt"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/testkit"
)

// plainCast makes the rolls that Cast must: one among a list of all the ways to fill the roles that bear on each other,
// then one for each of the others, and all again after a clash.
func plainCast(w *world.State, event *scheduler.Event, hero world.Who, r rng.Rand) scheduler.Company {
	ways, spare := []scheduler.Company{scheduler.Alone(hero)}, make([][]world.Who, len(event.Roles))
	fillings := func(way scheduler.Company, role int, test func(scheduler.Company) bool) (fit []world.Who) {
		for who := range world.Who(len(w.Cast)) {
			with := way
			if with[1+role] = who; w.Present(who) && !slices.Contains(way[:], who) && test(with) {
				fit = append(fit, who)
			}
		}
		return fit
	}
	for i, role := range event.Roles {
		holds := func(c scheduler.Company) bool { return role.Test.Holds(w, c[:]) }
		if fit := fillings(scheduler.Alone(hero), i, holds); !role.Linked && len(fit) >= len(event.Roles) {
			spare[i] = fit
			continue
		}
		var longer []scheduler.Company
		for _, way := range ways {
			for _, way[1+i] = range fillings(way, i, holds) {
				longer = append(longer, way)
			}
		}
		ways = longer
	}
again:
	for {
		way := ways[r.Index(len(ways))]
		for i, fit := range spare {
			if fit == nil {
				continue
			}
			who := fit[r.Index(len(fit))]
			if slices.Contains(way[:], who) {
				continue again
			}
			way[1+i] = who
		}
		return way
	}
}

func TestGamesOfEveryShapePickAsAPlainSchedulerDoes(t *testing.T) {
	for _, shape := range testkit.Shapes {
		content, player, picks := shape.Files(200).Compile(t), rng.Rand(1), 0
		if !content.HasEvents() {
			continue
		}
		for step, g := range testkit.Wander(t, content, 1, 300) {
			action, heroes := player.Index(len(g.Scheduler.Actions)), g.Heroes()
			request := scheduler.Request{
				Action: scheduler.ActionID(action), Name: g.Scheduler.Actions[action].Name,
				Hero: heroes[player.Index(len(heroes))],
			}
			if events, _ := pickBothWays(t, fmt.Sprint(shape.Name, ", step ", step), g, request); len(events) > 1 {
				picks++
			}
		}
		if picks < 100 {
			t.Errorf("%s: only %d requests had rivals, too few to show anything", shape.Name, picks)
		}
	}
}
