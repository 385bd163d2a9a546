package spreadsheet_test

import (
	"bytes"
	"encoding/csv"
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/spreadsheet"
	"github.com/cardloom/cardloom/internal/core/lists"
)

var libreOffice = flag.Bool("libreoffice", false, "open the guarded texts with soffice")

var formulas = []string{
	"=1+1", `=IF(1,"a")`, "+1+1", "-gold/4", "- No", "-5?5", "-", "@1", "＝1+1", "＋x", "－x", "＠x", "\t=1+1", `"=1+1"`,
}

// values are changed by a spreadsheet, but not run.
var values = []string{"+5", "-1,5", "007", "1/2", "50%", "1e5", "(5)", "TRUE", "#N/A", "Mar 5"}

func TestWhatIsGuarded(t *testing.T) {
	want := func(text, padded, escaped string) {
		if p, e := spreadsheet.Pad(text), spreadsheet.Escape(text); p != padded || e != escaped {
			t.Errorf("%q is padded as %q, and escaped as %q", text, p, e)
		}
	}
	for _, text := range formulas {
		want(text, " "+text, "'"+text)
	}
	for _, text := range append(values, "'=1", "''007") {
		want(text, text, "'"+text)
	}
	for _, text := range []string{"", "a=1", "'tis so", "3 wishes", "May I?", "a; b"} {
		want(text, text, text)
	}
	want("a;=1+1; -b", "a;=1+1; -b", "a;'=1+1;' -b")
}

func read(t *testing.T, data []byte) [][]string {
	r := csv.NewReader(bytes.NewReader(bytes.TrimPrefix(data, []byte("\ufeff"))))
	rows, err := r.ReadAll()
	if err != nil {
		t.Fatalf("%v in\n%s", err, data)
	}
	return rows
}

func FuzzAnEscapedTextComesBack(f *testing.F) {
	for _, text := range slices.Concat(formulas, values, []string{"'=1", "a;'=1;;-", "1;'-2", "a,\"b\"\n"}) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		text = strings.ReplaceAll(text, "\r", "") // encoding/csv drops one before a line break
		rows := read(t, spreadsheet.CSV([][]string{{"a", spreadsheet.Escape(text)}}))
		if got := spreadsheet.Unescape(rows[0][1]); got != text {
			t.Errorf("%q came back as %q", text, got)
		}
	})
}

func TestLibreOfficeSavesGuardedTextsAsTheyWere(t *testing.T) {
	if !*libreOffice {
		t.Skip("it takes -libreoffice")
	}
	texts := append(slices.Clone(formulas), "a;=1+1", "a\t=1+1", "a\n=1+1")
	guarded := slices.Concat(lists.Map(texts, spreadsheet.Pad), lists.Map(append(texts, values...), spreadsheet.Escape))
	rows := lists.Map(append(guarded, "=1+1"), func(text string) []string { return []string{"a", text} })
	folder := t.TempDir()
	file := filepath.Join(folder, "a.csv")
	if err := os.WriteFile(file, spreadsheet.CSV(rows), 0o644); err != nil {
		t.Fatal(err)
	}
	rows[len(guarded)][1] = "2" // so formulas are run
	for name, options := range map[string]string{
		"commas":           "44,34,76",
		"every separator":  "44/59/9,34,76",
		"trimming of ends": "44,34,76,1,,1033,false,true,false,false,true",
	} {
		saved := t.TempDir()
		said, err := exec.Command("soffice", "-env:UserInstallation=file://"+folder, "--headless",
			"--infilter=CSV:"+options, "--convert-to", "csv:Text - txt - csv (StarCalc):44,34,76", "--outdir", saved, file,
		).CombinedOutput()
		data, _ := os.ReadFile(filepath.Join(saved, "a.csv"))
		if err != nil || !slices.EqualFunc(read(t, data), rows, slices.Equal) {
			t.Errorf("with %s: %v, %s\n%s", name, err, said, data)
		}
	}
}
