package source

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// jsonFault is why the reader stopped.
type jsonFault int

const (
	noValue jsonFault = iota
	noKey
	noColon
	noCommaInObject
	noCommaInList
	badWord
	badEscape
	textPastLine
	unclosedText
	unclosedComment
	pastTheEnd
	tooDeep
	tooMany
)

// report says what stopped a reader that began at start.
func (r *jsonReader) report(file *File, start int, findings *diag.List) {
	at := r.at
	message, hint := r.fault.explain(r.text[at:])
	switch {
	case r.fault == tooMany:
		tooLarge(findings, file.Place(start, start), "values", MaxValues)
		return
	case r.fault == tooDeep:
		tooLarge(findings, file.Place(at, at), "levels of nesting", MaxNesting)
		return
	case r.fault == unclosedText:
		at = strings.LastIndexByte(r.text, '"')
	case at == len(r.text) && len(r.open) > 0:
		at = r.open[len(r.open)-1]
		message, hint = "this "+r.text[at:at+1]+" is never closed", ""
	}
	findings.Add(diag.Syntax, file.Place(at, at), message, hint)
}

// explain puts a fault in an author's words. rest is the text from the fault on.
func (fault jsonFault) explain(rest string) (message, hint string) {
	next, _ := utf8.DecodeRuneInString(rest)
	isOneOf := func(letters string) bool { return strings.ContainsRune(letters, next) }
	noComma := fault == noCommaInObject || fault == noCommaInList
	switch {
	case fault == unclosedComment:
		return "this comment is never closed", "end it with */"
	case fault == unclosedText:
		return "this text is never closed", `end it with "`
	case rest == "":
		return "a value is missing", ""
	case isOneOf("'“”„‘’«»"):
		return "JSON does not allow this quotation mark", `write straight double ones, like "this"`
	case next > unicode.MaxASCII && !unicode.IsLetter(next):
		return fmt.Sprintf("JSON does not allow %#U outside text", next), "type it again as a plain space or sign"
	case next == '`':
		return "JSON does not allow ` outside text", "remove the lines of ``` that Markdown puts around code"
	case next == '#':
		return "JSON does not allow # outside text", "a comment starts with //"
	case fault == textPastLine:
		return "this text is not closed on its line", `end it with ", and write a line break as \n`
	case fault == badEscape:
		return "this text has a tab or a stray backslash", `write a tab as \t, and a backslash as \\`
	case fault == badWord && (isOneOf("+-.0123456789") || wordAt(rest) == "NaN" || wordAt(rest) == "Infinity"):
		return "JSON does not allow this number", "write it like 3 or -3, in digits, with no + or 0 in front"
	case fault == badWord, fault == noKey && !isOneOf("{["):
		return "this word needs quotation marks", "only numbers, true, false and null go without"
	case fault == noKey:
		return "a key is missing before this", "or the object before it lacks its }"
	case fault == noColon:
		return "a colon is missing before this", ""
	case fault == pastTheEnd:
		return "the value has ended before this", "put several objects in one list, in [ and ], with commas between them"
	case fault == noCommaInObject && next == ']':
		return "a } is missing before this", ""
	case fault == noCommaInList && isOneOf("}:"):
		return "a ] or a { is missing before this", ""
	case noComma && unicode.IsLetter(next):
		return "a comma or a quotation mark is missing before this", `within text, write a quotation mark as \"`
	case noComma:
		return "a comma is missing before this", ""
	case isOneOf(",]}"):
		return "a value is missing before this", ""
	}
	return fmt.Sprintf("this is not JSON: invalid character %q at start of value", next), ""
}
