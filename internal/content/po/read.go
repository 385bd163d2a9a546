package po

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// MaxTranslations is how many a catalogue may have: five for each row of the largest deck, and as many obsolete.
const MaxTranslations = 1_000_000

// Read parses a catalogue. At its first fault it adds a finding and returns nil, since what follows could only be guessed.
func Read(name string, data []byte, findings *diag.List) *File {
	return readVisiting(name, data, findings, nil)
}

func readVisiting(name string, data []byte, findings *diag.List, visit func(Span)) *File {
	data, declared := fromDeclaredCharset(data)
	decoded := source.Decode(name, string(data), findings)
	if decoded == nil {
		return nil
	}
	if declared != nil {
		decoded.Encoding = declared
	}
	if strings.Count(decoded.Text, "msgstr") > MaxTranslations {
		findings.Add(diag.TooLarge, diag.Place{File: name}, fmt.Sprintf("this has more than the limit of %d translations", MaxTranslations), "")
		return nil
	}
	r := reader{file: &File{text: decoded}, entry: &Entry{}, live: map[Original]*Entry{}, visit: visit}
	if f := r.read(decoded.Text); f != nil {
		findings.Add(cmp.Or(f.code, diag.Syntax), decoded.Place(f.at, len(decoded.Text)), f.message, f.hint)
		return nil
	}
	r.file.Closing = slices.Concat(r.entry.Comments, r.entry.Notes)
	r.file.Header = cmp.Or(r.file.Header, &Entry{})
	return r.file
}

var declaredCharset = regexp.MustCompile(`(?m)^"Content-Type:.*charset=([\w-]+)`)

// fromDeclaredCharset believes the header only of a file that is not UTF-8: an editor that converts one leaves its header alone.
func fromDeclaredCharset(data []byte) ([]byte, encoding.Encoding) {
	if utf8.Valid(data) {
		return data, nil
	}
	if match := declaredCharset.FindSubmatch(data); match != nil && !strings.HasPrefix(strings.ToLower(string(match[1])), "utf") {
		if declared, err := htmlindex.Get(string(match[1])); err == nil {
			if decoded, err := declared.NewDecoder().Bytes(data); err == nil {
				return decoded, declared
			}
		}
	}
	return data, nil
}

type fault struct {
	code          diag.Code
	at            int
	message, hint string
}

// stage is how far an entry has been read.
type stage int

const (
	inComments stage = iota
	inContext
	inSource
	inPlural
	inForms
)

type reader struct {
	file  *File
	live  map[Original]*Entry
	entry *Entry
	stage stage

	into   *string // what the strings that are being read belong to
	pieces []string
	end    int // of the line that is being read

	visit   func(Span)  // if anyone asks where the texts stand
	strings source.Span // from within the first of the pieces to within the last
}

func (r *reader) read(all string) *fault {
	next := 0
	for line := range strings.Lines(all) {
		r.end, next = next+len(strings.TrimRightFunc(line, text.IsBlank)), next+len(line)
		if f := r.line(text.Trim(line)); f != nil {
			return f
		}
	}
	return r.finish()
}

// faultAt reports a fault where the rest of the line starts.
func (r *reader) faultAt(rest, message, hint string) *fault {
	return &fault{at: r.end - len(rest), message: message, hint: hint}
}

func skipBlanks(s string) string { return strings.TrimLeftFunc(s, text.IsBlank) }

func (r *reader) line(line string) *fault {
	rest, obsolete := strings.CutPrefix(line, "#~")
	switch rest = skipBlanks(rest); {
	case rest == "":
		return nil
	case strings.HasPrefix(rest, "#|"), obsolete && rest[0] == '|':
		return r.previous(skipBlanks(strings.TrimLeft(rest, "#|")))
	case rest[0] == '#':
		return r.comment(rest[1:])
	}
	return r.statements(rest, obsolete)
}

func (r *reader) comment(written string) *fault {
	if r.stage == inForms {
		if f := r.finish(); f != nil {
			return f
		}
	}
	e := r.entry
	switch kind, body := written[:min(1, len(written))], text.Trim(written[min(1, len(written)):]); kind {
	case ".":
		if e.Notes = append(e.Notes, body); r.visit != nil {
			r.visit(Span{source.Span{File: r.file.text, Start: r.end - len(body), End: r.end}, e, OtherPart})
		}
	case ":":
		e.References = append(e.References, body)
	case ",":
		e.Flags = append(e.Flags, strings.FieldsFunc(body, func(c rune) bool { return c == ',' || text.IsBlank(c) })...)
	default:
		e.Comments = append(e.Comments, strings.TrimPrefix(written, " "))
	}
	return nil
}

// previous reads a line of what a fuzzy translation was made from.
func (r *reader) previous(rest string) *fault {
	word := keywordOf(rest)
	if r.stage != inComments {
		if f := r.finish(); f != nil {
			return f
		}
	}
	was := &r.entry.Previous
	if part := map[string]*string{"msgctxt": &was.Context, "msgid": &was.Source, "msgid_plural": &was.Plural}[word]; part != nil {
		r.collectInto(part)
		rest = skipBlanks(rest[len(word):])
	}
	if rest != "" && keywordOf(rest) != "" {
		return r.faultAt(rest, "after #| comes the msgid that a fuzzy translation was made from", "start a comment with # and a space")
	}
	return r.statements(rest, false)
}

func keywordOf(rest string) string {
	if end := strings.IndexFunc(rest, func(c rune) bool { return c == '"' || text.IsBlank(c) }); end >= 0 {
		return rest[:end]
	}
	return rest
}

func (r *reader) statements(rest string, obsolete bool) (f *fault) {
	for afterString := false; rest != "" && f == nil; rest = skipBlanks(rest) {
		switch word := keywordOf(rest); {
		case word == "" && r.into == nil:
			return r.faultAt(rest, "this text follows no msgid or msgstr", "")
		case r.stage != inComments && obsolete != r.entry.Obsolete && word != "msgctxt" && word != "msgid":
			return r.faultAt(rest, "only some lines of this entry start with #~", "put it before all of them, or none")
		case word == "":
			rest, f = r.quoted(rest)
			afterString = true
		case afterString && word[0] == '#' && !strings.HasSuffix(rest, `"`):
			r.entry.Comments, rest = append(r.entry.Comments, text.Trim(rest[1:])), ""
		case afterString && !strings.HasPrefix(word, "msg"):
			return r.faultAt(rest, "this stands after the closing quotation mark", `write a quotation mark inside a text as \"`)
		default:
			f = r.keyword(word, rest, obsolete)
			rest, afterString = rest[len(word):], false
		}
	}
	return f
}

func (r *reader) keyword(word, rest string, obsolete bool) *fault {
	if (word == "msgctxt" || word == "msgid") && r.stage > inContext {
		if f := r.finish(); f != nil {
			return f
		}
	}
	r.collectInto(nil)
	e, at := r.entry, r.end-len(rest)
	e.in = r.file.text
	switch {
	case word == "msgctxt" && r.stage == inComments:
		r.stage, r.into, e.at, e.Obsolete = inContext, &e.Context, at, obsolete
	case word == "msgid":
		r.stage, r.into, e.at, e.Obsolete = inSource, &e.Source, at, obsolete
	case word == "msgid_plural" && r.stage == inSource:
		r.stage, r.into = inPlural, &e.Plural
	case r.stage >= inSource && word == nextForm(e):
		e.Forms, e.formsAt = append(e.Forms, ""), append(e.formsAt, at)
		r.stage, r.into = inForms, &e.Forms[len(e.Forms)-1]
	default:
		return r.unexpected(word, rest)
	}
	return nil
}

// nextForm is the keyword that may add a form to an entry, or "".
func nextForm(e *Entry) string {
	switch {
	case e.Plural != "":
		return "msgstr[" + strconv.Itoa(len(e.Forms)) + "]"
	case len(e.Forms) == 0:
		return "msgstr"
	}
	return ""
}

func (r *reader) unexpected(word, rest string) *fault {
	switch first, _ := utf8.DecodeRuneInString(word); {
	case strings.HasPrefix(word, "<<<<<<<"):
		return r.faultAt(rest, "a merge left a conflict here", "keep one side, and remove the lines of <<<<<<<, ======= and >>>>>>>")
	case strings.ContainsRune("“”„«»‘’'「＂", first):
		return r.faultAt(rest, "a text here must stand between straight quotation marks", `replace those around it with "`)
	case !strings.HasPrefix(word, "msg"):
		return r.faultAt(rest, "this is outside quotation marks", `each line of a text starts and ends with ", and a comment starts with #`)
	}
	expected := "msgid"
	if r.stage >= inSource {
		expected = cmp.Or(nextForm(r.entry), expected)
	}
	return r.faultAt(rest, diag.Quote(word)+" stands where "+expected+" belongs", "")
}

// collectInto gives the strings that were read to what they belong to, and starts on the next.
func (r *reader) collectInto(next *string) {
	if r.into != nil {
		*r.into = strings.Join(r.pieces, "")
		r.reportStrings()
	}
	r.into, r.pieces = next, r.pieces[:0]
}

func (r *reader) finish() *fault {
	bare := len(r.pieces) == 0
	r.collectInto(nil)
	e := r.entry
	identity := Original{Context: e.Context, Source: e.Source}
	switch first := r.live[identity]; {
	case r.stage == inComments:
		return nil
	case r.stage != inForms:
		return &fault{at: e.at, message: "this entry has no msgstr", hint: `add msgstr "" below it`}
	case bare:
		return &fault{at: e.formsAt[len(e.formsAt)-1], message: "no text follows this msgstr", hint: `write "" for none`}
	case !utf8.ValidString(e.Context + " " + e.Source + " " + e.Plural + " " + strings.Join(e.Forms, " ")):
		return &fault{at: e.at, message: "the escapes in this entry do not spell UTF-8", hint: "type the letters themselves"}
	case first != nil && !e.Obsolete:
		return &fault{diag.Repeated, e.at, "there is already an entry with this msgctxt and msgid", "the first is at " + r.file.text.Place(first.at, first.at).String()}
	case identity == Original{} && !e.Obsolete:
		r.file.Header = e
	default:
		r.file.Entries = append(r.file.Entries, e)
	}
	if !e.Obsolete {
		r.live[identity] = e
	}
	r.entry, r.stage = &Entry{}, inComments
	return nil
}
