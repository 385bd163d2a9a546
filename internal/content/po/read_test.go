package po

import (
	"bytes"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/unicode"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// whole has everything that the format allows, as Bytes lays it out.
const whole = `# Our French.
#
#, fuzzy
msgid ""
msgstr ""
"Language: fr\n"
"Content-Type: text/plain; charset=UTF-8\n"

# Is she a queen?
#  Ask.
#. Speaker: Osric
#: deck/cards.csv:2
#, fuzzy, no-wrap
#| msgctxt "card:#1/question"
#| msgid ""
#| "Say \"ho\".\n"
#| "Now."
msgctxt "card:#2/question"
msgid ""
"Say \"hi\".\n"
"Now."
msgstr "Dis \"hé\" à C:\\\t\033"

msgid "{n} card"
msgid_plural "{n} cards"
msgstr[0] "{n} carte"
msgstr[1] ""

# Cut.
#, fuzzy
#~| msgid "Gon"
#~ msgctxt "card:old/question"
#~ msgid "Gone"
#~ msgstr ""
#~ "Parti\n"
#~ "déjà"

# The end.
`

func read(data string) (*File, string) {
	var findings diag.List
	if file := Read("fr.po", []byte(data), &findings); file != nil {
		return file, ""
	}
	found := findings.Sorted()[0]
	return nil, fmt.Sprintf("%d:%d %s: %s", found.Line, found.Column, found.Code, found.Message)
}

func encoded(e encoding.Encoding, s string) string {
	out, _ := e.NewEncoder().String(s)
	return out
}

func TestACatalogueComesBackWholeHoweverItWasSaved(t *testing.T) {
	swap := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(whole) }
	for name, saved := range map[string]string{
		"clean": whole, "no last line break": strings.TrimSpace(whole), "no empty lines": swap("\n\n", "\n"),
		"Notepad":              "\ufeff" + swap("\n", "\r\n"),
		"Notepad as Unicode":   encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), swap("\n", "\r\n")),
		"Notepad as ANSI":      encoded(charmap.Windows1252, whole),
		"wrapped":              swap(`msgstr "Dis `, "msgstr \"\"\n\"Dis \"\n\"", `#~ msgid "Gone"`, "#~ msgid \"\"\n#~ \"Go\"\n#~ \"ne\""),
		"indented":             swap("\nmsgid ", "\n  msgid\t", "\nmsgstr ", " \u00a0\n\tmsgstr\u00a0", "\n\"", "\n    \""),
		"on one line":          swap("\nmsgstr[", " msgstr[", `msgid "{n} card"`, `msgid"{n} " "card"`),
		"with escaped letters": swap("hé", `h\303\xa9`),
	} {
		if file, fault := read(saved); file == nil {
			t.Errorf("%s: %s", name, fault)
		} else if got := string(file.Bytes()); got != whole {
			t.Errorf("%s came back as\n%s", name, got)
		}
	}
	file, _ := read(whole)
	if e := file.Entries[0]; e.Source != "Say \"hi\".\nNow." || e.Forms[0] != "Dis \"hé\" à C:\\\t\x1b" || !e.Fuzzy() || file.Field("language") != "fr" {
		t.Errorf("the first entry is %+v", e)
	}
}

func TestAnOldEncodingIsReadAsItsHeaderSays(t *testing.T) {
	for charset, c := range map[string]struct {
		encoding.Encoding
		word string
	}{"CP1251": {charmap.Windows1251, "Да"}, "ISO-8859-2": {charmap.ISO8859_2, "Może"}, "Shift_JIS": {japanese.ShiftJIS, "表"}} {
		written := "msgid \"\"\nmsgstr \"\"\n\"Content-Type: text/plain; charset=" + charset + "\\n\"\nmsgid \"Yes\"\nmsgstr \"" + c.word + "\"\n"
		for _, saved := range []string{encoded(c, written), written} {
			if file, fault := read(saved); file == nil || file.Entries[0].Forms[0] != c.word {
				t.Errorf("%s was misread: %s", charset, fault)
			}
		}
	}
}

var broken = map[string]string{
	"msgid \"a\"\nmsgstr \"b\nc\"":                           "2:8 syntax: this text has no closing quotation mark",
	"msgid \"a\"\nmsgstr \"b\\":                              "2:8 syntax: this text has no closing",
	"msgid \"a\"\nmsgstr \"Il dit \"non\".\"":                "2:17 syntax: this stands after the closing quotation mark",
	"msgid \"a\"\nmsgstr \"Le \"#1\" gagne\"":                "2:13 syntax: this stands after the closing quotation mark",
	"msgid \"a\"\nmsgstr “b”":                                "2:8 syntax: a text here must stand between straight",
	"msgid \"a\"\nmsgstr b":                                  "2:8 syntax: this is outside quotation marks",
	"msgid \"a\"\nmsgstr\n":                                  "2:1 syntax: no text follows",
	"msgid \"a\"\nmsgstr \"C:\\jeux\"":                       `2:11 syntax: a backslash cannot come before "j"`,
	"msgid \"a\"\nmsgstr \"\\xe9\"":                          "1:1 syntax: the escapes in this entry do not spell UTF-8",
	"msgid \"a\"\n\nmsgid \"b\"\nmsgstr \"\"":                "1:1 syntax: this entry has no msgstr",
	"msgid \"a\"\nmsgstr \"\"\nmsgctxt \"b\"":                "3:1 syntax: this entry has no msgstr",
	"msgid \"a\"\nmsgsrt \"b\"":                              `2:1 syntax: "msgsrt" stands where msgstr belongs`,
	"msgid \"a\"\nmsgstr \"b\"\nmsgstr \"c\"":                `3:1 syntax: "msgstr" stands where msgid belongs`,
	"msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[1] \"c\"":       `3:1 syntax: "msgstr[1]" stands where msgstr[0] belongs`,
	"msgid \"a\"\nmsgstr \"b\"\n#~ \"c\"":                    "3:4 syntax: only some lines of this entry start with #~",
	"\"a\"":                                                  "1:1 syntax: this text follows no msgid",
	"<<<<<<< HEAD\n":                                         "1:1 syntax: a merge left a conflict",
	"msgid \"a\"\nmsgstr \"b\"\nmsgid \"a\"\nmsgstr \"c\"\n": "3:1 repeated: there is already an entry",
	"\xde\x12\x04\x95\x00\x00\x00\x00\x01":                   "1:1 unreadable",
}

func TestAFaultIsNamedAtItsPlace(t *testing.T) {
	for data, want := range broken {
		if _, got := read(data); !strings.HasPrefix(got, want) {
			t.Errorf("%q gave %q, want %q", data, got, want)
		}
	}
}

func TestTooManyEntriesAreRefused(t *testing.T) {
	if _, got := read(strings.Repeat("msgid\"\"msgstr\"\"\n", MaxTranslations+1)); !strings.Contains(got, "too-large") {
		t.Errorf("got %q", got)
	}
}

// withoutPlaces leaves what must outlive being written.
func withoutPlaces(f *File) (all []Entry) {
	for _, e := range f.Entries {
		e.in, e.at, e.formsAt = nil, 0, nil
		all = append(all, *e)
	}
	return all
}

func FuzzRead(f *testing.F) {
	f.Add(whole)
	for data := range broken {
		f.Add(data)
	}
	f.Fuzz(func(t *testing.T, data string) {
		first, _ := read(data)
		if first == nil {
			return
		}
		rule, err := first.Rule(first.Language())
		for _, e := range first.Entries {
			if e.Place(0); err == nil {
				e.Flaw(rule, nil)
			}
		}
		first.FieldPlace("Language")
		second, fault := read(string(first.Bytes()))
		if second == nil {
			t.Fatalf("what was written cannot be read: %s\n%s", fault, first.Bytes())
		}
		if !bytes.Equal(first.Bytes(), second.Bytes()) || !reflect.DeepEqual(withoutPlaces(first), withoutPlaces(second)) {
			t.Errorf("writing changed\n%+v\ninto\n%+v", withoutPlaces(first), withoutPlaces(second))
		}
	})
}
