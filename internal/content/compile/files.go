package compile

import (
	"io/fs"
	"path"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

const manifestName = "cardloom.toml"

func (c *compiler) readFolder() {
	c.codePage = CodePage(c.files)
	settings := ""
	for _, entry := range c.list(".") {
		switch name := entry.Name(); {
		case strings.EqualFold(name, manifestName) && settings != "":
			c.findings.Add(diag.Repeated, diag.Place{File: name}, "the game already has "+settings, "keep one of the two")
		case strings.EqualFold(name, manifestName):
			settings = name
			c.readManifest(name)
		case stem(name) == "cast" && isTable(name):
			c.readTables(name, castTable)
		case strings.EqualFold(name, "deck"):
			c.readEach(c.filesUnder(name), isTable, func(file string) { c.readTables(file, kindNamed(stem(file), cardTable)) })
		case strings.EqualFold(name, "events"):
			c.readEach(c.filesUnder(name), func(file string) bool { return extension(file) == ".xml" }, c.readEvents)
		case strings.EqualFold(name, "battle"):
			c.readBattle(name)
		case entry.IsDir():
			c.misnamedFolder(name)
		case strings.HasPrefix(strings.ToLower(name), "cardloom.") && !strings.HasSuffix(name, ".exe") && !backupName.MatchString(name):
			c.findings.Add(diag.Ignored, diag.Place{File: name}, "this file is not read", "settings go in "+manifestName)
		default:
			c.misplaced(name)
		}
	}
}

var backupName = regexp.MustCompile(`(?i)\.(bak|orig|old|tmp|swp)$`)

// readEach reads the files that belong in a folder.
func (c *compiler) readEach(files []string, belongs func(string) bool, read func(string)) {
	bundles := map[string]bool{}
	for _, file := range files {
		switch bundle := numbersBundle.FindString(file); {
		case bundle != "" && !bundles[bundle]:
			bundles[bundle] = true
			c.readTables(strings.TrimSuffix(bundle, "/"), cardTable)
		case bundle != "":
		case !belongs(file):
			c.misplaced(file)
		default:
			read(file)
		}
	}
}

// numbersBundle matches the folder that Numbers can save a spreadsheet as.
var numbersBundle = regexp.MustCompile(`(?i)^.*?\.numbers/`)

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
	case strings.Contains(name, "/") && (otherData.MatchString(name) || extension(name) == ".json"):
		c.findings.Add(diag.Ignored, at, "this file is not read", "deck/ holds .csv, .tsv and .xlsx files, and events/ holds .xml files")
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

const maxFolderDepth = source.MaxFolderDepth

func (c *compiler) walker() *source.Walker {
	return &source.Walker{Files: c.files, Findings: &c.findings, Wanted: isContent}
}

func (c *compiler) list(folder string) []fs.DirEntry { return c.walker().List(folder) }

func (c *compiler) filesUnder(folder string) []string {
	files := c.walker().Under(folder)
	c.warnOfNames(slices.DeleteFunc(slices.Clone(files), func(file string) bool { return !isContent(file) }))
	return files
}

// warnOfNames reports the files that a checkout or an export would lose on another system.
func (c *compiler) warnOfNames(files []string) {
	first := make(map[string]string, len(files))
	for _, file := range files {
		at, folded := diag.Place{File: file}, strings.ToLower(file)
		if why := disk.NotOnWindows(file); why != "" {
			c.findings.Add(diag.Ambiguous, at, "Windows cannot have this file: "+why, "rename it")
		} else if twin := first[folded]; twin != "" {
			c.findings.Add(diag.Ambiguous, at, "on Windows or a Mac, this and "+twin+" are one file", "rename or remove one")
		} else {
			first[folded] = file
		}
	}
}

func stem(name string) string {
	return source.Name(strings.TrimSuffix(path.Base(name), path.Ext(name)))
}

func extension(name string) string { return strings.ToLower(path.Ext(name)) }

// isOtherWorkbook is true of formats that are refused by name, so that their cards are not missed in silence.
func isOtherWorkbook(name string) bool {
	return slices.Contains([]string{".xls", ".xlsb", ".xltx", ".ods", ".fods", ".numbers", ".gnumeric", ".gsheet"}, extension(name))
}

func isTable(name string) bool {
	return slices.Contains([]string{".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm"}, extension(name)) || isOtherWorkbook(name)
}

func isContent(name string) bool {
	return isTable(name) || slices.Contains([]string{".xml", ".json", ".jsonc", ".toml", ".po"}, extension(name))
}

func (c *compiler) readText(name string) *source.File {
	if data, ok := source.ReadFile(c.files, name, &c.findings); ok {
		return c.codePage.Decode(name, data, &c.findings)
	}
	return nil
}

// readTables reads a delimited file as a table of one kind, or each sheet of a workbook as its name says.
func (c *compiler) readTables(name string, kind tableKind) {
	if isOtherWorkbook(name) {
		code := diag.Unreadable
		if (kind == castTable || strings.Contains(name, "/")) && c.hasExport(name) { // not if it was named as the game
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
		slices.SortStableFunc(sheets, func(a, b *source.Table) int { return strings.Compare(source.Name(a.Sheet), source.Name(b.Sheet)) })
		for _, table := range sheets {
			c.addTable(table, kindNamed(source.Name(table.Sheet), kind), len(sheets) > 1)
		}
		return
	}
	if file := c.codePage.Decode(name, data, &c.findings); file != nil {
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
