package rule

import (
	"fmt"
	"iter"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

const (
	bearerWord = "bearer"
	heroWord   = "hero"
)

// What a bearer cell says instead of an id.
const (
	AnyoneWord  = "anyone"
	EpitaphWord = "end"
)

// IsBearerWord reports whether a name means the one whose card or event this is.
func IsBearerWord(name string) bool { return name == bearerWord || name == heroWord }

// Late is the Scope.Bearer of a rule whose bearer is known only in play.
const Late world.Who = -2

// Scope is what the names in a rule can mean at the place where it is written.
type Scope struct {
	Bearer world.Who // a character, world.Nobody or Late
	Roles  []string
	// Unfilled are the event's roles that cannot be named here, because they are filled later.
	Unfilled []string
	// Find numbers the card, event, action or battle content that a verb names,
	// or says why it cannot. An empty name is the next row.
	Find func(verb Verb, name Word) (int32, *Fault)
}

// Linker resolves the names in parsed rules to a world's slots.
type Linker struct {
	Schema *world.Schema
	// Shared says that Schema is not the linker's to change: it is cloned before a name is added.
	Shared bool
	Faults []Fault

	Speller diag.Speller
}

// Condition links a parsed condition.
func (l *Linker) Condition(parsed ParsedCondition, scope *Scope) Condition {
	return lists.Map(parsed, func(group []ParsedTerm) Group { return l.Terms(group, scope) })
}

// Terms links the terms of one group.
func (l *Linker) Terms(parsed []ParsedTerm, scope *Scope) []Term {
	terms := make([]Term, len(parsed))
	for i, t := range parsed {
		terms[i] = Term{newTest(l.amount(t.Left, scope), t.Op, l.amount(t.Right, scope)), t.Source}
	}
	return terms
}

// Outcome links a parsed outcome.
func (l *Linker) Outcome(parsed ParsedOutcome, scope *Scope) Outcome {
	if len(parsed) == 0 {
		return nil
	}
	linked := make(Outcome, len(parsed))
	for i, group := range parsed {
		linked[i] = make(Sequence, len(group))
		for j := range group {
			linked[i][j] = l.step(&group[j], scope)
		}
	}
	return linked
}

func (l *Linker) step(p *ParsedStep, scope *Scope) Step {
	step := Step{Verb: p.Verb}
	if p.Verb <= Clear {
		target, negated := l.written(p.Target, p.Verb, scope)
		amount := p.Amount
		if negated { // more of no_B is less of B's vote
			amount = amount.negated()
		}
		step.Target, step.Amount = target, l.amount(amount, scope)
		if name := p.Amount.Ref.Name; p.Amount.Ref.Owner.Text == "" && hasReadOnlyPrefix(name.Text) {
			l.fail(name.Span, diag.Syntax, diag.Quote(name.Text)+" is a condition, not an amount", "")
		}
		return step
	}
	intent := &Intent{Verb: p.Verb, Who: world.Nobody, Name: p.Name.Text, Delay: p.Amount.Low}
	step.Intent = intent
	switch p.Verb {
	case Arrive, Leave, Kill:
		if _, _, known := scope.person(l.Schema, p.Name.Text); !known && p.Verb == Arrive && l.growCast(p.Name) {
			l.Schema.AddCharacter(world.NewCharacter(p.Name.Text), false)
		}
		step.Actor, intent.Who = l.person(p.Name, scope)
		return step
	case End, Cue:
		return step
	case Event, Action, Battle:
		step.Actor, intent.Who, _ = scope.person(l.Schema, bearerWord)
		if intent.Named = p.For.Text != ""; intent.Named {
			step.Actor, intent.Who = l.person(p.For, scope)
		}
	}
	name := p.Name
	if name.Text == "" {
		name.Span = p.Span
	}
	var fault *Fault
	if intent.Target, fault = scope.Find(p.Verb, name); fault != nil {
		l.Faults = append(l.Faults, *fault)
	}
	return step
}

func (l *Linker) amount(a ParsedAmount, scope *Scope) Amount {
	if a.IsNumber() {
		return Rolled(a.Low, Spread(a.Low, a.High))
	}
	o, negated := l.read(a.Ref, scope)
	if negated != a.Negate {
		return Amount{operand: o}.Negated()
	}
	return Amount{operand: o}
}

// read links a name that a rule reads. Only no_B is negated.
func (l *Linker) read(ref Ref, scope *Scope) (_ Operand, negated bool) {
	if ref.Owner.Text != "" {
		return l.stat(ref, scope), false
	}
	subject := ref.Name.After()
	actor, who, isPerson := scope.person(l.Schema, subject.Text)
	switch prefix, _, cut := strings.Cut(ref.Name.Text, "_"); {
	case !cut:
	case prefix == "has":
		actor, who = l.person(subject, scope)
		return FieldOf(l.Schema, actor, who, world.FieldPresent), false
	case prefix == "seen" && isPerson:
		return FieldOf(l.Schema, actor, who, world.FieldSeen), false
	case prefix == "seen":
		return l.mark(ref.Name, world.Seen, diag.UnknownCard, "card, event or character"), false
	case prefix == "done":
		return l.mark(ref.Name, world.Done, diag.UnknownObjective, "objective"), false
	case (prefix == "yes" || prefix == "no") && isPerson:
		return FieldOf(l.Schema, actor, who, world.FieldVote), prefix == "no"
	}
	return l.variable(ref.Name.Text), false
}

// written links a name that an outcome changes.
func (l *Linker) written(ref Ref, verb Verb, scope *Scope) (_ Operand, negated bool) {
	if ref.Owner.Text != "" {
		return l.stat(ref, scope), false
	}
	name, subject := ref.Name.Text, ref.Name.After().Text
	var hint string
	switch _, _, isPerson := scope.person(l.Schema, subject); {
	case strings.HasPrefix(name, "has_"):
		hint = fmt.Sprintf("to move a character write add_%s or del_%s; for a flag choose another name", subject, subject)
	case hasReadOnlyPrefix(name):
		hint = "the game keeps track of that itself; for a flag choose another name"
	case isPerson && (strings.HasPrefix(name, "yes_") || strings.HasPrefix(name, "no_")):
		if verb == Add {
			return l.read(ref, scope)
		}
		hint = fmt.Sprintf("move the vote, as in %s+2, or set %s.vote; for a flag choose another name", name, subject)
	default:
		return l.variable(name), false
	}
	l.fail(ref.Name.Span, diag.ReadOnly, diag.Quote(name)+" cannot be set, since a condition would not read it back", hint)
	return Operand{}, false
}

func (l *Linker) variable(name string) Operand {
	if _, known := l.Schema.Named[name]; !known {
		l.own()
	}
	return Operand{Slot: l.Schema.Variable(name)}
}

func (l *Linker) stat(ref Ref, scope *Scope) Operand {
	actor, who := l.person(ref.Owner, scope)
	if _, known := l.Schema.ByName[ref.Name.Text]; !known && !l.growCast(ref.Name) {
		return Operand{}
	}
	return FieldOf(l.Schema, actor, who, l.Schema.Stat(ref.Name.Text))
}

func (l *Linker) mark(word Word, kind world.Kind, code diag.Code, what string) Operand {
	if slot := l.Schema.Named[word.Text]; l.Schema.Slots[slot].Kind == kind {
		return Operand{Slot: slot}
	}
	subject := word.After()
	l.fail(subject.Span, code, "no "+what+" is named "+diag.Quote(subject.Text), l.Suggest(subject.Text, func(yield func(string) bool) {
		for i := range l.Schema.Slots {
			if def := &l.Schema.Slots[i]; def.Kind == kind && !yield(def.MarkName()) {
				return
			}
		}
	}))
	return Operand{}
}

func (l *Linker) person(name Word, scope *Scope) (Actor, world.Who) {
	actor, who, known := scope.person(l.Schema, name.Text)
	if !known && slices.Contains(scope.Unfilled, name.Text) {
		l.fail(name.Span, diag.UnknownCharacter, "the role "+diag.Quote(name.Text)+" is not filled yet", "test it in its own <role>, or in a later one")
	} else if !known {
		hint := l.Suggest(name.Text, slices.Values(append([]string{bearerWord, heroWord}, scope.Roles...)))
		if hint == "" {
			hint = l.Suggest(name.Text, maps.Keys(l.Schema.ByID))
		}
		if hint == "" {
			hint = "add them to cast.csv"
		}
		l.fail(name.Span, diag.UnknownCharacter, "no character is named "+diag.Quote(name.Text), hint)
	}
	return actor, who
}

// person resolves the B of a term, to a part or else to a character.
func (s *Scope) person(schema *world.Schema, name string) (_ Actor, _ world.Who, known bool) {
	switch role := slices.Index(s.Roles, name); {
	case role >= 0:
		return FirstRole + Actor(role), world.Nobody, true
	case !IsBearerWord(name):
		who := schema.Find(name)
		return Fixed, who, who != world.Nobody
	case s.Bearer == Late:
		return Bearer, world.Nobody, true
	}
	return Fixed, s.Bearer, true
}

// growCast readies the schema for another character or stat, if there is room.
func (l *Linker) growCast(name Word) bool {
	if l.Schema.CastFull() {
		l.fail(name.Span, diag.TooLarge, fmt.Sprintf("characters times stats would pass the limit of %d", world.MaxCastSlots), "")
		return false
	}
	l.own()
	return true
}

func (l *Linker) own() {
	if l.Shared {
		l.Schema, l.Shared = l.Schema.Clone(), false
	}
}

// Suggest is diag.DidYouMean, while the budget lasts.
func (l *Linker) Suggest(name string, candidates iter.Seq[string]) string {
	return l.Speller.Suggest(name, candidates, len(l.Schema.Slots))
}

// Unknown returns the fault of an outcome that names what does not exist.
func (l *Linker) Unknown(code diag.Code, what string, name Word, candidates iter.Seq[string]) *Fault {
	fault := &Fault{name.Span, code, "no " + what + " is named " + diag.Quote(name.Text), l.Suggest(name.Text, candidates)}
	if gap := strings.IndexFunc(name.Text, text.IsBlank); gap >= 0 && fault.Hint == "" {
		fault.Code, fault.Hint = diag.MissingAnd, `is an "and" missing before `+diag.Quote(text.Trim(name.Text[gap:]))+"?"
	}
	return fault
}

func (l *Linker) fail(at Span, code diag.Code, message, hint string) {
	l.Faults = append(l.Faults, Fault{at, code, message, hint})
}
