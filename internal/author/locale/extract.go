package locale

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

const templateName = "messages.pot"

// Change is what extraction does to one file.
type Change struct {
	File string `json:"file"`           // within the game's folder
	Lang string `json:"lang,omitempty"` // none for the template
	Did  string `json:"did"`            // Created, Updated or Unchanged
	// Filled counts the engine's words that were taken from Cardloom's own catalogue.
	Filled int    `json:"filled,omitempty"`
	Data   []byte `json:"-"`
}

// What extraction can do to a file.
const (
	Created   = "created"
	Updated   = "updated"
	Unchanged = "unchanged"
)

// Extract works out the templates and each catalogue of the game in files, and starts the languages that it lacks.
func (g *Game) Extract(files fs.FS, languages []string) ([]Change, error) {
	s, err := openShelf(files, languages...)
	if err != nil {
		return nil, err
	}
	authored, _ := g.Count()
	ofGame, gameErr := g.template(files, path.Join(s.folder, templateName), g.wanted[:authored])
	engineName := path.Join(s.folder, compile.EngineFolder, templateName)
	ofEngine, engineErr := g.template(files, engineName, g.wanted[authored:])
	changes := []Change{ofGame, ofEngine}
	for _, t := range s.all {
		entries, filled := g.updated(s, t)
		changes = append(changes, g.write(t, entries, filled)...)
	}
	return changes, cmp.Or(gameErr, engineErr)
}

// Save writes every file that changes, or none.
func Save(draft *edit.Draft, changes []Change) error {
	for _, change := range changes {
		if change.Did == Unchanged {
			continue
		}
		if err := draft.Write(change.File, change.Data); err != nil {
			return err
		}
	}
	return draft.Save()
}

// template is written afresh, unless someone has mistaken it for a catalogue.
func (g *Game) template(files fs.FS, name string, all []wanted) (Change, error) {
	file := &po.File{Header: &po.Entry{}}
	completeHeader(file, "", g.content.Title.Source, g.content.Language)
	file.Header.Comments = []string{"Written by cardloom locale extract. To start a language, add --lang and its code."}
	rule, _ := file.Rule("")
	file.Entries = markICU(merge(all, nil, rule))
	change := Change{File: name, Did: Created, Data: file.Bytes()}
	data, err := fs.ReadFile(files, name)
	if errors.Is(err, fs.ErrNotExist) {
		return change, nil
	} else if err != nil {
		return change, err
	}
	var findings diag.List
	switch old := po.Read(name, data, &findings); {
	case old == nil:
		return change, fmt.Errorf("%s\nif nothing in this template is worth keeping, delete it", findings.Sorted()[0])
	case slices.ContainsFunc(old.Entries, holdsWork):
		return change, fmt.Errorf(
			"%s is only a template, and someone has written in it; name it by their language, like fr.po", name)
	case bytes.Equal(old.Bytes(), change.Data):
		change.Did = Unchanged
	default:
		change.Did = Updated
	}
	return change, nil
}

// updated returns a language's entries in step with the game: one for each message, and then the obsolete.
// It also counts those that it took from Cardloom's own catalogue.
func (g *Game) updated(s shelf, t compile.Translation) (entries []*po.Entry, filled int) {
	entries = merge(g.wantedIn(t), po.Moved(t.Entries, t.Rule), t.Rule)
	if t.Entries = entries; !s.hasParent(t) { // a regional catalogue is left to fall back on the team's own words
		filled = fillFromBundled(t)
	}
	return entries, filled
}

// write parts a language's entries between its two files. It leaves a file alone if only its layout would change,
// which is each editor's own.
func (g *Game) write(t compile.Translation, entries []*po.Entry, filled int) (changes []Change) {
	isEngines := func(e *po.Entry) bool { return e.Owner() == text.Engine }
	one := func(old, other compile.Catalogue, entries []*po.Entry, filled int) {
		change, file := Change{File: old.Name, Lang: t.Code, Did: Updated, Filled: filled}, po.File{Entries: entries}
		switch {
		case old.File != nil:
			file.Header, file.Closing = new(*old.Header), old.Closing
		case len(entries) == 0:
			return
		case other.File != nil: // its Plural-Forms says what the forms mean
			change.Did, file.Header = Created, new(*other.Header)
		default:
			change.Did, file.Header = Created, &po.Entry{}
		}
		completeHeader(&file, t.Code, g.content.Title.Source, g.content.Language)
		if change.Data = file.Bytes(); old.File != nil && bytes.Equal(old.Bytes(), change.Data) {
			change.Did = Unchanged
		}
		changes = append(changes, change)
	}
	one(t.Game, t.Engine, markICU(slices.DeleteFunc(slices.Clone(entries), isEngines)), 0)
	one(t.Engine, t.Game, lists.Filter(entries, isEngines), filled)
	return changes
}

// markICU flags the entries whose plurals and selects a translator's tool can check. With any other markup in the
// source or the translation, the tool would refuse a text that is right.
func markICU(entries []*po.Entry) []*po.Entry {
	for _, e := range entries {
		isICU, hasForm := e.Owner() != text.Engine, false
		for _, written := range append([]string{e.Source}, e.Forms...) {
			template := text.Parse(written)
			isICU = isICU && template.IsICU()
			hasForm = hasForm || template.HasForm()
		}
		if hasForm || !isICU {
			e.SetFlag("icu-message-format", isICU)
		}
	}
	return entries
}

// completeHeader adds the fields that gettext, Poedit and Godot look for. It gives no date, so that a second run changes nothing.
func completeHeader(file *po.File, code, title, sourceCode string) {
	plurals, _ := po.PluralForms(code)
	for _, field := range [][2]string{
		{"Project-Id-Version", text.Printable(title)}, {"PO-Revision-Date", ""}, {"Last-Translator", ""}, {"Language-Team", ""},
		{"Language", gettextCode(code)}, {"MIME-Version", "1.0"}, {"Content-Type", ""},
		{"Content-Transfer-Encoding", "8bit"},
		{"Plural-Forms", plurals}, {"X-Source-Language", gettextCode(text.Tag(sourceCode))}, {po.FormatField, strconv.Itoa(po.Format)},
	} {
		if written := file.Field(field[0]); written == "" || strings.Contains(written, "=INTEGER") {
			file.SetField(field[0], field[1])
		}
	}
	file.SetField("Content-Type", "text/plain; charset=UTF-8")
}
