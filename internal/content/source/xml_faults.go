package source

import (
	"encoding/xml"
	"errors"
	"regexp"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
)

var (
	// quotedValues also matches comments and CDATA, so that what is inside them is passed over.
	quotedValues = regexp.MustCompile(`(?s)<!--.*?(?:-->|$)|<!\[CDATA\[.*?(?:\]\]>|$)|\s[\w:]+\s*=\s*("[^"\n]*"|'[^'\n]*')|(&#?\w*;?|<[\s\d=])`)
	bareSigns    = regexp.MustCompile(`<|&#?\w*;?`)
	curlyValue   = regexp.MustCompile(`=\s*[“”„‘’]`)
)

// explainXML reports a file that is not well formed. The decoder stops at the
// first fault, but the commonest, a bare < or &, can all be found and explained at once.
func explainXML(file *File, err error, at int, open *Element, findings *diag.List) {
	if reportBareSigns(file, findings) {
		return
	}
	message := err.Error()
	if syntax, is := errors.AsType[*xml.SyntaxError](err); is {
		message = syntax.Msg
	}
	if odd := strings.IndexFunc(file.Text[at:], isControl); odd >= 0 && strings.HasPrefix(message, "illegal character code") {
		at += odd
	}
	var hint string
	place := file.Place(at, at)
	switch {
	case strings.HasPrefix(message, "unexpected EOF") && open.Name != "" && at == len(file.Text):
		place, message, hint = open.Place(), "<"+open.Name+"> is never closed", "end it with </"+open.Name+">, or with /> if it holds nothing"
	case strings.Contains(message, "closed by </text>"):
		place, message, hint = open.Place(), "<"+open.Name+"> is taken for an element", "in XML a placeholder is written {"+open.Name+"}"
		if isTextElement(open.Name) {
			message, hint = "<"+open.Name+"> is never closed", "end it with </"+open.Name+">"
		}
	case strings.Contains(message, "closed by"):
		hint = "it opens at " + open.Place().String() + "; end it with /> there if it holds nothing"
	case curlyValue.MatchString(place.After):
		hint = `write straight quotation marks, like name="this"`
	case strings.HasPrefix(message, "illegal character code"):
		hint = "it cannot be seen, and may have come with pasted text; type the text again"
	default:
		hint = adviceOnLine(place.After)
	}
	findings.Add(diag.Syntax, place, message, hint)
}

func isControl(r rune) bool { return r < ' ' && r != '\t' && r != '\n' }

func reportBareSigns(file *File, findings *diag.List) (found bool) {
	for _, match := range quotedValues.FindAllStringSubmatchIndex(file.Text, MaxElements) {
		start, end := max(match[2], match[4]), max(match[3], match[5])
		if start < 0 {
			continue
		}
		for _, sign := range bareSigns.FindAllStringIndex(file.Text[start:end], -1) {
			at, written := start+sign[0], file.Text[start+sign[0]:start+sign[1]]
			hint := `write &lt; instead, or in a test the word "below"; for a placeholder, {name}`
			if written != "<" {
				if IsReference(written) {
					continue
				}
				hint = "write &amp; instead, or in a test B.trait for B&trait"
			}
			if found = true; findings.Full() {
				return true
			}
			findings.Add(diag.Syntax, file.Place(at, at+1), "XML does not allow a bare "+written[:1], hint)
		}
	}
	return found
}

// IsReference reports whether what starts with & stands for a character.
func IsReference(written string) bool {
	name, closed := strings.CutSuffix(written[1:], ";")
	return closed && (strings.HasPrefix(name, "#") || name == "amp" || name == "lt" || name == "gt" || name == "quot" || name == "apos" || xml.HTMLEntity[name] != "")
}
