package rule

import (
	"iter"
	"strings"

	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Shows says what a placeholder is replaced by.
type Shows uint8

const (
	ShowsNumber Shows = iota
	ShowsMonarch
	ShowsName
	ShowsTitle
)

// Explain says what it is to a translator.
func (s Shows) Explain() string {
	return [...]string{
		ShowsNumber: "a number", ShowsMonarch: "the ruler's name",
		ShowsName: "a character's name", ShowsTitle: "a character's title",
	}[s]
}

// Placeholder is the meaning of a <name> in a text.
type Placeholder struct {
	Shows Shows
	Value Operand // the number; for the monarch, the dynasty
	Actor Actor   // whose name or title, unless that is Who
	Who   world.Who
}

// BuiltInPlaceholders are those that mean the same in every game.
var BuiltInPlaceholders = map[string]Placeholder{
	"monarch": {Shows: ShowsMonarch, Value: Operand{Slot: world.Dynasty}},
}

// CharacterTexts are what may follow a character and a dot, besides a stat.
var CharacterTexts = map[string]Shows{"name": ShowsName, "title": ShowsTitle}

// Placeholders yields those of a template that mean something, with their meanings.
func Placeholders(s *world.Schema, roles []string, t text.Template) iter.Seq2[text.Node, Placeholder] {
	return func(yield func(text.Node, Placeholder) bool) {
		for n := range t.Placeholders() {
			if p, known := FindPlaceholder(s, roles, n.Name); known && !yield(n, p) {
				return
			}
		}
	}
}

// FindPlaceholder returns what a folded name means in a text whose event has these roles.
func FindPlaceholder(s *world.Schema, roles []string, name string) (p Placeholder, known bool) {
	if p, known = BuiltInPlaceholders[name]; known {
		return p, true
	}
	owner, field, dotted := strings.Cut(name, ".")
	scope := Scope{Bearer: Late, Roles: roles}
	p.Actor, p.Who, known = scope.person(s, owner)
	switch shows, isText := CharacterTexts[field]; {
	case !known:
		p.Value.Slot, known = s.FindVariable(name)
	case !dotted:
		p.Shows = ShowsName
	case isText:
		p.Shows = shows
	default:
		var stat world.Field
		stat, known = s.ByName[field]
		p.Value = FieldOf(s, p.Actor, p.Who, stat)
	}
	return p, known
}

// Remark is a reply as its author wrote it, and the values that it shows.
type Remark struct {
	text.Message
	Roles []string
	Reads []Operand
}

// Link finds the values that the remark's template shows. The schema must be complete.
func (r *Remark) Link(s *world.Schema, t text.Template) {
	known := map[Operand]bool{{}: true}
	for _, p := range Placeholders(s, r.Roles, t) {
		if !known[p.Value] {
			known[p.Value], r.Reads = true, append(r.Reads, p.Value)
		}
	}
}

// Reply is a remark at the moment that it was made. It keeps numbers, not
// text, so that making one allocates nothing and it can be shown in any language.
type Reply struct {
	Remark *Remark // nil when there is no reply
	Actors Actors
	Values []Reading
}

// Reading is what a slot held.
type Reading struct {
	Slot  world.Slot
	Value int32
}

// Make replaces the reply with remark, which may be nil, as the world stands now.
func (r *Reply) Make(remark *Remark, w *world.State, actors Actors) {
	r.Remark = remark
	if remark == nil {
		return
	}
	r.Actors, r.Values = append(r.Actors[:0], actors...), r.Values[:0]
	for _, o := range remark.Reads {
		slot := o.Locate(w.Schema, actors)
		r.Values = append(r.Values, Reading{slot, w.Values[slot]})
	}
}
