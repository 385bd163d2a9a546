package game_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/lab/sim"
	"github.com/cardloom/cardloom/internal/testkit"
)

// compareSim times a whole simulation, with its statistics and its report, and a baseline in turn. It sets the time of
// the baseline against that of the simulation for each card that was drawn or request that was answered.
func compareSim(b *testing.B, content *game.Content, runs, baselines int, baseline func(i int)) {
	plan := sim.Plan{Runs: runs, Turns: sim.UsualTurns, Seed: 1}
	var simulating, scanning time.Duration
	var actions, picks int64
	for b.Loop() {
		start := time.Now()
		report, err := sim.Simulate(b.Context(), sim.Local{Workers: 1}, content, plan, target.Set{}, nil)
		if err != nil {
			b.Fatal(err)
		}
		middle := time.Now()
		for i := range baselines {
			baseline(i)
		}
		simulating, scanning = simulating+middle.Sub(start), scanning+time.Since(middle)
		actions, picks = actions+report.Actions, picks+int64(picksPerAction(content)*float64(report.Actions))
	}
	perPick, perScan := float64(simulating)/float64(picks), float64(scanning)/float64(b.N*baselines)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(simulating)/float64(actions), "ns/action")
	b.ReportMetric(perScan, "ns/scan")
	b.ReportMetric(perScan/perPick, "x-scan")
}

func picksPerAction(content *game.Content) float64 {
	if content.HasCards() {
		return 1
	}
	const actions = 4000
	player, picks := &randomPlayer{Game: game.New(content, 1)}, 0
	player.BeforePick = func(scheduler.Request) { picks++ }
	for range actions {
		player.act()
	}
	return float64(picks) / actions
}

// BenchmarkShapes sets `sim` of each shape against a scan that only weighs every card or event, in states of real play.
func BenchmarkShapes(b *testing.B) {
	for _, shape := range testkit.Shapes {
		for _, size := range []int{1000, 10_000} {
			b.Run(fmt.Sprint(shape.Name, "-", size), func(b *testing.B) {
				content := shape.Files(size).Compile(b)
				worlds, requests := visitedStates(content)
				if content.HasCards() {
					compareSim(b, content, 200, len(worlds), func(i int) { weighCards(content, worlds[i]) })
				} else {
					scan := func(i int) { weighEvents(content, worlds[i], requests[i]) }
					compareSim(b, content, 25, len(worlds), scan)
				}
			})
		}
	}
}

// visitedStates returns worlds from all along one run, and in a game of events the last request before each.
func visitedStates(content *game.Content) (worlds []*world.State, requests []scheduler.Request) {
	player, last := &randomPlayer{Game: game.New(content, 1)}, scheduler.Request{}
	player.BeforePick = func(r scheduler.Request) { last = r }
	for player.Deck.Turns() < sim.UsualTurns {
		for until := player.Deck.Turns() + 10; player.Deck.Turns() < until; {
			player.act()
		}
		for range player.rand.Index(8) { // or every request would be the end of a turn
			player.act()
		}
		w := world.Of(content.Schema, slices.Clone(player.World.Values))
		worlds, requests = append(worlds, w), append(requests, last)
	}
	return worlds, requests
}

func weighCards(content *game.Content, w *world.State) (total int64) {
	for row := range content.Deck.Authored {
		card := &content.Deck.Cards[row]
		if !card.Drawable() {
			continue
		}
		first, last := card.Speaker, card.Speaker
		if card.Speaker == deck.Anyone {
			first, last = 0, world.Who(len(w.Cast)-1)
		}
		for who := first; who <= last; who++ {
			if !w.Present(who) || !card.Condition.Holds(w, rule.Actors{who}) {
				continue
			} else if card.WeightAmount == nil {
				total += int64(card.Weight)
				break
			}
			total += card.WeightAmount.Value(w, nil, rule.Actors{who})
		}
	}
	return total
}

func weighEvents(content *game.Content, w *world.State, request scheduler.Request) (total exact.Decimal) {
	var room scheduler.Company
	hero := append(rule.Actors(room[:0]), request.Hero)
	now := func(number exact.Decimal, amount *rule.Formula) exact.Decimal {
		if amount == nil {
			return number
		}
		return amount.Exact(w, nil, hero).Decimal()
	}
	for i := range content.Events.Events {
		event, score, multiplier := &content.Events.Events[i], exact.Decimal{}, exact.One
		for j := 0; j < len(event.Conditions) && multiplier.Digits != 0; j++ {
			c := &event.Conditions[j]
			effect := &c.Failure
			if c.Kind == scheduler.OnAction && c.Action == request.Action ||
				c.Kind == scheduler.OnWorld && c.Test.Holds(w, hero) {
				effect = &c.Success
			}
			score = score.Add(now(effect.Score, effect.ScoreAmount))
			multiplier = multiplier.Mul(now(effect.Multiplier, effect.MultiplierAmount))
		}
		if multiplier.Digits != 0 && canFill(w, event.Roles, hero) {
			total = total.Add(score.Mul(multiplier))
		}
	}
	return total
}

// canFill stops at the first way that it finds.
func canFill(w *world.State, roles []scheduler.Role, company rule.Actors) bool {
	for who := world.Who(0); len(roles) > 0 && int(who) < len(w.Cast); who++ {
		if w.Present(who) && !slices.Contains(company, who) &&
			roles[0].Test.Holds(w, append(company, who)) && canFill(w, roles[1:], append(company, who)) {
			return true
		}
	}
	return len(roles) == 0
}
