package sim

import (
	"math"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

func find[T any](things []T, is func(T) bool) T { return things[slices.IndexFunc(things, is)] }

func shown(all []Shown, name string) Shown {
	return find(all, func(s Shown) bool { return s.Name == name })
}

func figure(r *Report, kind *target.Figure, of string) Estimate {
	return find(r.Figures, func(f Figure) bool { return f.Name == kind.Name && f.Of == of }).Estimate
}

// answerKey is a figure that can be worked out. One that takes only whole values must be covered more often than claimed.
type answerKey struct {
	name  string
	truth float64
	whole bool
	of    func(*Report) Estimate
}

func listed(kind *target.Figure, of string, truth float64) answerKey {
	return answerKey{kind.Name + " " + of, truth, kind == target.MedianReign || kind == target.MedianGame, func(r *Report) Estimate { return figure(r, kind, of) }}
}

// checkCoverage simulates 400 times. An honest interval then covers 380 times, give or take 13, and the values centre on the truth.
func checkCoverage(t *testing.T, content *game.Content, plan Plan, keys ...answerKey) {
	const trials = 400
	covered, sums, squares := make([]int, len(keys)), make([]float64, len(keys)), make([]float64, len(keys))
	for plan.Seed = range uint64(trials) {
		r := simulate(t, content, plan, 1)
		for i, key := range keys {
			e := key.of(r)
			if e.Low <= key.truth && key.truth <= e.High {
				covered[i]++
			}
			sums[i], squares[i] = sums[i]+e.Value-key.truth, squares[i]+(e.Value-key.truth)*(e.Value-key.truth)
		}
	}
	for i, key := range keys {
		bias, scatter := sums[i]/trials, math.Sqrt(squares[i]/trials)
		t.Logf("%-28s covered %.1f%%; off by %+.4f, with a scatter of %.4f", key.name, 100*float64(covered[i])/trials, bias, scatter)
		if covered[i] < 367 || !key.whole && (covered[i] > 395 || math.Abs(bias) > scatter/4) {
			t.Errorf("%s was covered %d times in %d, and is off by %g", key.name, covered[i], trials, bias)
		}
	}
}

// A run of 60 turns cuts off one reign in six. To leave those out would put the mean a year and a half too low.
func TestIntervalsCoverTheReignsThoughRunsCutThemOff(t *testing.T) {
	content := testkit.Deck(t, `card,bearer,weight,question,yes_custom,no_custom
calm,,7,Calm.,,
storm,,1,Storm.,>_grave,>_grave
_grave,end,,Here lies.,,`)
	// The storm comes after 8 turns on average, by turn 6 in 55% of reigns and by turn 18 in 91%. The epitaph adds one.
	checkCoverage(t, content, Plan{Runs: 64, Turns: 60},
		listed(target.MeanReign, "", 9), listed(target.MedianReign, "", 7),
		answerKey{"p90", 19, true, func(r *Report) Estimate { return r.Reigns.Intervals.P90 }})
}

// The first card settles a whole dynasty's fate, so a run's many reigns are worth one. An interval
// that took them for independent would be a third as wide, and would cover half of the time.
func TestIntervalsCoverWhenTheReignsOfARunGoTogether(t *testing.T) {
	content := testkit.Deck(t, `card,conditions,weight,question,yes_gold,no_gold,yes_custom,no_custom
omen,turn=0,max,Omen.,,,cursed_keep or !cursed_keep,!cursed_keep
ruin,cursed_keep,1,Ruin.,-100,-100,,
glut,!cursed_keep,1,Glut.,100,100,,`)
	// After the omen, 10 reigns of a card and an epitaph, with gold at 50 for 11 turns and at an end for 10.
	checkCoverage(t, content, Plan{Runs: 100, Turns: 21},
		listed(target.Causes, "gold:low", 0.25), listed(target.Deaths, "end:gold:high", 0.75), listed(target.CardSeen, "ruin", 0.25),
		listed(target.CardShare, "ruin", 0.25*10/11), listed(target.Pillars, "gold", (11*50+10*75)/21.0),
		answerKey{"gold at age 1", (50 + 9*75) / 10.0, false, func(r *Report) Estimate { return r.Pillars[0].Course[1].Mean }})
}

func TestIntervalsCoverRepeatsObjectivesAndEndings(t *testing.T) {
	content := testkit.Files{
		"deck/objectives.csv": "name,conditions\nrare,seen_rare",
		"deck/cards.csv":      "card,conditions,weight,question,yes_custom\ncommon,,9,?,\nrare,,1,?,\nlast,turn=20,max,?,end:home",
	}.Compile(t)
	// Over the first 20 turns; the 21st is the last card.
	var seen, turns, soon, again, gaps float64
	for turn := 1.0; turn <= 20; turn++ {
		first := 0.1 * math.Pow(0.9, turn-1)
		seen, turns = seen+first, turns+turn*first
		soon += 0.1*(1-math.Pow(0.9, min(turn-1, 10))) + 0.9*(1-math.Pow(0.1, min(turn-1, 10)))
		again, gaps = again+(20-turn)*0.1*first, gaps+turn*(20-turn)*0.1*first
	}
	checkCoverage(t, content, Plan{Runs: 100, Turns: 21},
		listed(target.Objectives, "rare", seen), listed(target.ObjectiveTurns, "rare", turns/seen), listed(target.Endings, "home", 0.5),
		listed(target.MedianGame, "", 21), listed(target.Repeats, "", soon/21), listed(target.CardShare, "rare", 2.0/21),
		answerKey{"gap", gaps / again, false, func(r *Report) Estimate { return *shown(r.Cards, "rare").Gap }},
		answerKey{"chosen", 0.5, false, func(r *Report) Estimate { return shown(r.Cards, "rare").Choices[0].Chosen }})
}

func TestIntervalsCoverTheFiguresOfAFight(t *testing.T) {
	// The bomb is early if it is among 8 cards, of which 7 are drawn. An early brick takes a place that the bomb might have had.
	checkCoverage(t, duel.Compile(t), Plan{Runs: 160, Turns: 50, Fight: &Matchup{}, Matchups: []Matchup{{}}, Swapped: 40, AI: ai.Greedy, EnemyAI: ai.Random},
		listed(target.WinRate, "noon", 0.35), listed(target.FightLength, "noon", 5.65), listed(target.FirstEdge, "", 0.35),
		listed(target.CardEffect, "bomb", 7.0/8), listed(target.CardEffect, "brick", -7.0/152),
		answerKey{"drawn", 0.35, false, func(r *Report) Estimate { return r.Battles.Cards[0].Drawn }})
}

func TestTheCountsOfAGameThatCanBeWorkedOut(t *testing.T) {
	r := simulate(t, testkit.Deck(t, tossDeck), Plan{Runs: 10, Turns: 10_000, Seed: 1}, 2)
	if r.Turns != 100_000 || r.Actions != 100_000 || r.Reigns.Shortest != 3 || r.Reigns.P90 != 6 || math.Abs(r.Reigns.Mean-4) > 0.05 {
		t.Errorf("got %+v", r)
	}
	if len(r.Causes) != 1 || r.Causes[0].Name != "gold:low" || r.Causes[0].Count != r.Reigns.Count || r.Deaths[0].Name != "_grave" {
		t.Errorf("the causes are %v and the deaths %v", r.Causes, r.Deaths)
	}
	// At the age of 1, half of all rulers are ruined and the rest have not been touched.
	if at := r.Pillars[0].Course[1]; at.Age != 1 || at.P10.Value != 0 || at.P90.Value != 50 || math.Abs(at.Mean.Value-25) > 1 {
		t.Errorf("got %+v", at)
	}
}

func TestOneRunClaimsNothing(t *testing.T) {
	r := simulate(t, testkit.Deck(t, tossDeck), Plan{Runs: 1, Turns: 1000}, 1)
	for _, e := range []Estimate{r.Reigns.Intervals.Mean, r.Reigns.Intervals.Median} {
		if e.Low != 0 || e.High != 1000 {
			t.Errorf("got %+v", e)
		}
	}
	if toss := shown(r.Cards, "toss"); toss.Low != 0 || toss.High != 1 {
		t.Errorf("got %+v", toss)
	}
}

func TestFightsInAStoryAreCountedWithTheCardsThatItGave(t *testing.T) {
	content := with(duel, testkit.Files{
		"battle/characters/hero.json": `{"id": "hero", "health": 3, "deck": [{"card": "dust", "count": 19}]}`,
		// The second fight begins in the very action that ends the first.
		"deck/cards.csv": "card,conditions,weight,question,only,yes_custom\ngift,turn=0,max,?,yes,gain:bomb\nwar,,1,?,yes,battle:noon and battle:noon",
	}).Compile(t)
	r := simulate(t, content, Plan{Runs: 200, Turns: 7, AI: ai.Greedy}, 2)
	met, bomb := r.Battles.InStory[0], r.Battles.Cards[0]
	// The last card's fights are cut off by the end of the run.
	if met.Fights != 2000 || met.Wins != r.Wins || math.Abs(met.WinRate.Value-0.35) > 0.04 || math.Abs(met.Length.Value-5.65) > 0.04 {
		t.Errorf("got %+v", met)
	}
	if bomb.ID != "bomb" || bomb.Fights != 2000 || bomb.Drawn.Value != met.WinRate.Value || bomb.Played.Value != 1 || math.Abs(bomb.Effect.Value-0.875) > 0.04 {
		t.Errorf("got %+v", bomb)
	}
}

func TestAnAnswerThatIsAlwaysSaferIsFound(t *testing.T) {
	content := with(warGame, testkit.Files{"deck/more.csv": `card,bearer,weight,question,yes_gold,yes_custom
ruin,,1,?,-100,
bargain,,1,?,-100,charmed
cliff,,1,?,,>_fall
_fall,end,,?,,`}).Compile(t)
	r := simulate(t, content, quickPlan(content, 50, 100), 2)
	story := find(r.Causes, func(s Share) bool { return s.Name == target.ByStory })
	if len(r.StoryDeaths) != 1 || r.StoryDeaths[0].Name != "_fall" || r.StoryDeaths[0].Count != story.Count {
		t.Errorf("the story's deaths are %v, of %v", r.StoryDeaths, story)
	}
	got := map[string]bool{}
	for _, o := range r.OneSided {
		if got[o.Name] = o.OtherStakes; o.Better != "no" {
			t.Errorf("got %+v", o)
		}
	}
	if len(got) != 3 || got["ruin"] || !got["bargain"] || !got["cliff"] {
		t.Errorf("got %v", got)
	}
	if c := find(r.Attention, func(c Concern) bool { return c.Code == "one_sided" }); !slices.Equal(c.Names, []string{"ruin"}) {
		t.Errorf("got %+v", c)
	}
}
