package rule

import (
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

// Placeholder is the meaning of a <name> in a text.
type Placeholder struct {
	Shows Shows
	Value Operand // the number; for the monarch, the dynasty
	Actor Actor   // whose name or title, unless that is Who
	Who   world.Who
}

// FindPlaceholder returns what a folded name means in a text whose event has these roles.
func FindPlaceholder(s *world.Schema, roles []string, name string) (p Placeholder, known bool) {
	if name == "monarch" {
		return Placeholder{Shows: ShowsMonarch, Value: Operand{Slot: world.Dynasty}}, true
	}
	owner, field, dotted := strings.Cut(name, ".")
	scope := Scope{Bearer: Late, Roles: roles}
	p.Actor, p.Who, known = scope.person(s, owner)
	switch {
	case !known:
		p.Value.Slot, known = s.FindVariable(name)
	case !dotted || field == "name":
		p.Shows = ShowsName
	case field == "title":
		p.Shows = ShowsTitle
	default:
		var stat world.Field
		stat, known = s.ByName[field]
		p.Value = fieldOf(s, p.Actor, p.Who, stat)
	}
	return p, known
}

// Remark is a reply as its author wrote it, and the values that it shows.
type Remark struct {
	text.Message
	Roles []string
	Reads []Operand
}

// Link finds the values that the remark shows. The schema must be complete.
func (r *Remark) Link(s *world.Schema) {
	known := map[Operand]bool{{}: true}
	text.Fill(r.Source, func(name string) (string, bool) {
		if p, found := FindPlaceholder(s, r.Roles, name); found && !known[p.Value] {
			known[p.Value] = true
			r.Reads = append(r.Reads, p.Value)
		}
		return "", false
	})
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
