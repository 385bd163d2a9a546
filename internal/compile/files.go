package compile

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/source"
	"github.com/cardloom/cardloom/internal/text"
)

const manifestName = "cardloom.toml"

func (c *compiler) readFolder() {
	for _, entry := range c.list(".") {
		switch name := entry.Name(); {
		case strings.EqualFold(name, manifestName):
			c.readManifest(name)
		case stem(name) == "cast" && isTable(name):
			c.readTables(name, castTable)
		case strings.EqualFold(name, "deck"):
			for _, file := range c.filesUnder(name, 0) {
				if isTable(file) {
					c.readTables(file, kindNamed(stem(file), cardTable))
				} else {
					c.misplaced(file)
				}
			}
		case strings.EqualFold(name, "battle"):
			c.readBattle(name)
		case strings.EqualFold(name, "events"):
			for _, file := range c.filesUnder(name, 0) {
				if extension(file) == ".xml" {
					c.readEvents(file)
				} else {
					c.misplaced(file)
				}
			}
		case entry.IsDir():
			c.misnamedFolder(name)
		case strings.HasPrefix(strings.ToLower(name), "cardloom.") && !strings.HasSuffix(name, ".exe"):
			c.findings.Add(diag.Ignored, diag.Place{File: name}, "this file is not read", "settings go in "+manifestName)
		default:
			c.misplaced(name)
		}
	}
}

// misplaced warns of a file that is not read where it is, if it would be elsewhere.
func (c *compiler) misplaced(name string) {
	switch at := (diag.Place{File: name}); {
	case extension(name) == ".xml":
		c.findings.Add(diag.Ignored, at, "this file is not read", "events go in the folder events/")
	case strings.Contains(strings.ToLower(name), ".xml.txt"):
		c.findings.Add(diag.Ignored, at, "this file is not read", "end its name in .xml")
	case isTable(name) && stem(name) == "cast":
		c.findings.Add(diag.Ignored, at, "this table is not read", "the cast goes at the top of the game's folder")
	case isTable(name) && extension(name) != ".txt":
		c.findings.Add(diag.Ignored, at, "this table is not read", "card tables go in the folder deck/")
	case strings.EqualFold(path.Base(name), manifestName):
		c.findings.Add(diag.Ignored, at, "this file is not read", "it goes at the top of the game's folder")
	}
}

// misnamedFolder warns of a folder whose name is nearly that of one that is read.
func (c *compiler) misnamedFolder(name string) {
	meant := diag.Nearest(text.Fold(name), slices.Values([]string{"deck", "events", "battle", "tests"}))
	if slices.Contains([]string{"card", "cards"}, text.Fold(name)) {
		meant = "deck"
	}
	if meant != "" {
		c.findings.Add(diag.Ignored, diag.Place{File: name}, "this folder is not read", "did you mean "+meant+"/?")
	}
}

// list returns a folder's entries in name order, without those that editors and systems leave behind.
func (c *compiler) list(folder string) []fs.DirEntry {
	entries, err := fs.ReadDir(c.files, folder)
	if err != nil {
		source.Unreadable(folder, err, &c.findings)
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool {
		return strings.HasPrefix(e.Name(), ".") || strings.HasPrefix(e.Name(), "~$") || e.Name() == "__MACOSX"
	})
	slices.SortStableFunc(entries, func(a, b fs.DirEntry) int { return byName(a.Name(), b.Name()) })
	return entries
}

func byName(a, b string) int { return strings.Compare(text.Fold(a), text.Fold(b)) }

const maxFolderDepth = 16

func (c *compiler) filesUnder(folder string, depth int) (files []string) {
	if depth > maxFolderDepth {
		c.findings.Add(diag.TooLarge, diag.Place{File: folder}, fmt.Sprintf("folders are nested past the limit of %d", maxFolderDepth), "")
		return nil
	}
	for _, entry := range c.list(folder) {
		if name := path.Join(folder, entry.Name()); entry.IsDir() {
			files = append(files, c.filesUnder(name, depth+1)...)
		} else {
			files = append(files, name)
		}
	}
	return files
}

func stem(name string) string {
	return text.Fold(strings.TrimSuffix(path.Base(name), path.Ext(name)))
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// otherWorkbooks are formats that are refused by name, so that their cards are not missed in silence.
var otherWorkbooks = []string{".xls", ".xlsb", ".ods", ".numbers"}

func isTable(name string) bool {
	ext := extension(name)
	return slices.Contains([]string{".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm"}, ext) || slices.Contains(otherWorkbooks, ext)
}

func (c *compiler) readText(name string) *source.File {
	if data, ok := source.ReadFile(c.files, name, &c.findings); ok {
		return source.Decode(name, data, &c.findings)
	}
	return nil
}

// readTables reads a delimited file as a table of one kind, or each sheet of a workbook as its name says.
func (c *compiler) readTables(name string, kind tableKind) {
	if slices.Contains(otherWorkbooks, extension(name)) {
		code := diag.Unreadable
		if c.hasExport(name) {
			code = diag.Ignored
		}
		c.findings.Add(code, diag.Place{File: name}, extension(name)+" files are not read", "save it as .xlsx or .csv")
		return
	}
	data, ok := source.ReadFile(c.files, name, &c.findings)
	if !ok {
		return
	}
	if source.IsWorkbook(data) || strings.HasPrefix(extension(name), ".xls") {
		c.hasWorkbook = true
		sheets := source.ReadWorkbook(name, data, &c.findings)
		slices.SortStableFunc(sheets, func(a, b *source.Table) int { return byName(a.Sheet, b.Sheet) })
		for _, table := range sheets {
			c.addTable(table, kindNamed(text.Fold(table.Sheet), kind), len(sheets) > 1)
		}
		return
	}
	if file := source.Decode(name, data, &c.findings); file != nil {
		if table := source.ReadDelimited(file, kind.knows, &c.findings); table != nil && len(table.Rows) > 0 {
			c.addTable(table, kind, extension(name) == ".txt")
		} else if table != nil {
			c.findings.Add(diag.Ignored, diag.Place{File: name}, "this file is empty", "")
		}
	}
}

// hasExport reports whether a file has a readable one of the same name beside it.
func (c *compiler) hasExport(name string) bool {
	return slices.ContainsFunc([]string{".csv", ".tsv", ".xlsx"}, func(ext string) bool {
		_, err := fs.Stat(c.files, strings.TrimSuffix(name, path.Ext(name))+ext)
		return err == nil
	})
}
