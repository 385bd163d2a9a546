package godot_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
	"github.com/cardloom/cardloom/internal/testkit/route"
)

// play is a game that was played natively, at random.
type play struct {
	seed    uint64
	actions []engine.Action
	hashes  []string // after each action
	session *engine.Game
}

// playUntil returns the first play that is done within so many actions.
func playUntil(t *testing.T, game string, most int, done func(play) bool) play {
	content := testkit.Load(t, game)
	// No float can hold these seeds, and Godot reads every number of JSON as one.
	const firstSeed = 1<<63 + 1
	for seed := uint64(firstSeed); seed < firstSeed+200; seed++ {
		p, dice := play{seed: seed, session: bridge.Open(content)}, rand.New(rand.NewPCG(seed, 0))
		if content.HasStory() {
			p.session.Start(engine.Options{Seed: seed})
		} else {
			_, err := p.session.StartFight(engine.Fight{Character: p.session.Describe().Characters[0].ID}, engine.Options{Seed: seed})
			check(t, err)
		}
		for legal := p.session.Legal(); len(legal) > 0 && len(p.actions) < most; legal = p.session.Legal() {
			p.actions = append(p.actions, legal[dice.IntN(len(legal))])
			_, err := p.session.Act(p.actions[len(p.actions)-1])
			check(t, err)
			p.hashes = append(p.hashes, bridge.Session(p.session).Save().Hash)
			if done(p) {
				return p
			}
		}
	}
	t.Fatalf("no play of %s gets there in %d actions", game, most)
	return play{}
}

func (p play) isOver() bool { return len(p.session.Legal()) == 0 }

func (p play) did(pattern string) bool {
	return regexp.MustCompile(pattern).Match(save.Encode(p.actions))
}

func expectNativeHash(t *testing.T, out, game, recording string) {
	t.Helper()
	var native struct{ Hash string }
	check(t, json.Unmarshal([]byte(runCardloom(t, "replay", game, recording, "--json")), &native))
	if !strings.Contains(out, "\nhash "+native.Hash+"\n") {
		t.Errorf("cardloom replay ends on %s, and Godot says:\n%s", native.Hash, out)
	}
}

func TestPlayByHandEndsOnTheNativeHash(t *testing.T) {
	for _, c := range []struct {
		name, game string
		done       func(play) bool
		screens    []string
	}{
		{"reign", "examples/kingdom", func(p play) bool { return len(p.session.Rulers()) > 0 },
			[]string{"deck", "card-reply", "epitaph", "succession"}},
		{"events", "examples/band", play.isOver, []string{"hero", "event", "event-reply", "over"}},
		{"battle", "examples/skirmish", func(p play) bool { return p.isOver() && p.did(`"Respond","source"`) && p.did(`"Attack"`) },
			[]string{"battle", "response", "outcome"}},
		{"parts", armoury, func(p play) bool {
			return p.did(`"ChooseOption","option":\d,"target"`) && p.did(`"Attack","source":1,`) && p.did(`"place":[2-9]`)
		}, []string{"battle", "choosing"}},
		{"story-battle", "examples/siege", func(p play) bool { return p.did(`"PlayCard".*"(Decide|Choose)"`) },
			[]string{"battle", "outcome"}},
	} {
		t.Run(c.name, func(t *testing.T) {
			game := testkit.Root(t, c.game)
			project, played := export(t, game), playUntil(t, game, 60, c.done)
			project.write("plan.json", save.Encode(map[string]any{"actions": played.actions, "hashes": played.hashes}))
			out := project.suite("plays", fmt.Sprint("--seed=", played.seed))
			expectNativeHash(t, out, game, project.write("recording.json", bridge.Session(played.session).Recording().File()))
			expectScreens(t, out, c.screens...)
		})
	}
}

func TestAWholeRunIsPlayedAndReopenedAtEachOffer(t *testing.T) {
	game := testkit.Root(t, "examples/post")
	project := export(t, game)
	run, err := route.Choose(game)
	check(t, err)
	native, hashes := bridge.Open(testkit.Load(t, game)), []string{}
	native.Start(engine.Options{Seed: run.Seed})
	for _, action := range run.Actions {
		_, err := native.Act(action)
		check(t, err)
		hashes = append(hashes, bridge.Session(native).Save().Hash)
	}
	project.write("plan.json", save.Encode(map[string]any{"actions": run.Actions, "hashes": hashes}))
	out := project.suite("plays", fmt.Sprint("--seed=", run.Seed))
	if !strings.Contains(out, "\nhash "+run.Hash+"\n") {
		t.Errorf("the run ends on %s, and Godot says:\n%s", run.Hash, out)
	}
	expectScreens(t, out, "event", "battle", "outcome", "reward", "relic", "shop", "over")
}

func expectScreens(t *testing.T, out string, screens ...string) {
	t.Helper()
	seen := strings.Fields(regexp.MustCompile(`\nseen .*`).FindString(out))
	for _, screen := range screens {
		if !slices.Contains(seen, screen) {
			t.Errorf("no %s among what was %s", screen, seen)
		}
	}
}

// Each game is replayed from a random play, and from every recording that it comes with.
func TestEachBundledGameReplaysToTheNativeHash(t *testing.T) {
	manifests, _ := filepath.Glob(testkit.Root(t, "examples/*/cardloom.toml"))
	for _, manifest := range manifests {
		game := filepath.Dir(manifest)
		t.Run(filepath.Base(game), func(t *testing.T) {
			const long = 300
			project, played := export(t, game), playUntil(t, game, long, func(p play) bool { return p.isOver() || len(p.actions) == long })
			recordings, _ := filepath.Glob(filepath.Join(game, "recordings", "*.json"))
			for _, recording := range append(recordings, project.write("random.json", bridge.Session(played.session).Recording().File())) {
				expectNativeHash(t, project.godot("--headless", "--script", "addons/cardloom/replay.gd", "--", recording), game, recording)
			}
		})
	}
}
