package rule

import (
	"fmt"
	"iter"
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
	// Closed makes a fault of a variable or a stat that the schema lacks, as a text needs. Otherwise it is added.
	Closed bool
	// Content has the names that times, since, last and cards take.
	Content Content
	// Recall gives a Shared linker the present value of a tally that the game does not keep, if that can be known.
	Recall func(world.Tally) (now int32, known bool)
	Faults []Fault

	Speller diag.Speller
	cloned  bool
}

// Content is what a linker needs of a game beside its schema.
type Content interface {
	// Find is Scope.Find, for any place in the game.
	Find(l *Linker, verb Verb, name Word) (int32, *Fault)
	// Plays reports whether a card has that name or id, and whether an event has that name.
	Plays(name string) (isCard, isEvent bool)
	// IsOnlyTag reports whether a name is a tag of battle cards, and the id of none.
	IsOnlyTag(name string) bool
}

// Parser returns the parser of the rules that are to be linked in a scope.
func (l *Linker) Parser(scope *Scope) Parser { return Parser{l.Schema, scope.Roles} }

// Condition links a parsed condition.
func (l *Linker) Condition(parsed ParsedCondition, scope *Scope) Condition {
	return lists.Map(parsed, func(group []ParsedTerm) Group { return l.Terms(group, scope) })
}

// Terms links the terms of one group.
func (l *Linker) Terms(parsed []ParsedTerm, scope *Scope) []Term {
	terms := make([]Term, len(parsed))
	for i := range parsed {
		terms[i] = Term{l.test(&parsed[i], scope), parsed[i].Source}
	}
	return terms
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
	if l.Shared && !l.cloned {
		l.Schema, l.cloned = l.Schema.Clone(), true
	}
}

// Suggest is diag.DidYouMean, while the budget lasts.
func (l *Linker) Suggest(name string, candidates iter.Seq[string]) string {
	return l.Speller.Suggest(name, candidates, len(l.Schema.Slots))
}

// Unknown returns the fault of an outcome that names what does not exist.
func (l *Linker) Unknown(code diag.Code, what string, name Word, candidates iter.Seq[string]) *Fault {
	fault := &Fault{name.Span, code, "no " + what + " is named " + diag.Quote(name.Text), l.Suggest(name.Text, candidates)}
	if code == diag.UnknownEvent && fault.Hint == "" && meansLater(name.Text) {
		fault.Hint = "to postpone it, write a whole number of turns, as in event:name after 2"
	}
	if gap := strings.IndexFunc(name.Text, text.IsBlank); gap >= 0 && fault.Hint == "" {
		fault.Code, fault.Hint = diag.MissingAnd, `is an "and" missing before `+diag.Quote(text.Trim(name.Text[gap:]))+"?"
	}
	return fault
}

func meansLater(name string) bool {
	return strings.Contains(name+" ", " "+afterWord+" ") || strings.Contains(name, " in ")
}

func (l *Linker) fail(at Span, code diag.Code, message, hint string) {
	l.Faults = append(l.Faults, Fault{at, code, message, hint})
}
