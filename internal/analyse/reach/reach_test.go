package reach_test

import (
	"flag"
	"io/fs"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/analyse/reach"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

var seeds = flag.Uint64("seeds", 1, "with how many seeds each hard game is searched")

func find(r *reach.Report, key string) *reach.Goal {
	return &r.Goals[slices.IndexFunc(r.Goals, func(g reach.Goal) bool { return r.Key(g.Node) == key })]
}

// prove replays a goal's recording as the replay command does, and looks for the goal in the save that this leaves.
func prove(t *testing.T, r *reach.Report, goal *reach.Goal) {
	t.Helper()
	recording, err := save.DecodeRecording(r.Recording(goal).File())
	if err != nil {
		t.Fatal(err)
	}
	session := bridge.Open(r.Content)
	if _, err := bridge.Session(session).Resume(recording.Start); err != nil {
		t.Fatal(err)
	}
	for i, step := range recording.Steps {
		if err := bridge.Session(session).Repeat(step); err != nil || step.Set != "" {
			t.Fatalf("%s, step %d: %v %s", r.Name(goal.Node), i, err, step.Set)
		}
	}
	g, _, err := game.Restore(r.Content, bridge.Session(session).Save().Saved)
	if err != nil {
		t.Fatal(err)
	}
	index := r.Nodes[goal.Node].Index
	there := map[flow.Kind]func() bool{
		flow.Card:      func() bool { return g.Mode == game.ModeDeck && int32(g.Deck.Table.Row) == index },
		flow.Event:     func() bool { _, ran := g.Scheduler.Save(nil).Find(r.Key(goal.Node)); return ran },
		flow.Objective: func() bool { return g.World.Value("done_"+r.Key(goal.Node)).Int() > 0 },
		flow.Encounter: func() bool { return g.Fight.On && g.Fight.Encounter == index },
		flow.Ending:    func() bool { return g.Mode == game.ModeOver && g.Ending == r.Key(goal.Node) },
		flow.Pick:      func() bool { return g.Mode.Picks() && r.FindPick(&g.Pick) == goal.Node },
		flow.Relic:     func() bool { return slices.Contains(g.Relics(), game.Item(index).Relic()) },

		flow.BattleCard: func() bool { return slices.Contains(g.BattleDeck(nil), game.Item(index).Card()) },
	}
	if !there[r.Nodes[goal.Node].Kind]() || len(recording.Steps) != goal.Steps() {
		t.Errorf("the recording of %s does not lead to it in %d steps", r.Name(goal.Node), goal.Steps())
	}
}

// stumbles reports whether random play comes upon the card or event named goal, in games of 2,000 actions.
func stumbles(content *game.Content, actions int) bool {
	var legal []game.Action
	g, player, seen := game.New(content, 0), rng.Rand(1), content.Schema.Named["seen_goal"]
	for n := range actions {
		if n%2000 == 0 || g.Mode == game.ModeOver {
			g = game.New(content, player.Next())
		}
		legal = g.Legal(legal[:0])
		if g.Act(legal[player.Index(len(legal))]); g.World.Values[seen] > 0 {
			return true
		}
	}
	return false
}

func TestItFindsWhatRandomPlayMisses(t *testing.T) {
	const budget = 1_000_000
	for name, files := range hardGames() {
		t.Run(name, func(t *testing.T) {
			content := files.Compile(t)
			for seed := range *seeds {
				r := reach.Search(content, reach.Options{Seed: seed, Budget: budget})
				if seed == 0 && stumbles(content, max(r.Actions, 100_000)) {
					t.Error("random play finds it too")
				}
				if goal := find(r, "goal"); goal.Status != reach.Reached {
					t.Errorf("seed %d: it is %s: %s", seed, goal.Status, goal.Why)
				} else if t.Logf("%s, seed %d: %d actions, for a recording of %d", name, seed, r.Actions, goal.Steps()); seed == 0 && goal.Steps() < 1000 {
					prove(t, r, goal)
				}
			}
		})
	}
	if !stumbles(court("goal,age>20,1").Compile(t), budget) {
		t.Error("random play misses even an easy card")
	}
}

func TestARareCardGetsAShortRecording(t *testing.T) {
	r := reach.Search(court("goal,,0.005").Compile(t), reach.Options{Seed: 1, Budget: reach.DefaultBudget})
	if goal := find(r, "goal"); goal.Status != reach.Reached || goal.Steps() > 3000 {
		t.Errorf("a card of one draw in 120,000 is %s, in %d steps", goal.Status, goal.Steps())
	}
}

func TestItReachesAllOfEachBundledGame(t *testing.T) {
	for _, path := range strings.Fields("examples/siege examples/kingdom examples/band examples/skirmish templates/deck templates/events templates/battle") {
		r := reach.Search(testkit.Load(t, testkit.Root(t, path)), reach.Options{Seed: 1, Budget: reach.DefaultBudget})
		for i := range r.Goals {
			if goal := &r.Goals[i]; goal.Status != reach.Reached {
				t.Errorf("%s: %s is %s: %s", path, r.Name(goal.Node), goal.Status, goal.Why)
			} else if r.Nodes[goal.Node].Kind > flow.Objective || i%16 == 0 {
				prove(t, r, goal)
			}
		}
		if r.Stuck != nil {
			t.Errorf("%s gets stuck: %s", path, r.Dry.When)
		}
	}
}

func TestItWinsOneFightAndLosesAnother(t *testing.T) {
	files, template := testkit.Files{}, os.DirFS(testkit.Root(t, "templates/battle"))
	paths, _ := fs.Glob(template, "battle/*/*")
	for _, path := range paths {
		data, _ := fs.ReadFile(template, path)
		files[path] = string(data)
	}
	battle := files.Compile(t).Battle
	files = duels(files, battle.Defs[battle.Encounters[0].Enemy].ID)
	r := reach.Search(files.Compile(t), reach.Options{Budget: 50_000})
	for _, key := range []string{"second", "goal", "wise"} {
		if goal := find(r, key); goal.Status != reach.Reached {
			t.Fatalf("%s is %s: %s", key, goal.Status, goal.Why)
		}
		prove(t, r, find(r, key))
	}
}

func TestWhatIsNotFoundIsNotCalledImpossible(t *testing.T) {
	// The two flags are only ever set together, which following them one by one cannot show.
	content := court("pair,,10,,left and right,!left and !right", "goal,left and !right,10,,>_after", "_after", "rare,,0.000000001", "_lost").Compile(t)
	options := reach.Options{Seed: 5, Budget: 30_000}
	r := reach.Search(content, options)
	for key, want := range map[string]string{
		"goal":   "not_found: , it needs ",
		"_after": `not_found: the way to it is through the card "goal", which needs`,
		"rare":   "not_found: it has all that it needs",
		"_lost":  "impossible: it is hidden",
	} {
		status, why, _ := strings.Cut(want, ": ")
		if goal := find(r, key); string(goal.Status) != status || !strings.Contains(goal.Why, why) {
			t.Errorf("%s is %s: %s", key, goal.Status, goal.Why)
		}
	}
	if r.Actions != options.Budget {
		t.Errorf("it took %d actions", r.Actions)
	}
	if again := reach.Search(content, options); !reflect.DeepEqual(r.Goals, again.Goals) {
		t.Error("the same seed gave another report")
	}
}

func TestTheCheckerAgreesWithTheSearch(t *testing.T) {
	count := map[reach.Status]int{}
	for seed := range 120 * *seeds {
		files := testkit.SparseGame(seed)
		if seed%13 == 0 {
			files = testkit.RandomGame(seed)
		} else if seed%3 == 0 {
			files = testkit.SparseStory(seed)
		}
		project := compile.ReadFolder(files.FS(), "test")
		if at := slices.IndexFunc(check.Run(project), func(f diag.Finding) bool { return f.Severity == diag.Error }); at >= 0 {
			t.Fatalf("seed %d has an error", seed)
		}
		content, _ := project.Playable()
		if g := game.New(content, seed); g.Mode != game.ModeOver && len(g.Legal(nil)) == 0 {
			t.Fatalf("seed %d has no error, and does not start", seed)
		}
		r := reach.Search(content, reach.Options{Seed: seed, Budget: 1200})
		for i := range r.Goals {
			// The search marks what it sees, whatever was said of it before.
			goal := &r.Goals[i]
			if count[goal.Status]++; (goal.Status == reach.Impossible) == r.Possible(goal.Node) {
				t.Fatalf("seed %d: %s is %s\n%s", seed, r.Name(goal.Node), goal.Status, files)
			}
			if goal.Status == reach.Reached && i%4 == 0 && goal.Steps() < 30 {
				prove(t, r, goal)
			}
		}
	}
	if count[reach.Impossible] < 300 || count[reach.Reached] < 300 {
		t.Errorf("too little was put to the test: %v", count)
	}
	t.Log(count)
}
