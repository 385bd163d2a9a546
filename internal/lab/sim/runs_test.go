package sim

import (
	"context"
	"math"
	"reflect"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/testkit"
)

// The rat is beaten at once, and takes a known toll. The ogre takes less from a deck that hits harder.
var tollRoad = testkit.Files{
	"cast.csv": "id\nann",
	"battle/cards/all.json": `[
		{"id": "jab", "type": "Spell", "cost": 1, "upgrade": "stab", "effects": [{"type": "Damage", "amount": 3,
			"to": "opponent"}]},
		{"id": "stab", "like": "jab", "effects": [{"type": "Damage", "amount": 12, "to": "opponent"}]},
		{"id": "strong", "like": "jab", "tags": ["early"], "price": 10, "effects": [{"type": "Damage", "amount": 9,
			"to": "opponent"}]},
		{"id": "harmful", "like": "jab", "tags": ["early"], "price": 10, "effects": [{"type": "Damage", "amount": 1,
			"to": "opponent"}]},
		{"id": "neutral", "like": "jab", "tags": ["early", "late"], "price": 10}]`,
	"battle/statuses/all.json": `{"id": "charm"}`,
	"battle/characters/all.json": `[{"id": "knight", "health": 40, "deck": [{"card": "jab", "count": 5}]},
		{"id": "witch", "health": 20, "deck": [{"card": "jab", "count": 5}]}]`,
	"battle/enemies/all.json": `[{"id": "rat", "health": 1, "moves": [{"id": "bite", "effects": [{"type": "Damage",
		"amount": 8}]}]},
		{"id": "ogre", "health": 12, "moves": [{"id": "club", "effects": [{"type": "Damage", "amount": 4}]}]}]`,
	"battle/encounters/all.json": `[{"id": "toll", "enemy": "rat", "first": "enemy", "on_loss": "end:fallen"},
		{"id": "gate", "enemy": "ogre", "boss": true, "on_win": "end:home"}]`,
}

func road(settings, events string) testkit.Files {
	return with(tollRoad, testkit.Files{
		"cardloom.toml": "opening = \"event:start\"\n[battle]\nkeep_health = true\n" +
			"empty_deck = \"nothing\"\n" + settings,
		"events/all.xml": "<events>" + events + "</events>",
	})
}

func simulateRuns(t *testing.T, files testkit.Files, policy string, runs int) *Report {
	t.Helper()
	files.Compile(t)
	project := compile.ReadFolder(files.FS(), "test")
	plan := PlanFor(project.Content, project.Targets)
	plan.Runs, plan.Policy, plan.AI = runs, policy, ai.Greedy
	report, err := Simulate(context.Background(), Local{}, project.Content, plan, project.Targets, nil)
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func pickNamed(r *Report, id string) Picked {
	return lists.Find(r.Progression.Picks, func(p Picked) bool { return p.ID == id })
}

// The cards are worth 30, 0 and -20 points, and the relic 10. Half of all runs die after the first reward. Only those
// that live are offered the neutral card again, three times and in a shop, so that most runs that hold it are won.
const plantedEvents = `
	<event name="start" do="reward:1 of early and event:cliff"/>
	<event name="cliff" do="if chance(50) then end:fallen else (coins=99 and shop:late for coins and reward:late and
		reward:late and reward:late and relic:charm and event:last)"/>
	<event name="last" do="if chance(40+30*cards(strong)-20*cards(harmful)+10*relic(charm))
		then end:won else end:fallen"/>`

func TestTrialsFindWhatWasPlanted(t *testing.T) {
	r := simulateRuns(t, road("[targets]\npick_effect = \"-5 to 5%\"", plantedEvents), carefulPolicy, 30_000)
	// The first reward's effects are halved by the cliff.
	for id, planted := range map[string]float64{"strong": 0.15, "neutral": 0, "harmful": -0.10, "charm": 0.10} {
		p := pickNamed(r, id)
		if e := p.Effect; math.Abs(e.Value-planted) > 0.035 || e.High-e.Low > 0.07 || p.Sure != (planted != 0) {
			t.Errorf("%s is worth %v, and was measured at %+v (sure: %v)", id, planted, *e, p.Sure)
		}
	}
	missed := lists.Map(lists.Filter(r.Targets, Verdict.Failed), func(v Verdict) string { return v.Of })
	if slices.Sort(missed); !slices.Equal(missed, []string{"charm", "harmful", "strong"}) {
		t.Errorf("the target is missed by %v", missed)
	}
}

func TestTheIntervalOfAPickHoldsTheTruth(t *testing.T) {
	content := road("", plantedEvents).Compile(t)
	held, tries := 0, 100
	for seed := range uint64(tries) {
		plan := Plan{Runs: 300, Turns: 10, Seed: seed, Policy: randomPolicy, Trials: true}
		tally, _ := Local{Workers: 1}.Run(context.Background(), content, plan, nil)
		if e := pickNamed(Measure(content, plan, tally, target.Set{}), "neutral").Effect; e.Low <= 0 && 0 <= e.High {
			held++
		}
	}
	if held < 89 {
		t.Errorf("%d of %d intervals held 0", held, tries)
	}
}

func TestNoiseAloneMissesNoTargetOnPicks(t *testing.T) {
	r := simulateRuns(t, road("[targets]\npick_effect = { neutral = \"0 to 0.01%\" }", plantedEvents), carefulPolicy,
		300)
	if v := r.Targets[0]; v.Status != Met || v.Sure || v.Wanted.Miss(v.Value) == 0 {
		t.Errorf("a stray figure whose interval reaches its range should be a close call: %+v", v)
	}
}

// Five tolls of 8 kill either character, unless they rest in time. A smith tempts them not to.
const campEvents = `
	<event name="start"><text>Who?</text>
		<choice text="Knight" do="character:knight and coins=10 and relic:charm and event:market"/>
		<choice text="Witch" do="character:witch and coins=10 and event:market"/></event>
	<event name="market" do="shop:early for coins and gain:harmful and remove:any and event:road"/>
	<event name="road" do="stop+1 and if stop>5 then battle:gate else (battle:toll and event:camp)"/>
	<event name="camp"><text>Camp.</text>
		<choice text="Rest" do="battle.health+16 and event:road"/><choice text="Smith" do="upgrade:any and event:road"/>
			</event>`

func TestPlayersDraftRestAndTryEachCharacter(t *testing.T) {
	for _, policy := range []string{carefulPolicy, expertPolicy} {
		r := simulateRuns(t, road("", campEvents), policy, 200)
		for _, c := range r.Progression.Characters {
			if c.Runs != 100 || c.WinRate.Value < 0.97 {
				t.Errorf("%s play as the %s won %v of %d runs", policy, c.Character, c.WinRate.Value, c.Runs)
			}
		}
		camp := lists.Find(r.Events, func(s Shown) bool { return s.Name == "camp" })
		if smith := camp.Choices[1].Chosen.Value; smith < 0.2 {
			t.Errorf("%s play went to the smith %v of the time", policy, smith)
		}
		if strong, weak := pickNamed(r, "strong").Taken.Value, pickNamed(r, "harmful").Taken.Value; strong < 0.85 ||
			weak > 0.02 {
			t.Errorf("%s play bought the strong card %v of the time, and the weak one %v", policy, strong, weak)
		}
	}
}

func TestRunsAreCountedWhereTheyEnd(t *testing.T) {
	// With no rest the witch falls in the third toll, and the knight in the fifth.
	events := `<event name="start" do="character:knight and event:road or character:witch and event:road"/>
		<event name="road" do="battle:toll and event:road"/>`
	p := simulateRuns(t, road("", events), randomPolicy, 100).Progression
	won := lists.Map(p.Characters, func(c CharacterRun) float64 { return c.FightsWon.Value })
	if !slices.Equal(won, []float64{4, 2}) || p.WinRate.Value != 0 || p.Ends[0].Name != "toll" || p.Ends[0].Share != 1 {
		t.Errorf("fights won: %v; runs won: %v; ends: %v", won, p.WinRate, p.Ends)
	}
	knights := float64(p.Characters[0].Runs) / 100
	reached := lists.Map(p.Depths, func(d Depth) float64 { return d.Reached.Value })
	if !slices.Equal(reached, []float64{1, 1, 1, knights, knights}) || p.Depths[4].Health.Value != 0.2 {
		t.Errorf("depths: %v, with %v of health at the last", reached, p.Depths[4].Health)
	}
}

func TestTalliesOfRunsAddUpInAnyOrder(t *testing.T) {
	for seed := range uint64(8) {
		content, policy := testkit.RandomRun(seed).Compile(t),
			[]string{randomPolicy, carefulPolicy, expertPolicy}[seed%3]
		plan := Plan{Runs: 40, Turns: 30, Seed: seed, Policy: policy, Trials: true, AI: ai.Greedy}
		whole, _ := Local{Workers: 1}.Run(context.Background(), content, plan, nil)
		sum := &Tally{}
		for _, part := range [][2]int{{25, 40}, {0, 7}, {7, 25}} {
			tally, _ := Local{Workers: 3}.Play(context.Background(), content, plan, part[0], part[1], nil)
			if err := sum.Add(tally); err != nil {
				t.Fatal(err)
			}
		}
		if !reflect.DeepEqual(Measure(content, plan, whole, target.Set{}), Measure(content, plan, sum, target.Set{})) {
			t.Errorf("seed %d: the parts add up to another report", seed)
		}
	}
}
