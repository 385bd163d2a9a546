package rule

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// change reads the steps that change a variable or a stat.
func (s *scanner) change(step *ParsedStep) {
	clears := s.accept("!")
	step.Target = s.target()
	if s.next() == '(' && step.Target.Owner.Text == "" {
		s.refuseCall(step)
	}
	// The arrow must touch the name: "flag >card" is two terms that lack their "and".
	if s.at = step.Target.Name.End; step.Target.Owner.Text == "" && s.next() == '>' {
		s.accept(">")
		if _, compares := s.number(); compares || s.accept("=") {
			s.notAnOutcome(step.Span)
		}
		clears = s.accept("!") != clears
		step.Target = Ref{Owner: step.Target.Name, Name: s.name(isNameLetter)}
	}
	step.Verb, step.Amount = Set, ParsedAmount{Low: 1, High: 1}
	target := ParsedAmount{Span: s.since(step.Start), Ref: step.Target}
	switch look := s.ahead(); {
	case s.accept("+="):
		step.Verb, step.Amount = Add, s.amount()
	case s.accept("-="):
		step.Verb, step.Amount = Add, s.amount().negated()
	case s.accept("*="), s.accept("/="):
		s.refuseCompound(step, target, look.next())
	case look.next() == '+', look.next() == '-':
		step.Verb, step.Amount = Add, s.increase(string(look.next()))
	case look.next() == '*', look.next() == '/':
		step.Amount = s.sumAfter(s.productAfter(target))
	case s.accept("=="):
		s.fail(step.Span, diag.Syntax, s.quote(step.Span)+" is a condition, not an outcome",
			"to set it, write "+strings.Replace(s.written(step.Span), "==", "=", 1))
	case s.accept("<"), s.accept("!="), s.accept("%"):
		s.notAnOutcome(step.Span)
	case s.accept("="):
		step.Amount = s.amount()
		s.asLiteralOf(step.Target, &step.Amount)
	default:
		s.refuseTruthWord(step.Target, "name the flag to set, as in war",
			"name the flag to clear, as in !war, or leave it empty to do nothing")
		if clears {
			step.Verb, step.Amount = Clear, ParsedAmount{}
		}
		return
	}
	if s.refuseTruthAmount(step.Amount); clears {
		s.fail(step.Span, diag.Syntax, "! sets a value to 0, so it takes no amount", "")
	}
}

// target reads the `x` or `B.stat` that a step starts with. In `old-tom.x` the hyphen subtracts if tom is someone.
func (s *scanner) target() Ref {
	letter, look := isNameLetter, s.ahead()
	id := look.word(isIDLetter).Text
	if _, rest, joined := strings.Cut(id, "-"); joined && !s.isPerson(rest) {
		_, voter, _ := strings.Cut(id, "_")
		sign := look.next()
		if s.isPerson(id) && (sign == '.' || sign == '>') || isVote(id) && s.isPerson(voter) && sign == '+' {
			letter = isIDLetter
		}
	}
	return s.ref(letter)
}

func (s *scanner) refuseCall(step *ParsedStep) {
	name := step.Target.Name
	if name.Text == chanceWord {
		s.refuseChance(step.Span)
	} else if _, known := functions[name.Text]; known {
		s.fail(step.Span, diag.Syntax, "an outcome starts with the variable that it changes, not with a function",
			"write it like gold="+s.written(step.Span))
	}
}

func (s *scanner) refuseCompound(step *ParsedStep, target ParsedAmount, sign rune) {
	s.more()
	by := s.written(s.rest())
	if strings.ContainsAny(by, "+-") {
		by = "(" + by + ")"
	}
	s.fail(step.Span, diag.Syntax, "there is no "+string(sign)+"=", "write "+s.written(target.Span)+string(sign)+by)
}

func (s *scanner) notAnOutcome(at Span) {
	s.fail(at, diag.Syntax, s.quote(at)+" is a condition, not an outcome",
		"an outcome sets or changes, as in gold=5 or gold+5")
}

// increase reads what follows the target of `x+N`, `x-a+b` or `x+++`.
func (s *scanner) increase(sign string) ParsedAmount {
	s.accept(sign)
	start, signs := s.at, int32(1)
	for s.accept(sign) {
		signs++
	}
	first := ParsedAmount{Low: signs, High: signs}
	switch {
	case !s.more() && strings.HasSuffix(s.source[:s.end], "–"):
		s.fail(Span{s.end - len("–"), s.end}, diag.Syntax,
			"this dash may be one minus, or two that an editor has joined",
			"write the amount, as in x-1 or x-2")
	case !s.more():
	case signs > 1:
		s.fail(Span{start, s.end}, diag.Syntax, "several signs count 1 each, so they take no amount",
			"write one sign and the amount, or signs alone")
	default:
		first = s.product()
	}
	if sign == "-" {
		first = first.negated()
	}
	return s.sumAfter(first)
}
