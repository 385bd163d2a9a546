package rule

import (
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

const (
	andWord = "and"
	orWord  = "or"
)

// readTerms reads groups of terms, up to the scanner's end or to an else that ends it. parse is given a scanner at the
// start of each term, and must move its end to the term's. A term with a fault is left out, and the rest are still
// read.
func readTerms[T any](s *scanner, parse func(*scanner) T) [][]T {
	return readTermsInto(nil, s, new(scanner), parse)
}

// readTermsInto is readTerms that uses again the memory of some earlier groups, and of a scanner.
func readTermsInto[T any](earlier [][]T, s, term *scanner, parse func(*scanner) T) [][]T {
	groups, group := earlier[:0], []T(nil)
	var joiner Span
	for {
		if group == nil && len(groups) < len(earlier) {
			group = earlier[len(groups)][:0]
		}
		s.more()
		if word := s.joiner(); s.at == s.end || word != "" {
			if word != "" && word != elseWord {
				joiner = Span{s.at, s.at + len(word)}
			}
			s.failed = false // each is a fault of its own
			s.fail(joiner, diag.Syntax, s.quote(joiner)+" needs a term on each side", "")
		} else {
			if !s.inner {
				s.pieces = 0
			}
			*term = *s
			term.failed, term.termStart = false, s.at
			parsed := parse(term)
			if term.expectEnd(); !term.failed {
				group = append(group, parsed)
			}
			s.at, s.failed = term.end, s.failed || term.failed
		}
		if s.inner && s.pieces > MaxPieces {
			s.at = s.end // the limit has been reported
		}
		s.more()
		word := s.joiner()
		if word != andWord {
			groups, group = append(groups, group), nil
		}
		if word != andWord && word != orWord {
			return groups
		}
		joiner = s.take(isNameLetter)
	}
}

// keyword returns the word of the language that comes next, if it stands apart. Otherwise it may be a name: x=and.
func (s *scanner) keyword() string {
	if s.at == s.end || !strings.ContainsRune("aoteAOTE", rune(s.source[s.at])) {
		return ""
	}
	if before, size := utf8.DecodeLastRuneInString(s.source[:s.at]); size > 0 && !text.IsBlank(before) &&
		text.PlainSign(before) != ')' && text.PlainSign(before) != '(' {
		return ""
	}
	for _, word := range [...]string{andWord, orWord, thenWord, elseWord} {
		end := s.at + len(word)
		if end > s.end || !strings.EqualFold(s.source[s.at:end], word) {
			continue
		}
		after, size := utf8.DecodeRuneInString(s.source[end:s.end])
		startsStep := (after == '>' || after == '!') && (word == thenWord || word == elseWord)
		if size == 0 || text.IsBlank(after) || text.PlainSign(after) == '(' || startsStep {
			return word
		}
	}
	return ""
}

// joiner returns the keyword that comes next, if it ends a term.
func (s *scanner) joiner() string {
	if word := s.keyword(); word != thenWord && (word != elseWord || s.inBranch) {
		return word
	}
	return ""
}

// endTerm moves the scanner's end to that of the term which starts here.
func (s *scanner) endTerm(hasBrackets bool) {
	start, end, afterBlank := s.at, s.at, false
	for s.at < s.end && (!afterBlank || s.joiner() == "") {
		switch r, size := s.peek(); {
		case r == '(' && hasBrackets:
			s.skipBrackets()
			end, afterBlank = s.at, true
		case text.IsBlank(r):
			s.at, afterBlank = s.at+size, true
		default:
			s.at += size
			end, afterBlank = s.at, false
		}
	}
	s.at, s.end = start, end
}

// skipBrackets moves from a ( to just past its ), and reports whether it has one.
func (s *scanner) skipBrackets() (closed bool) {
	for depth := 0; s.at < s.end; {
		r, size := s.peek()
		s.at += size
		switch r {
		case '(':
			depth++
		case ')':
			if depth--; depth == 0 {
				return true
			}
		}
	}
	return false
}

// open moves past the brackets that come next, and returns a scanner for what is in them.
func (s *scanner) open() (inside scanner, opened bool) {
	s.more()
	inside = *s
	start := s.at
	if !s.skipBrackets() {
		s.unclosed(start)
		return inside, false
	}
	_, closing := utf8.DecodeLastRuneInString(s.source[:s.at])
	inside.accept("(")
	inside.end, inside.inBranch, inside.inList = s.at-closing, false, false
	if inside.descend() && !inside.more() {
		inside.fail(Span{start, s.at}, diag.Syntax, "nothing stands in these brackets", "")
	}
	s.failed = inside.failed
	return inside, !s.failed
}

func (s *scanner) unclosed(at int) {
	s.fail(Span{at, s.end}, diag.Syntax, "this ( is never closed", "add a ) where the group ends")
}
