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

// Tag gives the one spelling of a language's code, however it was typed: "pt-BR" for pt_br and pt_BR.UTF-8.
// It returns "" for what is not a code.
func Tag(typed string) string {
	typed, modifier, _ := strings.Cut(Fold(typed), "@")
	typed, _, _ = strings.Cut(typed, ".")
	parts := strings.Split(strings.ReplaceAll(typed, "_", "-"), "-")
	if script := map[string]string{"latin": "latn", "cyrillic": "cyrl"}[modifier]; script != "" {
		parts = slices.Insert(parts, 1, script)
	}
	const letters = "abcdefghijklmnopqrstuvwxyz"
	for i, part := range parts {
		switch {
		case len(part) < 2 || len(part) > 8 || strings.Trim(part, letters+"0123456789") != "":
			return ""
		case i == 0 && (len(part) > 3 || strings.Trim(part, letters) != ""):
			return ""
		case i > 0 && len(part) == 2:
			parts[i] = strings.ToUpper(part)
		case i > 0 && len(part) == 4:
			parts[i] = strings.ToUpper(part[:1]) + part[1:]
		}
	}
	return strings.Join(parts, "-")
}

// tagParts is a code in pieces. The region stands for all that follows the script.
type tagParts struct{ language, script, region string }

func splitTag(tag string) (t tagParts) {
	t.language, t.region, _ = strings.Cut(tag, "-")
	if first, rest, _ := strings.Cut(t.region, "-"); len(first) == 4 {
		t.script, t.region = first, rest
	}
	// Chinese is named by its script as often as by its region.
	if t.language == "zh" && t.script == "" {
		t.script = map[string]string{"CN": "Hans", "SG": "Hans", "TW": "Hant", "HK": "Hant", "MO": "Hant"}[t.region]
	}
	return t
}

// Covers reports whether what is written in the language wide also serves readers of narrow, as "fr" does "fr-CA".
func Covers(wide, narrow string) bool {
	w, n := splitTag(wide), splitTag(narrow)
	return w.language == n.language && (w.script == "" || w.script == n.script) && (w.region == "" || w.region == n.region)
}

// Find returns the code of the language that serves best someone who typed its code or its name, or "":
// the same, else the narrowest that covers it, else the first that it covers.
func Find(typed string, among []Language) (code string) {
	wanted, narrower := Tag(typed), ""
	for _, l := range among {
		switch {
		case l.Code == wanted, l.Name != "" && Fold(l.Name) == Fold(typed):
			return l.Code
		case wanted == "":
		case Covers(l.Code, wanted) && (code == "" || Covers(code, l.Code)):
			code = l.Code
		case Covers(wanted, l.Code):
			narrower = cmp.Or(narrower, l.Code)
		}
	}
	return cmp.Or(code, narrower)
}
