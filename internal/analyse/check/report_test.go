package check

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestFindingsStandUnderTheSpeakerWhoseAbsenceCausesThem(t *testing.T) {
	table := "card,bearer,conditions,weight,question,yes_custom\n" +
		"_lost,cook,,,Nothing leads here.,\n" +
		"hire,cook,,1,Hire them?,add_reeve or add_bard\n" +
		"toll,reeve,,1,Raise the toll?,\n" +
		"song,bard,,1,A song?,\n"
	for i := range 46 {
		speaker := "reeve"
		if i >= 40 {
			speaker = "bard"
		}
		table += fmt.Sprintf("ask%[1]d,cook,,1,Ask?,>_say%[1]d\n", i)
		table += fmt.Sprintf("_say%[1]d,%[2]s,,1,Yes.,\n_say%[1]d,%[2]s,,1,No.,\n", i, speaker)
	}
	groups := Grouped(Run(compile.ReadFolder(testkit.Files{"deck/a.csv": table}.FS(), "test")))
	var got []string
	for _, g := range groups {
		got = append(got, fmt.Sprintf("%s %s +%d", g.Code, g.Marked, len(g.Effects)))
	}
	want := "absent-speaker add_reeve +40, absent-speaker add_bard +6, unreachable-card _lost +0"
	if strings.Join(got, ", ") != want {
		t.Fatalf("the groups are %q", got)
	}
	const last = "40 empty-pool: deck/a.csv:7, 10, 13, 16, 19, 22, 25, 28, 31, 34 and 30 more"
	if !strings.HasSuffix(groups[0].String(), last) {
		t.Errorf("the first is\n%s", groups[0])
	}
}
