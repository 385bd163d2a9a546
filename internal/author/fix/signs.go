package fix

import (
	"path"
	"regexp"
	"strings"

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

// mendSigns undoes what a word processor, a chat or a web page does to JSON, TOML and XML. It touches only
// a file that is not well formed, and only if these edits alone make it so.
func (f *fixer) mendSigns(findings []diag.Finding) {
	tried := map[string]bool{}
	for _, finding := range findings {
		if name := finding.File; finding.Code == diag.Syntax && !tried[name] {
			tried[name] = true
			f.mendFile(name)
		}
	}
}

func (f *fixer) mendFile(name string) {
	file, spans, wellFormed := f.slipsIn(name)
	if wellFormed || len(spans) == 0 {
		return
	}
	undo := f.draft.Mark()
	for i := range spans {
		spans[i].File = file
	}
	if err := f.draft.Rewrite(spans...); err != nil {
		f.Notes = append(f.Notes, err.Error())
		return
	}
	if _, _, wellFormed = f.slipsIn(name); !wellFormed {
		undo()
		return
	}
	for _, span := range spans {
		f.Changes = append(f.Changes, Change{MendedSign, span.Place(), span.Written(), span.Text})
	}
}

func (f *fixer) slipsIn(name string) (file *source.File, spans []edit.Rewrite, wellFormed bool) {
	data, _ := f.draft.ReadFile(name) // it was read, or it could have no fault of syntax
	var findings diag.List
	page := input.CodePage(f.draft)
	switch format := strings.ToLower(path.Ext(name)); format {
	case ".xml":
		if file = page.DecodeXML(name, data, &findings); file != nil {
			_, wellFormed = page.ReadXML(name, data, &findings)
			spans = within(xmlParts, file.Text, 0, mendXML)
		}
	case ".json", ".jsonc":
		if file = page.Decode(name, data, &findings); file != nil {
			_, wellFormed = source.ReadJSON(file, 0, len(file.Text), &findings)
			spans = within(jsonSigns, file.Text, 0, mendCode)
		}
	case ".toml":
		if file = page.Decode(name, data, &findings); file != nil {
			_, wellFormed = source.ReadTOML(file, &findings)
			spans = within(tomlSigns, file.Text, 0, mendCode)
		}
	}
	return file, spans, wellFormed
}

// within gathers the edits to each match in a text, which stands at an offset of its file.
func within(pattern *regexp.Regexp, text string, offset int, mend func(written string, at int) []edit.Rewrite) (spans []edit.Rewrite) {
	for _, match := range pattern.FindAllStringIndex(text, -1) {
		spans = append(spans, mend(text[match[0]:match[1]], offset+match[0])...)
	}
	return spans
}

func replace(written string, at int, with string) []edit.Rewrite {
	return []edit.Rewrite{edit.Replace(nil, at, at+len(written), with)}
}

func mendCode(written string, at int) []edit.Rewrite {
	const quoteSize = len("“")
	switch first := []rune(written)[0]; {
	case first == '`':
		return replace(written, at, "")
	case first == '−':
		return replace("−", at, "-")
	case source.IsOddBlank(first):
		return replace(written, at, source.Code(written))
	case (first == '“' || first == '„') && len(written) > quoteSize:
		return append(replace("“", at, `"`), replace("”", at+len(written)-quoteSize, `"`)...)
	}
	return nil
}

func mendXML(written string, at int) []edit.Rewrite {
	switch {
	case strings.HasPrefix(written, "<!"):
		return nil
	case written[0] == '&':
		return escapeSign(written, at)
	case written[0] == '<':
		return within(tagSigns, written, at, func(written string, at int) []edit.Rewrite {
			return append(mendCode(written, at), within(bareSigns, written, at, escapeSign)...)
		})
	}
	return mendCode(written, at)
}

// escapeSign leaves what looks like a reference, since &nbps; may be a slip for one.
func escapeSign(written string, at int) []edit.Rewrite {
	switch {
	case written == "<":
		return replace("<", at, "&lt;")
	case strings.HasSuffix(written, ";") || strings.HasPrefix(written, "&#") || source.IsReference(written+";"):
		return nil
	}
	return replace("&", at, "&amp;")
}
