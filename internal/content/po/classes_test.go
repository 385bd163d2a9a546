package po_test

import (
	"encoding/json"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestANumberGetsItsLanguagesClass(t *testing.T) {
	for code, cases := range map[string]string{
		"en":    "1=one -1=one 0=other 1.0=other 1.5=other 1000000=other",
		"fr-CA": "0=one 1.5=one 2=other 1000000=many 3000000=many 1000001=other 1000000.5=other",
		"pt-BR": "0=one 2000000=many",
		"pt-PT": "0=other 1=one",
		"ru":    "1=one 11=many 1021=one 22=few 5=many 1.5=other",
		"iw":    "2=two 20=other 0.5=one",
		"ar":    "0=zero 103=few 1011=many 100=other",
		"ja":    "1=other",
		"tlh":   "1=one 2=other",
	} {
		numbers, _ := po.NumbersOf(code)
		for one := range strings.FieldsSeq(cases) {
			number, want, _ := strings.Cut(one, "=")
			if got := text.ClassNames[numbers.Classes.Of(number)]; got != want {
				t.Errorf("in %s, %s is %s, want %s", code, number, got, want)
			}
		}
	}
}

func TestDecimalsAreShownWithTheLanguagesMark(t *testing.T) {
	for code, want := range map[string]string{"en": "0.5", "fr": "0,5", "de-CH": "0.5", "es-MX": "0.5", "ru": "0,5"} {
		if numbers, _ := po.NumbersOf(code); numbers.Show("0.5") != want {
			t.Errorf("%s shows %s, want %s", code, numbers.Show("0.5"), want)
		}
	}
}

// askNode prints the classes of its arguments in every language of two or three letters, if its CLDR is new enough.
const askNode = `
const letters = [..."abcdefghijklmnopqrstuvwxyz"], classes = {};
const codes = letters.flatMap(a => letters.flatMap(b => ["", ...letters].map(c => a + b + c)));
for (const code of process.versions.cldr < 48 ? [] : [...codes, "pt-PT"]) {
	if (Intl.PluralRules.supportedLocalesOf(code)[0] !== code) continue;
	const rules = [0, 1, 2].map(minimumFractionDigits => new Intl.PluralRules(code, {minimumFractionDigits}));
	classes[code] = process.argv.slice(1).map(n => rules[n.split(".")[1]?.length ?? 0].select(n));
}
console.log(JSON.stringify(classes));`

func TestClassesAreThoseOfCLDR(t *testing.T) {
	samples := strings.Fields("1000 1001 1011 20000 21000 40000 100000 1000000 1000001 1100000 2000000 1000000.0")
	for n := range 230 {
		samples = append(samples, strconv.Itoa(n))
	}
	for _, whole := range strings.Fields("0 1 2 3 10 11 21 101") {
		for _, decimals := range strings.Fields("0 1 2 4 5 00 01 03 10 11 12 21") {
			samples = append(samples, whole+"."+decimals)
		}
	}
	if _, err := exec.LookPath("node"); err != nil {
		testkit.Missing(t, "Node.js")
	}
	out, err := exec.CommandContext(t.Context(), "node", append([]string{"-e", askNode}, samples...)...).Output()
	var classes map[string][]string
	if err != nil || json.Unmarshal(out, &classes) != nil {
		t.Fatal(err, string(out))
	}
	if len(classes) == 0 {
		t.Skip("this Node.js has a CLDR older than 48")
	}
	for code, want := range classes {
		numbers, known := po.NumbersOf(code)
		for i, number := range samples {
			if got := text.ClassNames[numbers.Classes.Of(number)]; known && got != want[i] {
				t.Errorf("in %s, %s is %s, want %s", code, number, got, want[i])
				break
			}
		}
		if !known {
			t.Log("not known:", code)
		}
	}
	t.Log(len(classes), "languages")
}
