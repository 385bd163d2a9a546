package locale

import (
	"fmt"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

const cards, events = "deck/cards.csv", "events/all.xml"

// In German its entries are numbered from 4, after the title and the cast.
var village = testkit.Files{
	cards: `id,card,bearer,question,yes
tax,,smith,Rase the tax?,Do it
,,smith,The harvset is in.,Good
,,miller,The harvset is in.,Good
,well,miller,Dig a well?,Do it
`,
	events: `<event name="ford"><text>A ford.</text>
<choice text="Wade acros"><result reply="Wet."/><result reply="Swept away."/></choice>
<choice text="Turn back" reply="Dry."/>
</event>`,
}

func TestATypoFixedKeepsItsTranslationAsFuzzy(t *testing.T) {
	m := translated(t, village)
	m.replace(cards, "Rase", "Raise", "smith,The harvset", "smith,The harvest")
	if s := m.status(0); s.Stale != 2 || s.Missing+s.Fuzzy+s.Obsolete != 0 {
		t.Errorf("before extraction the status is %+v", s)
	}
	m.update()
	m.has("Raise the tax? = 4: Rase the tax? (fuzzy)", "The harvest is in. = 6: The harvset is in. (fuzzy)", "The harvset is in. = 8: The harvset is in.")
	if got := m.inPlay()[3:9]; !slices.Equal(got, []string{"Raise the tax?", "5: Do it", "The harvest is in.", "7: Good", "8: The harvset is in.", "9: Good"}) {
		t.Errorf("players read %q", got)
	}
	m.replace(cards, "Raise", "Double")
	m.update()
	if s := m.status(0); s.Fuzzy != 2 || s.Missing+s.Stale+s.Obsolete != 0 || !strings.Contains(m.files[german], `#| msgid "Rase the tax?"`) {
		t.Errorf("the status is %+v, or the text that was translated is forgotten", s)
	}
}

func TestTwinsThatSwapAndChangeKeepTheirOwn(t *testing.T) {
	m := translated(t, village)
	m.replace(cards, "smith,The harvset", "miller,The harvest", "miller,The harvset", "smith,The harvest")
	m.update()
	if got := m.entries()[5:9]; !strings.HasPrefix(got[0], "The harvest is in. = 8") || got[1] != "Good = 9: Good" || got[3] != "Good = 7: Good" {
		t.Errorf("the entries are %q", got)
	}
}

func TestRenamingAndReorderingKeepTranslationsAsTheyAre(t *testing.T) {
	m := translated(t, village)
	m.replace(cards, ",well,", "w1,,", "tax,,", ",,")
	m.files[events] = `<event name="river"><text>A ford.</text>
<choice text="Turn back" reply="Dry."/><choice text="Fly"/>
<choice text="Wade across"><result reply="Swept away."/><result reply="Wet."/></choice>
</event>`
	m.update()
	m.has("Rase the tax? = 4: Rase the tax?", "Do it = 5: Do it", "Do it = 11: Do it", "A ford. = 12: A ford.", "Fly = ",
		"Wade across = 13: Wade acros (fuzzy)", "Wet. = 14: Wet.", "Swept away. = 15: Swept away.", "Turn back = 16: Turn back", "Dry. = 17: Dry.")
}

func TestNothingThatATranslatorWroteIsLost(t *testing.T) {
	m := translated(t, village)
	m.replace(german, "msgid \"\"\nmsgstr \"\"\n", "# Ours.\nmsgid \"\"\nmsgstr \"\"\n\"X-Generator: Poedit 3.4\\n\"\n",
		`msgctxt "card:well/question"`, "# Brunnen, not Quelle.\n#, no-wrap\nmsgctxt \"card:well/question\"")
	m.files[german] += "\n#~ msgctxt \"card:tax/override_yes\"\n#~ msgid \"Do it\"\n#~ msgstr \"Mach\\nschon\"\n\n# To do: rhymes.\n"
	m.replace(cards, ",well,miller,Dig a well?,Do it\n", ",,miller,Something else entirely.,\n")
	m.update()
	m.has("Dig a well? = 10: Dig a well? (obsolete)", "Something else entirely. = ")
	m.passesMsgfmt(german)

	m.files[cards] = village[cards]
	m.extract()
	m.has("Dig a well? = 10: Dig a well?", "Do it = 11: Do it")
	for _, kept := range []string{"# Ours.", "Poedit 3.4", "# Brunnen, not Quelle.", "#, no-wrap", "# Earlier translation: Mach\n# schon", "# To do: rhymes."} {
		if !strings.Contains(m.files[german], kept) {
			t.Errorf("%q is lost", kept)
		}
	}
}

func TestAnEntryWithNoContextServesEveryMessageWithItsText(t *testing.T) {
	m := &team{t, testkit.Files{cards: village[cards], german: "msgid \"Do it\"\nmsgstr \"Los\"\n"}}
	m.update()
	if got := strings.Count(strings.Join(m.inPlay(), " "), "Los"); got != 2 {
		t.Errorf("it is shown %d times", got)
	}
}

func TestAWordThatGainsOrLosesItsPluralKeepsAllItsForms(t *testing.T) {
	rule, _ := (&po.File{Header: &po.Entry{}}).Rule("ru")
	single, counted := text.Own("cards", "{n} card"), text.OwnCounted("cards", "{n} card", "{n} cards")
	e := entryFor(wanted{Passage: text.Passage{Message: counted}}, &po.Entry{Original: po.OriginalOf(single), Forms: []string{"a"}}, rule)
	if !slices.Equal(e.Forms, []string{"a", "a", "a"}) || !e.Fuzzy() {
		t.Errorf("with a plural it is %+v", e)
	}
	e.Forms[2] = "c"
	if e = entryFor(wanted{Passage: text.Passage{Message: single}}, e, rule); fmt.Sprint(e.Forms, e.Comments) != "[a] [Earlier translation: c]" {
		t.Errorf("without one it is %+v", e)
	}
}

// anonymousRows have neither ids nor names, and many share an answer.
func anonymousRows(dice *rand.Rand, count int) (rows []string) {
	words := strings.Fields("the a of king sea goose rent dyke owes floods eats taxes north mill will never your our and bishop wants more less than why")
	for range count {
		var question []string
		for range 6 + dice.IntN(10) {
			question = append(question, words[dice.IntN(len(words))])
		}
		rows = append(rows, strings.Join(question, " ")+"?,"+words[dice.IntN(3)])
	}
	return rows
}

func withTypo(dice *rand.Rand, row string) string {
	at := 1 + dice.IntN(strings.Index(row, "?")-1)
	return row[:at] + "x" + row[at:]
}

func deckOf(rows []string) string { return "question,yes\n" + strings.Join(rows, "\n") }

func TestRandomEditsNeverMoveATranslationToAnotherRow(t *testing.T) {
	for seed := range uint64(3) {
		dice := rand.New(rand.NewPCG(seed, 0))
		rows := anonymousRows(dice, 200)
		m := translated(t, testkit.Files{cards: deckOf(rows)})
		order, edited := dice.Perm(len(rows))[:180], []string{}
		for _, row := range order {
			edited = append(edited, []string{rows[row], withTypo(dice, rows[row])}[dice.IntN(2)])
		}
		m.files[cards] = deckOf(edited)
		m.update()
		entries := m.entries()[1:]
		for i, row := range order {
			question, answer, _ := strings.Cut(rows[row], ",")
			now, _, _ := strings.Cut(edited[i], ",")
			want := fmt.Sprintf("%s = %d: %s%s|%s = %d: %[5]s", now, 2+2*row, question, map[bool]string{true: " (fuzzy)"}[now != question], answer, 3+2*row)
			if got := entries[2*i] + "|" + entries[2*i+1]; got != want {
				t.Fatalf("seed %d: got %q, want %q", seed, got, want)
			}
		}
		if got := m.status(0).Obsolete; got != 40 {
			t.Errorf("seed %d: %d entries are obsolete", seed, got)
		}
	}
}

// BenchmarkMatch compares the cost of an edit to every row with that of none, at two sizes.
func BenchmarkMatch(b *testing.B) {
	for _, count := range []int{2000, 20_000} {
		dice := rand.New(rand.NewPCG(1, 0))
		rows := anonymousRows(dice, count)
		entries := translated(b, testkit.Files{cards: deckOf(rows)}).catalogue(german).Entries
		for _, name := range []string{"unchanged", "every-row-edited"} {
			passages := testkit.Deck(b, deckOf(rows)).Passages()
			b.Run(fmt.Sprint(name, "/", count), func(b *testing.B) {
				for b.Loop() {
					found := po.Match(passages, entries)
					b.ReportMetric(float64(len(passages)-len(slices.DeleteFunc(found, func(e *po.Entry) bool { return e == nil }))), "unmatched")
				}
			})
			for i := range rows {
				rows[i] = withTypo(dice, rows[i])
			}
		}
	}
}

// The samples are catalogues for the games beside them, as a release wrote them.
func TestKeysStayAsTheyWereStored(t *testing.T) {
	for _, sample := range []string{"1", "1-battle", "1-language", "1-effects", "1-run"} {
		stored, err := os.ReadFile(testkit.Root(t, "testdata/formats/"+sample+"/de.po"))
		if err != nil {
			t.Fatal(err)
		}
		keys := map[po.Original]bool{}
		for _, m := range testkit.Load(t, testkit.Root(t, "testdata/formats/"+sample+"/game")).Messages() {
			keys[po.OriginalOf(m)] = true
		}
		entries := (&team{t, testkit.Files{german: string(stored)}}).catalogue(german).Entries
		if at := slices.IndexFunc(entries, func(e *po.Entry) bool { return !keys[e.Original] }); at >= 0 || len(entries) == 0 {
			t.Errorf("in sample %s, entry %d of %d translates nothing", sample, at, len(entries))
		}
	}
}
