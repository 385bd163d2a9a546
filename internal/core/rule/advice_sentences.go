package rule

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// sentence is a term with a word left over, as written. Most often it lacks an "and", but some words show that it was
// meant as plain English, or as another engine's script.
type sentence struct {
	before string // what could be read
	word   Word
	after  string
}

// refuseSentence reports such a term with our spelling of it, if it knows one.
func (s *scanner) refuseSentence() {
	look := *s
	t := sentence{before: s.written(s.since(s.termStart)), word: look.word(isNameLetter)}
	look.more()
	t.after = look.written(look.rest())
	whole, verb := Span{s.termStart, s.end}, text.Fold(t.before)
	switch word, endsInDigit := t.word.Text, t.before != "" && isDigits(t.before[len(t.before)-1:]); {
	case s.inStep && !s.isVariable(verb) && adviceOnVerb(verb, "") != "":
		s.fail(whole, diag.Syntax, "no outcome starts with the word "+diag.Quote(t.before),
			adviceOnVerb(verb, s.written(s.rest())))
	case s.isVariable(word):
	case t.after == "" && endsInDigit && (word == "turn" || word == "turns" || word == cardsWord || word == timesWord):
		s.fail(t.word.Span, diag.Syntax, "a number has no word after it", "write "+t.before)
	case !s.inStep:
		if hint := t.asCondition(); hint != "" {
			s.fail(t.word.Span, diag.Syntax, s.quote(t.word.Span)+" makes no comparison", hint)
		}
	case s.inBranch && word == "otherwise":
		s.fail(t.word.Span, diag.Syntax, `there is no "otherwise"`, "write else")
	case s.depth > 0 && t.after == "" && (word == "end" || word == "endif"), word == "end" && t.after == ifWord:
		s.fail(s.rest(), diag.Syntax, "an if needs no "+s.quote(s.rest()),
			"take it out: an if runs to the end of the cell, or of its brackets")
	case t.after != "" && t.asIf() != "":
		s.fail(whole, diag.Syntax, "an if comes before what it does", t.asIf())
	}
}

// asIf turns `coins+1 if war` around.
func (t sentence) asIf() string {
	switch word := t.word.Text; {
	case strings.Contains(text.Fold(t.after), " "+thenWord+" "): // a whole if, which lacks its "and"
	case word == ifWord || word == "when":
		return "write if " + t.after + " then " + t.before
	case word == "unless":
		return "write if !(" + t.after + ") then " + t.before
	}
	return ""
}

func (t sentence) asCondition() string {
	other, negated := strings.CutPrefix(t.after, "not ")
	switch word := t.word.Text; {
	case t.after == "":
	case word == "is" && negated:
		return "write " + t.before + "!=" + other
	case word == "is" || word == "equals":
		return "write " + t.before + "=" + t.after
	case word == "between":
		return "write it like " + t.before + ">=1 and " + t.before + "<=5"
	case word == "in":
		values := strings.Split(strings.Trim(t.after, "()[]"), ",")
		for i, value := range values {
			values[i] = t.before + "=" + text.Trim(value)
		}
		return "write (" + strings.Join(values, " or ") + ")"
	}
	return ""
}

// adviceOnVerb spells an outcome that was written as a word and its object.
func adviceOnVerb(verb, object string) string {
	if _, isCommand := VerbNamed(verb); isCommand {
		return "write " + verb + ":" + object
	}
	switch verb {
	case "goto", "call":
		return "write event:" + object + " for an event, or >" + object + " for a card"
	case "set", "let":
		return "start with the variable, as in gold=5"
	case "not", "clear", "unset":
		return "write !" + object
	case "toggle":
		return "write " + object + "=(!" + object + ")"
	case "when", "unless":
		return "write it like if war then gold-10, or if !war then gold-10"
	}
	return ""
}
