package game_test

import (
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/rng"
	"github.com/cardloom/cardloom/internal/rule"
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
	slot, constant int32
	op             rule.Op
}

func plainTests(c rule.Condition) (tests []plainTest) {
	for _, term := range slices.Concat(c...) {
		tests = append(tests, plainTest{int32(term.Left.Slot), term.Right.Constant, term.Op})
	}
	return tests
}

func allHold(tests []plainTest, values []int32) bool {
	for _, t := range tests {
		if !t.op.Compare(values[t.slot], t.constant) {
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
			compare(b, player.act, func(i int) { plainScan(cards, worlds[i%len(worlds)], &player.rand, eligible) })
		})
	}
}

func BenchmarkDeckLoad(b *testing.B) {
	for _, scale := range []int{1, 10, 100} {
		b.Run(fmt.Sprint(883*scale, "-cards"), func(b *testing.B) {
			files := testkit.WorkloadDeck(b, scale)
			for b.Loop() {
				files.Compile(b)
			}
			b.ReportMetric(float64(b.Elapsed())/float64(b.N*883*scale), "ns/card")
		})
	}
}
