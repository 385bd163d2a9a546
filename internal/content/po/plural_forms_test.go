package po

import (
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
)

// Two counts must share a form exactly when Unicode's data gives them one class.
func TestTheUsualRulesAgreeWithUnicode(t *testing.T) {
	// Here the data in x/text is of 2017, and Unicode has since come round; gettext takes "pt" for that of Portugal.
	changed := []string{"he", "mk", "mr", "ro", "pt", "oc"}
	for _, family := range pluralFamilies {
		rule, err := ParseRule(family.header)
		if err != nil {
			t.Fatalf("%s: %v", family.header, err)
		}
		for _, code := range slices.DeleteFunc(strings.Fields(family.codes), func(code string) bool { return slices.Contains(changed, code) }) {
			forms := map[plural.Form]int{}
			for n := range 1200 {
				class := plural.Cardinal.MatchPlural(language.MustParse(code), n, 0, 0, 0, 0)
				if form, seen := forms[class]; seen && form != rule.Form(n) {
					t.Errorf("%s: %d has form %d, and others of its class %d", code, n, rule.Form(n), form)
					break
				}
				forms[class] = rule.Form(n)
			}
			if len(forms) != rule.Forms {
				t.Errorf("%s has %d forms, want %d", code, rule.Forms, len(forms))
			}
		}
	}
}

func TestFormulasFollowC(t *testing.T) {
	for formula, want := range map[string][]uint8{
		"n>1":                      {0, 0, 1, 1},
		"(n==1)?0:(n>=2&&n<3)?1:2": {2, 0, 1, 2},
		"n ? n<2 ? 1 : 2 : 0":      {0, 1, 2, 2},
		"!n || n==3 && !!n":        {1, 0, 0, 1},
		"(1+n*2-n)%3":              {1, 2, 0, 1},
		"n && 2/n":                 {0, 1, 1, 0},
		"n ? 2/n : 0":              {0, 2, 1, 0},
	} {
		if rule, err := ParseRule("nplurals = 3 ; plural=" + formula); err != nil || !slices.Equal(rule.Plurals[:4], want) {
			t.Errorf("%s gave %v, %v", formula, rule, err)
		}
	}
}

// Crowdin writes this for Polish. A reader that slights its brackets gives 21 the form of 22.
func TestBracketsGroupAFormula(t *testing.T) {
	rule, err := ParseRule("nplurals=4; plural=(n==1 ? 0 : (n%10>=2 && n%10<=4) && (n%100<12 || n%100>14) ? 1 : " +
		"n!=1 && (n%10>=0 && n%10<=1) || (n%10>=5 && n%10<=9) || (n%100>=12 && n%100<=14) ? 2 : 3);")
	if err != nil || rule.Form(21) != 2 || rule.Form(22) != 1 {
		t.Errorf("it gave %v, %v", rule, err)
	}
}

var badRules = map[string]string{
	"plural=n":                                        "not of the form",
	"nplurals=0; plural=0;":                           "from 1 to 10",
	"nplurals=2; plural=n;":                           "for n = 2 it gives form 2",
	"nplurals=2; plural=1%n;":                         "divides by 0",
	"nplurals=2; plural=(n != 1;":                     "cannot be read",
	"nplurals=2; plural=n = 1;":                       "cannot be read",
	"nplurals=2; plural=count > 1;":                   `"count" out of place`,
	"nplurals=2; plural=" + strings.Repeat("(", 2000): "limit",
}

func TestABadRuleSaysWhy(t *testing.T) {
	for header, want := range badRules {
		if _, err := ParseRule(header); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.40s gave %v, want %q", header, err, want)
		}
	}
}

func TestPlaceholdersInPlurals(t *testing.T) {
	for _, c := range []struct{ code, forms, want string }{
		{"fr", "piochez une carte|{^to} pioche {n} cartes", "leaves out {to}"},
		{"fr", "{to} pioche une carte|{^to} pioche {n} cartes", ""},
		{"fr", "{to} pioche une carte|{to} pioche des cartes", "leaves out {n}"},
		{"ru", "{to} карту|{to} {n} карты|{to} {n} карт", "leaves out {n}"}, // the first form is also that of 21
		{"ar", "{to}|{to}|{to}|{to} {n}|{to} {n}|{to} {n}", ""},
		{"ja", "{to} {n}|{to} {n}", "2 plural forms, and Plural-Forms says 1"},
		{"ja", "{to} {n} {枚}", "has {枚}"},
		{"ja", "{to} {n} [un/une]", "square bracket"},
	} {
		e := Entry{Original: Original{"engine/rules-Draw", "{to} draws a card", "{to} draws {n} cards"}, Forms: strings.Split(c.forms, "|")}
		header, _ := PluralForms(c.code)
		rule, _ := ParseRule(header)
		if flaw := e.Flaw(rule, nil); (flaw == nil) != (c.want == "") || flaw != nil && !strings.Contains(flaw.Message, c.want) {
			t.Errorf("%s gave %v, want %q", c.forms, flaw, c.want)
		}
	}
}

func FuzzParseRule(f *testing.F) {
	for _, family := range pluralFamilies {
		f.Add(family.header)
	}
	for header := range badRules {
		f.Add(header)
	}
	f.Fuzz(func(t *testing.T, header string) {
		if rule, err := ParseRule(header); err == nil && int(slices.Max(rule.Plurals)) >= rule.Forms {
			t.Errorf("%q gives a form that it does not have", header)
		}
	})
}
