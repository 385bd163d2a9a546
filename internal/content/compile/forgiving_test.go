package compile_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

const clean = `card,bearer,conditions,weight,question,override_yes,yes_gold,yes_custom
fête,renée,gold>=10,0.5,"A fête, “for all”?",Oui,-5,joy-1 and >_bill
_bill,,,1000000,"Two lines:
pay ""now"".",,-10?5,
`

const semicolons = `card;bearer;conditions;weight;question;override_yes;yes_gold;yes_custom
fête;renée;gold>=10;0,5;A fête, “for all”?;Oui;-5;joy-1 and >_bill
_bill;;;1000000;"Two lines:
pay ""now"".";;-10?5;
`

const inEnglish = `language = "en"`

func encoded(e encoding.Encoding, text string) string {
	out, err := e.NewEncoder().String(text)
	if err != nil {
		panic(err)
	}
	return out
}

// workbook returns an xlsx file of sheets given as name, rows, name, rows.
func workbook(sheets ...any) string {
	book := excelize.NewFile()
	for i := 0; i < len(sheets); i += 2 {
		name := sheets[i].(string)
		if _, err := book.NewSheet(name); err != nil {
			panic(err)
		}
		for n, row := range sheets[i+1].([][]any) {
			if err := book.SetSheetRow(name, fmt.Sprint("A", n+1), &row); err != nil {
				panic(err)
			}
		}
	}
	out, err := book.WriteToBuffer()
	if err != nil {
		panic(err)
	}
	return out.String()
}

func TestATableAsPeopleSaveItIsTheSameGame(t *testing.T) {
	tabs := strings.ReplaceAll(strings.ReplaceAll(semicolons, ";", "\t"), "0,5", "0.5")
	tenth := 0.1
	want := testkit.Deck(t, clean)
	for name, table := range map[string]string{
		"semicolons.csv":   semicolons,
		"tabs.tsv":         tabs,
		"crlf.csv":         strings.ReplaceAll(clean, "\n", "\r\n"),
		"old-mac.csv":      strings.ReplaceAll(clean, "\n", "\r"),
		"no-last-line.csv": strings.TrimSpace(clean),
		"mark.csv":         "\ufeff" + clean,
		"western.csv":      encoded(charmap.Windows1252, semicolons),
		"unicode.txt":      encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), tabs),
		"unmarked.csv":     encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM), clean),
		"pasted.csv":       "```csv\n" + clean + "```",
		"sep.csv":          "sep=;\n" + semicolons,
		"title.CSV":        "My cards, second draft;;\n;;\n\n" + semicolons + ";;;\n\n",
		"headings.csv":     strings.Replace(clean, "card,bearer,conditions,weight,question,override_yes", " Card , BEARER,Conditions,Weight,Question,Override Yes", 1),
		"numbers.csv":      strings.NewReplacer("1000000", "1E+06", ",-5,", ",−5.0,", "-10?5", "'-10 ? +5").Replace(clean),
		"thousands.csv":    strings.Replace(semicolons, "1000000", "1.000.000", 1),
		"blanks.csv":       strings.NewReplacer("gold>=10", "gold\u00a0>=\u00a010\u00a0", "joy-1", " Joy − 1", "Oui", `="Oui"`).Replace(clean),
		"decomposed.csv":   strings.Replace(clean, "fête,renée", "fe\u0302te,rene\u0301e", 1),
		"unseen.csv":       strings.NewReplacer("renée,gold", "re\u00adnée\u200e,go\u200bld", "-5", "\u200f-5", "weight", "wei\u200bght").Replace(clean) + ",\u200e\n",
		"marked-twice.csv": "\ufeffï»¿" + clean,
		"pasted-twice.csv": strings.Replace(clean, "\n_bill", "\nCard,Bearer,Conditions,Weight,Question\n_bill", 1),
		"space-quote.csv":  strings.Replace(clean, `,"A f`, ",\u00a0\t\"A f", 1),
		"markdown.txt":     strings.NewReplacer("yes_custom\n", "yes_custom\n---|:--|--:\n", ";", "|").Replace(semicolons),
		"book.xlsx": workbook("Cards", [][]any{
			{"The deck"}, {},
			{"card", "bearer", "conditions", "weight", "question", "override_yes", "yes_gold", "yes_custom"},
			{"fête", "renée", "gold>=10", tenth + 0.2 + 0.2 + 1e-16, "A fête, “for all”?", "Oui", -5, "joy-1 and >_bill"},
			{"_bill", nil, nil, 1e6, "Two lines:\npay \"now\".", nil, "-10?5"},
		}),
	} {
		files := testkit.Files{"cardloom.toml": inEnglish, "deck/" + name: table, "deck/~$" + name: "\x00lock"}
		got, findings := compile.Folder(files.FS(), "test")
		if len(findings) > 0 {
			t.Errorf("%s: %v", name, findings)
			continue
		}
		got.Deck.Cards[0].Condition[0][0].Source = "gold>=10" // kept as it was spelt, for explanations
		if !reflect.DeepEqual(got, want) {
			t.Errorf("%s is another game:\n%+v\n%+v", name, got.Deck.Cards[:2], want.Deck.Cards[:2])
		}
	}
}

func TestATableInTheOriginalReignsLayoutLoadsAsItIs(t *testing.T) {
	content := testkit.Load(t, testkit.Root(t, "internal/content/compile/testdata/reigns-layout.csv"))
	var got []string
	for _, card := range content.Deck.Cards[:content.Deck.Authored] {
		got = append(got, fmt.Sprintf("%s|%s|%s|%s", card.Key, content.Schema.ID(card.Speaker), card.Question.Source, card.YesCaption.Source))
	}
	want := []string{
		`1|abbot|The bell is cracked, Sire. It now says "tonk".|Recast it`,
		`2|abbot|"Tonk," they chant, all day long.|"Splendid"`,
		`3|general|"I shall be brief, and begin at my birth.|Yes`,
		`4|general|And so, at last, to the horses."|Yes`,
		`5|miller|The mill is yours if you want it.|Yes`,
		`6||The treasury is bare.|Yes`,
		`7||You are sold for scrap.|...`,
	}
	if !reflect.DeepEqual(got, want) || len(content.Schema.Pillars) != 4 {
		t.Errorf("got %d pillars and\n%s", len(content.Schema.Pillars), strings.Join(got, "\n"))
	}
}

func TestAWorkbookAloneIsAWholeGame(t *testing.T) {
	content, findings := compile.ReadFile(testkit.Files{"all.xlsx": workbook(
		"Winter", [][]any{{"id", "bearer", "question"}, {2, "ann", "Cold?"}},
		"Read me", [][]any{{"Send changes to the team."}},
		"Autumn", [][]any{{"id", "question", "yes_gold"}, {1, "Wet?", 5}},
		"Cast", [][]any{{"id", "name", "present"}, {"ann", "Ann", false}},
		"Effects", [][]any{{"tag", "gold"}, {"boom", 1.5}},
	)}.FS(), "all.xlsx").Playable()
	if len(findings) != 1 || findings[0].Place.String() != "all.xlsx[Read me]:1:1" || findings[0].Blocks() {
		t.Fatalf("the findings are %v", findings)
	}
	ann := content.Schema.Cast[0]
	if cards := content.Deck.Cards; cards[0].Key != "1" || cards[1].Key != "2" || len(content.Deck.Effects) != 1 ||
		ann.Name.Source != "Ann" || content.Schema.Slots[ann.Slots[0]].Start != 0 {
		t.Errorf("got %+v", content)
	}
}

func TestADateInAWorkbookIsNoNumber(t *testing.T) {
	book := workbook("Cards", [][]any{{"question", "yes_gold"}, {"Well?", time.Date(2026, 3, 5, 0, 0, 0, 0, time.UTC)}})
	_, findings := compile.Folder(testkit.Files{"deck/a.xlsx": book}.FS(), "test")
	if len(findings) != 1 || findings[0].Cell != "B2" || !strings.Contains(findings[0].Message, "into a date") {
		t.Errorf("the findings are %v", findings)
	}
}

func TestRowsWithTheSameNameAndQuestionKeepTheirKeysInAnyOrder(t *testing.T) {
	keys := func(rows ...string) map[string]uint64 {
		content := testkit.Deck(t, "card,question,weight\n"+strings.Join(rows, "\n"))
		byKey := map[string]uint64{}
		for _, card := range content.Deck.Cards {
			byKey[card.Key] = card.Weight
		}
		return byKey
	}
	one, other := keys("a,Q,1", "a,Q,2", "a,Q,2", ",Q,3"), keys(",Q,3", "a,Q,2", "a,Q,1", "a,Q,2")
	if len(one) != 4 || !reflect.DeepEqual(one, other) {
		t.Errorf("the keys are %v and %v", one, other)
	}
}

func TestWhatCouldBeMisreadIsNamedWithItsCell(t *testing.T) {
	for table, want := range map[string]string{
		"question,yes,no\nWell, Sire?,,":                "A2 ambiguous",
		"question,yes,no\n“Come in, my dear”":           "A2 ambiguous",
		"question,weight,lockturn\nWell?,0,5,":          "B2 ambiguous",
		"question\tweight\nWell?\t0,5\nAnd?\t1.000":     "B3 bad-value",
		"card,question,weight\nweight,card,question":    "A2 repeated",
		"question\nA fÃªte?":                            "ambiguous",
		"question\nA f\ufffdte?":                        "ambiguous",
		"tag,length\nstorm,3":                           "A1 missing-column",
		"question,yes_gold\nWell?,05.03.2026":           "B2 spreadsheet-value",
		"question,yes_custom\nWell?,Err:510":            "B2 spreadsheet-value",
		"question,conditions\nWell?,“war”":              "B2 syntax",
		"question, yes, no\nWell now, go\nAnd?, A, B,,": "",
	} {
		_, findings := compile.Folder(testkit.Files{"deck/a.csv": table}.FS(), "test")
		if got := strings.TrimPrefix(brief(findings), "deck/a.csv "); got != want {
			t.Errorf("%q gave %v", table, findings)
		}
	}
}

func TestXMLJSONAndTOMLAsPeopleSaveThemAreTheSameGame(t *testing.T) {
	files := testkit.Files{
		"cardloom.toml":       "language = \"fr\"\ntitle = \"Fête\"\n[endings]\n\"fête\" = \"\"\"\nTwo\nlines\"\"\"\n",
		"events/a.xml":        "<?xml version=\"1.0\"?>\n<event name=\"fête\" do=\"joy-1 and end:fête\">\n<text>A fête,\n“for all”?</text>\n</event>\n",
		"battle/cards/a.json": "// A card\n{\"id\": \"fête\", \"type\": \"Creature\", \"health\": 1}\n",
	}
	declare := func(name string) *strings.Replacer { return strings.NewReplacer("?>", ` encoding="`+name+`"?>`) }
	want := files.Compile(t)
	for name, save := range map[string]func(string) string{
		"CRLF":          strings.NewReplacer("\n", "\r\n").Replace,
		"CR":            strings.NewReplacer("\n", "\r").Replace,
		"a mark":        func(s string) string { return "\ufeff" + s },
		"an end mark":   func(s string) string { return s + "\x1a" },
		"stale Latin-1": declare("ISO-8859-1").Replace,
		"stale UTF-16":  declare("UTF-16").Replace,
		"stale UTF-8":   func(s string) string { return encoded(charmap.Windows1252, declare("UTF-8").Replace(s)) },
		"UTF-16":        func(s string) string { return encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), s) },
		"pasted names":  strings.NewReplacer(`name="fête`, "name=\"fe\u0302\u200bte\u00a0", "joy-1", "joy\u00a0−\u00ad1").Replace,
		"declared Mac": func(s string) string {
			if !strings.Contains(s, "?>") {
				return s
			}
			return encoded(charmap.Macintosh, declare("macintosh").Replace(s))
		},
	} {
		saved := testkit.Files{}
		for file, text := range files {
			saved[file] = save(text)
		}
		if got, findings := compile.Folder(saved.FS(), "test"); len(findings) > 0 || !reflect.DeepEqual(got, want) {
			t.Errorf("with %s it is another game: %v", name, findings)
		}
	}
}

func TestWhatAWordProcessorDoesToCodeIsNamed(t *testing.T) {
	for _, c := range [][3]string{
		{"cardloom.toml", "title = “A”", "straight quotation marks"},
		{"cardloom.toml", "title\u00a0= \"A\"", "U+00A0"},
		{"cardloom.toml", "[variables]\ndebt = −5", "a minus"},
		{"cardloom.toml", `title = "art\coins"`, "write / for"},
		{"cardloom.toml", "```toml\nformat = 1", "Markdown"},
		{"events/a.xml", "<event\u00a0name=\"a\"/>", "U+00A0"},
		{"events/a.xml", "<event name=“a”/>", "straight quotation marks"},
		{"events/a.xml", "<event name=\"a\"><text>\nA\vB</text></event>", "a.xml:2:2"},
		{"battle/cards/a.json", "{\"id\":\u200b\"a\"}", "U+200B"},
		{"battle/cards/a.json", `{"id": “a”}`, "quotation mark"},
		{"battle/cards/a.json", `{"cost": −1}`, "U+2212"},
	} {
		if content, findings := compile.Folder(testkit.Files{c[0]: c[1]}.FS(), "test"); content != nil || !strings.Contains(fmt.Sprint(findings), c[2]) {
			t.Errorf("%q gave %v", c[1], findings)
		}
	}
}
