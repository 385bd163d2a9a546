package locale

import (
	"flag"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestEveryOwnWordInTheSourceIsOffered(t *testing.T) {
	offered := map[string]bool{}
	for _, w := range everyWord() {
		if w.Source == "" || offered[w.Field] {
			t.Errorf("%q is empty or shares its key", w.Field)
		}
		offered[w.Field] = true
	}
	declares := regexp.MustCompile(` (text\.)?Own(Counted|Measured)?$`)
	root, found := os.DirFS(testkit.Root(t, "internal")), 0
	err := fs.WalkDir(root, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".go") || strings.HasSuffix(name, "_test.go") {
			return err
		}
		data, _ := fs.ReadFile(root, name)
		file, err := parser.ParseFile(token.NewFileSet(), name, data, 0)
		for node := range ast.Preorder(file) {
			call, isCall := node.(*ast.CallExpr)
			if !isCall || len(call.Args) < 2 || !declares.MatchString(file.Name.Name+" "+types.ExprString(call.Fun)) {
				continue
			}
			key, notLiteral := strconv.Unquote(types.ExprString(call.Args[0]))
			switch found++; {
			case notLiteral == nil && (offered[key] || offered[text.RulesPrefix+key]):
			case notLiteral != nil && slices.Contains(makersOfKeys, name):
			default:
				t.Errorf("%s: %s is offered to no translator: add it to engineWords", name, types.ExprString(call.Args[0]))
			}
		}
		return err
	})
	if err != nil || found < 30 {
		t.Errorf("%d words were found: %v", found, err)
	}
}

// makersOfKeys put keys together, and list all that they make.
var makersOfKeys = []string{
	"core/battle/wording/pieces_effects.go", "core/battle/wording/pieces_frames.go",
	"core/text/catalog.go", "core/battle/wording/writer.go", "core/narrate/narrate.go",
}

func TestAGameIsOfferedOnlyWhatItCanUse(t *testing.T) {
	for want, files := range map[string]testkit.Files{
		"key-lean web-rulers":                  {cards: village[cards]},
		"help-choose help-hero web-what-does":  {events: village[events]},
		"key-lean help-choose web-rulers":      village,
		"log-turn rules-Draw-you web-fight-as": {"battle/cards/all.json": awkward["battle/cards/all.json"]},
	} {
		m := &team{t, files}
		for _, key := range []string{
			"key-lean", "help-choose", "help-hero", "log-turn", "rules-Draw-you", "rules-Heal",
			"web-what-does", "web-rulers", "web-fight-as", "news-achieved",
		} {
			offered := slices.ContainsFunc(m.game().wanted, func(w wanted) bool { return w.Field == key })
			if offered != strings.Contains(want, key) {
				t.Errorf("in the game for %q, that %s is offered is %v", want, key, offered)
			}
		}
	}
}

// It asks for no completeness, so that an English word can be added alone. With -update, the catalogues gain the new words.
func TestTheBundledCataloguesAreSound(t *testing.T) {
	_, all, findings := compile.Translations(os.DirFS("engine"))
	if len(all) == 0 || len(findings) > 0 {
		t.Fatal(findings)
	}
	for _, bundled := range all {
		for _, e := range bundled.Entries {
			if flaw := e.Flaw(bundled.Rule, nil); e.Translated(bundled.Rule) && !e.Fuzzy() && flaw != nil {
				t.Errorf("%s: %s", e.Place(flaw.Form), flaw.Message)
			}
		}
		if flag.Lookup("update").Value.String() == "true" {
			file, entries := bundled.Game, merge(everyWord(), po.Moved(bundled.Entries, bundled.Rule), bundled.Rule)
			completeHeader(file.File, bundled.Code, "Cardloom", "en")
			file.Entries = slices.DeleteFunc(entries, func(e *po.Entry) bool { return e.Obsolete })
			testkit.Golden(t, "engine/"+file.Name, string(file.Bytes()))
		}
	}
}

func TestFrenchCardTextAgreesAndContracts(t *testing.T) {
	m := &team{t, testkit.Files{"battle/cards/all.json": `[
		{"id": "a", "type": "Spell", "target": {"kinds": ["Creature"]}, "effects": [{"type": "Damage", "amount": 1}, {"type": "Heal", "amount": 2}]},
		{"id": "b", "type": "Spell", "target": {"kinds": ["Field"]}, "effects": [{"type": "ModifyCountdown", "amount": 1}, {"type": "Destroy"}]}]`}}
	m.extract("fr")
	content := m.files.Compile(t)
	for id, want := range map[string]string{
		"a": "Infligez 1 dégât à une créature. Rendez 2 points de santé à celle-ci.",
		"b": "Augmentez de 1 le compte à rebours d’un terrain. Détruisez celui-ci.",
	} {
		if got := wording.Of(&content.Battle, content.Catalog("fr"), &content.Battle.Defs[content.Battle.Cards[id]]).Text; got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
