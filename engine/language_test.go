package engine_test

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

var polyglot = testkit.Files{
	"deck/cards.csv": "card,question,answer_yes,yes_custom\nwell,Dig a well?,<wells> dug.,wells+1\n",
	"locale/fr.po": `msgctxt "card:well/question"
msgid "Dig a well?"
msgstr "Creuser un puits ?"

msgctxt "card:well/answer_yes"
msgid "<wells> dug."
msgstr "Puits : <wells>."

msgctxt "engine/dropped"
msgid "` + text.Words.Dropped.Source + `"
msgstr "Perdu : {names}."

msgctxt "engine/web-cards"
msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} carte"
msgstr[1] "{n} cartes"
`,
	"locale/fr_CA.po":   "msgctxt \"card:well/question\"\nmsgid \"Dig a well?\"\nmsgstr \"On creuse-tu un puits?\"\n",
	"locale/zh_Hans.po": "msgid \"Dig a well?\"\nmsgstr \"挖井吗？\"\n",
	"locale/ar.po":      "",
}

type languageReply struct {
	View    engine.View
	Content engine.Description
	Notices []string
}

func askFor(t *testing.T, s *engine.Game, request string, args ...any) (reply languageReply) {
	t.Helper()
	if err := json.Unmarshal(s.Serve(fmt.Appendf(nil, request, args...)), &reply); err != nil {
		t.Fatal(err)
	}
	return reply
}

func TestALanguageIsFoundHoweverItIsTyped(t *testing.T) {
	s := bridge.Open(polyglot.Compile(t))
	for typed, want := range map[string]string{
		"fr": "Creuser un puits ?", "FR_be.UTF-8": "Creuser un puits ?", "fr-ca": "On creuse-tu un puits?",
		"zh_CN": "挖井吗？", "zh": "挖井吗？", "zh-TW": "Dig a well?", "ar": "Dig a well?", "de": "Dig a well?", "": "Dig a well?", "../fr": "Dig a well?",
	} {
		if got := askFor(t, s, `{"op": "start", "lang": %q}`, typed).View.Card.Question; got != want {
			t.Errorf("%q gave %q, want %q", typed, got, want)
		}
	}
}

func TestSwitchingLanguageChangesTheTextAndNotTheGame(t *testing.T) {
	s := author(polyglot.Compile(t), 1)
	askFor(t, s, `{"op": "act", "action": {"type": "Decide", "sign": 1}}`)
	hash := bridge.Session(s).Save().Hash
	reply := askFor(t, s, `{"op": "language", "lang": "fr_CA"}`)
	if reply.View.Reply != "Puits : 1." || reply.View.Card.Question != "On creuse-tu un puits?" || reply.Content.Lang != "fr-CA" {
		t.Errorf("in %s the reply is %q and the card %+v", reply.Content.Lang, reply.View.Reply, reply.View.Card)
	}
	if bridge.Session(s).Save().Hash != hash || len(bridge.Session(s).Recording().Steps) != 1 || s.Undo() != nil {
		t.Error("the game or its history changed")
	}
}

func TestDescribeListsLanguagesAndTheClientsWords(t *testing.T) {
	s := bridge.Open(polyglot.Compile(t))
	d := askFor(t, s, `{"op": "language", "lang": "fr-CA"}`).Content
	const want = "[{en English false} {ar العربية true} {fr Français false} {fr-CA Français canadien false} {zh-Hans 简体中文 false}]"
	if got := fmt.Sprint(d.Languages); got != want {
		t.Errorf("the languages are %s", got)
	}
	if got := fmt.Sprint(d.Words); got != "map[cards:[{n} carte {n} cartes]]" || !slices.Equal(d.PluralForms[:3], []int{0, 0, 1}) {
		t.Errorf("the words are %s, with the forms %v", got, d.PluralForms)
	}
	if d = askFor(t, s, `{"op": "language", "lang": "de"}`).Content; d.Lang != "en" || len(d.Words) != 0 || !slices.Equal(d.PluralForms[:3], []int{1, 0, 1}) {
		t.Errorf("a language that the game lacks gave %+v", d.LanguageDescription)
	}
}

func TestALoadsNoticesAreSaidAgainUntilPlayGoesOn(t *testing.T) {
	saved := author(testkit.Deck(t, "card,question,weight,lockturn\nmoat,Dig a moat?,max,del\nwell,Dig a well?,1,\n"), 1)
	must(saved.Act(saved.Legal()[0]))
	s := bridge.Open(polyglot.Compile(t))
	askFor(t, s, `{"op": "load", "save": %s}`, saved.Save())
	if got := askFor(t, s, `{"op": "language", "lang": "fr"}`).Notices; len(got) != 1 || !strings.HasPrefix(got[0], "Perdu : ") {
		t.Errorf("the notices are %q", got)
	}
	must(s.Act(s.Legal()[0]))
	if got := askFor(t, s, `{"op": "language", "lang": "en"}`).Notices; got != nil {
		t.Errorf("after an answer the notices are %q", got)
	}
}
