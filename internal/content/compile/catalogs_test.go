package compile_test

import (
	"fmt"
	"maps"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

func headed(fields ...string) string {
	return "msgid \"\"\nmsgstr \"\"\n\"" + strings.Join(fields, "\\n\"\n\"") + "\\n\"\n"
}

func withDeck(catalogues testkit.Files) testkit.Files {
	files := testkit.Files{"deck/cards.csv": "question\nWell?\n"}
	maps.Copy(files, catalogues)
	return files
}

func TestACataloguesLanguageIsFoundOrItsFaultNamed(t *testing.T) {
	for want, catalogues := range map[string]testkit.Files{
		"en fr pt-BR":                      {"Locale/FR.PO": "", "Locale/pt-br.po": headed("Language: pt"), "Locale/fr.mo": "\x00", "Locale/fr.po~": "?"},
		"en de fr":                         {"locale/french.po": headed("Language: fr"), "locale/de/LC_MESSAGES/game.po": headed("Language: de")},
		"en fr locale/fr (1).po ignored":   {"locale/fr.po": "", "locale/fr (1).po": headed("Language: fr")},
		"en locale/french.po ignored":      {"locale/french.po": ""},
		"en locale/fr.po.txt ignored":      {"locale/fr.po.txt": ""},
		"en de locale/de.po:3:2 ambiguous": {"locale/de.po": headed("Language: fr")},
		"en ru":                            {"locale/ru.po": headed("Plural-Forms: nplurals=INTEGER; plural=EXPRESSION;")},
		"locale/ru.po:4:2 bad-value":       {"locale/ru.po": headed("Language: ru", "Plural-Forms: nplurals=2; plural=n;")},
		"locale/fr.po:3:2 newer-format":    {"locale/fr.po": headed("X-Cardloom-Format: 2")},
		"locale/fr.po:1:7 syntax":          {"locale/fr.po": "msgid \"Well?"},
		"pt-BR locale/english.po ignored":  {"locale/english.po": "", "cardloom.toml": `language = "pt_br"`},
	} {
		var got []string
		content, findings := compile.Folder(withDeck(catalogues).FS(), "test")
		if content != nil {
			for _, language := range content.Languages() {
				got = append(got, language.Code)
			}
		}
		for _, finding := range findings {
			got = append(got, fmt.Sprint(finding.Place, " ", finding.Code))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestEachLanguageCountsByItsOwnRule(t *testing.T) {
	const entry = "msgctxt \"engine/years\"\nmsgid \"{n} year\"\nmsgid_plural \"{n} years\"\n"
	content := withDeck(testkit.Files{
		"locale/ru.po": entry + `msgstr[0] "{n} год" msgstr[1] "{n} года" msgstr[2] "{n} лет"`,
		"locale/pt.po": entry + `msgstr[0] "{n} ano" msgstr[1] "{n} anos"`, "locale/pt_BR.po": "",
		"locale/pl.po": entry + `msgstr[0] "rok" msgstr[1] "" msgstr[2] "{n} lat"`,
	}).Compile(t)
	for lang, want := range map[string]string{
		"ru": "лет год года лет год года", "pt": "anos ano anos anos anos anos", "pt-BR": "ano ano anos anos anos anos",
		"pl": "years year years years years years", // half of a translation is not shown
	} {
		var got []string
		for _, n := range []int{0, 1, 2, 11, 1021, -3} {
			got = append(got, strings.TrimPrefix(content.Catalog(lang).Count(text.OwnCounted("years", "{n} year", "{n} years"), n), "{n} "))
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s gave %q", lang, got)
		}
	}
}
