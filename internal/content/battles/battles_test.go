package battles_test

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAHandlersRefusalIsReportedAtItsEffect(t *testing.T) {
	handlers := game.Extensions{Handlers: map[string]battle.Handler{
		"hollow": {},
		"picky":  {Build: func(map[string]any) (string, func(battle.Call), error) { return "", nil, errors.New("it needs a size") }},
	}}
	for keys, want := range map[string]string{
		`"handler": "pikcy"`:             `2:12 no handler is named "pikcy" did you mean "picky"?`,
		`"handler": "picky", "args": {}`: `2:29 picky: it needs a size `,
		`"handler": "picky", "args": 3`:  `2:29 picky: args is an object, in { and } `,
		`"handler": "hollow"`:            `1:43 hollow: its Go code gave nothing to run `,
	} {
		card := `{"id": "it", "type": "Spell", "effects": [{"type": "Custom", "to": {},` + "\n" + keys + `}]}`
		_, f := compile.Folder(testkit.Files{"battle/cards.json": card}.FS(), "test", handlers)
		if len(f) != 1 || fmt.Sprintf("%d:%d %s %s", f[0].Line, f[0].Column, f[0].Message, f[0].Hint) != want {
			t.Errorf("%s: %v", keys, f)
		}
	}
}

func TestTooManyStatusesAreOneFault(t *testing.T) {
	var statuses strings.Builder
	for i := range battle.MaxStatuses + 1 {
		fmt.Fprintf(&statuses, "{\"id\": \"s%d\"},\n", i)
	}
	if _, f := (sample{"statuses", "[" + statuses.String() + "]"}).load(); len(f) != 1 || f[0].Code != diag.TooLarge {
		t.Errorf("%.300v", fmt.Sprint(f))
	}
}

// FuzzBattle fuzzes one file of a battle. Whatever compiles must play.
func FuzzBattle(f *testing.F) {
	folders := slices.Sorted(maps.Keys(schemaNames))
	for _, s := range samples() {
		f.Add(uint8(slices.Index(folders, s.folder)), s.text)
	}
	faulty, _ := filepath.Glob(testkit.Root(f, "internal/content/compile/testdata/faults/battle*.txtar"))
	for _, path := range faulty {
		games, _ := os.ReadFile(path)
		for line := range strings.Lines(string(games)) {
			f.Add(uint8(slices.Index(folders, "cards")), "["+line+"]")
		}
	}
	f.Fuzz(func(t *testing.T, folder uint8, text string) {
		content, findings := sample{folders[int(folder)%len(folders)], text}.load()
		for _, finding := range findings {
			if strings.ContainsRune(finding.String(), '\x1b') || finding.File == "" {
				t.Errorf("the finding %q", finding)
			}
		}
		if content != nil {
			playEverything(t, &content.Battle)
		}
	})
}

// playEverything has the last character fight the last enemy, with every card, status and modifier.
func playEverything(t *testing.T, content *battle.Content) {
	var setup battle.Setup
	cards := slices.Sorted(maps.Values(content.Cards))
	for i, fighters := range []map[string]battle.DefID{content.Characters, content.Enemies} {
		def := slices.Max(slices.Collect(maps.Values(fighters)))
		setup.Fighters[i] = battle.Fighter{Def: def, Deck: slices.Concat(content.Defs[def].Deck, slices.Repeat(cards, 5))}
	}
	for _, encounter := range content.Encounters {
		for _, modifier := range encounter.Modifiers {
			setup.Modifiers = append(setup.Modifiers, modifier.Effects)
		}
	}
	statuses, addStatus := battle.List{}, battle.EffectType(battle.EffectNamed("AddStatus"))
	for i := range content.Statuses {
		add := battle.Effect{Type: addStatus, Arg: int32(i), Amount: battle.Amount{Times: 1}}
		statuses.Effects = append(statuses.Effects, add)
	}
	setup.Modifiers, content.Lists = append(setup.Modifiers, battle.ListID(len(content.Lists))), append(content.Lists, statuses)

	var s battle.State
	s.Start(content, &setup, 1)
	for i := 0; i < 100 && s.ToAct() != 0; i++ {
		if legal := s.LegalActions(nil); !s.Execute(legal[i%len(legal)]) {
			t.Fatal("a legal action was refused")
		}
		s.ResolveUntilStable()
	}
}

// BenchmarkLoadBattle should take the same time for each card at every size. The file is one line, as a program writes it.
func BenchmarkLoadBattle(b *testing.B) {
	for _, c := range []struct{ name, card, tag string }{{"sound", "card", "tag"}, {"errors", "crad", "tag"}, {"warnings", "card", "tga"}} {
		for _, size := range []int{5000, 20_000} {
			var cards strings.Builder
			for i := range size {
				fmt.Fprintf(&cards, `{"id": "card%d", "type": "Creature", "health": 2, "tags": ["tag%[1]d"], "target": {"tags": ["%[3]s%[1]d"]}, `+
					`"effects": [{"type": "Damage", "amount": 1}, {"type": "Summon", "card": "%[2]s%[1]d"}]},`, i, c.card, c.tag)
			}
			files := testkit.Files{"battle/cards.json": "[" + cards.String() + "]"}.FS()
			b.Run(fmt.Sprint(c.name, "/", size), func(b *testing.B) {
				for b.Loop() {
					compile.Folder(files, "test")
				}
				b.ReportMetric(float64(b.Elapsed().Microseconds())/float64(b.N*size), "µs/card")
			})
		}
	}
}
