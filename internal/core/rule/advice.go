package rule

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// expectEnd reports whatever is left of a term.
func (s *scanner) expectEnd() {
	if !s.more() || s.failed {
		return
	}
	look := *s
	switch r, word := s.next(), look.word(isNameLetter); {
	case word.Text == thenWord:
		s.fail(word.Span, diag.Syntax, `this "then" has no "if"`,
			"in an outcome, write it like if gold>10 then gold-10")
	case word.Text == elseWord && s.mayRoll && look.more():
		s.fail(word.Span, diag.Syntax, `this "else" has no "if"`,
			"an if has one else, in the same brackets: if gold>10 then gold-10 else shame")
	case word.Text == "elif" || word.Text == "elseif" || word.Text == "elsif":
		s.fail(word.Span, diag.Syntax, "there is no "+s.quote(word.Span), "write else if")
	case (word.Text == "mod" || word.Text == "x") && look.more() && isDigits(look.word(isNameLetter).Text):
		s.fail(word.Span, diag.Syntax, "cannot read "+s.quote(s.rest()),
			"write * to multiply, or mod(a, b) for a remainder")
	case isNameLetter(r) || r == '!' || r == '>':
		s.refuseSentence()
		s.missingAnd(s.rest())
	}
	s.fail(s.rest(), diag.Syntax, "cannot read "+s.quote(s.rest()), s.adviceOnSign())
}

func (s *scanner) missingAnd(second Span) {
	s.fail(second, diag.MissingAnd, "two terms stand with nothing between them",
		`put "and" or "or" before `+s.quote(second))
}

// adviceOnName says what to write for what stands where a name must.
func (s *scanner) adviceOnName() string {
	switch s.next() {
	case '+', '-':
		return "the name comes first, as in gold+5"
	case '<', '>', '=':
		return "each term names what it compares, as in gold>5 and gold<10"
	case '!':
		return "a condition counts as 1 or 0 in brackets, as in peace=(!war)"
	}
	return s.adviceOnSign()
}

// adviceOnSign says what to write instead of the next character, which other languages would allow.
func (s *scanner) adviceOnSign() string {
	switch s.next() {
	case '&', ',', ';':
		if len(text.Trim(s.written(s.rest()))) == 1 {
			return "take it out"
		}
		return `join terms with the word "and"`
	case '|':
		return `join groups with the word "or"`
	case '(':
		return `put "and" or "or" before the bracket, or * to multiply`
	case ')':
		return "this ) closes nothing: take it out, or add its ("
	case '[', ']', '{', '}':
		return "only round brackets group, and a variable needs none"
	case '"', '\'', '“', '”', '‘', '’':
		return "names take no quotes"
	case '×', '·', '∙', '⋅', '✕':
		return "write * to multiply"
	case '÷', '∕', '⁄', '\\':
		return "write / to divide"
	case '^', '²':
		return "there are no powers: write a*a"
	case '*':
		if strings.HasSuffix(s.source[:s.at], "*") {
			return "there are no powers: write a*a"
		}
		return "* needs an amount on each side"
	case '%':
		return "for a share write *0.1, and for a remainder mod(turn, 5)"
	case '.':
		if strings.HasPrefix(s.written(s.rest()), "..") {
			return "a roll is written 1?6"
		}
		return "a number has a digit on each side of its point, as in 0.5"
	case '?', ':':
		return "? rolls from one number to another; to choose, write if … then … else … in an outcome"
	case '$', '@':
		return "a name needs no sign before it"
	}
	return ""
}

// truthWords are values in other languages. Here they would be variables that nothing sets.
var truthWords = map[string]bool{"true": true, "yes": true, "false": false, "no": false}

func (s *scanner) refuseTruthWord(ref Ref, ifTrue, ifFalse string) {
	truth, is := truthWords[ref.Name.Text]
	if !is || ref.Owner.Text != "" || ref.Kind != VariableRef {
		return
	}
	hint := ifFalse
	if truth {
		hint = ifTrue
	}
	s.fail(ref.Name.Span, diag.BadValue, s.quote(ref.Name.Span)+" is not a value here: values are numbers", hint)
}

// refuseTruthAmount is refuseTruthWord for an amount, once it is known not to be a named value.
func (s *scanner) refuseTruthAmount(a ParsedAmount) {
	if s.Schema == nil {
		return
	}
	s.refuseTruthWord(a.Ref, "write 1, as in war=1, or the flag alone: war",
		"write 0, as in war=0, or the flag after a !: !war")
}
