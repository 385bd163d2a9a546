package sim

import (
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

func gameWith(t *testing.T, manifest, cards string) *game.Content {
	return testkit.Files{"cardloom.toml": manifest, "deck/cards.csv": cards}.Compile(t)
}

func TestPlayersKeepAPillarOfAnyRangeFromItsFatalEnd(t *testing.T) {
	for pillar, moves := range map[string]string{
		"max = 6":                                "-1,1",
		"min = -50\nmax = 50":                    "-20,20",
		"min = 900\nmax = 1900":                  "-200,200",
		"max = 1000000\nstart = 60":              "-20,20",
		"min = -1000000000\nmax = 1000000000":    "-400000000,400000000",
		"max = 500\nstart = 40\nfatal = \"low\"": "-20,20",
	} {
		content := gameWith(t, "[[pillars]]\nname = \"gold\"\n"+pillar, "question,yes_gold,no_gold\n?,"+moves)
		deaths := func(policy string) int64 {
			return simulate(t, content, Plan{Runs: 64, Turns: 200, Policy: policy}, 1).Reigns.Count
		}
		random, careful, expert := deaths(randomPolicy), deaths(carefulPolicy), deaths(expertPolicy)
		if careful*2 > random || expert > 0 {
			t.Errorf("with %q random play dies %d times, careful %d and expert %d", pillar, random, careful, expert)
		}
	}
}

func TestAHarmlessEndIsNeitherFearedNorACause(t *testing.T) {
	content := gameWith(t, "[[pillars]]\nname = \"gold\"\nmin = -20\nmax = 60\nfatal = \"low\"",
		"question,yes_gold,no_gold\n?,-20,20")
	gold := simulate(t, content, Plan{Runs: 32, Turns: 100, Policy: expertPolicy}, 1).Pillars[0]
	if last := gold.Course[len(gold.Course)-1]; last.P10.Value != 60 || gold.Course[0].P90.Value != 20 {
		t.Errorf("the expert goes from %+v to %+v", gold.Course[0], last)
	}
	r := simulate(t, content, Plan{Runs: 32, Turns: 100}, 1)
	if len(r.Causes) != 1 || r.Causes[0].Name != "gold:low" {
		t.Errorf("the causes are %+v", r.Causes)
	}
	if slices.ContainsFunc(r.Figures, func(f Figure) bool { return f.Of == "gold:high" }) {
		t.Error("a target for every cause would be held against the harmless end")
	}
}

func TestResourcesAreMeasuredInTheirOwnUnits(t *testing.T) {
	content := gameWith(t, `[variables]
favour = { start = -0.25, decimals = 2, show = true }
job = { values = ["none", "smith", "baker"], show = true }
hidden = 3`, "question,yes_custom,no_custom\n?,favour=0.75 and job=smith,favour=0.75 and job=smith")
	r := simulate(t, content, Plan{Runs: 32, Turns: 4}, 1)
	if len(r.Resources) != 2 || math.Abs(r.Resources[0].Mean.Value-0.5) > 1e-9 {
		t.Fatalf("the resources are %+v", r.Resources)
	}
	if jobs := r.Resources[1].Values; len(jobs) != 2 || jobs[0].Name != "job:smith" || jobs[0].Share != 0.75 {
		t.Errorf("the jobs are %+v", jobs)
	}
	if got := target.Amount.Format(-0.347); got != "-0.347" {
		t.Errorf("it is shown as %s", got)
	}
}

// Thirty ways to do the fatal thing stand against one that is safe.
func TestAChoiceForEachCharacterIsOneChoice(t *testing.T) {
	cast := "id\n"
	for i := range 30 {
		cast += "a" + strings.Repeat("a", i) + "\n"
	}
	content := testkit.Files{
		"cast.csv":       cast,
		"deck/cards.csv": "question,yes_gold,yes_custom,no_custom\n?,0,event:trial,event:trial",
		"events/trial.xml": `<event name="trial"><text>Who?</text>
			<choice each="who" text="Hang {who}" do="gold-40"/><choice text="Nobody" do="gold=50"/></event>`,
	}.Compile(t)
	choices := shown(simulate(t, content, Plan{Runs: 64, Turns: 200, Policy: carefulPolicy}, 1).Events, "trial").Choices
	if hang, spare := choices[0].Chosen.Value, choices[1].Chosen.Value; hang > 0.25 || math.Abs(hang+spare-1) > 1e-6 {
		t.Errorf("the careful player hangs someone %g of the time, and nobody %g", hang, spare)
	}
}
