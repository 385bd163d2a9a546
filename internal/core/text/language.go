package text

import (
	"cmp"
	"slices"
	"strings"
)

// Language is one that a game can be played in.
type Language struct {
	Code string `json:"code"` // as Tag spells it
	Name string `json:"name"` // in itself: "Français"
	RTL  bool   `json:"rtl"`  // written from right to left
}

// Tag gives the one spelling of a language's code, however it was typed: "pt-BR" for pt_br and pt_BR.UTF-8,
// "sr-Latn" for sr@latin. It returns "" for what is not a code.
func Tag(typed string) string {
	typed, modifier, _ := strings.Cut(Fold(typed), "@")
	typed, _, _ = strings.Cut(typed, ".")
	parts := strings.Split(strings.ReplaceAll(typed, "_", "-"), "-")
	for i, part := range parts {
		switch {
		case len(part) < 2 || len(part) > longestSubtag || !isAlphanumeric(part):
			return ""
		case i == 0 && (len(part) > 3 || strings.Trim(part, letters) != ""):
			return ""
		case i > 0 && len(part) == 2:
			parts[i] = strings.ToUpper(part)
		case i > 0 && len(part) == 4:
			parts[i] = strings.ToUpper(part[:1]) + part[1:]
		}
	}
	return SplitTag(strings.Join(parts, "-")).modifiedBy(modifier).String()
}

const letters, longestSubtag = "abcdefghijklmnopqrstuvwxyz", 8

func isAlphanumeric(s string) bool { return strings.Trim(s, letters+"0123456789") == "" }

// TagParts is a code in pieces. The variant stands for all that follows the region.
type TagParts struct{ Language, Script, Region, Variant string }

// SplitTag takes apart a code that Tag has spelt.
func SplitTag(tag string) (t TagParts) {
	t.Language, t.Variant, _ = strings.Cut(tag, "-")
	if first, rest, _ := strings.Cut(t.Variant, "-"); len(first) == 4 && first[0] > '9' {
		t.Script, t.Variant = first, rest
	}
	if first, rest, _ := strings.Cut(t.Variant, "-"); len(first) == 2 || len(first) == 3 && first[0] <= '9' {
		t.Region, t.Variant = first, rest
	}
	return t
}

func (t TagParts) String() string {
	return strings.Join(strings.Fields(t.Language+" "+t.Script+" "+t.Region+" "+t.Variant), "-")
}

var scriptModifiers = map[string]string{
	"latin": "Latn", "latn": "Latn", "iqtelif": "Latn", "ijekavianlatin": "Latn", "cyrillic": "Cyrl", "cyrl": "Cyrl",
	"arabic": "Arab", "arab": "Arab", "devanagari": "Deva", "deva": "Deva", "hans": "Hans", "hant": "Hant",
}

// modifiedBy applies what gettext writes after an @: a script, or a variant such as valencia or formal.
func (t TagParts) modifiedBy(modifier string) TagParts {
	modifier, _, _ = strings.Cut(modifier, ".")
	t.Script = cmp.Or(scriptModifiers[modifier], t.Script)
	switch {
	case modifier == "ijekavian" || modifier == "ijekavianlatin":
		t.Variant = "ijekavsk"
	case scriptModifiers[modifier] == "" && len(modifier) > len("euro") && isAlphanumeric(modifier):
		t.Variant = modifier[:min(len(modifier), longestSubtag)] // a variant has five letters or more
	}
	return t
}

// Nearest says for a reader's code which of a game's languages serves them, or "" for none. It is worked out
// from CLDR when the game is loaded, and leaves out each region and variant that makes no difference.
type Nearest map[string]string

// Find returns the code of the language for someone who typed its name, a code, or a list of codes
// in order of preference, such as "es-MX,en" or "es_MX:en". It returns "" if none serves them.
func (n Nearest) Find(typed string, among []Language) string {
	named := func(l Language) bool { return l.Name != "" && Fold(l.Name) == Fold(typed) }
	if at := slices.IndexFunc(among, named); at >= 0 {
		return among[at].Code
	}
	tried := map[string]bool{}
	for one := range strings.FieldsFuncSeq(typed, func(r rune) bool { return r == ',' || r == ':' }) {
		one, _, _ = strings.Cut(one, ";")   // a weight, as in Accept-Language
		one, _, _ = strings.Cut(one, "-u-") // a calendar or the like
		code := Tag(one)
		// Browsers add zh after zh-TW, which does not mean that another script will do.
		if code == "" || tried[code] {
			continue
		}
		if slices.ContainsFunc(among, func(l Language) bool { return l.Code == code }) {
			return code
		}
		reader := SplitTag(code)
		if found := n.For(reader); found != "" {
			return found
		}
		tried[reader.Language] = true
	}
	return ""
}

// For looks a reader up: as they are, without their region, and then without their variant.
func (n Nearest) For(reader TagParts) string {
	for _, variant := range []string{reader.Variant, ""} {
		for _, region := range []string{reader.Region, ""} {
			if code, listed := n[TagParts{reader.Language, reader.Script, region, variant}.String()]; listed {
				return code
			}
		}
	}
	return ""
}
