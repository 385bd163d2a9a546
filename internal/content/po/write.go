package po

import (
	"bytes"
	"strconv"
	"strings"
)

// Bytes writes the catalogue in UTF-8. A text is broken only at its own line breaks, so that it can be searched for.
func (f *File) Bytes() []byte {
	var w writer
	w.entry(f.Header)
	for _, e := range f.Entries {
		w.WriteByte('\n')
		w.entry(e)
	}
	if len(f.Closing) > 0 {
		w.WriteByte('\n')
		w.comments("#", f.Closing)
	}
	return w.Bytes()
}

type writer struct{ bytes.Buffer }

func (w *writer) entry(e *Entry) {
	w.comments("#", e.Comments)
	w.comments("#.", e.Notes)
	w.comments("#:", e.References)
	if len(e.Flags) > 0 {
		w.comments("#,", []string{strings.Join(e.Flags, ", ")})
	}
	prefix, previous := "", "#| "
	if e.Obsolete {
		prefix, previous = "#~ ", "#~| "
	}
	if e.Previous != (Original{}) {
		w.original(previous, e.Previous)
	}
	w.original(prefix, e.Original)
	if e.Plural == "" {
		w.text(prefix, "msgstr", strings.Join(e.Forms, ""))
		return
	}
	for i, form := range e.Forms {
		w.text(prefix, "msgstr["+strconv.Itoa(i)+"]", form)
	}
}

func (w *writer) comments(mark string, lines []string) {
	for _, line := range lines {
		// To gettext, a backslash at the end of any line joins the next to it.
		if strings.HasSuffix(line, `\`) {
			line += " "
		}
		if line != "" {
			line = " " + line
		}
		w.WriteString(mark + line + "\n")
	}
}

func (w *writer) original(prefix string, o Original) {
	if o.Context != "" {
		w.text(prefix, "msgctxt", o.Context)
	}
	w.text(prefix, "msgid", o.Source)
	if o.Plural != "" {
		w.text(prefix, "msgid_plural", o.Plural)
	}
}

func (w *writer) text(prefix, keyword, s string) {
	if !strings.Contains(s, "\n") {
		w.WriteString(prefix + keyword + " " + quote(s) + "\n")
		return
	}
	w.WriteString(prefix + keyword + " \"\"\n")
	for line := range strings.Lines(s) {
		w.WriteString(prefix + quote(line) + "\n")
	}
}
