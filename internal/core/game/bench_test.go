package game_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/lab/sim"
	"github.com/cardloom/cardloom/internal/testkit"
)

// randomPlayer plays whole turns: it lists the actions, picks one and executes it.
type randomPlayer struct {
	*game.Game
	rand  rng.Rand
	legal []game.Action
}

func (p *randomPlayer) act() {
	p.legal = p.Legal(p.legal[:0])
	p.Act(p.legal[p.rand.Index(len(p.legal))])
}

// plainTest is a comparison compiled as tightly as a scan could want, so that the baseline is a fair one.
type plainTest struct {
	slot, low int32
	span      uint32
}

func plainTests(c rule.Condition) (tests []plainTest) {
	for term := range c.Terms {
		limit, _ := term.Limit()
		low, high := int32(-world.MaxValue), limit.Number-1
		if limit.Op == rule.Above { // the workloads have only that and Below
			low, high = limit.Number+1, world.MaxValue
		}
		tests = append(tests, plainTest{int32(limit.Subject.Slot), low, rule.Spread(low, high)})
	}
	return tests
}

func allHold(tests []plainTest, values []int32) bool {
	for _, t := range tests {
		if uint32(values[t.slot]-t.low) > t.span {
			return false
		}
	}
	return true
}

type plainCard struct {
	tests       []plainTest
	weight      uint64
	lockedUntil int32
}

// plainScan is the draw alone: filter, sum, roll and walk.
func plainScan(cards []plainCard, values []int32, r *rng.Rand, eligible []int32) int32 {
	total := uint64(0)
	for i := range cards {
		if card := &cards[i]; card.lockedUntil <= values[1] && allHold(card.tests, values) {
			eligible, total = append(eligible, int32(i)), total+card.weight
		}
	}
	roll := r.Below(total)
	for _, i := range eligible {
		if roll < cards[i].weight {
			return i
		}
		roll -= cards[i].weight
	}
	return -1
}

// visitedWorlds records the variables of successive turns, so that a baseline meets the states that play does.
func visitedWorlds(p *randomPlayer, turn func()) [][]int32 {
	worlds := make([][]int32, 256)
	for i := range worlds {
		turn()
		worlds[i] = slices.Clone(p.World.Values)
	}
	return worlds
}

// compare times a turn and its baseline in alternating slices, so that a busy machine slows both alike.
func compare(b *testing.B, turn func(), baseline func(i int)) {
	const turnsPerSlice, baselinesPerSlice = 20_000, 1024
	var turns, baselines time.Duration
	b.ReportAllocs()
	for b.Loop() {
		start := time.Now()
		for range turnsPerSlice {
			turn()
		}
		middle := time.Now()
		for i := range baselinesPerSlice {
			baseline(i)
		}
		turns, baselines = turns+middle.Sub(start), baselines+time.Since(middle)
	}
	perTurn, perBaseline := float64(turns)/float64(b.N*turnsPerSlice), float64(baselines)/float64(b.N*baselinesPerSlice)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(perTurn, "ns/turn")
	b.ReportMetric(perBaseline, "ns/scan")
	b.ReportMetric(perBaseline/perTurn, "x-scan")
}

func BenchmarkDeckTurn(b *testing.B) {
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprint(883*scale, "-cards"), func(b *testing.B) {
			content := testkit.WorkloadDeck(b, scale).Compile(b)
			player := &randomPlayer{Game: game.New(content, 1)}
			var cards []plainCard
			for _, card := range content.Deck.Cards[:content.Deck.Authored] {
				cards = append(cards, plainCard{tests: plainTests(card.Condition), weight: card.Weight})
			}
			worlds, eligible := visitedWorlds(player, player.act), make([]int32, 0, len(cards))
			scan := func(i int) { plainScan(cards, worlds[i%len(worlds)], &player.rand, eligible) }
			b.Run("alone", func(b *testing.B) { compare(b, player.act, scan) })
			b.Run("in-sim", func(b *testing.B) { compareSim(b, content, sim.UsualRuns, 50_000/scale, scan) })
		})
	}
}

// Its baseline works out every condition and every weight, as a deck with no watchlist would.
func BenchmarkAmountsTurn(b *testing.B) {
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprint(883*scale, "-cards"), func(b *testing.B) {
			content := testkit.WorkloadAmounts(scale).Compile(b)
			player := &randomPlayer{Game: game.New(content, 1)}
			worlds, w := visitedWorlds(player, player.act), world.New(content.Schema)
			compare(b, player.act, func(i int) {
				w.Values = worlds[i%len(worlds)]
				total := uint64(1)
				for row := range content.Deck.Authored {
					switch card := &content.Deck.Cards[row]; {
					case !card.Condition.Holds(w, nil):
					case card.WeightAmount != nil:
						total += uint64(card.WeightAmount.Value(w, nil, nil))
					default:
						total += card.Weight
					}
				}
				player.rand.Below(total)
			})
		})
	}
}

type plainEvent struct {
	action   scheduler.ActionID
	tests    []plainTest
	priority int64
	score    uint64
}

// plainPick is the pick alone: filter, keep the highest priority, sum, roll and walk.
func plainPick(events []plainEvent, action scheduler.ActionID, values []int32, r *rng.Rand, eligible []int32) int32 {
	var total uint64
	var top int64
	for i := range events {
		event := &events[i]
		if event.action != action || !allHold(event.tests, values) || event.priority < top {
			continue
		}
		if event.priority > top {
			top, total, eligible = event.priority, 0, eligible[:0]
		}
		eligible, total = append(eligible, int32(i)), total+event.score
	}
	roll := r.Below(total)
	for _, i := range eligible {
		if roll < events[i].score {
			return i
		}
		roll -= events[i].score
	}
	return -1
}

// turn ends the turn of a game with no cards, and answers its events.
func (p *randomPlayer) turn() {
	for start := p.Deck.Turns(); p.Deck.Turns() == start; {
		p.act()
	}
}

func BenchmarkEventTurn(b *testing.B) {
	for _, scale := range []int{1, 10} {
		b.Run(fmt.Sprint(1000*scale, "-events"), func(b *testing.B) {
			content := testkit.WorkloadEvents(b, scale).Compile(b)
			player := &randomPlayer{Game: game.New(content, 1)}
			var events []plainEvent
			for _, event := range content.Events.Events {
				action, state := event.Conditions[0], event.Conditions[1]
				events = append(events, plainEvent{action.Action, plainTests(state.Test), state.Success.Priority.Scaled(0), uint64(state.Success.Score.Scaled(0))})
			}
			worlds, eligible := visitedWorlds(player, player.turn), make([]int32, 0, len(events))
			scan := func(i int) {
				plainPick(events, scheduler.EndOfTurn, worlds[i%len(worlds)], &player.rand, eligible)
			}
			b.Run("alone", func(b *testing.B) { compare(b, player.turn, scan) })
			b.Run("in-sim", func(b *testing.B) { compareSim(b, content, sim.UsualRuns, 50_000/scale, scan) })
		})
	}
}

func BenchmarkDeckLoad(b *testing.B)  { benchmarkLoad(b, 883, "card", testkit.WorkloadDeck) }
func BenchmarkEventLoad(b *testing.B) { benchmarkLoad(b, 1000, "event", testkit.WorkloadEvents) }

func benchmarkLoad(b *testing.B, size int, unit string, workload func(testing.TB, int) testkit.Files) {
	for _, scale := range []int{1, 10, 100} {
		b.Run(fmt.Sprint(size*scale, "-", unit, "s"), func(b *testing.B) {
			files := workload(b, scale)
			for b.Loop() {
				files.Compile(b)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*size*scale), "ns/"+unit)
		})
	}
}
