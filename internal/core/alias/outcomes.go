package alias

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/world"
)

// OfOutcomes returns an author's outcomes with the names as they have become in a schema.
func (h History) OfOutcomes(code string, schema *world.Schema) string {
	for i, r := range h {
		// Nothing says who was in the cast by then, but while the miller is, no variable can be named yes_miller.
		reader := Reader{IsCharacter: func(id string) bool { return r.Kind == Character && id == r.From }}
		uses := reader.Outcomes(code)
		slices.SortFunc(uses, func(a, b Use) int { return a.Start - b.Start })
		past := past{schema, h[i:], code}
		for at, use := range slices.Backward(uses) {
			if now := past.rename(use, uses[:at]); now != use.Text {
				code = code[:use.Start] + now + code[use.End:]
			}
		}
	}
	return code
}

// past tells what the names in an old rule stood for, by what they are in today's schema.
type past struct {
	schema *world.Schema
	since  History // the first is the one to apply
	code   string
}

func (p past) typeOf(kind Kind, name string) world.Type {
	if kind == Stat {
		return p.schema.Forms[p.schema.ByName[p.since.Of(Stat, name)]].Type
	}
	return p.schema.Slots[p.schema.Named[p.since.Of(Variable, name)]].Type
}

func (p past) rename(use Use, earlier []Use) string {
	r := p.since[0]
	if use.Kind&(Character|Variable) != 0 && p.typeOf(Variable, use.Text) == world.Person {
		return r.Of(Variable, use.Text)
	}
	if use.Kind == Variable && len(earlier) > 0 {
		subject := earlier[len(earlier)-1]
		sign := strings.TrimSpace(p.code[min(subject.End, use.Start):use.Start])
		switch holds := p.typeOf(subject.Kind, subject.Text); {
		case sign != "=" && sign != "==" && sign != "!=":
		case holds == world.Person:
			return r.Of(Character, use.Text)
		case holds == world.NamedValue && p.typeOf(Variable, use.Text) != world.NamedValue:
			return r.OfValue(subject.Text, use.Text)
		}
	}
	return r.Of(use.Kind, use.Text)
}
