package rule

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/text"
)

// ParsedAmount is an amount before its names are linked: a Ref, a whole number from Low to High, or a tree.
type ParsedAmount struct {
	Span
	Ref       Ref
	Negate    bool // a minus stands before it. Low and High have taken that in.
	Low, High int32
	tree      *parsedTree
}

// parsedTree is a node before it is linked, or a call of a function.
type parsedTree struct {
	kind      nodeKind
	function  string // if it is a call
	source    string // of a call
	parts     []ParsedAmount
	condition ParsedCondition
	number    exact.Decimal // of a constant
	tooLong   bool          // the constant has more digits than are kept
}

func (t *parsedTree) isArithmetic() bool { return t.function == "" && t.kind != truth }

// Amount reads an amount that stands by itself and does not roll: a weight, a score, a placeholder.
func (p Parser) Amount(source string) (ParsedFormula, []Fault) { return p.scan(source).formula() }

// PillarCell is Amount for a pillar's cell. That may roll, and a ? at either end keeps it out of the preview.
func (p Parser) PillarCell(source string) (ParsedFormula, []Fault) {
	s := p.scan(source)
	s.mayRoll = true
	s.accept("'") // what keeps a spreadsheet from taking -gold for a formula
	hidden := s.accept("?")
	written := strings.TrimRightFunc(source, text.IsBlank)
	if last, size := utf8.DecodeLastRuneInString(written); !hidden && text.PlainSign(last) == '?' {
		hidden, s.end = true, len(written)-size
	}
	parsed, faults := s.formula()
	parsed.Hidden = hidden
	return parsed, faults
}

// ParsedFormula is a Formula before its names are linked. With a fault it is 0.
type ParsedFormula struct {
	ParsedAmount
	Source string
	Hidden bool // from a card's preview
}

func (s *scanner) formula() (ParsedFormula, []Fault) {
	a := s.amount()
	if a.isName() && s.isPerson(a.Ref.Name.Text) && !s.isVariable(a.Ref.Name.Text) {
		a.Ref.Kind = CharacterRef
	}
	s.refuseTruthAmount(a)
	look := s.ahead()
	look.failed = true
	if _, compares := look.comparison(); compares || look.joiner() != "" {
		s.fail(Span{0, s.end}, diag.Syntax, s.quote(Span{0, s.end})+" is a condition, not an amount",
			"in brackets a condition counts as 1 or 0, as in 1+(gold>5)*2")
	}
	if s.expectEnd(); s.failed {
		return ParsedFormula{}, s.faults
	}
	return ParsedFormula{ParsedAmount: a, Source: text.Trim(s.source)}, nil
}

// IsNumber reports whether the amount is just a whole number or a roll of two.
func (a ParsedAmount) IsNumber() bool { return a.Ref.Name.Text == "" && a.tree == nil }

// isName reports whether the amount is one word, which could be a named value or a character.
func (a ParsedAmount) isName() bool { return a.isRef() && a.Ref.Owner.Text == "" }

func (a ParsedAmount) isRef() bool { return a.tree == nil && a.Ref.Name.Text != "" && !a.Negate }

// literal returns the number that the amount is, if it is written as one.
func (a ParsedAmount) literal() (_ exact.Decimal, is bool) {
	if a.tree == nil || a.tree.kind != constant || a.tree.function != "" {
		return exact.Decimal{Digits: int64(a.Low)}, a.IsNumber() && a.Low == a.High
	}
	number := a.tree.number
	if a.Negate {
		number.Digits = -number.Digits
	}
	return number, true
}

// Refs returns the names in the amount, in the order written.
func (a ParsedAmount) Refs() []Ref { return a.appendRefs(nil) }

func (a ParsedAmount) appendRefs(refs []Ref) []Ref {
	if a.Ref.Name.Text != "" {
		refs = append(refs, a.Ref)
	}
	if a.tree == nil {
		return refs
	}
	for _, part := range a.tree.parts {
		refs = part.appendRefs(refs)
	}
	return a.tree.condition.AppendRefs(refs)
}

func (a ParsedAmount) negated() ParsedAmount {
	a.Low, a.High, a.Negate = -a.High, -a.Low, !a.Negate
	return a
}

func (s *scanner) amount() ParsedAmount { return s.sumAfter(s.product()) }

func (s *scanner) product() ParsedAmount { return s.productAfter(s.roll()) }

func (s *scanner) sumAfter(first ParsedAmount) ParsedAmount {
	for rest := []ParsedAmount(nil); ; {
		switch {
		case !s.failed && s.accept("+"):
			rest = append(rest, s.product())
		case !s.failed && s.accept("-"):
			rest = append(rest, s.product().negated())
		default:
			return s.joined(sum, first, rest)
		}
	}
}

func (s *scanner) productAfter(first ParsedAmount) ParsedAmount {
	for rest := []ParsedAmount(nil); ; {
		switch {
		case !s.failed && s.accept("*"):
			rest = append(rest, s.roll())
		case !s.failed && s.accept("/"):
			by := s.roll()
			s.refuseTruthAmount(by)
			over := &parsedTree{kind: inverse, parts: []ParsedAmount{by}}
			rest = append(rest, ParsedAmount{Span: by.Span, tree: over})
		default:
			return s.joined(product, first, rest)
		}
	}
}

func (s *scanner) joined(kind nodeKind, first ParsedAmount, rest []ParsedAmount) ParsedAmount {
	if len(rest) == 0 {
		return first
	}
	parts := append([]ParsedAmount{first}, rest...)
	for _, part := range parts {
		s.refuseTruthAmount(part)
	}
	return ParsedAmount{Span: s.since(first.Start), tree: &parsedTree{kind: kind, parts: parts}}
}

// roll reads `A?B`, or A alone. A sign that is no operator belongs to its end of the roll, so -3?3 starts at -3.
func (s *scanner) roll() ParsedAmount {
	from := s.signed()
	if !s.accept("?") {
		return from
	}
	if !s.more() {
		s.fail(Span{from.Start, s.end}, diag.Syntax, "a range needs a number on each side of its ?",
			"write it like 5?10")
	}
	to := s.signed()
	at := s.since(from.Start)
	low, isLow := from.wholeLiteral()
	high, isHigh := to.wholeLiteral()
	if !s.mayRoll && (!isLow || !isHigh || low != high) {
		s.fail(at, diag.Syntax, "only an outcome or a pillar's cell can roll a random number",
			"roll it in an outcome, as in luck=1?6, and use that")
	}
	if isLow && isHigh {
		return ParsedAmount{Span: at, Low: min(low, high), High: max(low, high)}
	}
	return s.joined(rolled, from, []ParsedAmount{to})
}

func (a ParsedAmount) wholeLiteral() (n int32, is bool) {
	number, is := a.literal()
	return storable(number.Scaled(0)), is && number.Places() == 0
}

func (s *scanner) signed() ParsedAmount {
	s.more()
	start := s.at
	if !s.countPiece() {
		return ParsedAmount{Span: Span{start, start}}
	}
	if !s.atHyphenatedID() {
		if a, isNumber := s.number(); isNumber {
			return a
		}
	}
	var a ParsedAmount
	switch {
	case s.accept("-"):
		a = s.signed().negated()
	case s.accept("+"):
		a = s.signed()
	case !s.more():
		s.fail(s.rest(), diag.Syntax, "a number or a variable is missing at the end", "")
	case s.next() == '(':
		a = s.bracketed()
	default:
		a = s.named()
	}
	a.Span = s.since(start)
	return a
}

// bracketed reads an amount in brackets, or a condition, which counts as 1 or 0.
func (s *scanner) bracketed() ParsedAmount {
	inside, opened := s.open()
	if !opened {
		return ParsedAmount{}
	}
	terms := readTerms(&inside, (*scanner).termOrAmount)
	if s.failed = inside.failed; s.failed {
		return ParsedAmount{}
	}
	if only := terms[0][0]; len(terms) == 1 && len(terms[0]) == 1 && only.alone && only.Op == Above {
		return only.Left
	}
	for _, group := range terms {
		for _, term := range group {
			inside.checkAlone(term)
		}
	}
	s.failed = inside.failed
	return ParsedAmount{tree: &parsedTree{kind: truth, condition: terms}}
}

// number reads a number if one comes next, with its sign.
func (s *scanner) number() (_ ParsedAmount, is bool) {
	s.more()
	start := s.at
	negative := s.accept("-")
	if !negative {
		s.accept("+")
	}
	digits := s.word(isNameLetter).Text
	if !isDigits(digits) {
		s.at = start
		return ParsedAmount{}, false
	}
	places := s.digitsAfter('.')
	if !s.inList {
		s.refuseComma(start, digits)
	}
	all := strings.TrimLeft(digits+places, "0")
	value, _ := strconv.ParseInt("0"+all, 10, 64) // it gives the largest for one that is too large
	if negative {
		value = -value
	}
	a := ParsedAmount{Span: Span{start, s.at}}
	switch tooLong := len(all) > exact.Precision || len(places) > exact.Precision; {
	case places == "" && value == int64(storable(value)):
		a.Low, a.High = int32(value), int32(value)
	case places != "" && tooLong:
		s.fail(a.Span, diag.BadValue, tooManyDigits, "")
	default:
		number := exact.Decimal{Digits: value, Exponent: -len(places)}
		a.tree = &parsedTree{kind: constant, number: number, tooLong: tooLong}
	}
	return a, true
}

var tooManyDigits = fmt.Sprintf("a number may have at most %d digits", exact.Precision)

// digitsAfter reads a sign and the digits that touch it, if they come next.
func (s *scanner) digitsAfter(sign rune) string {
	look := *s
	r, size := look.peek()
	look.at += size
	if r != sign {
		return ""
	}
	digits := look.wordAt(look.take(isNameLetter)).Text
	if !isDigits(digits) {
		return ""
	}
	s.at = look.at
	return digits
}

// refuseComma explains a comma within a number, which is a point in some countries and parts thousands in others.
func (s *scanner) refuseComma(start int, before string) {
	after := s.digitsAfter(',')
	if after == "" {
		return
	}
	hint := "write " + before + "." + after
	if len(after) == 3 && before != "0" {
		for more := after; more != ""; more = s.digitsAfter(',') {
			before += more
		}
		hint = "write " + before + ", or with a point for decimals"
	}
	s.fail(Span{start, s.at}, diag.BadValue, s.quote(Span{start, s.at})+" has a comma, which no number may", hint)
}

// wholeNumber reads a whole number if one comes next.
func (s *scanner) wholeNumber() (n int32, is bool) {
	a, isNumber := s.number()
	n, is = a.wholeLiteral()
	return n, is && isNumber
}
