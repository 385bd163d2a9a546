package fix_test

import (
	"encoding/csv"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/author/fix"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/testkit"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// fixed returns files as they are after a fix, which a second must leave alone.
func fixed(t *testing.T, files testkit.Files) (testkit.Files, fix.Report) {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, files.FS()); err != nil {
		t.Fatal(err)
	}
	report := must(fix.Run(dir))
	if again := must(fix.Run(dir)); len(again.Changes) > 0 {
		t.Errorf("a second fix made %v", again.Changes)
	}
	after := testkit.Files{}
	if err := filepath.WalkDir(dir, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			after[filepath.ToSlash(must(filepath.Rel(dir, path)))] = string(must(os.ReadFile(path)))
		}
		return err
	}); err != nil {
		t.Fatal(err)
	}
	wanted := len(files)
	if _, had := files["cast.csv"]; !had && after["cast.csv"] != "" {
		wanted++
	}
	if unchanged := maps.Equal(files, after); unchanged != (len(report.Changes) == 0) || len(after) != wanted {
		t.Errorf("the report is %v, and the files are %q", report, after)
	}
	return after, report
}

var hash = regexp.MustCompile(`#[0-9a-f]{12}(-[0-9a-f]{6})?`)

func TestIDsAreStampedAndNothingElseChanges(t *testing.T) {
	for before, want := range map[string]string{
		"card,question\na,A?\n,B?\nc,C?\nc,D?\n":                 "card,question,id\na,A?,\n,B?,ID\nc,C?,ID\nc,D?,ID\n",
		"id,card,question\r\n7,,A?\r\n ,_,B?\r\n\"\",,C?":        "id,card,question\r\n7,,A?\r\n ID,_,B?\r\n\"ID\",,C?",
		"sep=;\rMy deck;;\r\rquestion;yes;no\r\"A\rfête?\";;\rB": "sep=;\rMy deck;;;\r\rquestion;yes;no;id\r\"A\rfête?\";;;ID\rB;;;ID",
		"\"question\",\"yes\"\n\"A, b?\",\"\"\n\n":               "\"question\",\"yes\",\"id\"\n\"A, b?\",\"\",\"ID\"\n\n",
		"question\tyes\t\t\nA?\t\t\t\r\nB? \t Go \n":             "question\tyes\tid\t\nA?\t\tID\t\r\nB? \t Go \tID\n",
		"question\nWell, Sire?\n\n\"Hush,\" he says\nB?\n":       "question,id\n\"Well, Sire?\",ID\n\n\"\"\"Hush,\"\" he says\",ID\nB?,ID\n",
		"card;question;yes\n;\"Hm\" he says;\"Ah\"\n":            "card;question;yes;id\n;\"Hm\" he says;\"Ah\";ID\n",
		"question,yes\nA?,>\nquestion,yes\nB?,\n":                "question,yes,id\nA?,>,ID\nquestion,yes,\nB?,,ID\n",
		"question,yes_custom\nA?,>_unwritten and and\n":          "question,yes_custom,id\nA?,>_unwritten and and,ID\n",
		"card,question\na,A?\n":                                  "card,question\na,A?\n",
	} {
		for _, saved := range []encoding.Encoding{unicode.UTF8, unicode.UTF8BOM, charmap.Windows1252, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)} {
			after, report := fixed(t, testkit.Files{"deck/a.csv": must(saved.NewEncoder().String(before))})
			got := must(saved.NewDecoder().String(after["deck/a.csv"]))
			if hash.ReplaceAllString(got, "ID") != want || must(saved.NewEncoder().String(got)) != after["deck/a.csv"] {
				t.Errorf("in %v, %q became %q: %v", saved, before, after["deck/a.csv"], report.Notes)
			}
		}
	}
}

func TestNoIDIsStampedWhereItCouldChangeOrHideSomething(t *testing.T) {
	for _, files := range []testkit.Files{
		{"deck/a.csv": "question,yes\nWell, Sire?,\n"},
		{"deck/a.csv": "question\nA?\n", "deck/b.ods": ""},
		{"deck/a.csv": "question,yes\nA?,,stray\n"},
		{"deck/a.csv": "question,yes\n#NAME?,\n"},
		{"deck/a.csv": "\xff\xfe" + must(unicode.UTF16(unicode.LittleEndian, unicode.IgnoreBOM).NewEncoder().String("question\nA")) + "\x00\xd8"},
	} {
		if _, report := fixed(t, files); len(report.Changes) > 0 || len(report.Notes) != 1 {
			t.Errorf("%q gave %v", files, report)
		}
	}
}

const court = `card,bearer,conditions,question,lockturn,yes_gold,yes_custom
,ann,,One?,2,5,>
_,bo,,Two?,del,-5,>>pool
pool,ann,,Three?,3,1,>
pool,bo,,Three?,3,1,destroy:pool
pool,cy,,Three?,,2,
pool,cy,,Three?,,3,
pool,cy,,Three?,,3,
,,seen_pool,Four?,reign,-9,>pool after 2
,,,Five?,,-1,
`

func TestSavesRecordingsAndTranslationsOutliveAStampAndThenARewording(t *testing.T) {
	files := testkit.Files{"deck/a.csv": court}
	stamped, _ := fixed(t, files)
	reworded := testkit.Files{"deck/a.csv": strings.ReplaceAll(stamped["deck/a.csv"], "?", " now?")}
	before, after := files.Compile(t), reworded.Compile(t)
	for i, card := range before.Deck.Cards {
		if now := after.Deck.Cards[i].Question.Key; now != card.Question.Key {
			t.Errorf("the message %v is now %v", card.Question.Key, now)
		}
	}
	for seed := range uint64(20) {
		s, player := bridge.Open(before), rng.Rand(seed)
		s.Start(engine.Options{Seed: seed})
		for range 10 + seed {
			must(s.Act(s.Legal()[player.Index(len(s.Legal()))]))
		}
		loaded, replayed, recording := bridge.Open(after), bridge.Open(after), bridge.Session(s).Recording()
		if notices := must(bridge.Session(loaded).Resume(bridge.Session(s).Save())); len(notices) > 0 || bridge.Session(loaded).Save().Hash != bridge.Session(s).Save().Hash {
			t.Errorf("the save of seed %d is another game: %v", seed, notices)
		}
		must(bridge.Session(replayed).Resume(recording.Start))
		for i, step := range recording.Steps {
			if err := bridge.Session(replayed).Repeat(step); err != nil {
				t.Fatalf("seed %d, step %d: %v", seed, i, err)
			}
		}
	}
}

func TestANewRowDoesNotTakeTheKeyThatAnotherWasStampedWith(t *testing.T) {
	stamped, _ := fixed(t, testkit.Files{"deck/a.csv": "question\nOne?\n"})
	stamped["deck/a.csv"] = strings.Replace(stamped["deck/a.csv"], "One?", "Two?", 1) + "One?\n"
	again, report := fixed(t, stamped)
	if cards := again.Compile(t).Deck.Cards; cards[0].Key == cards[1].Key || len(report.Changes) != 1 {
		t.Errorf("the table is %q", again)
	}
}

func TestARandomGameIsTheSameGameAfterAStamp(t *testing.T) {
	stamps := 0
	for seed := range uint64(12) {
		files := testkit.RandomGame(seed)
		after, report := fixed(t, files)
		stamps += len(report.Changes)
		if !reflect.DeepEqual(files.Compile(t), after.Compile(t)) || len(report.Notes) > 0 {
			t.Errorf("seed %d is another game: %v", seed, report.Notes)
		}
		if _, err := csv.NewReader(strings.NewReader(after["deck/cards.csv"])).ReadAll(); err != nil {
			t.Errorf("seed %d: %v", seed, err)
		}
	}
	if stamps == 0 {
		t.Error("no game had a row to stamp")
	}
}

func TestSignsAreMendedOnlyWhereThatMakesAFileWellFormed(t *testing.T) {
	inJapanese := func(s string) string {
		return must(japanese.ShiftJIS.NewEncoder().String(`<?xml version="1.0" encoding="Shift_JIS"?><event name="王">` + s + "</event>"))
	}
	for _, c := range []struct{ name, before, want string }{
		{"cardloom.toml", "title\u00a0= “A\u00a0fête” # “so”\r\n[variables]\r\ndebt = −5\r\n", "title = \"A\u00a0fête\" # “so”\r\n[variables]\r\ndebt = -5\r\n"},
		{"battle/cards/a.json", "```json\n{“id”:\u200b \"“a” −1\"} // −1\n```\n", "\n{\"id\": \"“a” −1\"} // −1\n\n"},
		{"events/a.xml", "<event\u00a0name=“a”><!-- a & b --><text>“R&D” &amp;\u00a0co</text><choice if=\"a<3 and b&c\"/></event>",
			"<event name=\"a\"><!-- a & b --><text>“R&amp;D” &amp;\u00a0co</text><choice if=\"a&lt;3 and b&amp;c\"/></event>"},
		{"events/a.xml", inJapanese("<text>王&妃</text>"), inJapanese("<text>王&amp;妃</text>")},
		{name: "events/a.xml", before: `<event name="a"><text>&nbps; & co</text></event>`},
		{name: "events/a.xml", before: `<event name="a"><text>Tom &amp co</text></event>`},
		{name: "events/a.xml", before: "<event name=\"a\" do=\"a and\"><text>\n```\n</text></event>"},
		{name: "battle/cards/a.json", before: `{"id": “say “hi””}`},
		{name: "cardloom.toml", before: "title = “A”\nformat = "},
	} {
		if after, _ := fixed(t, testkit.Files{c.name: c.before}); after[c.name] != c.want && (c.want != "" || after[c.name] != c.before) {
			t.Errorf("%q became %q", c.before, after[c.name])
		}
	}
}

// Whatever a file holds, a game that starts is the same game after a fix.
func FuzzFix(f *testing.F) {
	names := []string{"deck/a.csv", "events/a.xml", "cardloom.toml", "battle/cards/a.json"}
	for kind, text := range []string{court, `<event name=“a” do="a&b"/>`, "title\u00a0= “A”", `{“id”: −1}`} {
		f.Add(uint8(kind), text)
	}
	f.Add(uint8(0), "\ufeffsep=;\r\nquestion;\"yes\"\r\n\"A\r\nB\";x\"y\r\n")
	f.Fuzz(func(t *testing.T, kind uint8, text string) {
		files := testkit.Files{names[int(kind)%len(names)]: text}
		after, _ := fixed(t, files)
		if before, _ := compile.Folder(files.FS(), "test"); before != nil && !reflect.DeepEqual(before, after.Compile(t)) {
			t.Errorf("%q became another game: %q", text, after)
		}
	})
}

func TestEachSheetOfAWorkbookIsStamped(t *testing.T) {
	book := excelize.NewFile()
	must(book.NewSheet("Winter"))
	for _, sheet := range book.GetSheetList() {
		if err := book.SetSheetCol(sheet, "B2", &[]string{"question", "Is it " + sheet + "?", "Well?"}); err != nil {
			t.Fatal(err)
		}
	}
	files := testkit.Files{"deck/a.xlsx": must(book.WriteToBuffer()).String()}
	after, report := fixed(t, files)
	if !reflect.DeepEqual(files.Compile(t), after.Compile(t)) || len(report.Notes) != 0 {
		t.Errorf("the report is %v", report)
	}
	columns := must(must(excelize.OpenReader(strings.NewReader(after["deck/a.xlsx"]))).GetCols("Winter"))
	if got := hash.ReplaceAllString(strings.Join(columns[2], ","), "ID"); got != ",id,ID,ID" {
		t.Errorf("the new column is %s", got)
	}
}
