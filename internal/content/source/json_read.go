package source

import (
	"encoding/json"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
)

const (
	// MaxNesting is how deep lists, objects and elements may go.
	MaxNesting = 100
	// MaxValues is how many values a JSON file may list.
	MaxValues = 5_000_000
)

// ReadJSON reads the bytes from start to end of a file as one value. Comments
// and trailing commas are accepted; a repeated key is a fault.
func ReadJSON(file *File, start, end int, findings *diag.List) (JSON, bool) {
	r := jsonReader{text: file.Text[:end], at: start}
	r.values = make([]extent, 0, mostValues(r.text[start:]))
	if !r.whole() {
		r.report(file, start, findings)
		return JSON{}, false
	}
	top := (&document{file, r.values}).value(0)
	return top, top.checkKeys(findings)
}

// mostValues is at least how many keys and values some JSON within the limits has.
func mostValues(written string) int {
	count := 1
	for _, before := range []string{",", ":", "[", "{"} {
		count += strings.Count(written, before)
	}
	return min(count, 2*MaxValues)
}

// jsonReader notes the extent of each value. A method that returns false has left at and fault on what is wrong.
type jsonReader struct {
	text   string
	at     int
	values []extent
	open   []int // where the brackets stand that are not yet closed
	commas int
	fault  jsonFault
}

func (r *jsonReader) fail(fault jsonFault) bool {
	r.fault = fault
	return false
}

// next returns the byte in hand, or 0 at the end.
func (r *jsonReader) next() byte {
	if r.at < len(r.text) {
		return r.text[r.at]
	}
	return 0
}

// take passes over a sign if it is next.
func (r *jsonReader) take(sign byte) bool {
	is := r.next() == sign
	if is {
		r.at++
	}
	return is
}

func (r *jsonReader) whole() bool {
	return r.skipBlanks() && r.value() && (r.at == len(r.text) || r.fail(pastTheEnd))
}

// value reads one, and the blanks after it.
func (r *jsonReader) value() (ok bool) {
	this := len(r.values)
	r.values = append(r.values, extent{start: int32(r.at)})
	switch r.next() {
	case '{':
		ok = r.parts('}', r.member, noCommaInObject)
	case '[':
		ok = r.parts(']', r.value, noCommaInList)
	case '"':
		ok = r.quoted()
	default:
		ok = r.word()
	}
	r.values[this].end, r.values[this].next = int32(r.at), int32(len(r.values))
	return ok && r.skipBlanks()
}

// parts reads a list or an object from its opening bracket to its closing one.
func (r *jsonReader) parts(closing byte, part func() bool, noComma jsonFault) bool {
	if r.open = append(r.open, r.at); len(r.open) > MaxNesting {
		return r.fail(tooDeep)
	}
	for r.at++; r.skipBlanks(); {
		switch {
		case r.take(closing):
			r.open = r.open[:len(r.open)-1]
			return true
		case !part():
			return false
		case r.take(','):
			if r.commas++; r.commas >= MaxValues {
				return r.fail(tooMany)
			}
		case r.next() != closing:
			return r.fail(noComma)
		}
	}
	return false
}

func (r *jsonReader) member() bool {
	start := r.at
	switch {
	case !r.value():
		return false
	case r.text[start] != '"':
		r.at = start
		return r.fail(noKey)
	case !r.take(':'):
		return r.fail(noColon)
	}
	return r.skipBlanks() && r.value()
}

func (r *jsonReader) quoted() bool {
	isPlain := true
	for end := r.at + 1; end < len(r.text); end++ {
		switch letter := r.text[end]; {
		case letter == '\\':
			isPlain = false
			end++
		case letter < ' ':
			isPlain = false
		case letter != '"':
		case isPlain || json.Valid([]byte(r.text[r.at:end+1])):
			r.at = end + 1
			return true
		case strings.Contains(r.text[r.at:end], "\n"):
			return r.fail(textPastLine)
		default:
			return r.fail(badEscape)
		}
	}
	return r.fail(unclosedText)
}

// word reads a number, true, false or null.
func (r *jsonReader) word() bool {
	word := wordAt(r.text[r.at:])
	switch {
	case word == "":
		return r.fail(noValue)
	case !isDigits(word) && !json.Valid([]byte(word)):
		return r.fail(badWord)
	}
	r.at += len(word)
	return true
}

func wordAt(rest string) string {
	for i := range len(rest) {
		b := rest[i]
		if (b < '0' || b > '9') && (b < 'a' || b > 'z') && (b < 'A' || b > 'Z') && b != '+' && b != '-' && b != '.' {
			return rest[:i]
		}
	}
	return rest
}

// isDigits is true of a whole number with no sign and no 0 in front.
func isDigits(word string) bool {
	return !strings.ContainsFunc(word, func(r rune) bool { return r < '0' || r > '9' }) && (word[0] != '0' || word == "0")
}

// skipBlanks passes over comments too.
func (r *jsonReader) skipBlanks() bool {
	for {
		switch rest := r.text[r.at:]; {
		case r.take(' '), r.take('\n'), r.take('\t'), r.take('\r'):
		case strings.HasPrefix(rest, "//"):
			comment, _, _ := strings.Cut(rest, "\n")
			// Some editors break a line at these, so what follows would look like part of the value.
			if odd := strings.IndexAny(comment, "\u2028\u2029"); odd >= 0 {
				r.at += odd
				return r.fail(noValue)
			}
			r.at += len(comment)
		case strings.HasPrefix(rest, "/*"):
			length := strings.Index(rest[len("/*"):], "*/")
			if length < 0 {
				return r.fail(unclosedComment)
			}
			r.at += length + len("/**/")
		default:
			return true
		}
	}
}

// checkKeys reports the keys that an object, or one within the value, has twice.
func (j JSON) checkKeys(findings *diag.List) (ok bool) {
	ok = true
	for at := j.at; at < j.in.values[j.at].next; at++ {
		object := j.in.value(at)
		if !object.IsObject() {
			continue
		}
		seen := map[string]bool{}
		for m := range object.EachMember {
			if seen[m.Name] {
				findings.Report(diag.Repeated, m.Key, "this object already has the key "+diag.Quote(m.Name),
					"keep one of the two")
				ok = false
			}
			seen[m.Name] = true
		}
	}
	return ok
}
