package rule

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/world"
)

// named reads an amount that starts with a name: a variable, a stat or a call.
func (s *scanner) named() ParsedAmount {
	if s.atHyphenatedID() {
		return ParsedAmount{Ref: s.ref(isIDLetter)}
	}
	ref := s.ref(isNameLetter)
	if _, isFunction := functions[ref.Name.Text]; ref.Owner.Text == "" && s.next() == '(' &&
		(isFunction || s.at == ref.Name.End) {
		return s.call(ref.Name)
	}
	return ParsedAmount{Ref: ref}
}

// ref reads `x` or `B.stat`.
func (s *scanner) ref(letter func(rune) bool) Ref {
	ref := Ref{Name: s.name(letter), Counted: s.counts > 0}
	if s.accept(".") {
		ref.Owner, ref.Name = ref.Name, s.name(isNameLetter)
	}
	if ref.Owner.Text == "" && ref.Name.Text == CountedWord && ref.Counted {
		ref.Kind = CharacterRef
	}
	return ref
}

// atHyphenatedID reports whether the hyphens in the word that comes next belong to a name. Otherwise they subtract.
func (s *scanner) atHyphenatedID() bool {
	look := s.ahead()
	if look.take(isNameLetter); look.next() != '-' || look.at == s.at {
		return false
	}
	look.at = s.at
	id := look.word(isIDLetter).Text
	_, voter, _ := strings.Cut(id, "_")
	if hasReadOnlyPrefix(id) || s.isPerson(id) && !isDigits(strings.ReplaceAll(id, "-", "")) ||
		isVote(id) && s.isPerson(voter) {
		return true
	}
	if !look.accept(".") || isDigits(look.word(isNameLetter).Text) {
		return false
	}
	// Before a stat, it starts with a variable, or ends with a character, or else the whole is a misspelt one.
	if first, _, _ := strings.Cut(id, "-"); s.isVariable(first) {
		return false
	}
	for rest, more := id, true; more; _, rest, more = strings.Cut(rest, "-") {
		if s.isPerson(rest) {
			return false
		}
	}
	return true
}

func isVote(name string) bool {
	return strings.HasPrefix(name, "yes_") || strings.HasPrefix(name, "no_")
}

func (s *scanner) isPart(name string) bool {
	return IsBearerWord(name) || slices.Contains(s.Roles, name) || name == CountedWord && s.counts > 0
}

// isPerson reports whether a name can be the B of a term.
func (s *scanner) isPerson(name string) bool {
	return s.isPart(name) || s.Schema != nil && s.Schema.Find(name) != world.Nobody ||
		s.formOf(Ref{Name: Word{Text: name}}).Type == world.Person
}

func (s *scanner) isVariable(name string) bool {
	if s.Schema == nil {
		return false
	}
	_, is := s.Schema.FindVariable(name)
	return is
}

// formOf returns what a variable or a stat is declared to hold.
func (s *scanner) formOf(ref Ref) world.Form {
	if s.Schema == nil {
		return world.Form{}
	} else if ref.Owner.Text == "" {
		return s.Schema.Slots[s.Schema.Named[ref.Name.Text]].Form
	} else if field, known := s.Schema.ByName[ref.Name.Text]; known {
		return s.Schema.Forms[field]
	}
	return world.Form{}
}

// findLiteral marks the side of an = or a != that is a named value or a character, and no variable.
func (s *scanner) findLiteral(left, right *ParsedAmount) {
	if !left.isRef() || !right.isRef() {
		return
	}
	a, b := left.Ref.Name.Text, right.Ref.Name.Text
	switch {
	case s.formOf(left.Ref).Type != world.Number:
		s.asLiteralOf(left.Ref, right)
	case s.isValueOf(right.Ref, *left) || s.formOf(right.Ref).Type == world.Person && left.isName() && s.isPerson(a):
		s.asLiteralOf(right.Ref, left)
	case !left.isName() || !right.isName():
	case left.Ref.Kind == CharacterRef, right.Ref.Kind == CharacterRef,
		(s.isPart(a) && (s.isPerson(b) || b == world.NobodyWord) || s.isPerson(a) && s.isPart(b)) &&
			!s.isVariable(a) && !s.isVariable(b):
		left.Ref.Kind, right.Ref.Kind = CharacterRef, CharacterRef
	}
}

// isValueOf reports whether an amount is one of the named values of a variable or a stat.
func (s *scanner) isValueOf(holder Ref, a ParsedAmount) bool {
	form := s.formOf(holder)
	if form.Type != world.NamedValue || !a.isName() {
		return false
	}
	_, is := s.Schema.FindValue(form, a.Ref.Name.Text)
	return is
}

// asLiteralOf marks a word as a value of what it is stored in or compared with, unless it is a variable of that kind.
func (s *scanner) asLiteralOf(holder Ref, a *ParsedAmount) {
	if !a.isName() {
		return
	}
	switch kind, own := s.formOf(holder).Type, s.formOf(a.Ref).Type; {
	case kind == world.NamedValue && (own != kind || s.isValueOf(holder, *a)):
		a.Ref.Kind, a.Ref.Of, a.Ref.OfStat = ValueRef, holder.Name.Text, holder.Owner.Text != ""
	case kind == world.Person && (own == world.Number || s.isPart(a.Ref.Name.Text)):
		a.Ref.Kind = CharacterRef
	}
}
