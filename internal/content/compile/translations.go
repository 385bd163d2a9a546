package compile

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// EngineFolder, within the folder of catalogues, has those of the engine's words.
const EngineFolder = "engine"

// Translation is what a game's folder has for one language.
type Translation struct {
	Code string
	// Game is meant for the game's own text, and Engine for the engine's words. Either may hold both.
	Game, Engine Catalogue
	Rule         po.Rule     // of Engine, if there is one
	Entries      []*po.Entry // of both, with the forms of that rule
}

// Catalogue is one file of a translation. Its File is nil if there is none.
type Catalogue struct {
	*po.File
	Name string
	Rule po.Rule
}

// LanguageName returns what a header calls the language, or "".
func (t Translation) LanguageName() (name string) {
	for _, c := range []Catalogue{t.Game, t.Engine} {
		if c.File != nil {
			name = cmp.Or(name, c.Field("X-Language-Name"))
		}
	}
	return name
}

// Translations reads the catalogues of the game at the root of files, by language code, and names their folder.
func Translations(files fs.FS) (folder string, all []Translation, findings []diag.Finding) {
	c := newCompiler(&input.Game{Files: files, Findings: &diag.List{}}, "", nil)
	folder, all = c.translations()
	return folder, all, c.findings.Sorted()
}

func (c *compiler) translations() (folder string, all []Translation) {
	top := input.AtTop(c.input.Files, "locale")
	if len(top) == 0 {
		return "locale", nil
	}
	folder = top[0].Name()
	names, byCode := c.input.FilesUnder(folder), map[string]*Translation{}
	// Of fr.po and "fr (1).po", the shorter is the one that is meant.
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	for _, name := range names {
		read, code, ok := c.readCatalogue(name)
		if !ok {
			continue
		}
		byCode[code] = cmp.Or(byCode[code], &Translation{Code: code})
		place := &byCode[code].Game
		if strings.EqualFold(path.Dir(name), path.Join(folder, EngineFolder)) {
			place = &byCode[code].Engine
		}
		if place.File == nil {
			*place = read
		} else {
			c.findings.Add(diag.Ignored, diag.Place{File: name},
				"this file is not read, because "+place.Name+" is for the same language", "keep one of them")
		}
	}
	for _, code := range slices.Sorted(maps.Keys(byCode)) {
		all = append(all, byCode[code].joined())
	}
	return folder, all
}

// joined lists the entries of both files, those that count first. A word of the engine's that is finished in the
// game's file wins, since extraction would have moved it: someone has put it there since.
func (t Translation) joined() Translation {
	if t.Engine.File == nil {
		t.Rule, t.Entries = t.Game.Rule, t.Game.Entries
		return t
	}
	var strays []*po.Entry
	t.Rule = t.Engine.Rule
	for _, e := range cmp.Or(t.Game.File, &po.File{}).Entries {
		finished := e.Translated(t.Game.Rule) && !e.Fuzzy()
		mayBeEngines := e.Owner() == text.Engine || e.Context == ""
		if mayBeEngines && e.Plural != "" && len(e.Forms) == t.Game.Rule.Forms && !t.Rule.Equal(t.Game.Rule) {
			e = new(*e)
			e.Forms = t.Rule.Recast(e.Forms, t.Game.Rule.Plurals)
		}
		if !e.Obsolete && (finished || e.Owner() != text.Engine) {
			t.Entries = append(t.Entries, e)
		} else {
			strays = append(strays, e)
		}
	}
	t.Entries = slices.Concat(t.Entries, t.Engine.Entries, strays)
	return t
}

func (c *compiler) readCatalogue(name string) (read Catalogue, code string, ok bool) {
	if input.Extension(name) != ".po" {
		if strings.HasSuffix(strings.ToLower(name), ".po.txt") {
			c.input.Ignore(name, "end its name in .po")
		}
		return read, "", false
	}
	if data, ok := source.ReadFile(c.input.Files, name, c.findings); ok {
		read.File = po.Read(name, []byte(data), c.findings)
	}
	if read.File == nil {
		return read, "", false
	}
	if format, _ := strconv.Atoi(read.Field(po.FormatField)); format > po.Format {
		c.findings.Add(diag.NewerFormat, read.FieldPlace(po.FormatField),
			"this catalogue was written by a newer Cardloom", "update Cardloom")
		return read, "", false
	}
	read.Name, code = name, read.Language()
	switch declared := text.Tag(read.Field("Language")); {
	case code == "":
		c.findings.Add(diag.Ignored, diag.Place{File: name},
			"this file is not read, because it names no language", "name it by a code, like fr.po or pt_BR.po")
		return read, "", false
	case declared != "" && !po.Agree(declared, code):
		c.findings.Add(diag.Ambiguous, read.FieldPlace("Language"),
			"the header says "+declared+", but by its name this file is read as "+code,
			"if it is a copy of another language's, fix Language and Plural-Forms")
	}
	rule, err := read.File.Rule(code)
	if read.Rule = rule; err != nil {
		usual, _ := po.PluralForms(code)
		c.findings.Add(diag.BadValue, read.FieldPlace("Plural-Forms"),
			"Plural-Forms cannot be used: "+err.Error(), "for "+code+" it is usually "+diag.Quote(usual))
	}
	return read, code, err == nil
}
