package engine_test

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

func played(content *game.Content, moves int) *engine.Game {
	s, r := author(content, 3), rng.Rand(3)
	for ; moves > 0 && len(s.Legal()) > 0; moves-- {
		must(s.Act(s.Legal()[r.Index(len(s.Legal()))]))
	}
	return s
}

// loadInto gives a save's bytes to a game in play, and fails the test if a refusal changes that game.
func loadInto(t *testing.T, content *game.Content, data []byte) error {
	t.Helper()
	s := played(content, 2)
	before := s.Save()
	saved, err := save.Decode(data)
	if err == nil {
		_, err = bridge.Session(s).Load(saved, nil)
	}
	if err != nil {
		sameBytes(t, "the game after a refusal", s.Save(), before)
	}
	return err
}

func TestASaveLoadsInItsOwnGameAndNoOther(t *testing.T) {
	games, saves := map[string]*game.Content{}, map[string][]byte{}
	for _, pattern := range []string{"examples/*", "templates/*"} {
		for _, manifest := range must(filepath.Glob(filepath.Join(testkit.Root(t, "."), pattern, "cardloom.toml"))) {
			folder := filepath.Dir(manifest)
			games[folder] = testkit.Load(t, folder)
			saves[folder] = save.Encode(bridge.Session(played(games[folder], 6)).Save())
		}
	}
	// This sample has no id, and is of skirmish.
	released := must(os.ReadFile(testkit.Root(t, "testdata/formats/1-battle/save.json")))
	for folder, content := range games {
		if err := loadInto(t, content, released); errors.Is(err, game.ErrOtherGame) == strings.HasSuffix(folder, "skirmish") {
			t.Errorf("%s and the sample of format 1: %v", folder, err)
		}
	}
	for folder, content := range games {
		for owner, data := range saves {
			for _, id := range []string{content.ID, ""} {
				tried := *content
				tried.ID = id
				if err := loadInto(t, &tried, data); errors.Is(err, game.ErrOtherGame) != (owner != folder) {
					t.Errorf("%s, with the id %q, and a save of %s: %v", folder, id, owner, err)
				}
			}
		}
	}
}

func TestASaveLoadsAfterAnyEditToItsGame(t *testing.T) {
	const other = "card,question,yes_fame\nstranger,Well?,1"
	const first, second = `title = "Orchard"` + "\n", `title = "Grove"` + "\n"
	for name, edit := range map[string]struct{ before, after, table string }{
		"a new title":                {first, second, orchard},
		"a first title":              {"", second, orchard},
		"a first id and a new title": {first, second + `id = "k3"`, orchard},
		"every card":                 {first, first, other},
		"every card and the title":   {first + `id = "k3"`, second + `id = "k3"`, other},
		"the title became the id":    {first, second + `id = "Orchard"`, other},
	} {
		s := played(testkit.Files{"deck/cards.csv": orchard, "cardloom.toml": edit.before}.Compile(t), 4)
		edited := testkit.Files{"deck/cards.csv": edit.table, "cardloom.toml": edit.after}.Compile(t)
		if err := loadInto(t, edited, s.Save()); err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestASaveWithAPartEmptiedIsDamaged(t *testing.T) {
	for name, parts := range map[string][]string{
		"kingdom":  {"world", "world.vars", "world.cast", "deck", "deck.table"},
		"skirmish": {"world", "battles", "battles.state"},
	} {
		content := testkit.Load(t, testkit.Root(t, "examples/"+name))
		whole := save.Encode(bridge.Session(played(content, 6)).Save())
		for _, path := range parts {
			for _, emptied := range []any{nil, map[string]any{}} {
				var fields map[string]any
				must(0, json.Unmarshal(whole, &fields))
				holder, key := fields, path
				if outer, inner, nested := strings.Cut(path, "."); nested {
					holder, key = fields[outer].(map[string]any), inner
				}
				if holder[key] == nil {
					t.Fatalf("a save of %s has no %s", name, path)
				}
				holder[key] = emptied
				if err := loadInto(t, content, save.Encode(fields)); !errors.Is(err, game.ErrDamaged) {
					t.Errorf("%s with %s as %v: %v", name, path, emptied, err)
				}
			}
		}
	}
}
