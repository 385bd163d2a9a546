package e2e

import (
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/testkit"
)

// An example names its file after its language or in a first comment. One that does not holds battle cards.
var fileExample = regexp.MustCompile("(?s)```(?:json|toml|csv|xml)(?: (\\S+))?\n((?:(?://|#) (\\S+)\n)?.*?)```")

// gameOnPage returns the examples of a page, as the files of one game.
func gameOnPage(t *testing.T, page string) testkit.Files {
	text, err := os.ReadFile(page)
	if err != nil {
		t.Fatal(err)
	}
	files := testkit.Files{}
	for i, groups := range fileExample.FindAllStringSubmatch(string(text), -1) {
		name := groups[1] + groups[3]
		if name == "" {
			name = "battle/cards/example" + strconv.Itoa(i+1) + ".json"
		}
		if files[name] != "" {
			t.Fatalf("%s shows %s twice", page, name)
		}
		files[name] = groups[2]
	}
	return files
}

func folderOfExamples(t *testing.T, files testkit.Files) string {
	dir := t.TempDir()
	if err := os.CopyFS(dir, files.FS()); err != nil {
		t.Fatal(err)
	}
	return dir
}

func TestTheStoryGuidesBuildGamesThatPassTheirOwnScenarios(t *testing.T) {
	for _, page := range []string{"docs/decks.md", "docs/events.md", "docs/runs.md"} {
		game := folderOfExamples(t, gameOnPage(t, page))
		run(t, "", "check", game, "--strict", "--reach")
		if got := run(t, "", "test", game); strings.HasPrefix(got, "0 passed") {
			t.Errorf("%s has no scenario", page)
		}
	}
}

func TestTheCardsOnThePageOfTablesLoad(t *testing.T) {
	if cards := gameOnPage(t, "docs/card-tables.md").Compile(t).Battle.Cards; len(cards) != 3 {
		t.Errorf("the cards are %v", cards)
	}
}

func TestTheGameOnThePageOfVariablesPassesItsScenario(t *testing.T) {
	game := folderOfExamples(t, gameOnPage(t, "docs/variables.md"))
	if got := run(t, "", "test", game); !strings.HasPrefix(got, "1 passed") {
		t.Errorf("got %s", got)
	}
}

func TestTheBattlePagesExamplesHaveNoFindings(t *testing.T) {
	for _, page := range []string{"docs/battles.md", "docs/battle-reference.md"} {
		// A page shows cards for what they do, and need not put each in a deck.
		files := gameOnPage(t, page)
		files["cardloom.toml"] = "silence = [\"unused\"]\n" + files["cardloom.toml"]
		if got := run(t, "", "check", folderOfExamples(t, files)); !strings.HasPrefix(got, "0 errors, 0 warnings") {
			t.Errorf("%s:\n%s", page, got)
		}
	}
}

func TestTheOgreOnThePageOfEnemiesIntendsWhatItSays(t *testing.T) {
	files := gameOnPage(t, "docs/enemies.md")
	files["tests/ogre.json"] = `{"name": "the club is for 10", "steps": [
		{"op": "start", "battle": {"encounter": "bridge"}},
		{"op": "act", "action": {"type": "EndTurn"}, "expect": {"view": {"battle": {"players": [
			{"hand_count": 5}, {"intent": {"move": "club", "damage": 10}}]}}}}]}`
	game := folderOfExamples(t, files)
	run(t, "", "check", game, "--strict")
	run(t, "", "test", game)
}

func TestTheBattleGuidesGamePlaysAsItSays(t *testing.T) {
	files := gameOnPage(t, "docs/battles.md")
	files["tests/story.json"] = `{"name": "the story reaches into the fight", "steps": [
		{"op": "start", "author": true, "seed": 1},
		{"op": "act", "action": {"type": "Decide", "sign": -1}},
		{"op": "act", "action": {"type": "Decide", "sign": 1}, "expect": {"view": {"mode": "battle", "battle": {"players": [
			{"board": [{"card": "pikeman"}], "hand_count": 6, "deck_count": 7}, {"health": 12}]}}}}]}`
	run(t, "", "test", folderOfExamples(t, files))
}

func TestEveryEffectHasAnExample(t *testing.T) {
	content := &gameOnPage(t, "docs/battle-reference.md").Compile(t).Battle
	for _, row := range battle.Standard {
		shown := slices.ContainsFunc(content.Lists, func(list battle.List) bool {
			return slices.ContainsFunc(list.Effects, func(e battle.Effect) bool { return e.Type.Row().Name == row.Name })
		})
		if !shown && row.Arg != battle.HandlerArg { // a handler needs Go code
			t.Errorf("the reference has no example of %s", row.Name)
		}
	}
}
