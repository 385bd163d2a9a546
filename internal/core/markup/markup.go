// Package markup links the markup in a text to a world, and fills it in.
package markup

import (
	"cmp"
	"iter"
	"math"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Text is a text with its markup linked. All that no piece covers is shown as written.
type Text struct {
	Source string
	Pieces []Piece
	Faults []Fault
}

// Fault is a mistake in markup. Its span is of the text's source.
type Fault struct {
	rule.Fault
	Harmless bool      // the markup is still filled in
	Whole    text.Span // the markup that has it
}

// Piece is one piece of markup that play replaces.
type Piece struct {
	Kind Kind
	text.Span
	Value    rule.Formula // what is shown or looked at; for a Title, whose
	Offset   int64        // what a Plural takes from its value, in stored units
	Ordinal  int          // which of the text's variations this is
	Branches []Branch
}

// Kind is a kind of piece.
type Kind uint8

const (
	Value   Kind = iota // a number, a named value, or a character's name
	Title               // of a character
	Monarch             // its value is the dynasty
	Unknown             // a name that the game lacks, unless an author's `set` adds it
	Sign                // what follows a backslash
	Count               // the # of the nearest Plural

	Conditional
	Variation
	Plural
	Select
)

// Branch is one of the texts that a piece chooses between.
type Branch struct {
	text.Span
	Pieces []Piece
	If     rule.Condition // in a Conditional
	// In a Plural or a Select, it is for one value as a rule spells it, or else for a class. That of "other" is 0.
	Exact bool
	Case  string
	Class text.Class
}

// When returns the condition of one of the piece's branches, or that of its value if it is for just one. A class has
// none. A case that the value cannot even spell, as a whole number cannot 0.5, is not possible.
func (p *Piece) When(b *Branch, s *world.Schema) (_ rule.Condition, possible bool) {
	if !b.Exact {
		return b.If, true
	}
	stored, possible := s.FindValue(p.Value.Form, b.Case)
	if p.Value.Type == world.Number {
		number, _ := strconv.ParseFloat(b.Case, 64)
		if number = math.Round(number * float64(p.Value.Unit())); math.Abs(number) > world.MaxValue {
			return nil, true // too large for a rule to ask about
		}
		stored, possible = int32(number), p.Value.Digits(int64(number)) == b.Case
	}
	source := p.Value.Source + "=" + cmp.Or(b.Case, world.NobodyWord)
	return rule.Condition{{{Test: p.Value.ComesTo(stored), Source: source}}}, possible
}

// Name returns what a placeholder says between its brackets, folded.
func (t *Text) Name(p *Piece) string { return text.Fold(t.Source[p.Start+1 : p.End-1]) }

// Explain says what is wrong, and what players will see.
func (t *Text) Explain(f Fault) string {
	if f.Harmless {
		return f.Message
	}
	return f.Message + ", so players will see " + diag.Quote(f.Whole.Of(t.Source)) + " as it is written"
}

// All yields every piece, each before those in its branches. The nil text has none.
func (t *Text) All() iter.Seq[*Piece] {
	return func(yield func(*Piece) bool) {
		if t != nil {
			visit(t.Pieces, yield)
		}
	}
}

func visit(pieces []Piece, yield func(*Piece) bool) bool {
	for i := range pieces {
		if !yield(&pieces[i]) {
			return false
		}
		for _, b := range pieces[i].Branches {
			if !visit(b.Pieces, yield) {
				return false
			}
		}
	}
	return true
}

// Operands yields what the piece itself reads, and not the pieces in its branches.
func (p *Piece) Operands(yield func(rule.Operand) bool) {
	stops := func(o rule.Operand) bool { return !yield(o) }
	stopped := p.Value.Reads(stops)
	for i := 0; i < len(p.Branches) && !stopped; i++ {
		stopped = p.Branches[i].If.Reads(stops)
	}
}

// Texts holds the texts that have markup, linked at load.
type Texts map[Key]*Text

// Key is all that a text's meaning depends on, in one game.
type Key struct{ Source, Roles string }

func keyOf(source string, roles []string) Key { return Key{source, strings.Join(roles, " ")} }

// Of returns a text as it was linked for an event's roles, or nil if it has no markup.
func (all Texts) Of(source string, roles []string) *Text {
	if !text.MayHaveMarkup(source) {
		return nil
	}
	return all[keyOf(source, roles)]
}

// Add is Of, and links the text if it is new.
func (all Texts) Add(l *rule.Linker, source string, roles []string) *Text {
	t := all.Of(source, roles)
	if t == nil && text.MayHaveMarkup(source) {
		if t = Link(l, source, roles); t != nil {
			all[keyOf(source, roles)] = t
		}
	}
	return t
}
