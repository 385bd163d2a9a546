package rule

import (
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
	alone       bool // no comparison is written
}

// ParsedCondition holds when all the terms of any of its groups do, or when it has no groups.
type ParsedCondition [][]ParsedTerm

// Condition reads conditions, with every fault in them.
func (p Parser) Condition(source string) (ParsedCondition, []Fault) {
	return new(Buffer).Condition(p, source)
}

// ParseCondition reads conditions without the names of a game: enough to find their terms.
func ParseCondition(source string) (ParsedCondition, []Fault) { return Parser{}.Condition(source) }

// Refs returns the names in the condition, in the order written.
func (p ParsedCondition) Refs() []Ref { return p.AppendRefs(nil) }

// AppendRefs is Refs into a list.
func (p ParsedCondition) AppendRefs(refs []Ref) []Ref {
	for _, group := range p {
		for i := range group {
			refs = group[i].Right.appendRefs(group[i].Left.appendRefs(refs))
		}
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
	t := s.termOrAmount()
	s.checkAlone(t)
	return t
}

// termOrAmount reads a term, and lets it be arithmetic alone, as it may be in brackets.
func (s *scanner) termOrAmount() ParsedTerm {
	s.endTerm(true)
	s.inStep = false
	t := ParsedTerm{Span: s.rest(), Source: s.written(s.rest()), Op: Above}
	negated := s.accept("!")
	s.refuseOtherTerm(t)
	if ref, negatedTrait, is := s.trait(); is {
		t.Left, negated = ParsedAmount{Span: Span{ref.Owner.Start, ref.Name.End}, Ref: ref}, negated != negatedTrait
	} else {
		t.Left = s.amount()
	}
	op, compares := s.comparison()
	switch t.alone = !compares; {
	case compares && negated:
		turned := strings.Replace(t.Source, "!", "", 1)
		s.fail(t.Span, diag.Syntax, "! cannot turn a comparison around",
			"write the opposite comparison, or !("+turned+")")
	case op == Multiple && t.Left.IsNumber() && !s.more():
		s.fail(t.Span, diag.Syntax, "a share alone is no condition",
			"in the if of an outcome, write chance("+s.written(t.Left.Span)+")")
	case compares:
		t.Op, t.Right = op, s.amount()
		s.checkComparison(t)
		if op == Equals || op == Differs {
			s.findLiteral(&t.Left, &t.Right)
		}
		s.refuseTruthAmount(t.Right)
	case negated:
		t.Op = AtMost
	}
	return t
}

// refuseOtherTerm looks ahead for `not x`, `if …` and `x++`, which would each get a fault that misses the point.
func (s *scanner) refuseOtherTerm(t ParsedTerm) {
	look := s.ahead()
	word := look.word(isNameLetter)
	if !look.more() || word.Text == "" {
		return
	}
	switch rest, next := look.written(look.rest()), look.next(); {
	case word.Text == "not" && (isNameLetter(next) || next == '(' || next == '!'):
		if look.take(isNameLetter); look.more() && next != '(' {
			rest = "(" + rest + ")"
		}
		s.fail(t.Span, diag.Syntax, `"not" compares two values, as in "gold not 5"`,
			"to turn a term around, write !"+rest)
	case word.Text == ifWord && (isNameLetter(next) || next == '('):
		if _, compares := comparisonWords[look.word(isNameLetter).Text]; !compares {
			s.fail(word.Span, diag.Syntax, `a condition takes no "if"`, "write the test alone: "+rest)
		}
	case look.accept("+="), look.accept("-="), strings.Trim(rest, "+-") == "":
		s.notACondition(t)
	}
}

func (s *scanner) notACondition(t ParsedTerm) {
	s.fail(t.Span, diag.Syntax, s.quote(t.Span)+" is an outcome, not a condition", "a condition compares, as in gold>5")
}

// checkAlone refuses an amount that stands as a term and says nothing that could be true.
func (s *scanner) checkAlone(t ParsedTerm) {
	if !t.alone || s.more() {
		return
	}
	switch _, isLiteral := t.Left.literal(); {
	case isLiteral:
		s.fail(t.Left.Span, diag.Syntax, "expected a name, not the number "+s.written(t.Left.Span),
			"compare it, as in gold>5")
	case t.Left.Negate || t.Left.IsNumber() || t.Left.tree != nil && t.Left.tree.isArithmetic():
		s.notACondition(t)
	}
	s.refuseTruthWord(t.Left.Ref, "leave it out: empty conditions always hold",
		"to keep this from holding, name a flag that nothing sets, such as never")
}

// trait reads `B&t` or `B!t` if one comes next, and reports whether it was the second.
func (s *scanner) trait() (_ Ref, negated, is bool) {
	// The signs must touch both names: "a !b" and "a & b" are two terms that lack their "and".
	look := s.ahead()
	owner := look.take(isIDLetter)
	sign, size := look.peek()
	if look.at += size; owner.Start == owner.End || sign != '&' && sign != '!' || !isNameLetter(look.next()) {
		return Ref{}, false, false
	}
	ref := Ref{Owner: s.name(isIDLetter), Counted: s.counts > 0}
	s.at = look.at
	ref.Name = s.name(isNameLetter)
	return ref, sign == '!', true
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
	if t.Op == Multiple && t.Right.IsNumber() && t.Right.Low == 0 && t.Right.High == 0 {
		s.fail(t.Right.Span, diag.BadValue, "nothing but 0 is a multiple of 0", "write =0")
	}
	look := s.ahead()
	look.failed = true
	if _, again := look.comparison(); !again || s.failed {
		return
	}
	left, middle := s.written(t.Left.Span), s.written(t.Right.Span)
	if share, isNumber := t.Right.literal(); isNumber && !look.more() {
		share.Exponent -= 2
		if s.accept("%") {
			s.fail(Span{t.Right.Start, s.at}, diag.Syntax, "a number takes no %",
				"write "+middle+" if "+left+" runs to 100, or "+share.Trimmed().String()+" if it runs to 1")
		}
	}
	if t.Op == Multiple {
		s.fail(t.Span, diag.Syntax, "% tests whether one number is a multiple of another, and gives no remainder",
			"write mod("+left+", "+middle+")"+s.written(Span{t.Right.End, t.End}))
	}
	s.fail(t.Span, diag.Syntax, "a term makes one comparison",
		"write "+s.written(Span{t.Start, t.Right.End})+" and "+s.written(Span{t.Right.Start, t.End}))
}

// ParsedBearer is a card's bearer cell: `B`, then any of `&t`, `!t` and `>variant`.
type ParsedBearer struct {
	Speaker Word
	Traits  []ParsedTerm // about "bearer"
	Variant string
}

// ParseBearer reads a bearer cell.
func ParseBearer(source string) (b ParsedBearer, faults []Fault) {
	s := Parser{}.scan(source)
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
	return b, s.faults
}
