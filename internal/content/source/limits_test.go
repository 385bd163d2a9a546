package source_test

import (
	"archive/zip"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

func wantTooLarge(t *testing.T, what string, findings []diag.Finding) {
	t.Helper()
	if len(findings) != 1 || findings[0].Code != diag.TooLarge || !strings.Contains(findings[0].Message, what) {
		t.Errorf("past the limit of %s: %.300v", what, fmt.Sprint(findings))
	}
}

func numbered(format string, count int) string {
	var out strings.Builder
	for i := range count {
		fmt.Fprintf(&out, format, i)
	}
	return out.String()
}

// bomb returns a workbook whose one part says that it unpacks past the limit.
func bomb(t *testing.T) string {
	var out strings.Builder
	archive := zip.NewWriter(&out)
	if _, err := archive.CreateRaw(&zip.FileHeader{Name: "_rels/.rels", Method: zip.Deflate, UncompressedSize64: source.MaxUnpackedBytes + 1}); err != nil {
		t.Fatal(err)
	}
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func TestAFilePastALimitIsRefused(t *testing.T) {
	many := strings.Repeat
	longText := testkit.Files{"xl/strings.xml": "<sst><si><t>" + many("a", source.MaxCellBytes) + "</t></si></sst>"}
	const header, shared = `<sheetData><row><c t="str"><v>question</v></c></row>`, `<row><c t="s"><v>0</v></c></row>`
	for _, c := range []struct{ what, name, text string }{
		{"MiB unpacked", "deck/a.xlsx", bomb(t)},
		{"MiB of text", "deck/a.xlsx", testkit.Workbook(header+many(shared, 3000)+"</sheetData>", longText)},
		{"rows", "deck/a.xlsx", testkit.Workbook(header+many("<row><c><v>1</v></c></row>", source.MaxRows+31)+"</sheetData>", nil)},
		{"columns", "deck/a.xlsx", testkit.Workbook(header+`<row><c r="ALM2"><v>1</v></c></row></sheetData>`, nil)},
		{"filled cells", "deck/a.csv", "card,question\n" + many(many("1,", source.MaxColumns)+"\n", source.MaxCells/source.MaxColumns)},
		{"nesting", "events/a.xml", many("<b>", 1_000_000)},
		{"elements", "events/a.xml", many("<b/>", source.MaxElements+1)},
		{"attributes", "events/a.xml", "<event" + numbered(` a%d=""`, source.MaxAttributes+1) + "/>"},
		{"nesting", "battle/cards/a.json", many("[", 1_000_000)},
		{"values", "battle/cards/a.json", "[" + many("0,", source.MaxValues) + "0]"},
		{"bytes", "cardloom.toml", many("#", source.MaxSettingsBytes+1)},
		{"settings", "cardloom.toml", numbered("a%d=1\n", source.MaxSettings+1)},
		{"settings", "cardloom.toml", "a={" + numbered("a%d=1,", source.MaxSettings) + "}"},
		{"nesting", "cardloom.toml", many("a.", 400_000) + "a=1"},
		{"nesting", "cardloom.toml", "a=" + many("[", 200) + many("]", 200)},
		{"name", "cardloom.toml", "[" + many("a", 500_000) + "]\n" + numbered("a%d=1\n", 10_000)},
		{"nested", "deck/" + many("a/", source.MaxFolderDepth+1) + "a.csv", ""},
	} {
		_, findings := compile.Folder(testkit.Files{c.name: c.text}.FS(), "test")
		wantTooLarge(t, c.what, findings)
	}
}

func TestAFileThatIsTooLargeIsNotOpened(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.csv")
	if err := os.WriteFile(path, nil, 0o644); err != nil || os.Truncate(path, source.MaxFileBytes+1) != nil {
		t.Fatal(err)
	}
	_, findings := compile.ReadPath(path).Playable()
	wantTooLarge(t, "64 MiB", findings)
}

// crowded lists each file of deck/ more often than the limit allows.
type crowded struct{ fstest.MapFS }

func (c crowded) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := c.MapFS.ReadDir(name)
	for name == "deck" && len(entries) <= source.MaxFiles {
		entries = append(entries, entries...)
	}
	return entries, err
}

func TestAFolderOfTooManyFilesIsRefused(t *testing.T) {
	_, findings := compile.Folder(crowded{testkit.Files{"deck/a.csv": "question\nWell?"}.FS()}, "test")
	wantTooLarge(t, "files", findings)
}
