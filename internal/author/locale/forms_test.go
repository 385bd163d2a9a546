package locale

import (
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

// complaints lists what loading says of the translations.
func (m *team) complaints() string {
	var all []string
	for _, finding := range compile.ReadFolder(m.files.FS(), "test").Findings() {
		if finding.Code == diag.BadTranslation {
			all = append(all, finding.Message)
		}
	}
	return strings.Join(all, "\n")
}

func TestPluralFormsOnAnAuthorsTextAreReportedAndKept(t *testing.T) {
	const forms = "msgid_plural \"{gold} coins\"\nmsgstr[0] \"{gold} Münze\"\nmsgstr[1] \"{gold} Münzen\"\n"
	for _, context := range []string{"msgctxt \"card:purse/question\"\n", ""} {
		m := &team{t, testkit.Files{
			cards:  "card,question,yes_gold\npurse,{gold} coins,1\n",
			german: context + "msgid \"{gold} coins\"\n" + forms,
		}}
		for range 2 {
			if !strings.Contains(m.complaints(), "has plural forms") || m.status(0).Faulty != 1 {
				t.Errorf("the findings are %q, and %d are faulty", m.complaints(), m.status(0).Faulty)
			}
			m.update()
		}
		m.passesMsgfmt(german)
		for _, question := range []string{"{gold} coins!", "Something else"} {
			m.files[cards] = "card,question,yes_gold\npurse," + question + ",1\n"
			if m.update(); !strings.Contains(m.files[german], forms) {
				t.Errorf("with the question %q the forms are not kept", question)
			}
		}
	}
}

func TestAFormThatNoCountSelectsMayBeLeftEmpty(t *testing.T) {
	for empty, missing := range map[int]bool{1: true, 2: false} {
		m, counted := translated(t, village), 0
		m.replace(germanWords, "nplurals=2; plural=(n != 1);", "nplurals=4; plural=n==1 ? 0 : n>=2 && n<=4 ? 1 : 3;")
		m.edit(func(e *po.Entry) {
			if e.Plural != "" {
				e.Forms, counted = append(e.Forms, e.Forms[1], e.Forms[1]), counted+1
				e.Forms[empty] = ""
			}
		})
		m.update()
		g := m.game()
		word := g.wanted[slices.IndexFunc(g.wanted, func(w wanted) bool { return w.Plural != "" })].Message
		shown := g.content.Catalog("de").Count(word, 5)
		s := m.status(0)
		if (s.Missing == counted) != missing || (s.Translated == s.Total) == missing || (shown == word.Plural) != missing {
			t.Errorf("with form %d empty, %d are missing, and players read %q", empty, s.Missing, shown)
		}
	}
}

func TestAGenderOutsideTheTextOfBattleCardsIsReported(t *testing.T) {
	for _, c := range []struct{ context, source, translation, want string }{
		{"card:a/question", "Go", "[Geh|f:Gehe]", "[Geh|f:Gehe]"},
		{"card:a/question", "Go", "[Geh|Gehe]", "[Geh|Gehe]"},
		{"card:a/question", "A well", "Ein Brunnen[m].", "[m]"},
		{"", "Go", "[Geh|f:Gehe]", "[Geh|f:Gehe]"},
		{"card:a/question", "Go", "[seufzt] Geh[t] mit Taste [f]", ""},
		{"card:a/question", "Go [left|right]", "Geh [links|rechts]", ""},
	} {
		m := &team{t, testkit.Files{cards: "card,question\na," + c.source + "\n"}}
		entry := &po.Entry{Original: po.Original{Context: c.context, Source: c.source}, Forms: []string{c.translation}}
		m.files[german] = string((&po.File{Header: &po.Entry{}, Entries: []*po.Entry{entry}}).Bytes())
		sound, got := c.want == "", m.complaints()
		if (got == "") != sound || !strings.Contains(got, c.want) ||
			slices.Contains(m.inPlay(), c.translation) != sound {
			t.Errorf("%q gave %q, and players read %q", c.translation, got, m.inPlay())
		}
		if faulty := m.status(0).Faulty; (faulty == 0) != sound {
			t.Errorf("with %q, %d are faulty", c.translation, faulty)
		}
	}
}
