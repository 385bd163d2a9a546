package po

import (
	"path"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/language"
	"golang.org/x/text/language/display"

	"github.com/cardloom/cardloom/internal/core/text"
)

// Describe returns what a language calls itself, and which way it is written.
func Describe(code string) text.Language {
	described := text.Language{Code: code, Name: code}
	tag, err := parse(code)
	if err != nil {
		return described
	}
	base, _, region := tag.Raw()
	script, _ := tag.Script()
	described.RTL = slices.Contains([]string{"Adlm", "Arab", "Hebr", "Mand", "Nkoo", "Rohg", "Samr", "Syrc", "Thaa"}, script.String())
	if name := display.Self.Name(tag); name != "" {
		_, size := utf8.DecodeRuneInString(name)
		described.Name = strings.ToTitle(name[:size]) + name[size:]
		if region != (language.Region{}) && name == display.Self.Name(base) {
			described.Name += " (" + region.String() + ")"
		}
		if variant := text.SplitTag(code).Variant; variant != "" {
			described.Name += " (" + variant + ")"
		}
	}
	return described
}

// Known reports whether a code is that of a real language.
func Known(code string) bool {
	_, err := parse(code)
	return err == nil
}

// parse leaves out the variant, which may be a team's own.
func parse(code string) (language.Tag, error) {
	parts := text.SplitTag(code)
	parts.Variant = ""
	return language.Parse(parts.String())
}

// Language returns the code of a catalogue's language, or "". The file's name says it, or else its header.
func (f *File) Language() string {
	name := path.Base(f.text.Name)
	named, declared := text.Tag(strings.TrimSuffix(name, path.Ext(name))), text.Tag(f.Field("Language"))
	// The header of zh.po may say that it is in the traditional script.
	tellsScript := named == "zh" && Covers("zh-Hant", declared)
	if declared == "" || Known(named) && !tellsScript {
		return named
	}
	return declared
}

// Rule returns the catalogue's plural rule: the header's, or if that was never filled in, the usual one of its language.
func (f *File) Rule(code string) (Rule, error) {
	header := f.Field("Plural-Forms")
	if header == "" || strings.Contains(header, "INTEGER") {
		header, _ = PluralForms(code)
	}
	return ParseRule(header)
}

// PluralForms returns the usual Plural-Forms header of a language, or that of English if none is known.
func PluralForms(code string) (header string, known bool) {
	base, _, _ := strings.Cut(code, "-")
	for _, wanted := range []string{code, base} {
		for _, family := range pluralFamilies {
			if slices.Contains(strings.Fields(family.codes), wanted) {
				return family.header, true
			}
		}
	}
	return pluralFamilies[0].header, false
}

var pluralFamilies = []struct{ codes, header string }{
	{"en af az bg ca da de el eo es et eu fi fo fy gl ha hu it ka kk ky lb ml mn mr nb ne nl nn no ps pt so sq sv sw ta te tk tr ur uz xh yi",
		"nplurals=2; plural=(n != 1);"},
	{"fr pt-BR am as bn fa gu hi hy kn ln mg oc pa si zu", "nplurals=2; plural=(n > 1);"},
	{"zh ja ko vi th id ms bo ig jv km lo my yo yue", "nplurals=1; plural=0;"},
	{"ru uk be sr hr bs", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"},
	{"pl", "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"},
	{"cs sk", "nplurals=3; plural=(n==1 ? 0 : n>=2 && n<=4 ? 1 : 2);"},
	{"ar", "nplurals=6; plural=(n==0 ? 0 : n==1 ? 1 : n==2 ? 2 : n%100>=3 && n%100<=10 ? 3 : n%100>=11 ? 4 : 5);"},
	{"he", "nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);"},
	{"ro", "nplurals=3; plural=(n==1 ? 0 : n==0 || (n%100>=1 && n%100<=19) ? 1 : 2);"},
	{"lt", "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<11 || n%100>19) ? 1 : 2);"},
	{"lv", "nplurals=3; plural=(n%10==0 || (n%100>=11 && n%100<=19) ? 0 : n%10==1 ? 1 : 2);"},
	{"sl", "nplurals=4; plural=(n%100==1 ? 0 : n%100==2 ? 1 : n%100==3 || n%100==4 ? 2 : 3);"},
	{"is mk", "nplurals=2; plural=(n%10 != 1 || n%100 == 11);"},
	{"fil tl", "nplurals=2; plural=(n%10==4 || n%10==6 || n%10==9);"},
	{"ga", "nplurals=5; plural=(n==1 ? 0 : n==2 ? 1 : n>=3 && n<=6 ? 2 : n>=7 && n<=10 ? 3 : 4);"},
	{"gd", "nplurals=4; plural=(n==1 || n==11 ? 0 : n==2 || n==12 ? 1 : n>=3 && n<=19 ? 2 : 3);"},
	{"cy", "nplurals=6; plural=(n<=3 ? n : n==6 ? 4 : 5);"},
}
