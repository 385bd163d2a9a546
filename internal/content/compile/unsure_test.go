package compile_test

import (
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestASuggestedNameIsUnsureEvenIfItsHintCutsItShort(t *testing.T) {
	long := "_" + strings.Repeat("tax", 18)
	deck := "card,question,yes_custom\na,Well?,>" + long + "x\n" + long + ",So?,\n_other,And?,\n"
	project := compile.ReadFolder(testkit.Files{"deck/a.csv": deck}.FS(), "test")
	if !project.Unsure(long) || project.Unsure("_other") {
		t.Errorf("unsure of the name meant: %v; of another: %v", project.Unsure(long), project.Unsure("_other"))
	}
}

func TestAFaultIsMarkedExactlyInAValueWithEscapes(t *testing.T) {
	for name, written := range map[string]string{
		"deck/a.csv":             "question,conditions\nWell?,cafe\u0301 and has_ghost\n",
		"events/a.xml":           `<event name="a"><choice if="caf&#233;&gt;1 and has_ghost"/></event>`,
		"battle/encounters.json": `{"id": "a", "on_win": " caf\u00e9 and del_ghost"}`,
	} {
		marked := ""
		for _, f := range compile.ReadFolder(testkit.Files{name: written}.FS(), "test").Findings() {
			if f.Code == "unknown-character" {
				marked = f.Marked
			}
		}
		if marked != "ghost" {
			t.Errorf("%s: %q is marked", name, marked)
		}
	}
}
