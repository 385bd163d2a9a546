package locale

import (
	"encoding/json"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

const french, frenchWords = "locale/fr.po", "locale/engine/fr.po"

// withFirstRelease is a game of every rule set, with those entries of the first release's French that keep wants.
func withFirstRelease(t *testing.T, keep func(key string) bool) (*team, []*po.Entry) {
	data, err := os.ReadFile("testdata/first-release-fr.po")
	if err != nil {
		t.Fatal(err)
	}
	file := po.Read(french, data, &diag.List{})
	file.Entries = slices.DeleteFunc(file.Entries, func(e *po.Entry) bool { return !keep(e.Field()[1:]) })
	for _, e := range file.Entries {
		for i := range e.Forms {
			e.Forms[i] += "¤" + e.Field()[1:] + "¤" // to know it from what extract fills in
		}
	}
	const battles = "battle/cards/all.json"
	files := testkit.Files{cards: village[cards], events: village[events], battles: awkward[battles]}
	files[french] = string(file.Bytes())
	return &team{t, files}, file.Entries
}

// shown maps each of the engine's words to what a French player reads of it, for 1 and for 2.
func (m *team) shown() map[string]string {
	catalog, all := m.files.Compile(m.t).Catalog("fr"), map[string]string{}
	for _, w := range everyWord() {
		if said := catalog.Count(w.Message, 1) + catalog.Count(w.Message, 2); strings.Contains(said, "¤") {
			all[w.Field] = said
		}
	}
	return all
}

// retired are the first release's words that nothing says any more, or that the same client had twice.
var retired = strings.Fields(`web-load-refused battle-attack web-battle-respond
	battle-cannot-play battle-cannot-act battle-not-a-target
	web-battle-cannot-play web-battle-cannot-act web-battle-not-a-target
	battle-plain-use battle-plain-use-at battle-plain-respond battle-plain-respond-at
	battle-plain-pass battle-plain-end-turn`)

func TestEachWordOfTheFirstReleaseStillTranslates(t *testing.T) {
	ofWeb := func(key string) bool { return strings.HasPrefix(key, text.WebPrefix) }
	for name, keep := range map[string]func(string) bool{
		"browser": ofWeb, "terminal": func(key string) bool { return !ofWeb(key) },
	} {
		m, entries := withFirstRelease(t, keep)
		before := m.shown()
		for _, e := range entries {
			key, used := e.Field()[1:], false
			for _, said := range before {
				used = used || strings.Contains(said, "¤"+key+"¤")
			}
			if !used && !slices.Contains(retired, key) {
				t.Errorf("%s: the translation of %s is shown nowhere", name, key)
			}
		}
		m.extract()
		after := m.shown()
		for _, w := range everyWord() {
			if after[w.Field] != before[w.Field] {
				t.Errorf("%s: %s was %q, and after extract is %q", name, w.Field, before[w.Field], after[w.Field])
			}
		}
		if strings.Contains(m.files[frenchWords], "fuzzy") || strings.Contains(m.files[french], "¤") {
			t.Errorf("%s: extract has made a word fuzzy, or left it with the game's text", name)
		}
	}
}

func TestOfTwoTranslationsOfOneWordExtractUsesOneAndKeepsTheOther(t *testing.T) {
	m, _ := withFirstRelease(t, func(key string) bool { return strings.HasSuffix(key, "log-takes") })
	m.extract()
	for _, want := range []string{
		"msgctxt \"engine/log-takes\"\nmsgid \"{name} takes {n} damage.\"",
		`msgstr[1] "{name} subit {n} dégâts.¤web-battle-log-takes¤"`, `#~ msgstr[1] "{name} subit {count} dégâts.¤log-takes¤"`,
	} {
		if !strings.Contains(m.files[frenchWords], want) {
			t.Errorf("the catalogue lacks %s", want)
		}
	}
}

func TestAMovedWordIsShownOnlyIfItsTranslationWasFit(t *testing.T) {
	const plays = "msgctxt \"engine/log-plays\"\nmsgid \"{owner} plays {name}.\"\nmsgstr \"{owner} joue {name}.¤\"\n"
	fuzzyWeb := "#, fuzzy\nmsgctxt \"engine/web-battle-log-plays\"\nmsgid \"{owner} plays <b>{name}</b>.\"\nmsgstr \"{owner} {name}?\"\n"
	for written, want := range map[string]bool{
		plays: true, fuzzyWeb + plays: true, "#, fuzzy\n" + plays: false,
		strings.Replace(plays, "msgctxt \"engine/log-plays\"\n", "", 1): true,
		strings.Replace(plays, "plays {name}", "has played {name}", 1):  false,
	} {
		m, _ := withFirstRelease(t, func(string) bool { return false })
		m.files[french] += "\n" + written
		if _, got := m.shown()["log-plays"]; got != want {
			t.Errorf("that it is shown is %v, of\n%s", got, written)
		}
	}
}

func TestEveryMoveEndsAtAWord(t *testing.T) {
	var moves []struct{ Key, Text string }
	data, _ := os.ReadFile(testkit.Root(t, "internal/content/po/moved.json"))
	if err := json.Unmarshal(data, &moves); err != nil || len(moves) == 0 {
		t.Fatal(err)
	}
	all := everyWord()
	for _, move := range moves {
		if !slices.ContainsFunc(all, func(w wanted) bool { return w.Field == move.Key }) {
			t.Errorf("%s is no word any more, so delete its row", move.Key)
		}
	}
}
