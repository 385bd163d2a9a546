package report

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestEveryReportCallsARowByItsName(t *testing.T) {
	game := func(weight string) testkit.Files {
		return testkit.Files{
			"cardloom.toml": "[targets.card_share]\n7001 = \"under 1%\"\n",
			"deck/cards.csv": "id,card,bearer,weight,conditions,question,yes_gold,no_gold,yes_custom\n" +
				"7001,harvest,," + weight + ",,Reap?,1,1,\n" +
				"7002,petition,,5,,Hear him?,0,-30,\n" +
				"7003,petition,,5,,Hear her?,1,1,>_poison\n" +
				"7004,,,5,,Who goes there?,1,1,\n" +
				"7005,comet,,5,gold>900,Look up?,1,1,\n" +
				"7006,_poison,end>poison,,,You die.,,,\n",
		}
	}
	a, b := playedOut(t, game("1"), 64), playedOut(t, game("30"), 64)
	pages, summaries, tables := everyForm(t, a, b, Names{A: "a", B: "b"})
	bareID := regexp.MustCompile(`.{0,40}[^(\d.,]700[1-6]\b.{0,20}`)
	for _, shown := range slices.Concat(pages, summaries) {
		if found := bareID.FindString(shown); found != "" || !strings.Contains(shown, "harvest") {
			t.Errorf("a report has the bare id in %q, or lacks the name harvest", found)
		}
	}
	for _, name := range []string{"petition (7002)", "petition (7003)", "Who goes there?", "comet", "story: _poison"} {
		if !strings.Contains(pages[0], name) {
			t.Errorf("the page lacks %q", name)
		}
	}
	for _, table := range tables {
		lines := regexp.MustCompile(`(?m)^\w+,'7001,.*$`).FindAllString(table, -1)
		unnamed := func(line string) bool { return !strings.HasSuffix(line, ",harvest") }
		if len(lines) == 0 || slices.ContainsFunc(lines, unnamed) {
			t.Errorf("a table's rows for 7001 are %q", lines)
		}
	}
}
