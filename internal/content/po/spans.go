package po

import (
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Part says which of an entry's texts a span is.
type Part uint8

const (
	ContextPart Part = iota // msgctxt, also after #|
	SourcePart              // msgid
	OtherPart               // any other string, or a note for the translator
)

// Span is one of an entry's texts as it stands in the file, over as many lines as it takes.
type Span struct {
	source.Span
	Entry *Entry
	Part  Part
}

// Spans is Read for an editor. It returns nil for a catalogue with a fault.
func Spans(name string, data []byte, findings *diag.List) (all []Span) {
	if readVisiting(name, data, findings, func(s Span) { all = append(all, s) }) == nil {
		return nil
	}
	return all
}

// reportStrings gives the visitor the strings that have just been read.
func (r *reader) reportStrings() {
	if r.visit == nil || r.strings.End == 0 {
		return
	}
	part := OtherPart
	switch r.into {
	case &r.entry.Context, &r.entry.Previous.Context:
		part = ContextPart
	case &r.entry.Source:
		part = SourcePart
	}
	r.strings.File, r.strings.Spelling = r.file.text, &spelling
	r.visit(Span{r.strings, r.entry, part})
	r.strings = source.Span{}
}

// spelling reads from within a first string to within a last. What stands between two of them means nothing.
var spelling source.Spelling = func(written string) (meant string, length int) {
	switch {
	case written[0] == '"':
		return "", strings.IndexByte(written[1:], '"') + 2
	case written[0] == '\\' && len(written) > 1:
		if meant, length = unescape(written); length > 0 {
			return meant, length
		}
	}
	return written[:1], 1
}
