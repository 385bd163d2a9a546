package looks

import (
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
)

func TestRead(t *testing.T) {
	for art, want := range map[string]struct {
		look   game.Look
		faulty string
	}{
		"icon:fire-axe":                    {look: game.Look{Icon: "fire-axe"}},
		"Icon: Fire_Axe, Gray":             {look: game.Look{Icon: "fire-axe", Colour: "#626b78"}},
		"icon:#A03020 goose + sword":       {look: game.Look{Icon: "goose", Badge: "broadsword", Colour: "#a03020"}},
		"icon:orange":                      {look: game.Look{Colour: "#b4622a"}},
		"icon:gose":                        {faulty: "gose"},
		"icon:cat+rat+bee #123456 #654321": {game.Look{Icon: "cat", Badge: "rat", Colour: "#123456"}, "bee #654321"},
	} {
		look, unknown, surplus := Read(art)
		if faulty := strings.Join(append(unknown, surplus...), " "); look != want.look || faulty != want.faulty {
			t.Errorf("%s gave %v and %q, want %v", art, look, faulty, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add("goose+shield blue")
	f.Fuzz(func(t *testing.T, words string) {
		if look, _, _ := Read(prefix + words); look.Icon != "" && outline(look.Icon) == "" {
			t.Errorf("%q gave %v", words, look)
		}
	})
}

func TestEveryIconIsFoundByItsName(t *testing.T) {
	for line := range strings.Lines(icons) {
		if name, path, _ := strings.Cut(strings.TrimSpace(line), " "); outline(name) != path {
			t.Errorf("%s is not found", name)
		}
	}
	for _, name := range []string{"", "a", "goos", "zzz"} {
		if outline(name) != "" {
			t.Errorf("%q is found", name)
		}
	}
}

func TestTablesNameWhatExists(t *testing.T) {
	for key, names := range standIns {
		if battle.EffectNamed(key) < 0 && !slices.Contains(battle.KindNames, key) {
			t.Errorf("%s is no effect or type", key)
		}
		for _, name := range names {
			if outline(name) == "" {
				t.Errorf("%s is no icon", name)
			}
		}
	}
	for icon, others := range kin {
		for _, name := range append(strings.Fields(others), icon) {
			if outline(name) == "" {
				t.Errorf("%s is no icon", name)
			}
		}
	}
	for icon, words := range vocabulary().wordsOf {
		for word := range strings.FieldsSeq(strings.TrimSuffix(words, "*")) {
			if other := vocabulary().iconOf[word]; other != icon {
				t.Errorf("%s stands for both %s and %s", word, icon, other)
			}
		}
	}
}

func BenchmarkOutline(b *testing.B) {
	for b.Loop() {
		outline("lantern")
	}
}
