package rule

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// ParsedStep is one term of an outcome, before its names are linked.
type ParsedStep struct {
	Span
	Verb   Verb
	Target Ref          // what Set, Add and Clear change
	Amount ParsedAmount // by how much; for Chain, how many cards come first
	Name   Word         // what every other verb names; empty in a chain to the next row
	For    Word         // the B of `for B`
}

// ParsedOutcome is groups of steps, of which one group runs.
type ParsedOutcome [][]ParsedStep

// ParseOutcome reads outcomes, with every fault in them.
func ParseOutcome(source string) (ParsedOutcome, []Fault) {
	return splitTerms(source, (*scanner).step)
}

// Steps yields every step that does something itself.
func (p ParsedOutcome) Steps(yield func(ParsedStep) bool) { slices.Values(slices.Concat(p...))(yield) }

// Refs returns what a step changes and reads, in the order written. Some may be empty.
func (p ParsedStep) Refs() []Ref { return []Ref{p.Target, p.Amount.Ref} }

// SpanOf returns where a step was written, given the outcome that was linked from p.
func (p ParsedOutcome) SpanOf(step *Step, linked Outcome) Span {
	for s, steps := range linked {
		for i, within := range steps.Steps {
			if within == step || &steps[i] == step {
				return p[s][i].Span
			}
		}
	}
	return Span{}
}

var commands = map[string]Verb{
	"destroy": Destroy, "event": Event, "action": Action, "battle": Battle,
	"character": Character, "gain": Gain, "lose": Lose, "end": End, "cue": Cue,
}

var prefixes = map[string]Verb{"add": Arrive, "del": Leave, "kill": Kill, "sfx": Cue, "mus": Cue, "eff": Cue}

func (s *scanner) step() ParsedStep {
	step := ParsedStep{Span: s.rest()}
	switch {
	case s.accept(">"):
		s.chain(&step)
	case s.command(&step), s.prefixed(&step):
	default:
		s.change(&step)
	}
	return step
}

// chain reads what follows the first arrow of `>name`, `>>>name` or `>name after 2`.
func (s *scanner) chain(step *ParsedStep) {
	step.Verb = Chain
	var delay int32
	for s.accept(">") {
		delay++
	}
	var after Span
	step.Name, after = s.nameUntil("after")
	if after != (Span{}) {
		cards, isNumber := s.number()
		switch {
		case !isNumber || cards < 0:
			s.fail(Span{after.Start, s.end}, diag.Syntax, `"after" takes a number of cards`, "write it like >name after 2")
		case delay > 0:
			s.fail(step.Span, diag.Syntax, "this chain is postponed twice", `use more arrows or "after", not both`)
		}
		delay = cards
	}
	step.Amount.Low, step.Amount.High = delay, delay
}

// nameUntil reads a name, which may have spaces, up to the end or up to a keyword that has something after it.
func (s *scanner) nameUntil(keyword string) (name Word, found Span) {
	s.more()
	span := Span{s.at, s.at}
	for s.more() {
		word := s.word(func(r rune) bool { return !text.IsBlank(r) })
		if word.Text == keyword && s.more() {
			return s.wordAt(span), word.Span
		}
		span.End = word.End
	}
	return s.wordAt(span), Span{}
}

// command reads `verb:name`, if that is what comes next.
func (s *scanner) command(step *ParsedStep) bool {
	word := s.word(isNameLetter)
	if !s.accept(":") {
		s.at = step.Start
		return false
	}
	verb, known := commands[word.Text]
	if !known {
		s.fail(word.Span, diag.Syntax, "no outcome starts "+diag.Quote(word.Text+":"), diag.DidYouMean(word.Text, maps.Keys(commands)))
	}
	step.Verb = verb
	keyword := ""
	if verb == Event || verb == Action {
		keyword = "for"
	}
	var found Span
	if step.Name, found = s.nameUntil(keyword); found != (Span{}) {
		step.For = s.name(isIDLetter)
	}
	if step.Name.Text == "" {
		s.fail(step.Span, diag.Syntax, "a name is missing after "+diag.Quote(word.Text+":"), "")
	}
	// Nothing declares these names, so a space in one could never be told from a missing "and".
	if verb == End || verb == Cue || verb == Action {
		if gap := strings.IndexFunc(s.source[step.Name.Start:step.Name.End], text.IsBlank); gap >= 0 {
			s.at = step.Name.Start + gap
			s.more()
			s.missingAnd(s.rest())
		}
	}
	return true
}

// prefixed reads `add_B`, `sfx_name` and their like. With an operator, as in kill_count+1, the word is a variable.
func (s *scanner) prefixed(step *ParsedStep) bool {
	word := s.word(isIDLetter)
	prefix, rest, _ := strings.Cut(word.Text, "_")
	verb, known := prefixes[prefix]
	dash := strings.LastIndexByte(rest, '-')
	subtracts := dash >= 0 && (dash == len(rest)-1 || verb != Cue && isDigits(rest[dash+1:]))
	if !known || rest == "" || subtracts || s.accept("+") || s.accept("-") || s.accept("=") || s.accept(".") {
		s.at = step.Start
		return false
	}
	step.Verb, step.Name = verb, word
	if verb != Cue {
		step.Name = word.After()
	}
	if verb == Arrive && (rest == AnyoneWord || rest == EpitaphWord) {
		s.fail(step.Name.Span, diag.BadName, "a character cannot have the id "+diag.Quote(rest), "that word has a meaning of its own")
	}
	return true
}

// change reads the steps that change a variable or a stat.
func (s *scanner) change(step *ParsedStep) {
	clears := s.accept("!")
	step.Target = s.ref(isNameLetter)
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
	operator := s.at
	switch {
	case s.accept("+="):
		step.Verb, step.Amount = Add, s.amount()
	case s.accept("-="):
		step.Verb, step.Amount = Add, s.amount().negated()
	case s.accept("+"):
		step.Verb, step.Amount = Add, s.increase("+")
	case s.accept("-"):
		step.Verb, step.Amount = Add, s.increase("-").negated()
	case s.accept("=="), s.accept("<"), s.accept("!="), s.accept("%"):
		s.notAnOutcome(step.Span)
	case s.accept("="):
		step.Amount = s.amount()
	default:
		s.refuseTruthWord(step.Target, "name the flag to set, as in war", "name the flag to clear, as in !war, or leave it empty to do nothing")
		if s.at = operator; clears {
			step.Verb, step.Amount = Clear, ParsedAmount{}
		}
		return
	}
	if clears {
		s.fail(step.Span, diag.Syntax, "! sets a value to 0, so it takes no amount", "")
	}
}

func (s *scanner) next() rune {
	r, _ := s.peek()
	return r
}

func (s *scanner) notAnOutcome(at Span) {
	s.fail(at, diag.Syntax, s.quote(at)+" is a condition, not an outcome", "an outcome sets or changes, as in gold=5 or gold+5")
}

// increase reads what follows the first sign of `x+N` or `x+++`.
func (s *scanner) increase(sign string) ParsedAmount {
	start, signs := s.at, int32(1)
	for s.accept(sign) {
		signs++
	}
	switch {
	case !s.more() && strings.HasSuffix(s.source[:s.end], "–"):
		s.fail(Span{s.end - len("–"), s.end}, diag.Syntax, "this dash may be one minus, or two that an editor has joined", "write the amount, as in x-1 or x-2")
	case !s.more():
		return ParsedAmount{Low: signs, High: signs}
	case signs > 1:
		s.fail(Span{start, s.end}, diag.Syntax, "several signs count 1 each, so they take no amount", "write one sign and the amount, or signs alone")
	}
	return s.amount()
}

func (a ParsedAmount) negated() ParsedAmount {
	a.Low, a.High, a.Negate = -a.High, -a.Low, !a.Negate
	return a
}
