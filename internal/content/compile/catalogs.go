package compile

import (
	"cmp"
	"io/fs"
	"maps"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Translation is a catalogue of a game's folder.
type Translation struct {
	*po.File
	Name, Code string
	Rule       po.Rule
}

// Translations reads the catalogues of the game at the root of files, by language code, and names the folder that is theirs.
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
	names, byCode := c.input.FilesUnder(folder), map[string]Translation{}
	// Of fr.po and "fr (1).po", the shorter is the one that is meant.
	slices.SortStableFunc(names, func(a, b string) int { return cmp.Compare(len(a), len(b)) })
	for _, name := range names {
		t, ok := c.readTranslation(name)
		if first, repeated := byCode[t.Code]; ok && repeated {
			c.findings.Add(diag.Ignored, diag.Place{File: name}, "this file is not read, because "+first.Name+" is for the same language", "keep one of them")
		} else if ok {
			byCode[t.Code] = t
		}
	}
	return folder, slices.SortedFunc(maps.Values(byCode), func(a, b Translation) int { return cmp.Compare(a.Code, b.Code) })
}

func (c *compiler) readTranslation(name string) (t Translation, ok bool) {
	if input.Extension(name) != ".po" {
		if strings.HasSuffix(strings.ToLower(name), ".po.txt") {
			c.input.Ignore(name, "end its name in .po")
		}
		return t, false
	}
	if data, ok := source.ReadFile(c.input.Files, name, c.findings); ok {
		t.File = po.Read(name, data, c.findings)
	}
	if t.File == nil {
		return t, false
	}
	if format, _ := strconv.Atoi(t.Field(po.FormatField)); format > po.Format {
		c.findings.Add(diag.NewerFormat, t.FieldPlace(po.FormatField), "this catalogue was written by a newer Cardloom", "update Cardloom")
		return t, false
	}
	t.Name, t.Code = name, t.Language()
	switch declared := text.Tag(t.Field("Language")); {
	case t.Code == "":
		c.findings.Add(diag.Ignored, diag.Place{File: name}, "this file is not read, because it names no language", "name it by a code, like fr.po or pt_BR.po")
		return t, false
	case declared != "" && !po.Agree(declared, t.Code):
		c.findings.Add(diag.Ambiguous, t.FieldPlace("Language"), "the header says "+declared+", but by its name this file is read as "+t.Code,
			"if it is a copy of another language's, fix Language and Plural-Forms")
	}
	rule, err := t.File.Rule(t.Code)
	if t.Rule = rule; err != nil {
		usual, _ := po.PluralForms(t.Code)
		c.findings.Add(diag.BadValue, t.FieldPlace("Plural-Forms"), "Plural-Forms cannot be used: "+err.Error(), "for "+t.Code+" it is usually "+diag.Quote(usual))
	}
	return t, err == nil
}

// readCatalogs gives the content a catalogue for the language that it is written in, and one for each translation.
func (c *compiler) readCatalogs() {
	content := c.content
	content.Language = cmp.Or(text.Tag(content.Language), content.Language, "en")
	content.Catalogs = map[string]*text.Catalog{content.Language: {Language: po.Describe(content.Language)}}
	_, all := c.translations()
	passages, codes := sync.OnceValue(content.Passages), []string{content.Language}
	for _, t := range all {
		content.Catalogs[t.Code], codes = c.catalog(t, passages()), append(codes, t.Code)
	}
	content.Nearest = po.Nearest(codes)
	for _, narrow := range all {
		for _, wide := range slices.Backward(all) { // es-419 sorts after es, and is nearer to es-MX
			if wide.Code != narrow.Code && po.Covers(wide.Code, narrow.Code) {
				fallBack(content.Catalogs[narrow.Code], narrow.Rule, content.Catalogs[wide.Code])
			}
		}
	}
}

// catalog keeps what is fit to show: translations that are finished, not fuzzy, made from the present text, and sound.
func (c *compiler) catalog(t Translation, passages []text.Passage) *text.Catalog {
	catalog := &text.Catalog{Language: po.Describe(t.Code), Plurals: t.Rule.Plurals, Forms: map[text.Key][]string{}, Originals: map[text.Key]string{}}
	catalog.Name = cmp.Or(t.Field("X-Language-Name"), catalog.Name)
	keep := func(key text.Key, e *po.Entry, flaw *po.Flaw) bool {
		if flaw != nil {
			if !c.findings.OnlyCounts(diag.BadTranslation) {
				c.findings.Add(diag.BadTranslation, t.Place(e, flaw.Form), flaw.Message, flaw.Hint)
			}
			return false
		}
		catalog.Forms[key] = lists.Map(e.Forms, strings.Clone) // or the whole file stays in memory
		return true
	}
	finished := func(e *po.Entry) bool { return e.Translated(t.Rule) && !e.Fuzzy() }
	flawIn := func(p text.Passage, e *po.Entry) *po.Flaw { return e.FlawIn(p, t.Rule, c.content.Fills(p)) }
	bySource := sync.OnceValue(func() map[string]text.Passage {
		all := map[string]text.Passage{}
		for _, p := range passages {
			all[p.Source] = p
		}
		return all
	})
	var authored []*po.Entry
	for _, e := range po.Moved(t.Entries, t.Rule) {
		switch field, isOwn := strings.CutPrefix(e.Context, text.Engine+"/"); {
		case e.Obsolete:
		case !isOwn && e.Context != "":
			authored = append(authored, e) // even an unfinished one helps to tell which row is which
		case !finished(e):
		case e.Context == "":
			flaw := e.Flaw(t.Rule, nil)
			if p, isAuthors := bySource()[e.Source]; isAuthors {
				flaw = flawIn(p, e)
			}
			keep(text.Anywhere(strings.Clone(e.Source)), e, flaw)
		default:
			// The clients' words are not known here, so it is each lookup that compares them with what was translated.
			key := text.Key{Owner: text.Engine, Field: strings.Clone(field)}
			if catalog.Forms[key] == nil && keep(key, e, e.Flaw(t.Rule, nil)) {
				catalog.Originals[key] = strings.Clone(e.Source)
			}
		}
	}
	for i, e := range po.Match(passages, authored) {
		if e != nil && finished(e) && e.Current(passages[i].Message) {
			keep(passages[i].Key, e, flawIn(passages[i], e))
		}
	}
	for key, forms := range catalog.Forms {
		if key.Owner != text.Engine {
			c.content.Templates.Add(forms[0])
		}
	}
	return catalog
}

// fallBack gives a regional catalogue what it lacks from its language's, whose plural classes may be others.
func fallBack(narrow *text.Catalog, rule po.Rule, wide *text.Catalog) {
	for key, forms := range wide.Forms {
		if narrow.Forms[key] != nil {
			continue
		}
		if narrow.Forms[key] = forms; len(forms) > 1 {
			narrow.Forms[key] = rule.Recast(forms, wide.Plurals)
		}
		if original, isOwn := wide.Originals[key]; isOwn {
			narrow.Originals[key] = original
		}
	}
}
