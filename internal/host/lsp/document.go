package lsp

import (
	"context"
	"slices"
	"strings"

	"go.lsp.dev/protocol"
	"go.lsp.dev/uri"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
)

// document is one version of a file that is open in the editor. Nothing changes it.
type document struct {
	uri     uri.URI
	name    string // within its game
	version int32
	text    lines
}

// lines is a text in which every line ends in \n. The protocol counts places in it by line, and then in UTF-16.
type lines string

var plainLineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

func linesOf(text string) lines { return lines(plainLineEnds.Replace(text)) }

// offset takes a place past the end of its line, or of the text, for that end.
func (l lines) offset(at protocol.Position) int {
	rest := string(l)
	for line := at.Line; line > 0 && rest != ""; line-- {
		_, rest, _ = strings.Cut(rest, "\n")
	}
	line, _, _ := strings.Cut(rest, "\n")
	return len(l) - len(rest) + source.OffsetOfUTF16(line, int(at.Character))
}

// advance returns where some text ends that starts at a place.
func advance(at protocol.Position, text lines) protocol.Position {
	if last := strings.LastIndexByte(string(text), '\n'); last >= 0 {
		at, text = protocol.Position{Line: at.Line + uint32(strings.Count(string(text), "\n"))}, text[last+1:]
	}
	at.Character += uint32(source.LengthInUTF16(string(text)))
	return at
}

func (l lines) between(start, end int) protocol.Range {
	from := advance(protocol.Position{}, l[:start])
	return protocol.Range{Start: from, End: advance(from, l[start:end])}
}

// mark is how many bytes at the start are a byte-order mark, which the loader's offsets leave out.
func (d *document) mark() int { return source.MarkLength(string(d.text)) }

// file returns the document as the loader has it, and a place as an offset in that.
func (d *document) file(at protocol.Position) (_ *source.File, offset int) {
	return &source.File{Name: d.name, Text: string(d.text[d.mark():])}, max(0, d.text.offset(at)-d.mark())
}

func (d *document) rangeOf(s source.Span) protocol.Range {
	return d.text.between(s.Start+d.mark(), s.End+d.mark())
}

// textFormats are the files that an editor can hold. A workbook that it shows as text is not one.
var textFormats = []string{".csv", ".tsv", ".tab", ".txt", ".xml", ".json", ".jsonc", ".jsonl", ".toml", ".po", ".pot"}

func isText(name string) bool { return slices.Contains(textFormats, input.Extension(name)) }

func (s *server) DidOpen(_ context.Context, in *protocol.DidOpenTextDocumentParams) error {
	opened := in.TextDocument
	if !opened.URI.IsFile() || !isText(opened.URI.Path()) || s.sheets.holds(opened.URI.FsPath()) {
		return nil
	}
	at, name, found := findGame(opened.URI.FsPath())
	if !found {
		return nil
	}
	if s.games[at] == nil {
		s.games[at] = s.openGame(at)
	}
	s.gameOf[opened.URI] = s.games[at]
	s.games[at].change(func(open documents) {
		open[name] = &document{opened.URI, name, opened.Version, linesOf(opened.Text)}
	})
	return nil
}

// document returns nil for a file that is not open, or is in no game's folder.
func (s *server) document(of uri.URI) (*game, *document) {
	if g := s.gameOf[of]; g != nil {
		for _, d := range g.open { // only this goroutine changes them
			if d.uri == of {
				return g, d
			}
		}
	}
	return nil, nil
}

func (s *server) DidChange(_ context.Context, in *protocol.DidChangeTextDocumentParams) error {
	g, d := s.document(in.TextDocument.URI)
	if d == nil {
		return nil
	}
	text := d.text
	for _, change := range in.ContentChanges {
		switch change := change.(type) {
		case *protocol.TextDocumentContentChangePartial:
			start, end := text.offset(change.Range.Start), text.offset(change.Range.End)
			text = text[:start] + linesOf(change.Text) + text[max(start, end):]
		case *protocol.TextDocumentContentChangeWholeDocument:
			text = linesOf(change.Text)
		}
	}
	g.typed(&document{d.uri, d.name, in.TextDocument.Version, text})
	return nil
}

// DidSave matters to a file that was no part of a game, and may be one now. Any other is watched.
func (s *server) DidSave(_ context.Context, in *protocol.DidSaveTextDocumentParams) error {
	if g := s.gameOf[in.TextDocument.URI]; g != nil && !g.isGame.Load() {
		g.readAgain()
	}
	return nil
}

func (s *server) DidClose(_ context.Context, in *protocol.DidCloseTextDocumentParams) error {
	g, d := s.document(in.TextDocument.URI)
	if d == nil {
		return nil
	}
	delete(s.gameOf, d.uri)
	if len(g.open) > 1 {
		g.change(func(open documents) { delete(open, d.name) })
		return nil
	}
	delete(s.games, g.gamePath)
	g.close()
	return nil
}
