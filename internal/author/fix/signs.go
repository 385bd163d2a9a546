package fix

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// Each of these finds the signs that can have only one meaning. It matches text and comments too, so that they are passed over,
// and those to the end if they are never closed, so that the rest is not searched again for each.
const (
	plainText = `"(?:[^"\\\n]|\\.)*"?`
	curlyText = `[“„][^"“”„\\\n]*[”“]`
	slips     = curlyText + `|(?m:^` + "```" + `\w*$)|−\d|[^\x00-\x7f]`
	ampersand = `&#?\w*;?`
)

var (
	jsonSigns = regexp.MustCompile(plainText + `|//.*|/\*(?s:.*?)(?:\*/|$)|` + slips)
	tomlSigns = regexp.MustCompile(`"""(?s:.*?)"""|'''(?s:.*?)'''|` + plainText + `|'[^'\n]*'|#.*|` + slips)
	xmlParts  = regexp.MustCompile(`(?s:<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$))|<[\w/](?:"[^"]*"|'[^']*'|[“„][^"“”„]*[”“]|[^<>"'“„])*>|` + ampersand + `|(?m:^` + "```" + `\w*$)`)
	tagSigns  = regexp.MustCompile(`"[^"]*"|'[^']*'|[“„][^"“”„]*[”“]|[^\x00-\x7f]`)
	bareSigns = regexp.MustCompile(`<|` + ampersand)
)

// fixSigns undoes what a word processor, a chat or a web page does to JSON, TOML and XML. It touches only
// a file that is not well formed, and only if these edits alone make it so.
func (f *fixer) fixSigns(findings []diag.Finding) {
	tried := map[string]bool{}
	for _, finding := range findings {
		if name := finding.File; finding.Code == diag.Syntax && !tried[name] {
			tried[name] = true
			f.fixFile(name)
		}
	}
}

func (f *fixer) fixFile(name string) {
	edits, wellFormed := f.slipsIn(name)
	if wellFormed || len(edits) == 0 {
		return
	}
	undo := f.draft.Mark()
	if err := f.draft.Rewrite(edits...); err != nil {
		f.Notes = append(f.Notes, err.Error())
		return
	}
	if _, wellFormed = f.slipsIn(name); !wellFormed {
		undo()
		return
	}
	for _, e := range edits {
		f.Changes = append(f.Changes, Change{FixedSign, e.Change()})
	}
}

func (f *fixer) slipsIn(name string) (edits []edit.Rewrite, wellFormed bool) {
	data, _ := f.draft.ReadString(name) // it was read, or it could have no fault of syntax
	var findings diag.List
	page, format := input.CodePage(f.draft), input.Extension(name)
	decode := page.Decode
	if format == ".xml" {
		decode = page.DecodeXML
	}
	file := decode(name, data, &findings)
	if file == nil {
		return nil, false
	}
	switch whole := (source.Span{File: file, End: len(file.Text)}); format {
	case ".xml":
		_, wellFormed = page.ReadXML(name, data, &findings)
		edits = within(whole, xmlParts, fixXML)
	case ".json", ".jsonc":
		_, wellFormed = source.ReadJSON(file, 0, len(file.Text), &findings)
		edits = within(whole, jsonSigns, fixCode)
	case ".toml":
		_, wellFormed = source.ReadTOML(file, &findings)
		edits = within(whole, tomlSigns, fixCode)
	}
	return edits, wellFormed
}

// within gathers the edits to each match in a span.
func within(s source.Span, pattern *regexp.Regexp, fix func(source.Span) []edit.Rewrite) (edits []edit.Rewrite) {
	for _, match := range pattern.FindAllStringIndex(s.Text(), -1) {
		edits = append(edits, fix(s.Within(match[0], match[1]))...)
	}
	return edits
}

func replace(s source.Span, start, end int, with string) []edit.Rewrite {
	return []edit.Rewrite{{Span: s.Within(start, end), Text: with}}
}

func fixCode(s source.Span) []edit.Rewrite {
	written := s.Text()
	switch first, size := utf8.DecodeRuneInString(written); {
	case first == '`':
		return replace(s, 0, len(written), "")
	case first == '−':
		return replace(s, 0, size, "-")
	case source.IsOddBlank(first):
		return replace(s, 0, len(written), source.Code(written))
	case (first == '“' || first == '„') && len(written) > size:
		return append(replace(s, 0, size, `"`), replace(s, len(written)-size, len(written), `"`)...)
	}
	return nil
}

func fixXML(s source.Span) []edit.Rewrite {
	switch written := s.Text(); {
	case strings.HasPrefix(written, "<!"):
		return nil
	case written[0] == '&':
		return escapeSign(s)
	case written[0] == '<':
		return within(s, tagSigns, func(s source.Span) []edit.Rewrite {
			return append(fixCode(s), within(s, bareSigns, escapeSign)...)
		})
	}
	return fixCode(s)
}

// escapeSign leaves what looks like a reference, since &nbps; may be a slip for one.
func escapeSign(s source.Span) []edit.Rewrite {
	switch written := s.Text(); {
	case written == "<":
		return replace(s, 0, 1, "&lt;")
	case strings.HasSuffix(written, ";") || strings.HasPrefix(written, "&#") || source.IsReference(written+";"):
		return nil
	}
	return replace(s, 0, 1, "&amp;")
}
