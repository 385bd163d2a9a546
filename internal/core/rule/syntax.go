// Package rule is the language of conditions and outcomes: it parses them,
// links their names to a world, and evaluates them.
package rule

import (
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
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

// Ref is a name in a rule: of a variable, with an Owner of a character's stat, or of what its Kind says.
type Ref struct {
	Owner, Name Word
	Kind        RefKind
	Counted     bool   // it stands in a count, where CountedWord is a part and no character's id
	Of          string // for a ValueRef, the variable or the stat whose value it is
	OfStat      bool
}

// RefKind says what a Ref names.
type RefKind uint8

const (
	VariableRef   RefKind = iota // a variable or a stat; or has_B, seen_X and their like
	PlayedRef                    // in times, since and last: a card, an event or a character
	BattleCardRef                // in cards: a battle card, or else a tag
	ValueRef                     // a named value
	CharacterRef                 // a character as a value: an id, a part, or nobody
	RelicRef                     // in relic
	FighterRef                   // in character: a battle character
	TagRef                       // in upgradable
)

// Limits of one rule.
const (
	// MaxNesting is how deep brackets, functions and ifs may stand in each other.
	MaxNesting = text.MaxNesting
	// MaxPieces is how many numbers, names and ifs one term may hold, with all that stands in it.
	MaxPieces = 1000
)

// Parser reads rules. It needs the names of a game to tell a hyphen in an id from a minus, and a named value or a
// character from a variable. So only a rule that was read with the linker's Schema may be linked.
type Parser struct {
	Schema *world.Schema
	Roles  []string
}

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
