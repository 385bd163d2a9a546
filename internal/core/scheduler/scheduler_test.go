package scheduler_test

import (
	"fmt"
	"math"
	"math/big"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/testkit"
)

func fraction(d exact.Decimal) *big.Rat {
	r, _ := new(big.Rat).SetString(fmt.Sprint(d.Digits, "e", d.Exponent))
	return r
}

// castings lists the ways to fill an event's roles, by trying them all, until it has enough.
func castings(w *world.State, event *scheduler.Event, company []world.Who, enough int) (ways [][]world.Who) {
	if len(company) > len(event.Roles) {
		return [][]world.Who{company}
	}
	for who := world.Who(0); int(who) < len(w.Cast) && len(ways) < enough; who++ {
		next := append(slices.Clone(company), who)
		if w.Present(who) && !slices.Contains(company, who) && event.Roles[len(company)-1].Test.Holds(w, next) {
			ways = append(ways, castings(w, event, next, enough)...)
		}
	}
	return ways
}

// plainWeights answers a request as the manual words it, in unlimited fractions, knowing the history only by its save.
func plainWeights(g *game.Game, request scheduler.Request) (events []scheduler.ID, weights []*big.Rat) {
	var top *big.Rat
	history := g.Scheduler.Save(nil).Map()
	for id := range g.Scheduler.Events {
		event := &g.Scheduler.Events[id]
		runs, ran := history[event.Name]
		if ran && event.Repeat == scheduler.Once || runs.ThisReign && event.Repeat == scheduler.OncePerReign || runs.Cooling > 0 ||
			len(castings(g.World, event, []world.Who{request.Hero}, 1)) == 0 {
			continue
		}
		score, multiplier, priorities := new(big.Rat), big.NewRat(1, 1), []*big.Rat{}
		for _, c := range event.Conditions {
			effect := c.Failure
			if c.Kind == scheduler.OnAction && g.Scheduler.Actions[c.Action].Name == request.Name || c.Kind == scheduler.OnWorld && c.Test.Holds(g.World, rule.Actors{request.Hero}) {
				effect = c.Success
			}
			now := func(number exact.Decimal, amount *rule.Formula) *big.Rat {
				if amount == nil {
					return fraction(number)
				}
				value, _ := new(big.Rat).SetString(amount.Exact(g.World, nil, rule.Actors{request.Hero}).String())
				return value
			}
			score.Add(score, now(effect.Score, effect.ScoreAmount))
			multiplier.Mul(multiplier, now(effect.Multiplier, effect.MultiplierAmount))
			if effect.SetsPriority {
				priorities = append(priorities, fraction(effect.Priority))
			}
		}
		weight, priority := score.Mul(score, multiplier), big.NewRat(1, 1)
		if len(priorities) > 0 {
			priority = slices.MaxFunc(priorities, (*big.Rat).Cmp)
		}
		if weight.Sign() <= 0 || top != nil && priority.Cmp(top) < 0 {
			continue
		}
		if top == nil || priority.Cmp(top) > 0 {
			top, events, weights = priority, nil, nil
		}
		events, weights = append(events, scheduler.ID(id)), append(weights, weight)
	}
	return events, weights
}

func wideInt(w exact.Wide) *big.Int {
	high := new(big.Int).Lsh(new(big.Int).SetUint64(w.High), 64)
	return high.Add(high, new(big.Int).SetUint64(w.Low))
}

func plainPick(events []scheduler.ID, weights []*big.Rat, places int, r rng.Rand) scheduler.ID {
	if len(events) == 0 {
		return scheduler.None
	}
	sums, total := make([]*big.Int, len(events)), new(big.Int)
	for i, weight := range weights {
		scaled := new(big.Rat).Mul(weight, fraction(exact.Decimal{Digits: 1, Exponent: places}))
		sums[i] = new(big.Int).Set(total.Add(total, new(big.Int).Quo(scaled.Num(), scaled.Denom())))
	}
	wide := exact.Wide{High: new(big.Int).Rsh(total, 64).Uint64(), Low: new(big.Int).And(total, new(big.Int).SetUint64(math.MaxUint64)).Uint64()}.Roll(&r)
	roll := wideInt(wide)
	return events[slices.IndexFunc(sums, func(sum *big.Int) bool { return sum.Cmp(roll) > 0 })]
}

// eachState plays random games, and visits their states with a request for some character.
func eachState(t *testing.T, games, steps int, visit func(at string, g *game.Game, request scheduler.Request)) {
	for seed := range uint64(games) {
		player := rng.Rand(seed)
		for step, g := range testkit.Wander(t, testkit.RandomEvents(seed).Compile(t), seed, steps) {
			action := []string{"endofturn", "endofturn", "scout", "rest", "unnamed"}[player.Index(5)]
			visit(fmt.Sprint("seed ", seed, ", step ", step), g, scheduler.Request{Action: g.Scheduler.FindAction(action), Hero: world.Who(player.Index(5)), Name: action})
		}
	}
}

// pickBothWays holds a pick, and the cast of its event, to the plain ones. It returns the plain weights.
func pickBothWays(t *testing.T, at string, g *game.Game, request scheduler.Request) ([]scheduler.ID, []*big.Rat) {
	events, weights := plainWeights(g, request)
	// A third has no last digit, and the roll turns on every digit. The odds hold such a weight to the true one.
	rolled, verdicts := slices.Clone(weights), g.Scheduler.Judge(request)
	for i, id := range events {
		if g.Scheduler.Events[id].HasAmounts() {
			places := g.Scheduler.Places()
			units := verdicts[id].Weight().Units(places)
			unit := fraction(exact.Decimal{Digits: 1, Exponent: -places})
			rolled[i] = new(big.Rat).Mul(new(big.Rat).SetInt(wideInt(units)), unit)
		}
	}
	want, got := plainPick(events, rolled, g.Scheduler.Places(), g.Rand), g.Scheduler.Pick(request)
	if got != want {
		t.Fatalf("%s: picked %d, and a plain scheduler gives %d", at, got, want)
	}
	if got != scheduler.None {
		company := scheduler.Alone(request.Hero)
		plain := plainCast(g.World, &g.Scheduler.Events[got], request.Hero, g.Rand)
		if g.Scheduler.Cast(got, &company); company != plain {
			t.Fatalf("%s: cast %v in %d, and a plain scheduler gives %v", at, company, got, plain)
		}
	}
	return events, weights
}

func TestThePickerAndItsOddsEqualAPlainScheduler(t *testing.T) {
	contests := 0
	eachState(t, 50, 60, func(at string, g *game.Game, request scheduler.Request) {
		events, weights := pickBothWays(t, at, g, request)
		total, odds := new(big.Rat), g.Scheduler.Odds(request.Name, []world.Who{request.Hero})
		for _, weight := range weights {
			total.Add(total, weight)
		}
		if len(odds.Chances) != len(events) || len(odds.Chances)+len(odds.WhyNot) != len(g.Scheduler.Events) {
			t.Fatalf("%s: the odds are %v, and these have a chance: %v", at, odds.Chances, events)
		}
		for i, chance := range odds.Chances {
			want, _ := new(big.Rat).Quo(weights[i], total).Float64()
			if chance.Key != g.Scheduler.Events[events[i]].Name || math.Abs(chance.Chance-want) > max(1e-9*want, 1e-15) {
				t.Fatalf("%s: the odds give %v, want %g", at, chance, want)
			}
		}
		if len(events) > 1 {
			contests++
		}
	})
	if contests < 1000 {
		t.Errorf("only %d requests had rivals, too few to show anything", contests)
	}
}

func TestPickedFrequenciesAgreeWithTheOdds(t *testing.T) {
	var fit testkit.Fit
	eachState(t, 30, 6, func(at string, g *game.Game, request scheduler.Request) {
		const picks = 2000
		manual, _, _ := game.RestoreManual(g.Content, g.Save())
		counts, heroes := map[string]int{}, slices.Clone(manual.Heroes())
		for i := 0; i < picks && len(heroes) > 0; i++ {
			request.Hero = heroes[manual.Rand.Index(len(heroes))]
			if event := manual.Scheduler.Pick(request); event != scheduler.None {
				counts[g.Scheduler.Events[event].Name]++
			}
		}
		fit.Add(t, at, g.Scheduler.Odds(request.Name, heroes).Chances, counts, picks)
	})
	fit.Check(t)
}

func TestEveryWayToFillTheRolesIsAsLikely(t *testing.T) {
	var fit testkit.Fit
	eachState(t, 30, 3, func(at string, g *game.Game, request scheduler.Request) {
		for id := range min(len(g.Scheduler.Events), 20) {
			event := &g.Scheduler.Events[id]
			const tries = 600
			ways := castings(g.World, event, []world.Who{request.Hero}, math.MaxInt)
			var chances []rule.Chance
			for _, way := range ways {
				chances = append(chances, rule.Chance{Key: fmt.Sprint(way), Chance: 1 / float64(len(ways))})
			}
			counts := map[string]int{}
			for i := 0; i < tries && len(event.Roles) > 0; i++ {
				company := scheduler.Alone(request.Hero)
				if cast := g.Scheduler.Cast(scheduler.ID(id), &company); cast != (len(ways) > 0) {
					t.Fatalf("%s: %s has %d ways, and Cast says %v", at, event.Name, len(ways), cast)
				} else if cast {
					counts[fmt.Sprint(company[:1+len(event.Roles)])]++
				}
			}
			if len(counts) > 0 {
				fit.Add(t, at, chances, counts, tries)
			}
		}
	})
	fit.Check(t)
}

// Trying every way would take 300^6 steps here.
func TestSpareRolesInALargeCastDoNotMultiplyTheSearch(t *testing.T) {
	cast := "id,rank\n"
	for n := range 300 {
		cast += fmt.Sprintf("c%d,%d\n", n, n)
	}
	for gap, fillable := range map[int]bool{0: true, 1: false} {
		content := testkit.Files{"cast.csv": cast, "events/a.xml": `<event name="feast"><role name="a"/><role name="b"/><role name="c"/><role name="d"/>` +
			`<role name="low" test="low.rank>=298"/><role name="high" test="high.rank>low.rank` + strings.Repeat(" and high.rank&lt;low.rank", gap) + `"/></event>`}.Compile(t)
		company := scheduler.Alone(0)
		if got := game.New(content, 1).Scheduler.Cast(0, &company); got != fillable || got && (company[5] != 298 || company[6] != 299) {
			t.Errorf("got %v and %v", got, company)
		}
	}
}
