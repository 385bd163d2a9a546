package rule

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// ParsedTerm is one term of a condition, before its names are linked. A bare
// name is parsed as `name>0`, and `!name` as `name<=0`.
type ParsedTerm struct {
	Span
	Source      string
	Left, Right ParsedAmount
	Op          Op
}

// ParsedCondition holds when all the terms of any of its groups do, or when it has no groups.
type ParsedCondition [][]ParsedTerm

// ParseCondition reads conditions, with every fault in them.
func ParseCondition(source string) (ParsedCondition, []Fault) {
	return splitTerms(source, (*scanner).term)
}

// Refs returns what the condition reads, in the order written. Some may be empty.
func (p ParsedCondition) Refs() (refs []Ref) {
	for _, term := range slices.Concat(p...) {
		refs = append(refs, term.Left.Ref, term.Right.Ref)
	}
	return refs
}

// Longer signs come before those that they start with.
var comparisonSigns = [...]struct {
	sign string
	op   Op
}{
	{">=", AtLeast}, {"<=", AtMost}, {"!=", Differs}, {"<>", Differs}, {"==", Equals},
	{">", Above}, {"<", Below}, {"=", Equals}, {"%", Multiple}, {"≥", AtLeast}, {"≤", AtMost}, {"≠", Differs},
}

var comparisonWords = map[string]Op{"above": Above, "below": Below, "equal": Equals, "not": Differs, "modulo": Multiple}

func (s *scanner) term() ParsedTerm {
	t := ParsedTerm{Span: s.rest(), Source: s.source[s.at:s.end], Op: Above}
	negated := s.accept("!")
	left := &t.Left.Ref
	*left = s.ref(isIDLetter)
	if *left == (Ref{Name: Word{left.Name.Span, "not"}}) && s.more() {
		s.fail(t.Span, diag.Syntax, `"not" compares two values, as in "gold not 5"`, "to turn a term around, write !"+text.Trim(s.source[s.at:s.end]))
	}
	if left.Owner.Text == "" && s.traitTest(left) {
		negated = !negated
	}
	if name := left.Name; strings.ContainsFunc(name.Text, func(r rune) bool { return !isNameLetter(r) }) &&
		!hasReadOnlyPrefix(name.Text) {
		s.fail(name.Span, diag.Syntax, "a condition cannot subtract, and a variable's name has no hyphen", "compare instead, as in gold>debt, or write the name with _")
	}
	op, compares := s.comparison()
	if !compares {
		s.refuseTruthWord(*left, "leave it out: empty conditions always hold",
			"to keep this from holding, name a flag that nothing sets, such as never")
	}
	switch {
	case compares && negated:
		s.fail(t.Span, diag.Syntax, "! cannot turn a comparison around", "write the opposite comparison instead")
	case compares:
		t.Op, t.Right = op, s.amount()
		s.checkComparison(t)
	case negated:
		t.Op = AtMost
	case s.accept("+") || s.accept("-"):
		s.fail(t.Span, diag.Syntax, s.quote(t.Span)+" is an outcome, not a condition", "a condition compares, as in gold>5")
	}
	return t
}

// traitTest extends a name into `B&t` or `B!t`, and reports whether it was the second.
func (s *scanner) traitTest(ref *Ref) (negated bool) {
	// The signs must touch both names: "a !b" and "a & b" are two terms that lack their "and".
	start := ref.Name.End
	s.at = start
	sign, size := s.peek()
	s.at += size
	if next, _ := s.peek(); sign != '&' && sign != '!' || !isNameLetter(next) {
		s.at = start
		return false
	}
	*ref = Ref{Owner: ref.Name, Name: s.name(isNameLetter)}
	return sign == '!'
}

func (s *scanner) comparison() (Op, bool) {
	start := s.at
	if s.accept("=>") || s.accept("=<") {
		s.fail(Span{start, s.at}, diag.Syntax, "the = comes second", "write >= or <=")
	}
	for _, c := range comparisonSigns {
		if s.accept(c.sign) {
			return c.op, true
		}
	}
	if op, known := comparisonWords[s.word(isNameLetter).Text]; known {
		return op, true
	}
	s.at = start
	return 0, false
}

func (s *scanner) checkComparison(t ParsedTerm) {
	switch {
	case t.Right.Low != t.Right.High:
		s.fail(t.Right.Span, diag.Syntax, "a condition cannot roll a random number", "roll it in an outcome, as in luck=1?6, and compare that")
	case t.Op == Multiple && t.Right.IsNumber() && t.Right.Low == 0:
		s.fail(t.Right.Span, diag.BadValue, "nothing but 0 is a multiple of 0", "write =0")
	}
}

// ParsedBearer is a card's bearer cell: `B`, then any of `&t`, `!t` and `>variant`.
type ParsedBearer struct {
	Speaker Word
	Traits  []ParsedTerm // about "bearer"
	Variant string
}

// ParseBearer reads a bearer cell.
func ParseBearer(source string) (b ParsedBearer, faults []Fault) {
	s := scanner{source: source, end: len(source), faults: &faults}
	notSign := func(r rune) bool { return r != '&' && r != '!' && r != '>' }
	b.Speaker = s.word(notSign)
	for s.more() && !s.failed {
		start := s.at
		if s.accept(">") {
			variant := s.take(notSign)
			b.Variant = text.Trim(source[variant.Start:variant.End])
			continue
		}
		term := ParsedTerm{Op: Above}
		if s.accept("!") {
			term.Op = AtMost
		} else if !s.accept("&") {
			s.fail(s.rest(), diag.Syntax, "cannot read "+s.quote(s.rest()), "after the speaker come &trait, !trait and >variant")
		}
		term.Left.Ref = Ref{Owner: Word{b.Speaker.Span, bearerWord}, Name: s.name(isNameLetter)}
		term.Span = Span{start, s.at}
		term.Source = b.Speaker.Text + source[start:s.at]
		b.Traits = append(b.Traits, term)
	}
	return b, faults
}
