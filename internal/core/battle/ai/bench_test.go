package ai_test

import (
	"maps"
	"runtime"
	"slices"
	"testing"
	"time"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

// baseline times the actions of random play on the locm mirror, the cheapest that there are.
// It takes turns with the work that it is compared with, so that a busy machine slows both alike.
type baseline struct {
	fight   *game.Fight
	player  ai.Player
	spent   time.Duration
	actions int
}

func newBaseline(b *testing.B) *baseline {
	return &baseline{fight: &game.New(testkit.Load(b, testkit.Shared(b, "conformance/locm")), 1).Fight, player: ai.Player{Level: ai.Random}}
}

func (l *baseline) play() {
	start := time.Now()
	for range 20 {
		for l.fight.Restart(uint64(l.actions)); l.fight.State.Result == battle.Undecided; l.actions++ {
			l.fight.State.Execute(l.player.Choose(l.fight.State))
		}
	}
	l.spent += time.Since(start)
}

func (l *baseline) inActions(d time.Duration) float64 {
	return float64(d) * float64(l.actions) / float64(l.spent)
}

// timeTurn plays the active player's turn, with every plan that it makes.
func timeTurn(s *battle.State, players *[2]ai.Player) time.Duration {
	start := time.Now()
	for turn := s.Turn; s.Result == battle.Undecided && s.Turn == turn; {
		s.Execute(players[s.ToAct()-1].Choose(s))
	}
	return time.Since(start)
}

func eachSetOfCards(b *testing.B, measure func(*testing.B, *game.Content)) {
	b.Run("locm", func(b *testing.B) { measure(b, testkit.Load(b, testkit.Shared(b, "conformance/locm"))) })
	b.Run("skirmish", func(b *testing.B) { measure(b, testkit.Load(b, testkit.Root(b, "examples/skirmish"))) })
}

// BenchmarkTurn plays whole fights, beam against beam.
func BenchmarkTurn(b *testing.B) {
	eachSetOfCards(b, func(b *testing.B, content *game.Content) {
		base, players := newBaseline(b), &[2]ai.Player{{Use: &ai.Usual}, {Use: &ai.Usual}}
		var turns []time.Duration
		for seed := 0; b.Loop(); seed++ {
			base.play()
			character := battle.DefID(1 + len(content.Battle.Cards) + seed%len(content.Battle.Characters))
			s := game.NewFight(content, uint64(seed), character, int32(seed%len(content.Battle.Encounters))).Fight.State
			for s.Result == battle.Undecided {
				turns = append(turns, timeTurn(s, players))
			}
		}
		slices.Sort(turns)
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(base.inActions(turns[len(turns)/2]), "actions-median")
		b.ReportMetric(base.inActions(turns[len(turns)*99/100]), "actions-p99")
	})
}

// crowded deals ten creatures a side, ten cards in hand and ten energy, with an enemy who may or may not be in reach.
func crowded(tb testing.TB, content *battle.Content, random *rng.Rand) *battle.State {
	names, id := slices.Sorted(maps.Keys(content.Cards)), int32(2)
	position := &battle.Position{Active: 1}
	deal := func(count int, kinds battle.Kind) (cards []battle.PositionCard) {
		for len(cards) < count {
			if name := names[random.Index(len(names))]; content.Defs[content.Cards[name]].Kind&kinds != 0 {
				id++
				cards = append(cards, battle.PositionCard{ID: id, Card: name})
			}
		}
		return cards
	}
	for range 2 {
		position.Players = append(position.Players, battle.PositionPlayer{
			Health: new(int32(15 + random.Index(30))), Energy: 10,
			Hand: deal(10, battle.AnyCard), Board: deal(10, battle.Creature), Deck: deal(15, battle.AnyCard),
		})
	}
	s, err := battle.FromPosition(content, position, random.Next())
	if err != nil {
		tb.Fatal(err)
	}
	return s
}

// BenchmarkCrowdedTurn reports the worst of its turns, each by a new player, which has yet to learn the cards and to grow its buffers.
// A turn is timed three times and the least is taken, so that the worst is the position's doing and not the machine's.
func BenchmarkCrowdedTurn(b *testing.B) {
	eachSetOfCards(b, func(b *testing.B, content *game.Content) {
		roomy, base, random := content.Battle, newBaseline(b), rng.Rand(1)
		roomy.BoardSize, roomy.HandLimit = 10, 10
		var worst time.Duration
		var allocated uint64
		for b.Loop() {
			base.play()
			position, least := crowded(b, &roomy, &random), time.Hour
			var before, after runtime.MemStats
			for range 3 {
				runtime.ReadMemStats(&before)
				least = min(least, timeTurn(position.Clone(nil), &[2]ai.Player{{}, {Level: ai.Random}}))
				runtime.ReadMemStats(&after)
			}
			worst, allocated = max(worst, least), max(allocated, after.TotalAlloc-before.TotalAlloc)
		}
		b.ReportMetric(0, "ns/op")
		b.ReportMetric(base.inActions(worst), "actions-worst")
		b.ReportMetric(float64(allocated)/1e6, "MB-allocated")
	})
}
