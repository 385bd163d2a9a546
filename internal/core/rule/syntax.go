// Package rule is the language of conditions and outcomes: it parses them,
// links their names to a world, and evaluates them.
package rule

import (
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// Span is a stretch of the parsed text, in bytes.
type Span struct{ Start, End int }

// Fault is a mistake at a place in the parsed text.
type Fault struct {
	Span
	Code    diag.Code
	Message string
	Hint    string
}

// Word is a name, folded, and where it was written.
type Word struct {
	Span
	Text string
}

// Ref names a variable, or with an Owner a character's stat.
type Ref struct {
	Owner, Name Word
}

// ParsedAmount is an amount before its names are linked: a Ref, or else a number from Low to High.
type ParsedAmount struct {
	Span
	Ref       Ref
	Negate    bool
	Low, High int32
}

// IsNumber reports whether the amount is just a number or a roll.
func (a ParsedAmount) IsNumber() bool { return a.Ref.Name.Text == "" }

func isNameLetter(r rune) bool {
	return r == '_' || unicode.IsLetter(r) || unicode.IsDigit(r) || r > unicode.MaxASCII && unicode.IsMark(r)
}

// isIDLetter also allows the hyphen, which the ids of cards and characters may have and variables may not.
func isIDLetter(r rune) bool { return r == '-' || isNameLetter(r) }

func isDigits(s string) bool {
	return s != "" && !strings.ContainsFunc(s, func(r rune) bool { return r < '0' || r > '9' })
}

// CheckName says why a folded name cannot be that of a variable or a stat, or "" if it can.
func CheckName(name string) string {
	switch {
	case name == "" || isDigits(name) || strings.ContainsFunc(name, func(r rune) bool { return !isNameLetter(r) }):
		return "a name has only letters, digits and _, and is not a number"
	case name == "and" || name == "or":
		return "that word joins terms"
	case hasReadOnlyPrefix(name):
		return "conditions read names that start has_, seen_ or done_ from the cast, the cards and the objectives"
	}
	return ""
}

// CheckID is CheckName for a card, a character and the like, whose name every rule can then spell.
func CheckID(name string) string {
	switch {
	case strings.Trim(name, "_") == "" || name[0] == '-' || strings.ContainsFunc(name, func(r rune) bool { return !isIDLetter(r) }):
		return "an id has only letters, digits, _ and -, and does not start with -"
	case name == "and" || name == "or":
		return "that word joins terms"
	}
	return ""
}

func hasReadOnlyPrefix(name string) bool {
	return strings.HasPrefix(name, "has_") || strings.HasPrefix(name, "seen_") || strings.HasPrefix(name, "done_")
}

// After returns what follows the first underscore: the B of has_B.
func (w Word) After() Word {
	at := strings.IndexByte(w.Text, '_') + 1
	return Word{Span{min(w.Start+at, w.End), w.End}, w.Text[at:]}
}
