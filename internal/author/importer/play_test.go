package importer

import (
	"io/fs"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/testkit"
)

const yes, no = 1, -1

// player is an imported game in play.
type player struct {
	*engine.Game
	*Result
	t *testing.T
}

func importAndPlay(t *testing.T, path string) player {
	t.Helper()
	result, findings := Import(path)
	if result == nil {
		t.Fatalf("it does not import: %v", findings)
	}
	return play(t, result)
}

func play(t *testing.T, result *Result) player {
	t.Helper()
	content, findings := compile.Folder(result.Game, "")
	if len(findings) > 0 {
		t.Fatalf("the game has findings: %v", findings)
	}
	p := player{bridge.Open(content), result, t}
	p.Start(engine.Options{Seed: 1, Author: true})
	return p
}

// onDisk writes files to a new folder, and returns the path of one of them.
func onDisk(t *testing.T, files testkit.Files, name string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, files.FS()); err != nil {
		t.Fatal(err)
	}
	return filepath.Join(dir, name)
}

func (p player) set(outcomes string) {
	p.t.Helper()
	if _, err := p.Set(outcomes); err != nil {
		p.t.Fatal(err)
	}
}

// answer requires the card to be on the table. Written ">name", it is put there first.
func (p player) answer(card string, sign int) {
	p.t.Helper()
	name, chained := strings.CutPrefix(card, ">")
	if chained {
		p.set(card)
	}
	if view := p.View(); view.Card == nil || view.Card.Name != name {
		p.t.Fatalf("the card is %+v, want %s", view.Card, name)
	}
	if _, err := p.Act(engine.Decide(sign)); err != nil {
		p.t.Fatal(err)
	}
}

// wantOdds compares the chances of this turn's draw with weights.
func (p player) wantOdds(weights map[string]float64) {
	p.t.Helper()
	odds, err := p.Odds(engine.Query{})
	if err != nil {
		p.t.Fatal(err)
	}
	total := 0.0
	for _, weight := range weights {
		total += weight
	}
	for name, weight := range weights {
		if math.Abs(odds.Odds[name]-weight/total) > 1e-6 {
			p.t.Fatalf("the odds are %v, want the weights %v", odds.Odds, weights)
		}
	}
}

func (p player) wantValues(want map[string]int) {
	p.t.Helper()
	view := p.View()
	for name, value := range want {
		got, known := view.Pillars[name]
		if !known {
			got, known = view.Vars[name]
		}
		if !known || got != value {
			p.t.Errorf("%s is %d (known: %t), want %d", name, got, known, value)
		}
	}
}

func (p player) wantNotes(kind Kind, phrases ...string) {
	p.t.Helper()
	for _, phrase := range phrases {
		says := func(n Note) bool {
			return n.Kind == kind && strings.Contains(n.Message+strings.Join(n.Where, ", "), phrase)
		}
		if !slices.ContainsFunc(p.Notes, says) {
			p.t.Errorf("nothing %s mentions %q: %v", kind, phrase, p.Notes)
		}
	}
}

func (p player) file(name string) string {
	p.t.Helper()
	data, err := fs.ReadFile(p.Result.Game, name)
	if err != nil {
		p.t.Fatal(err)
	}
	return string(data)
}

// survive plays at random, and returns how many reigns began.
func (p player) survive(seed uint64, turns int) int {
	p.t.Helper()
	p.Start(engine.Options{Seed: seed})
	random := rand.New(rand.NewPCG(seed, 0))
	for turn := range turns {
		legal := p.Legal()
		if len(legal) == 0 {
			p.t.Fatalf("seed %d ends at turn %d: %s\n%s", seed, turn, p.View().Ending, p.file("deck/cards.csv"))
		}
		if _, err := p.Act(legal[random.IntN(len(legal))]); err != nil {
			p.t.Fatal(err)
		}
	}
	return p.View().Reign.Dynasty
}
