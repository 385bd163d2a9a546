package rule

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// largestLiteral is past every value and every difference of two, so larger numbers would act the same.
const largestLiteral = 2_000_000_001

// scanner reads a stretch of a rule. What stands in brackets, and each term, is read by a copy with a nearer end.
type scanner struct {
	Parser
	source string
	at     int
	end    int
	failed bool
	*reading

	termStart int
	inStep    bool // the term is an outcome's
	depth     int  // of brackets, functions and ifs
	inner     bool // it is within a term
	counts    int  // how many counts it is in
	mayRoll   bool // it is in an outcome or a pillar's cell
	inTest    bool // it is in the condition of an if
	inBranch  bool // an else ends it
	inList    bool // it is among the arguments of a function, which commas part
}

// reading is what the scanners of one rule share.
type reading struct {
	faults []Fault
	pieces int // of the present outermost term
}

func (p Parser) scan(source string) *scanner { return new(Buffer).scan(p, source) }

// peek returns the next character, in the plain form of those that editors and keyboards swap in.
func (s *scanner) peek() (r rune, size int) {
	if s.at >= s.end {
		return 0, 0
	}
	if plain := s.source[s.at]; plain < utf8.RuneSelf {
		return rune(plain), 1
	}
	r, size = utf8.DecodeRuneInString(s.source[s.at:s.end])
	return text.PlainSign(r), size
}

func (s *scanner) take(wanted func(rune) bool) Span {
	start := s.at
	for r, size := s.peek(); size > 0 && wanted(r); r, size = s.peek() {
		s.at += size
	}
	return Span{start, s.at}
}

// more skips blanks and reports whether anything is left.
func (s *scanner) more() bool {
	if s.at < s.end && (s.source[s.at] <= ' ' || s.source[s.at] >= utf8.RuneSelf) {
		s.take(text.IsBlank)
	}
	return s.at < s.end
}

// accept skips blanks, and then signs if they come next.
func (s *scanner) accept(signs string) bool {
	if !s.more() || s.source[s.at] < utf8.RuneSelf && s.source[s.at] != signs[0] {
		return false
	}
	start := s.at
	for _, sign := range signs {
		r, size := s.peek()
		if size == 0 || r != sign {
			s.at = start
			return false
		}
		s.at += size
	}
	return true
}

func (s *scanner) word(letter func(rune) bool) Word {
	s.more()
	return s.wordAt(s.take(letter))
}

func (s *scanner) wordAt(span Span) Word {
	return Word{span, text.Fold(s.source[span.Start:span.End])}
}

func (s *scanner) rest() Span { return Span{s.at, s.end} }

func (s *scanner) quote(span Span) string { return diag.Quote(s.source[span.Start:span.End]) }

// fail reports the first fault of a term; what follows it would only be its echo.
func (s *scanner) fail(at Span, code diag.Code, message, hint string) {
	if !s.failed {
		s.faults = append(s.faults, Fault{at, code, message, hint})
	}
	s.failed = true
}

// name reads a name of a variable, a stat or a character.
func (s *scanner) name(letter func(rune) bool) Word {
	word := s.word(letter)
	switch {
	case word.Text == "" && s.at == s.end:
		s.fail(s.rest(), diag.Syntax, "a name is missing at the end", "")
	case word.Text == "":
		s.fail(s.rest(), diag.Syntax, "expected a name, not "+s.quote(s.rest()), s.adviceOnName())
	case isDigits(word.Text):
		s.fail(word.Span, diag.Syntax, "expected a name, not the number "+word.Text, "the name comes first, as in gold>5 or gold+5")
	}
	return word
}

func (s *scanner) next() rune {
	r, _ := s.peek()
	return r
}

// ahead returns a copy that has skipped blanks, to look with.
func (s *scanner) ahead() scanner {
	look := *s
	look.more()
	return look
}

// since returns the span from start to here, without the blanks at its end.
func (s *scanner) since(start int) Span {
	return Span{start, start + len(strings.TrimRightFunc(s.source[start:max(start, s.at)], text.IsBlank))}
}

func (s *scanner) written(span Span) string { return s.source[span.Start:span.End] }

// countPiece keeps a term within MaxPieces, and reports whether to read on.
func (s *scanner) countPiece() bool {
	if s.pieces++; s.pieces > MaxPieces {
		s.tooLarge(fmt.Sprintf("a term may hold at most %d numbers, names and ifs", MaxPieces))
	}
	return !s.failed
}

// descend keeps a term within MaxNesting, and reports whether to read on.
func (s *scanner) descend() bool {
	if s.depth, s.inner = s.depth+1, true; s.depth > MaxNesting {
		s.tooLarge(fmt.Sprintf("brackets, functions and ifs may stand at most %d deep", MaxNesting))
	}
	return !s.failed
}

func (s *scanner) tooLarge(message string) {
	s.fail(s.rest(), diag.Syntax, message, "work out a part of it in a variable first")
	s.pieces = MaxPieces + 1
}
