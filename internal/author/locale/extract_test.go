package locale

import (
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

var awkward = testkit.Files{
	"deck/my cards.csv": "card,bearer,question,yes\n" +
		"a,smith,\"Say \"\"when\"\",\nin C:\\games\\\",Yes please\nb,miller,Again?,Yes please\nc,smith,Again?,\"100%s\t\x1b\x04\"\n",
	"battle/cards/all.json": `{"id": "study", "type": "Spell", "flavor": "Line one\nline two", "effects": [{"type": "Draw", "amount": 2}]}`,
}

func TestGettextAcceptsWhatIsWritten(t *testing.T) {
	m := translated(t, awkward)
	m.has("Say \"when\",\nin C:\\games\\ = 4: Say \"when\",\nin C:\\games\\", "Again? = 6: Again?", "Again? = 8: Again?", "Yes please = 5: Yes please", "Yes please = 7: Yes please")
	if s := m.status(0); s.Translated != s.Total {
		t.Errorf("these are untranslated: %v", s.Gaps)
	}
	m.replace("deck/my cards.csv", "when", "whenever", "b,miller,Again?,Yes please\n", "")
	m.extract("ru", "ar", "zh-Hans")
	m.passesMsgfmt(german, "locale/ru.po", "locale/ar.po", "locale/zh_Hans.po", "locale/messages.pot")
}

func TestWhatGettextWritesIsReadTheSame(t *testing.T) {
	m := translated(t, awkward)
	m.replace("deck/my cards.csv", "when", "whenever", "b,miller,Again?,Yes please\n", "")
	m.extract()
	ours, entries := m.files[german], m.entries()
	for _, call := range [][]string{
		{"msgmerge", "-q", "--previous", "--width=30", german, "locale/messages.pot"}, {"msgcat", "--indent", "--escape", german},
	} {
		m.files[german] = ours
		m.files[german] = m.gettext(call[0], call[1:]...)
		if m.update(); !slices.Equal(m.entries(), entries) {
			t.Errorf("after %s the entries are\n%q\nwant\n%q", call[0], m.entries(), entries)
		}
	}
}

func TestATranslatorIsToldWhoSpeaksAndWhatIsAsked(t *testing.T) {
	m := translated(t, testkit.Files{
		"cast.csv":       "id,name\nsmith,Wayland\n",
		"deck/cards.csv": "card,bearer,question,answer_no,yes_gold\nnails,smith,Nails?,\"<monarch> keeps {gold}, <sadly>.\",1\n",
	})
	const want = `#. The reply to an answer.
#. Speaker: Wayland
#. Question: Nails?
#. Answer: No
#. Keep <monarch>: the ruler's name.
#. Keep {gold}: a number.
#: deck/cards.csv:2
msgctxt "card:nails/answer_no"
`
	if !strings.Contains(m.files[german], want) {
		t.Errorf("the catalogue is\n%.2000s", m.files[german])
	}
}

func TestAPlaceholderThatIsDroppedIsReportedAndNotShown(t *testing.T) {
	for translation, want := range map[string]string{
		"{ Monarch }, <gold>, <lacht>.":          "",
		"<monarch> <lacht>.":                     "leaves out <gold>",
		"<monarch>, <Geld>, <lacht>.":            "leaves out <gold>",
		"<monarch>, <gold>, <year>.":             "",
		"<i><monarch></i>, <gold>, <gold> 1 < 2": "",
	} {
		const source = "<monarch>, <gold>, <laughs>."
		m := &team{t, testkit.Files{
			"deck/cards.csv": "card,question,yes_gold\na,\"" + source + "\",1\n",
			german:           "\nmsgctxt \"card:a/question\"\nmsgid \"" + source + "\"\nmsgstr \"" + translation + "\"\n",
		}}
		_, findings := compile.Folder(m.files.FS(), "test")
		switch shown := slices.Contains(m.inPlay(), translation); {
		case want == "" && shown && len(findings) == 0:
		case want != "" && !shown && len(findings) == 1 && m.status(0).Faulty == 1 &&
			findings[0].Code == diag.BadTranslation && findings[0].Place.String() == german+":4:1" && strings.Contains(findings[0].Message, want):
		default:
			t.Errorf("%q: that it is shown is %v, and the findings are %v", translation, shown, findings)
		}
	}
}

func TestARegionalCatalogueLeansOnItsLanguage(t *testing.T) {
	m := translated(t, awkward)
	m.extract("de-AT")
	if s := m.status(1); s.Code != "de-AT" || s.Inherited != s.Total {
		t.Errorf("the status is %+v", s)
	}
}

func TestAGameInAnotherLanguageIsOfferedOnlyTheEnginesWords(t *testing.T) {
	m := &team{t, testkit.Files{"cardloom.toml": `language = "de"`, "deck/cards.csv": "question\nNägel?\n"}}
	m.extract("de")
	m.replace(germanWords, "msgid \"Yes\"\nmsgstr \"\"", "msgid \"Yes\"\nmsgstr \"Ja\"")
	content := m.files.Compile(t)
	if got := content.Catalog("").Lookup(content.Deck.Cards[0].YesCaption); got != "Ja" || m.files[german] != "" {
		t.Errorf("yes is %q, and the entries are %q", got, m.entries())
	}
}

func TestWorkInTheTemplateIsNotOverwritten(t *testing.T) {
	m := translated(t, awkward)
	m.files["locale/messages.pot"] = m.files[german]
	if _, err := m.game().Extract(m.files.FS(), nil); err == nil || !strings.Contains(err.Error(), "only a template") {
		t.Errorf("got %v", err)
	}
}
