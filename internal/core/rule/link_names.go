package rule

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

const minusHint = "to subtract, put spaces around the minus"

// mostNamesTried keeps many errors in a game with a vast cast quick to report.
const mostNamesTried = 200

// person is the B of a term: whoever plays a part, whomever a variable holds, or else one character.
type person struct {
	actor  Actor
	holder world.Slot
	who    world.Who
}

// amount returns who the person is, as a variable would store them.
func (p person) amount(name string) Amount {
	switch {
	case p.holder != world.Nothing:
		return Amount{operand: Operand{Slot: p.holder}}
	case p.actor != Fixed:
		return Amount{node: &node{kind: playing, actor: p.actor, label: name}}
	}
	return Number(world.StoredWho(p.who))
}

// place is what a name reads or changes.
type place struct {
	Operand // with a holder, its slot is a world.Field
	world.Form
	holder  world.Slot // the variable that holds the character whose field it is
	negated bool       // it is no_B
}

func (l *Linker) fieldOf(p person, field world.Field) place {
	at := place{Operand: Operand{Slot: world.Slot(field)}, Form: l.Schema.Forms[field], holder: p.holder}
	if p.holder == world.Nothing {
		at.Operand = FieldOf(l.Schema, p.actor, p.who, field)
	}
	return at
}

// read links a name that a rule reads.
func (l *Linker) read(ref Ref, scope *Scope) value {
	at := l.place(ref, scope)
	stored := Amount{operand: at.Operand}
	if at.holder != world.Nothing {
		holder := Amount{operand: Operand{Slot: at.holder}}
		columns := []column{l.column(world.Field(at.Slot))}
		stored = Amount{node: &node{kind: held, parts: []Amount{holder}, columns: columns}}
	}
	if at.negated {
		stored = stored.Negated()
	}
	return storedAs(stored, at.Form)
}

func (l *Linker) place(ref Ref, scope *Scope) place {
	if ref.Owner.Text != "" {
		return l.stat(ref, scope)
	}
	prefix, _, cut := strings.Cut(ref.Name.Text, "_")
	if !cut {
		return l.variable(ref.Name)
	}
	subject := ref.Name.After()
	switch who, isPerson := l.findPerson(subject.Text, scope); {
	case prefix == "has":
		return l.fieldOf(l.person(subject, scope), world.FieldPresent)
	case prefix == "seen" && isPerson:
		return l.fieldOf(who, world.FieldSeen)
	case prefix == "seen":
		return l.mark(ref.Name, world.Seen, diag.UnknownCard, "card, event or character")
	case prefix == "done":
		return l.mark(ref.Name, world.Done, diag.UnknownObjective, "objective")
	case isVote(ref.Name.Text) && isPerson:
		vote := l.fieldOf(who, world.FieldVote)
		vote.negated = prefix == "no"
		return vote
	}
	return l.variable(ref.Name)
}

// written links a name that an outcome changes.
func (l *Linker) written(ref Ref, verb Verb, scope *Scope) place {
	name, subject := ref.Name.Text, ref.Name.After().Text
	var hint string
	switch _, isPerson := l.findPerson(subject, scope); {
	case ref.Owner.Text != "":
		return l.stat(ref, scope)
	case strings.HasPrefix(name, "has_"):
		hint = fmt.Sprintf("to move a character write add_%s or del_%s; for a flag choose another name", subject,
			subject)
	case hasReadOnlyPrefix(name):
		hint = "the game keeps track of that itself; for a flag choose another name"
	case isPerson && isVote(name) && verb != Add:
		hint = fmt.Sprintf("move the vote, as in %s+2, or set %s.vote; for a flag choose another name", name, subject)
	default:
		return l.place(ref, scope)
	}
	l.fail(ref.Name.Span, diag.ReadOnly, diag.Quote(name)+" cannot be set, since a condition would not read it back",
		hint)
	return place{}
}

func (l *Linker) variable(name Word) place {
	if _, known := l.Schema.Named[name.Text]; !known {
		if strings.Contains(name.Text, "-") {
			l.fail(name.Span, diag.BadValue, name.Text+" is a character, not a number",
				"name a stat, as in "+name.Text+".vote; "+minusHint)
			return place{}
		}
		if l.Closed {
			l.unknownVariable(name)
			return place{}
		}
		l.own()
	}
	slot := l.Schema.Variable(name.Text)
	return place{Operand: Operand{Slot: slot}, Form: l.Schema.Slots[slot].Form}
}

func (l *Linker) unknownVariable(name Word) {
	hint := l.Suggest(name.Text, func(yield func(string) bool) {
		for i := range l.Schema.Slots {
			if def := &l.Schema.Slots[i]; (def.Kind == world.Variable || def.Kind == world.Pillar) && !yield(def.Name) {
				return
			}
		}
	})
	l.fail(name.Span, diag.BadName, "no variable is named "+diag.Quote(name.Text), hint)
}

func (l *Linker) stat(ref Ref, scope *Scope) place {
	if _, isPerson := l.findPerson(ref.Owner.Text, scope); ref.Owner.Text == world.HealthOwner && !isPerson {
		return l.health(ref)
	}
	who := l.person(ref.Owner, scope)
	switch _, known := l.Schema.ByName[ref.Name.Text]; {
	case known:
	case l.Closed:
		l.fail(ref.Name.Span, diag.BadName, "no stat is named "+diag.Quote(ref.Name.Text),
			l.Suggest(ref.Name.Text, maps.Keys(l.Schema.ByName)))
		return place{}
	case !l.growCast(ref.Name):
		return place{}
	}
	return l.fieldOf(who, l.Schema.Stat(ref.Name.Text))
}

// health links battle.health or battle.max_health.
func (l *Linker) health(ref Ref) place {
	name, at := ref.String(), Span{ref.Owner.Start, ref.Name.End}
	switch slot, isKept := l.Schema.FindVariable(name); {
	case isKept:
		return place{Operand: Operand{Slot: slot}}
	case name == world.HealthName || name == world.MaxHealthName:
		l.fail(at, diag.BadName, "there is no "+name+", since every fight starts at full health",
			"to carry it from fight to fight, write keep_health = true under [battle]")
	default:
		l.fail(at, diag.BadName, "no variable is named "+diag.Quote(name),
			"a story can read "+world.HealthName+" and "+world.MaxHealthName)
	}
	return place{}
}

func (l *Linker) mark(word Word, kind world.Kind, code diag.Code, what string) place {
	if slot := l.Schema.Named[word.Text]; l.Schema.Slots[slot].Kind == kind {
		return place{Operand: Operand{Slot: slot}}
	}
	l.unknownMark(word.After(), kind, code, what)
	return place{}
}

func (l *Linker) unknownMark(name Word, kind world.Kind, code diag.Code, what string) {
	hint := l.Suggest(name.Text, func(yield func(string) bool) {
		for i := range l.Schema.Slots {
			if def := &l.Schema.Slots[i]; def.Kind == kind && !yield(def.MarkName()) {
				return
			}
		}
	})
	if hint == "" && strings.Contains(name.Text, "-") {
		hint = minusHint
	}
	l.fail(name.Span, code, "no "+what+" is named "+diag.Quote(name.Text), hint)
}

// character links a character who stands as a value.
func (l *Linker) character(name Word, scope *Scope) value {
	who, known := l.findPerson(name.Text, scope)
	if !known && name.Text != world.NobodyWord {
		who = l.person(name, scope)
	}
	return value{Amount: who.amount(name.Text), Form: world.Form{Type: world.Person}}
}

func (l *Linker) person(name Word, scope *Scope) person {
	who, known := l.findPerson(name.Text, scope)
	if known {
		return who
	}
	if slices.Contains(scope.Unfilled, name.Text) {
		l.fail(name.Span, diag.UnknownCharacter, "the role "+diag.Quote(name.Text)+" is not filled yet",
			"test it in its own <role>, or in a later one")
		return who
	}
	parts := append([]string{bearerWord, heroWord}, scope.Roles...)
	for _, slot := range l.Schema.Persons {
		parts = append(parts, l.Schema.Slots[slot].Name)
	}
	hint := l.Suggest(name.Text, slices.Values(parts))
	if name.Text == CountedWord {
		hint = `"it" stands for each character only in a count, as in count(it.brave)`
	}
	if hint == "" {
		hint = cmp.Or(l.Suggest(name.Text, maps.Keys(l.Schema.ByID)), l.adviceOnPerson(name.Text))
	}
	if hint == "" && strings.Contains(name.Text, "-") {
		hint = "add them to cast.csv; " + minusHint
	} else if hint == "" {
		hint = "add them to cast.csv"
	}
	l.fail(name.Span, diag.UnknownCharacter, "no character is named "+diag.Quote(name.Text), hint)
	return who
}

// adviceOnPerson says what to write for a word that is no id, and no slip of one.
func (l *Linker) adviceOnPerson(word string) string {
	switch word {
	case "none", "noone", "null":
		return "for no character, write " + world.NobodyWord
	case "everyone", "everybody", "all":
		return "a term is about one character: write one for each, or count(it.brave) to test them all"
	}
	if len(l.Schema.Cast) > mostNamesTried {
		return ""
	}
	for i := range l.Schema.Cast {
		if c := &l.Schema.Cast[i]; text.Fold(c.Name.Source) == word {
			return "a rule names a character by their id: " + c.ID
		}
	}
	return ""
}

func (l *Linker) findPerson(name string, scope *Scope) (p person, known bool) {
	if p.actor, p.who, known = scope.person(l.Schema, name); known {
		return p, true
	}
	if slot, holds := l.Schema.PersonVariable(name); holds {
		p.holder = slot
	}
	return p, p.holder != world.Nothing
}

// person resolves a name to a part, or else to a character. Of two parts with one name it takes the later.
func (s *Scope) person(schema *world.Schema, name string) (_ Actor, _ world.Who, known bool) {
	for role, its := range slices.Backward(s.Roles) {
		if its == name {
			return FirstRole + Actor(role), world.Nobody, true
		}
	}
	switch {
	case !IsBearerWord(name):
		who := schema.Find(name)
		return Fixed, who, who != world.Nobody
	case s.Bearer == Late:
		return Bearer, world.Nobody, true
	}
	return Fixed, s.Bearer, true
}
