package fix_test

import (
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestForeignSignsInRulesAreReplaced(t *testing.T) {
	const head = "card,question,conditions,weight,yes_gold,yes_custom\n"
	for name, c := range map[string]struct{ file, written, want string }{
		"a table": {
			"deck/a.csv",
			head + "a,2×2 && 3?,war&&gold × 2>5 || peace,gold÷2,gold×2,if war then gold÷2 elif peace then x && y\n",
			head + "a,2×2 && 3?,war and gold * 2>5 or peace,gold/2,gold*2,if war then gold/2 else if peace then x and y\n",
		},
		"XML": {
			"events/a.xml",
			`<event name="e"><choice text="A" if="a &amp;&amp; b" do="x=a×2"/></event>`,
			`<event name="e"><choice text="A" if="a and b" do="x=a*2"/></event>`,
		},
		"what is not certain": {"deck/a.csv", head + "a,A,,,,x || y\nb×c,B,,,,>b×c\n", head + "a,A,,,,x || y\nb×c,B,,,,>b×c\n"},
	} {
		if after, report := fixed(t, testkit.Files{c.file: c.written}); after[c.file] != c.want {
			t.Errorf("%s became %q, with the notes %q", name, after[c.file], report.Notes)
		}
	}
}
