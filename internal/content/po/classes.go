package po

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/message"

	"github.com/cardloom/cardloom/internal/core/text"
)

// NumbersOf returns how a language speaks of numbers. One that CLDR does not know has the classes of English.
func NumbersOf(code string) (numbers text.Numbers, known bool) {
	parts := text.SplitTag(code)
	if tag, err := parse(code); err == nil {
		base, _ := tag.Base() // he for iw
		parts.Language = base.String()
		numbers.DecimalComma = strings.Contains(message.NewPrinter(tag).Sprint(0.5), ",")
	}
	for _, wanted := range []string{parts.Language + "-" + parts.Region, parts.Language} {
		for _, family := range classFamilies {
			if slices.Contains(strings.Fields(family.codes), wanted) {
				numbers.Classes = parseClasses(family.rule)
				return numbers, true
			}
		}
	}
	numbers.Classes = parseClasses(classFamilies[0].rule)
	return numbers, false
}

var digitTest = regexp.MustCompile(`^([nivft])(?:%(\d+))?(!?)=([\d.,]+)$`)

// parseClasses reads a rule of classFamilies.
func parseClasses(rule string) (classes text.Classes) {
	for part := range strings.FieldsFuncSeq(rule, func(r rune) bool { return r == ';' }) {
		name, cases, _ := strings.Cut(part, ":")
		class := text.Class(slices.Index(text.ClassNames[:], strings.TrimSpace(name)))
		for tests := range strings.SplitSeq(cases, " or ") {
			c := text.ClassCase{Class: class}
			for test := range strings.FieldsSeq(tests) {
				c.Tests = append(c.Tests, parseDigitTest(test))
			}
			classes = append(classes, c)
		}
	}
	return classes
}

func parseDigitTest(written string) text.DigitTest {
	number := func(digits string) uint64 {
		n, _ := strconv.ParseUint(digits, 10, 64)
		return n
	}
	match := digitTest.FindStringSubmatch(written)
	test := text.DigitTest{Part: match[1][0], Modulo: number(match[2]), Outside: match[3] != ""}
	for one := range strings.SplitSeq(match[4], ",") {
		low, high, _ := strings.Cut(one, "..")
		test.Ranges = append(test.Ranges, [2]uint64{number(low), max(number(low), number(high))})
	}
	return test
}

const millions = "; many: i!=0 i%1000000=0 v=0"

// classFamilies gives each language's classes in the terms of text.DigitTest. Tests that stand together must all pass,
// and the first class that fits wins. Those of x/text are from CLDR 32, which lacks the French "many" among others.
// A test holds these to the CLDR of Node.js.
var classFamilies = []struct{ codes, rule string }{
	{"en ast de et fi fy gl ia ie io lij nl sc sv sw ur yi", "one: i=1 v=0"},
	{"af an asa az bal bem bez bg brx ce cgg chr ckb dv ee el eo eu fo fur gsw ha haw hu jgo jmc ka kaj kcg kk kkj " +
		"kl ks ksb ku ky lb lg mas mgo ml mn mr nah nb nd ne nn nnh no nr ny nyn om or os pap ps rm rof rwk saq sd " +
		"sdh seh sn so sq ss ssy st syr ta te teo tig tk tn tr ts ug uz ve vo vun wae xh xog", "one: n=1"},
	{"bm bo dz hnj id ig ii ja jbo jv kde kea km ko lkt lo ms my nqo osa sah ses sg su th to tpi vi wo yo yue zh", ""},
	{"am as bn doi fa gu hi kn kok pcm zu", "one: i=0 or n=1"},
	{"ff hy kab", "one: i=0,1"},
	{"ak bho csw guw ln mg nso pa ti wa", "one: n=0,1"},
	{"fr pt", "one: i=0,1" + millions},
	{"ca it lld pt-PT scn vec", "one: i=1 v=0" + millions},
	{"es", "one: n=1" + millions},
	{"da", "one: n=1 or t!=0 i=0,1"},
	{"is", "one: t=0 i%10=1 i%100!=11 or t%10=1 t%100!=11"},
	{"mk", "one: v=0 i%10=1 i%100!=11 or f%10=1 f%100!=11"},
	{"si", "one: n=0,1 or i=0 f=1"},
	{"tzm", "one: n=0,1,11..99"},
	{"ceb fil tl", "one: v=0 i%10!=4,6,9 or v!=0 f%10!=4,6,9"},
	{"lv prg", "zero: n%10=0 or n%100=11..19 or v=2 f%100=11..19; one: n%10=1 or f%10=1"},
	{"blo cv ksh", "zero: n=0; one: n=1"},
	{"lag", "zero: n=0; one: i=0,1"},
	{"he", "one: i=1 v=0 or i=0 v!=0; two: i=2 v=0"},
	{"iu naq sat se sma smi smj smn sms", "one: n=1; two: n=2"},
	{"shi", "one: i=0 or n=1; few: n=2..10"},
	{"ro", "one: i=1 v=0; few: v!=0 or n=0 or n%100=1..19"},
	{"bs hr sh sr", "one: v=0 i%10=1 i%100!=11 or f%10=1 f%100!=11; " +
		"few: v=0 i%10=2..4 i%100!=12..14 or f%10=2..4 f%100!=12..14"},
	{"gd", "one: n=1,11; two: n=2,12; few: n=3..19"},
	{"sl", "few: v!=0 or i%100=3,4; one: i%100=1; two: i%100=2"},
	{"dsb hsb", "one: v=0 i%100=1 or f%100=1; two: v=0 i%100=2 or f%100=2; few: v=0 i%100=3,4 or f%100=3,4"},
	{"cs sk", "many: v!=0; one: i=1; few: i=2..4"},
	{"pl", "other: v!=0; one: i=1; few: i%10=2..4 i%100!=12..14; many:"},
	{"ru uk", "other: v!=0; one: i%10=1 i%100!=11; few: i%10=2..4 i%100!=12..14; many:"},
	{"be", "other: t!=0; one: i%10=1 i%100!=11; few: i%10=2..4 i%100!=12..14; many:"},
	{"lt", "many: t!=0; other: i%10=0 or i%100=11..19; one: i%10=1; few:"},
	{"br", "one: n%10=1 n%100!=11,71,91; two: n%10=2 n%100!=12,72,92; " +
		"few: n%10=3,4,9 n%100!=10..19,70..79,90..99; many: n!=0 n%1000000=0"},
	{"mt", "one: n=1; two: n=2; few: n=0 or n%100=3..10; many: n%100=11..19"},
	{"ga", "one: n=1; two: n=2; few: n=3..6; many: n=7..10"},
	{"gv", "many: v!=0; one: i%10=1; two: i%10=2; few: i%20=0"},
	{"kw", "zero: n=0; one: n=1; two: n%100=2,22,42,62,82 or n%1000=0 n%100000=1000..20000,40000,60000,80000 " +
		"or n%1000000=100000; few: n%20=3; many: n%20=1"},
	{"ar ars", "zero: n=0; one: n=1; two: n=2; few: n%100=3..10; many: n%100=11..99"},
	{"cy", "zero: n=0; one: n=1; two: n=2; few: n=3; many: n=6"},
}
