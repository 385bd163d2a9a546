package locale

import (
	"bytes"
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

// Extract works out the template and each catalogue of the game in files, with new ones for the languages that it lacks.
func (g *Game) Extract(files fs.FS, languages []string) ([]Change, error) {
	folder, all, err := translations(files)
	if err != nil {
		return nil, err
	}
	existing := len(all)
	for _, code := range languages {
		t := newTranslation(path.Join(folder, gettextCode(code)+".po"), code)
		if slices.ContainsFunc(all, func(old compile.Translation) bool {
			return old.Code == code || old.Name == t.Name && po.Agree(old.Code, code)
		}) {
			continue
		}
		if _, err := fs.Stat(files, t.Name); err == nil {
			return nil, fmt.Errorf("%s is there already, and its header gives another language", t.Name)
		}
		all = append(all, t)
	}
	template, err := g.template(files, path.Join(folder, templateName))
	changes := []Change{template}
	for i, t := range all {
		// A regional catalogue is left to fall back on the team's own words.
		hasParent := slices.ContainsFunc(all, func(wide compile.Translation) bool {
			return po.Covers(wide.Code, t.Code) && !po.Covers(t.Code, wide.Code)
		})
		change := g.update(t, !hasParent)
		if i >= existing {
			change.Did = Created
		}
		changes = append(changes, change)
	}
	return changes, err
}

// Save extracts, and writes every file that changes or none.
func (g *Game) Save(draft *edit.Draft, languages []string) ([]Change, error) {
	changes, err := g.Extract(draft, languages)
	if err != nil {
		return nil, err
	}
	for _, change := range changes {
		if change.Did == Unchanged {
			continue
		}
		if err := draft.Write(change.File, change.Data); err != nil {
			return nil, err
		}
	}
	return changes, draft.Save()
}

func translations(files fs.FS) (folder string, all []compile.Translation, err error) {
	folder, all, findings := compile.Translations(files)
	if at := slices.IndexFunc(findings, diag.Finding.Blocks); at >= 0 {
		return "", nil, errors.New(findings[at].String())
	}
	return folder, all, nil
}

func gettextCode(code string) string { return strings.ReplaceAll(code, "-", "_") }

func newTranslation(name, code string) compile.Translation {
	file := &po.File{Header: &po.Entry{}}
	rule, _ := file.Rule(code) // the usual rules are sound
	return compile.Translation{File: file, Name: name, Code: code, Rule: rule}
}

// template is written afresh, unless someone has mistaken it for a catalogue.
func (g *Game) template(files fs.FS, name string) (Change, error) {
	t := newTranslation(name, "")
	completeHeader(t, g.content.Title.Source, g.content.Language)
	t.Header.Comments = []string{"Written by cardloom locale extract. To start a language, add --lang and its code."}
	t.Entries = merge(g.wanted, nil, t.Rule)
	change := Change{File: name, Did: Created, Data: t.Bytes()}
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
		return change, fmt.Errorf("%s is only a template, and someone has written in it; name it by their language, like fr.po", name)
	case bytes.Equal(old.Bytes(), change.Data):
		change.Did = Unchanged
	default:
		change.Did = Updated
	}
	return change, nil
}

// update leaves a file alone if only its layout would change, which is each editor's own.
func (g *Game) update(t compile.Translation, fromBundled bool) Change {
	change, before, all := Change{File: t.Name, Lang: t.Code, Did: Updated}, t.Bytes(), g.wantedIn(t)
	completeHeader(t, g.content.Title.Source, g.content.Language)
	if t.Entries = merge(all, po.Moved(t.Entries, t.Rule), t.Rule); fromBundled {
		change.Filled = fillFromBundled(t)
	}
	if change.Data = t.Bytes(); bytes.Equal(before, change.Data) {
		change.Did = Unchanged
	}
	return change
}

// completeHeader adds the fields that gettext, Poedit and Godot look for. It gives no date, so that a second run changes nothing.
func completeHeader(t compile.Translation, title, sourceCode string) {
	plurals, _ := po.PluralForms(t.Code)
	for _, field := range [][2]string{
		{"Project-Id-Version", text.Printable(title)}, {"PO-Revision-Date", ""}, {"Last-Translator", ""}, {"Language-Team", ""},
		{"Language", gettextCode(t.Code)}, {"MIME-Version", "1.0"}, {"Content-Type", ""}, {"Content-Transfer-Encoding", "8bit"},
		{"Plural-Forms", plurals}, {"X-Source-Language", gettextCode(text.Tag(sourceCode))}, {po.FormatField, strconv.Itoa(po.Format)},
	} {
		if written := t.Field(field[0]); written == "" || strings.Contains(written, "=INTEGER") {
			t.SetField(field[0], field[1])
		}
	}
	t.SetField("Content-Type", "text/plain; charset=UTF-8")
}
