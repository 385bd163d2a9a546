package rule

import (
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// largestLiteral is past every value and every difference of two, so larger numbers would act the same.
const largestLiteral = 2_000_000_001

// scanner reads one term.
type scanner struct {
	source string
	at     int
	end    int
	faults *[]Fault
	failed bool
}

// splitTerms reads source as groups of terms, calling parse on each term. A term
// with a fault is left out, and the rest are still read.
func splitTerms[T any](source string, parse func(*scanner) T) (groups [][]T, faults []Fault) {
	if text.Trim(source) == "" {
		return nil, nil
	}
	var group []T
	term := Span{Start: -1}
	finish := func(joiner Span) {
		if term.Start < 0 {
			faults = append(faults, Fault{joiner, diag.Syntax, diag.Quote(source[joiner.Start:joiner.End]) + " needs a term on each side", ""})
			return
		}
		s := scanner{source: source, at: term.Start, end: term.End, faults: &faults}
		parsed := parse(&s)
		if s.expectEnd(); !s.failed {
			group = append(group, parsed)
		}
		term.Start = -1
	}
	var word Span
	for words := (scanner{source: source, end: len(source)}); words.more(); {
		word = words.take(func(r rune) bool { return !text.IsBlank(r) })
		switch spelling := source[word.Start:word.End]; {
		case strings.EqualFold(spelling, "and"):
			finish(word)
		case strings.EqualFold(spelling, "or"):
			finish(word)
			groups, group = append(groups, group), nil
		case term.Start < 0:
			term = word
		default:
			term.End = word.End
		}
	}
	finish(word)
	return append(groups, group), faults
}

// peek returns the next character, in the plain form of those that editors and keyboards swap in.
func (s *scanner) peek() (r rune, size int) {
	if s.at >= s.end {
		return 0, 0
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
	s.take(text.IsBlank)
	return s.at < s.end
}

// accept skips blanks, and then signs if they come next.
func (s *scanner) accept(signs string) bool {
	s.more()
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
		*s.faults = append(*s.faults, Fault{at, code, message, hint})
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
		s.fail(s.rest(), diag.Syntax, "expected a name, not "+s.quote(s.rest()), s.adviceOnSign())
	case isDigits(word.Text):
		s.fail(word.Span, diag.Syntax, "expected a name, not the number "+word.Text, "the name comes first, as in gold>5 or gold+5")
	}
	return word
}

// ref reads `x` or `B.stat`.
func (s *scanner) ref(letter func(rune) bool) Ref {
	name := s.name(letter)
	if s.accept(".") {
		return Ref{Owner: name, Name: s.name(isNameLetter)}
	}
	return Ref{Name: name}
}

// amount reads a number, a range `A?B` or a ref, which may have a sign.
func (s *scanner) amount() ParsedAmount {
	s.more()
	start := s.at
	var a ParsedAmount
	if low, isNumber := s.number(); isNumber {
		a.Low, a.High = low, low
		if s.accept("?") {
			high, isNumber := s.number()
			if !isNumber {
				s.fail(Span{start, s.end}, diag.Syntax, "a range needs a number on each side of its ?", "write it like 5?10")
			}
			a.Low, a.High = min(low, high), max(low, high)
		}
	} else {
		a.Negate = s.accept("-")
		if !s.more() {
			s.fail(s.rest(), diag.Syntax, "a number or a variable is missing at the end", "")
		}
		a.Ref = s.ref(isNameLetter)
		s.refuseTruthWord(a.Ref, "write 1, as in war=1, or the flag alone: war", "write 0, as in war=0, or the flag after a !: !war")
	}
	a.Span = Span{start, s.at}
	return a
}

// truthWords are values in other languages. Here they would be variables that nothing sets.
var truthWords = map[string]bool{"true": true, "yes": true, "false": false, "no": false}

func (s *scanner) refuseTruthWord(ref Ref, ifTrue, ifFalse string) {
	truth, is := truthWords[ref.Name.Text]
	if !is || ref.Owner.Text != "" {
		return
	}
	hint := ifFalse
	if truth {
		hint = ifTrue
	}
	s.fail(ref.Name.Span, diag.BadValue, s.quote(ref.Name.Span)+" is not a value here: values are numbers", hint)
}

// number reads a whole number if one comes next.
func (s *scanner) number() (n int32, ok bool) {
	s.more()
	start := s.at
	negative := s.accept("-")
	if !negative {
		s.accept("+")
	}
	digits := s.word(isNameLetter)
	if !isDigits(digits.Text) {
		s.at = start
		return 0, false
	}
	if r, size := s.peek(); (r == '.' || r == ',') && s.at+size < s.end && isDigits(s.source[s.at+size:s.at+size+1]) {
		s.fail(Span{start, s.end}, diag.BadValue, s.quote(Span{start, s.end})+" is not a whole number", "write digits only, with no decimals or separators")
	}
	value, _ := strconv.ParseInt(digits.Text, 10, 64) // it gives the largest for one that is too large
	value = min(value, largestLiteral)
	if negative {
		value = -value
	}
	return int32(value), true
}

func (s *scanner) expectEnd() {
	if !s.more() {
		return
	}
	if r, _ := s.peek(); isNameLetter(r) || r == '!' || r == '>' {
		s.missingAnd(s.rest())
	}
	s.fail(s.rest(), diag.Syntax, "cannot read "+s.quote(s.rest()), s.adviceOnSign())
}

func (s *scanner) missingAnd(second Span) {
	s.fail(second, diag.MissingAnd, "two terms stand with nothing between them", `put "and" or "or" before `+s.quote(second))
}

// adviceOnSign says what to write instead of the next character, which other languages would allow.
func (s *scanner) adviceOnSign() string {
	switch r, _ := s.peek(); r {
	case '&', ',', ';':
		return `join terms with the word "and"`
	case '|':
		return `join groups with the word "or"`
	case '(', ')':
		return `there are no brackets: write "a and b or a and c"`
	case '"', '\'', '“', '”', '‘', '’':
		return "names take no quotes"
	case '*', '/':
		return "values can be set, added to and subtracted from, but not multiplied or divided"
	}
	return ""
}
