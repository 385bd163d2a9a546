// Package po reads and writes gettext catalogues, and finds which of their entries translates each of a game's messages.
package po

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Format is the version of the keys and notes that this build writes and reads, and FormatField is where a header gives it.
const Format, FormatField = 1, "X-Cardloom-Format"

// File is a catalogue with all that was written in it.
type File struct {
	Header  *Entry // never nil; its one form holds the fields
	Entries []*Entry
	Closing []string // comments after the last entry

	text *source.File // nil unless the file was read
}

// Original is the text that an entry translates.
type Original struct {
	Context string // msgctxt: a message's key
	Source  string // msgid
	Plural  string // msgid_plural
}

// Entry is one message and its translation.
type Entry struct {
	Original
	Forms    []string // msgstr, or each msgstr[n]
	Previous Original // #| what a fuzzy translation was made from
	Obsolete bool     // #~

	Comments   []string // # the translator's
	Notes      []string // #. ours, for the translator
	References []string // #:
	Flags      []string // #,

	in      *source.File // nil unless it was read
	at      int          // where msgid stands
	formsAt []int        // where each msgstr does
}

const fuzzyFlag = "fuzzy"

// Fuzzy reports whether the translation waits for someone to look at it again.
func (e *Entry) Fuzzy() bool { return slices.Contains(e.Flags, fuzzyFlag) }

// MarkFuzzy asks for the translation to be looked at again.
func (e *Entry) MarkFuzzy() {
	if !e.Fuzzy() {
		e.Flags = slices.Concat([]string{fuzzyFlag}, e.Flags)
	}
}

// SetFlag adds a flag such as icu-message-format, or removes it.
func (e *Entry) SetFlag(flag string, on bool) {
	if !on {
		e.Flags = slices.DeleteFunc(slices.Clone(e.Flags), func(other string) bool { return other == flag })
	} else if !slices.Contains(e.Flags, flag) {
		e.Flags = append(slices.Clip(e.Flags), flag)
	}
}

// ClearFuzzy says that the translation has been looked at.
func (e *Entry) ClearFuzzy() {
	e.SetFlag(fuzzyFlag, false)
	e.Previous = Original{}
}

// Begun reports whether any form is translated.
func (e *Entry) Begun() bool {
	return slices.ContainsFunc(e.Forms, func(form string) bool { return form != "" })
}

// Translated reports whether every form is that a player can see.
func (e *Entry) Translated(rule Rule) bool {
	for form, translation := range e.Forms {
		if translation == "" && e.shows(form, rule) {
			return false
		}
	}
	return e.Begun()
}

// shows reports whether any count selects a form. Crowdin and Transifex add one for fractions, which a game never has.
func (e *Entry) shows(form int, rule Rule) bool {
	return e.Plural == "" || slices.Contains(rule.Plurals, uint8(form))
}

// Field returns a field of the header, or "".
func (f *File) Field(name string) string {
	lines, at := f.findField(name)
	if at < 0 {
		return ""
	}
	_, value, _ := strings.Cut(lines[at], ":")
	return strings.TrimSpace(value)
}

// SetField changes a field of the header, or adds it.
func (f *File) SetField(name, value string) {
	lines, at := f.findField(name)
	if at < 0 {
		at, lines = len(lines), append(lines, "")
	}
	lines[at] = name + ": " + value
	f.Header.Forms = []string{strings.Join(lines, "\n") + "\n"}
}

func (f *File) findField(name string) (lines []string, at int) {
	lines = strings.FieldsFunc(strings.Join(f.Header.Forms, ""), func(r rune) bool { return r == '\n' })
	return lines, slices.IndexFunc(lines, func(line string) bool {
		written, _, _ := strings.Cut(line, ":")
		return strings.EqualFold(strings.TrimSpace(written), name)
	})
}

// Place returns where one of the entry's forms stands, which is nowhere unless it was read from a file.
func (e *Entry) Place(form int) diag.Place {
	switch {
	case e.in == nil:
		return diag.Place{}
	case form >= len(e.formsAt):
		return e.in.Place(e.at, len(e.in.Text))
	}
	return e.in.Place(e.formsAt[form], len(e.in.Text))
}

// FieldPlace returns where a field of the header stands, in a file that was read.
func (f *File) FieldPlace(name string) diag.Place {
	if at := strings.Index(f.text.Text[f.Header.at:], name+":"); at >= 0 {
		return f.text.Place(f.Header.at+at, len(f.text.Text))
	}
	return f.text.Place(f.Header.at, len(f.text.Text))
}
