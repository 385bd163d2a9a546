package rename_test

import (
	"cmp"
	"flag"
	"io/fs"
	"maps"
	"os"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/examples/extensions/rules"
	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/author/rename"
	"github.com/cardloom/cardloom/internal/author/scenario"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/index"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func read(files fs.FS) *compile.Project {
	return compile.ReadFolder(files, "test", bridge.Extensions(rules.Extensions)...)
}

// playthrough is a game played at random: its picks, and what was stored on the way.
type playthrough struct {
	seed  uint64
	picks []int32
	saves [][]byte // before each pick
}

func play(content *game.Content, seed uint64, steps int) playthrough {
	p, g, dice := playthrough{seed: seed}, game.New(content, seed), rng.Rand(seed)
	for legal := g.Legal(nil); len(legal) > 0 && len(p.picks) < steps; legal = g.Legal(nil) {
		pick := dice.Below(uint64(len(legal)))
		p.picks, p.saves = append(p.picks, int32(pick)), append(p.saves, save.Encode(save.New(g, nil)))
		g.Act(legal[pick])
	}
	return p
}

// holdsIn fails unless a renamed game plays as the old one did, loads each of its saves whole, and repeats its recording.
func (p playthrough) holdsIn(t *testing.T, old, renamed *game.Content) {
	t.Helper()
	again := play(renamed, p.seed, len(p.picks))
	if !slices.Equal(again.picks, p.picks) {
		t.Fatalf("seed %d plays otherwise", p.seed)
	}
	for i, stored := range p.saves {
		session := bridge.Open(renamed)
		notices, err := bridge.Session(session).Resume(must(save.Decode(stored)))
		if err != nil || len(notices) > 0 {
			t.Fatalf("seed %d, step %d: loading gave %v, %q", p.seed, i, err, notices)
		}
		loaded := bridge.Session(session).Save()
		loaded.Recap = save.Recap{} // a bare game has none
		if got := save.Encode(loaded); string(got) != string(again.saves[i]) {
			t.Fatalf("seed %d, step %d: the old save loads as\n%s\nand play comes to\n%s", p.seed, i, got, again.saves[i])
		}
	}
	repeat(t, renamed, bridge.Record(game.New(old, p.seed), p.seed, p.picks))
}

func repeat(t *testing.T, content *game.Content, recording *save.Recording) {
	t.Helper()
	session := bridge.Open(content)
	must(bridge.Session(session).Resume(recording.Start))
	for i, step := range recording.Steps {
		if err := bridge.Session(session).Repeat(step); err != nil {
			t.Fatalf("step %d of the recording: %v", i+1, err)
		}
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// otherName keeps the parts of a name that mean something, and changes where it sorts.
func otherName(name string, kind alias.Kind) string {
	name = name[strings.IndexByte(name, '=')+1:]
	for _, prefix := range []string{"_", "nb_", "inc_", ""} {
		if rest, has := strings.CutPrefix(name, prefix); has {
			return prefix + string(rune('z'-len(name)%26)) + kind.String()[len(kind.String())-2:] + "é" + strings.TrimPrefix(rest, "#")
		}
	}
	return name
}

// valuesFirst sorts names so that a value is renamed while its variable still has its name.
func valuesFirst(names map[string]alias.Kind) []string {
	return slices.SortedFunc(maps.Keys(names), func(a, b string) int {
		return cmp.Or(cmp.Compare(names[b]&alias.Value, names[a]&alias.Value), cmp.Compare(a, b))
	})
}

func translated(content *game.Content) (counts []int) {
	for _, code := range slices.Sorted(maps.Keys(content.Catalogs)) {
		counts = append(counts, len(content.Catalogs[code].Forms))
	}
	return counts
}

var mostNames = flag.Int("names", 6, "how many of each game's names to change, at most")

// Each name is renamed in turn, on top of those before it, so a fault in any one shows at the end.
func TestNamesOfTheBundledGamesCanChange(t *testing.T) {
	root := os.DirFS(testkit.Root(t, "."))
	manifests := slices.Concat(must(fs.Glob(root, "examples/*/cardloom.toml")),
		must(fs.Glob(root, "testdata/conformance/variables/*/cardloom.toml")),
		must(fs.Glob(root, "testdata/conformance/runs/*/cardloom.toml")),
		must(fs.Glob(root, "testdata/conformance/language/*/cardloom.toml")))
	for _, manifest := range append(manifests, "examples/extensions/game/cardloom.toml") {
		folder := strings.TrimSuffix(manifest, "/cardloom.toml")
		t.Run(folder, func(t *testing.T) {
			t.Parallel()
			draft := edit.NewDraft(os.DirFS(testkit.Root(t, folder)))
			original := read(draft)
			versions, names, count := []*game.Content{original.Content}, rename.Names(index.Of(original)), 0
			for i, name := range valuesFirst(names) {
				for _, kind := range names[name].Names() {
					if i%(len(names) / *mostNames + 1) != 0 || name == "moon" { // which the example's Go code reads
						continue
					}
					request := rename.Request{Kind: alias.KindNamed(kind), From: name, To: otherName(name, alias.KindNamed(kind))}
					if _, err := rename.Run(draft, read(draft), read, request); err == nil {
						count++
					} else if renamedWithCharacter := kind == "tag" && names[name]&alias.BattleCharacter != 0 &&
						strings.Contains(err.Error(), "nothing that"); !renamedWithCharacter &&
						!strings.Contains(err.Error(), "is built in") {
						t.Fatalf("%s %s: %v", kind, name, err)
					}
				}
				if i == len(names)/2 {
					versions = append(versions, read(draft).Content)
				}
			}
			renamed := read(draft)
			t.Logf("%d names", count)
			if got, want := check.Run(renamed), check.Run(original); len(got) != len(want) {
				t.Errorf("the findings are %v", got)
			}
			if got, want := translated(renamed.Content), translated(original.Content); !reflect.DeepEqual(got, want) {
				t.Errorf("of %v translations, %v are left", want, got)
			}
			scenarios, _ := scenario.Read(draft)
			for _, s := range scenarios {
				if failure := s.Run(renamed.Content); failure != nil {
					t.Errorf("%+v", failure)
				}
			}
			for seed, old := range versions {
				play(old, uint64(seed), 150).holdsIn(t, old, renamed.Content)
			}
		})
	}
}
