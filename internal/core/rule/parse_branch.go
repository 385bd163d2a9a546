package rule

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
)

const (
	ifWord   = "if"
	thenWord = "then"
	elseWord = "else"
)

// ParsedBranch is an if, or with no condition an outcome in brackets.
type ParsedBranch struct {
	If         ParsedCondition
	Then, Else ParsedOutcome
}

// atIf reports whether an if comes next. A variable may have that name too, and is followed by a sign or by nothing.
func (s *scanner) atIf() bool {
	look := s.ahead()
	if first := look.next(); first != 'i' && first != 'I' || look.word(isNameLetter).Text != ifWord || !look.more() {
		return false
	}
	switch next := look.next(); next {
	case '!':
		return !look.accept("!=")
	case '-':
		look.endTerm(true)
		return !look.accept("-=") && strings.ContainsAny(look.written(look.rest()), "<>=%")
	default:
		return next == '(' || isNameLetter(next) && look.joiner() == ""
	}
}

// branch reads `if … then … else …`, which runs to the scanner's end or to the else of an if around it.
func (s *scanner) branch() ParsedStep {
	step := ParsedStep{Span: s.rest(), Verb: Branch, Branch: &ParsedBranch{}}
	outer := *s
	word := s.word(isNameLetter)
	then := s.findThen()
	if then == (Span{}) {
		s.fail(step.Span, diag.Syntax, `this "if" has no "then"`, "write it like if gold>10 then gold-10 else shame")
	}
	if s.failed || !s.countPiece() || !s.descend() {
		return step
	}
	s.end, s.inTest, s.inBranch = then.Start, true, false
	if s.needsAfter(word.Span, "a condition") {
		step.Branch.If = readTerms(s, (*scanner).term)
	}
	s.at, s.end, s.inTest, s.inBranch = then.End, outer.end, false, true
	if s.needsAfter(then, "an outcome") {
		step.Branch.Then = readTerms(s, (*scanner).step)
	}
	if s.more(); s.joiner() == elseWord {
		word, s.inBranch = s.word(isNameLetter), outer.inBranch
		if s.atIf() {
			s.depth-- // a run of else-ifs is a list, however long
		}
		if s.needsAfter(word.Span, "an outcome") {
			step.Branch.Else = readTerms(s, (*scanner).step)
		}
	}
	step.Span, s.end = s.since(step.Start), s.at
	return step
}

// findThen returns the "then" of an if. It passes over one that stands where a name must, if another follows.
func (s *scanner) findThen() (then Span) {
	needsName := true
	for look := s.ahead(); look.more(); {
		switch word, next := look.keyword(), look.next(); {
		case word == thenWord && !needsName:
			return look.take(isNameLetter)
		case word == thenWord:
			then, needsName = look.take(isNameLetter), false
		case next == '(':
			start := look.at
			if needsName = false; !look.skipBrackets() {
				s.unclosed(start)
			}
		case isNameLetter(next):
			look.take(isNameLetter)
			needsName = word == andWord || word == orWord
		default:
			_, size := look.peek()
			look.at, needsName = look.at+size, true
		}
	}
	return then
}

// needsAfter reports whether something follows a keyword, as it must.
func (s *scanner) needsAfter(keyword Span, what string) bool {
	if s.more() && s.joiner() != elseWord {
		return true
	}
	s.fail(keyword, diag.Syntax, what+" is missing after "+s.quote(keyword),
		"write it like if gold>10 then gold-10 else shame")
	return false
}

func (s *scanner) bracketedOutcome() *ParsedBranch {
	branch := &ParsedBranch{}
	if inside, opened := s.open(); opened {
		branch.Then = readTerms(&inside, (*scanner).step)
		s.failed = inside.failed
	}
	if s.more() && strings.ContainsRune("+-*/", s.next()) {
		s.fail(s.rest(), diag.Syntax, "an outcome starts with the variable that it changes, not with a bracket",
			"write it like gold=(gold+1)*2")
	}
	return branch
}
