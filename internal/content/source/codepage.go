package source

import (
	"cmp"
	"strings"

	"golang.org/x/text/language"
)

// CodePage is the encoding of a game's files that are not Unicode, by the name that the web gives it.
// It is empty if the game's language does not tell.
type CodePage string

const western CodePage = "Windows-1252"

var (
	codePageOfScript = map[string]CodePage{
		"Latn": western, "Cyrl": "Windows-1251", "Grek": "Windows-1253", "Hebr": "Windows-1255", "Arab": "Windows-1256",
		"Thai": "Windows-874", "Jpan": "Shift_JIS", "Kore": "EUC-KR", "Hans": "GBK", "Hant": "Big5",
	}
	// otherLatin lists the languages whose Latin letters Windows keeps in another code page than the western.
	otherLatin = map[CodePage]string{
		"Windows-1250": "bs cs hr hu pl ro sk sl sq sr tk",
		"Windows-1254": "az tr uz",
		"Windows-1257": "et lt lv",
		"Windows-1258": "vi",
	}
	scriptOfVariant = map[string]string{"latin": "Latn", "cyrillic": "Cyrl"}
)

// CodePageOf returns the code page in which Windows saves a language, such as cs, zh-TW or sr_RS@latin.
func CodePageOf(code string) CodePage {
	code, variant, _ := strings.Cut(strings.ToLower(code), "@")
	tag, err := language.Parse(code)
	if err != nil || tag.IsRoot() {
		return ""
	}
	base, _ := tag.Base()
	usual, _ := tag.Script()
	script := cmp.Or(scriptOfVariant[variant], usual.String())
	for page, languages := range otherLatin {
		if script == "Latn" && strings.Contains(languages, base.String()) {
			return page
		}
	}
	return codePageOfScript[script]
}
