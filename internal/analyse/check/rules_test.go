package check

import (
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

// Each file under testdata/rules holds small games, each headed "== what it shows" and followed by its findings.
// Those of flow.txt are the errors and the flow rules', those of language.txt all, and of the other files the rest.
// A heading that starts with "no" promises that there are none.
func TestRulesOnSmallGames(t *testing.T) {
	for path, games := range smallGames(t) {
		for i, written := range games[1:] {
			written, _, _ = strings.Cut(written, findingsMark)
			found := ""
			for _, f := range checkArchive(written) {
				if f.Blocks() || strings.HasSuffix(path, "language.txt") ||
					isOfFlow(f) == strings.HasSuffix(path, "flow.txt") {
					found += fmt.Sprintf("%s %s [%s] %s\n  %s\n", f.Place, f.Code, f.Marked, f.Message, f.Hint)
				}
			}
			if heading, _, _ := strings.Cut(written, "\n"); strings.HasPrefix(heading, "no ") != (found == "") {
				t.Errorf("%s: %s: the findings are\n%s", path, heading, found)
			}
			games[i+1] = written + findingsMark + found
		}
		testkit.Golden(t, path, strings.Join(games, "\n== "))
	}
}

const findingsMark = "-- findings --\n"

// smallGames returns each file's introduction and then its games, by path.
func smallGames(t testing.TB) map[string][]string {
	paths, _ := filepath.Glob("testdata/rules/*.txt")
	if len(paths) == 0 {
		t.Fatal("there are no games")
	}
	games := map[string][]string{}
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		games[path] = strings.Split(string(data), "\n== ")
	}
	return games
}

func checkArchive(written string) []diag.Finding {
	return Run(compile.ReadFolder(archived(written).FS(), "test"))
}

func archived(written string) testkit.Files {
	files := testkit.Files{}
	for _, file := range strings.Split(written, "\n-- ")[1:] {
		heading, text, _ := strings.Cut(file, "\n")
		if name := strings.TrimSuffix(heading, " --"); fs.ValidPath(name) && name != "." {
			files[name] = text
		}
	}
	return files
}

// FuzzWholeGames runs the rules, and reads the silences, of games that are broken in several files at once.
func FuzzWholeGames(f *testing.F) {
	for _, games := range smallGames(f) {
		for _, written := range games[1:] {
			written, _, _ = strings.Cut(written, findingsMark)
			f.Add(written)
		}
	}
	f.Fuzz(checkFindingsAreWhole)
}

func checkFindingsAreWhole(t *testing.T, written string) {
	for _, f := range checkArchive(written) {
		if f.File == "" || f.Hint == "" || strings.ContainsRune(f.String(), '\x1b') {
			t.Errorf("the finding %q, of\n%s", f, written)
		}
	}
}

var word = regexp.MustCompile(`[\w.]+|"[^"\n]*"`)

// Rules run on what is left of a game with errors, so each small game is broken in many ways: a word gives way to another of its words.
func TestRulesBearBrokenGames(t *testing.T) {
	for _, games := range smallGames(t) {
		for _, written := range games[1:] {
			written, _, _ = strings.Cut(written, findingsMark)
			words, dice := word.FindAllStringIndex(written, -1), rand.New(rand.NewPCG(1, 2))
			for range breakages {
				at, with := words[dice.IntN(len(words))], words[dice.IntN(len(words))]
				checkFindingsAreWhole(t, written[:at[0]]+written[with[0]:with[1]]+written[at[1]:])
			}
		}
	}
}

const breakages = 40

func isOfFlow(f diag.Finding) bool {
	return slices.ContainsFunc(flowRules, func(r checkRule) bool { return r.code == f.Code })
}

func TestCodesAreDistinct(t *testing.T) {
	seen := map[diag.Code]bool{}
	for _, kind := range Kinds() {
		if seen[kind.Code] {
			t.Errorf("%s is declared twice", kind.Code)
		}
		seen[kind.Code] = true
	}
}

func TestEveryWarningCanBeSilencedInARemark(t *testing.T) {
	for _, kind := range Kinds() {
		project := compile.ReadFolder(testkit.Files{"deck/a.csv": "question,notes\nWell?,silence: " + string(kind.Code)}.FS(), "test")
		if silences := project.Silences(); kind.Severity == diag.Warning && (len(silences) != 1 || silences[0].Code != kind.Code) {
			t.Errorf("%s is not taken for a code", kind.Code)
		}
	}
}

// ownWords are those that a message quotes from the language, and not from the game.
var ownWords = strings.Fields("or where without of to target effects other zero")

func TestAWarningIsSilencedByEachNameThatItQuotes(t *testing.T) {
	quoted := regexp.MustCompile(`"([^"…]+)"`)
	for _, games := range smallGames(t) {
		for _, written := range games[1:] {
			written, _, _ = strings.Cut(written, findingsMark)
			for _, f := range checkArchive(written) {
				for _, match := range quoted.FindAllStringSubmatch(f.Message, -1) {
					name, files := match[1], archived(written)
					if f.Severity == diag.Error || f.Code == "bad-silence" || f.Code == diag.BadTranslation ||
						slices.Contains(ownWords, name) ||
						strings.Contains(files["cardloom.toml"], "silence") {
						continue
					}
					files["cardloom.toml"] += fmt.Sprintf("\n[[silence]]\ncode = %q\nname = %q\n", f.Code, name)
					if !compile.ReadFolder(files.FS(), "test").Silenced(f) {
						t.Errorf("%q does not silence %v", name, f)
					}
				}
			}
		}
	}
}

func TestALongNameSilences(t *testing.T) {
	name := strings.Repeat("long_", 11) + "name"
	files := testkit.Files{
		"deck/a.csv":    "question,yes_custom\nWell?," + name,
		"cardloom.toml": "[[silence]]\ncode = 'never-read'\nname = '" + name + "'",
	}
	if findings := Run(compile.ReadFolder(files.FS(), "test")); len(findings) > 0 {
		t.Error(findings)
	}
}

func TestSilencedFindingsLeaveRoomForOthers(t *testing.T) {
	table := "conditions,question,notes\n" + strings.Repeat("war,Peace?,silence: never-set\n", 2*diag.MaxFindings) + ",Well?,\nwar,Truce?,\n"
	findings := Run(compile.ReadFolder(testkit.Files{"deck/a.csv": table}.FS(), "test"))
	if len(findings) != 1 || findings[0].Line != 2*diag.MaxFindings+3 {
		t.Errorf("%.500v", fmt.Sprint(findings))
	}
}
