package studio

import (
	"cmp"

	"github.com/cardloom/cardloom/internal/core/world"
)

// form is what a variable or a stat can hold, so that the panel offers no more.
type form struct {
	Decimals int     `json:"decimals"`
	Min      float64 `json:"min"`
	Max      float64 `json:"max"`
	// Names is set if it holds a named value or a character. None is the one of them that no rule spells.
	Names []string `json:"names,omitempty"`
	None  string   `json:"none,omitempty"`
}

// formsOf returns those of the variables by name, and of the stats by a dot and their name.
func formsOf(schema *world.Schema) map[string]form {
	forms := map[string]form{}
	for _, def := range schema.Slots {
		if unit := float64(def.Unit()); def.Kind == world.Variable || def.Kind == world.Pillar {
			number := form{Decimals: int(def.Decimals), Min: float64(def.Min) / unit, Max: float64(def.Max) / unit}
			forms[def.Name] = withNames(number, schema, def.Form)
		}
	}
	for field, stat := range schema.Fields {
		if schema.Forms[field].Type != world.Number {
			forms["."+stat] = withNames(form{}, schema, schema.Forms[field])
		}
	}
	return forms
}

func withNames(f form, schema *world.Schema, held world.Form) form {
	if f.Names = schema.ValueNames(held); held.Type != world.Number && schema.Spell(held, 0) == "" {
		f.None = noneOf(held)
		f.Names = append([]string{f.None}, f.Names...)
	}
	return f
}

func noneOf(held world.Form) string {
	if held.Type == world.Person {
		return world.NobodyWord
	}
	return "(empty)"
}

// spell returns a value as a fact has it, which is never "".
func spell(held world.Form, value world.Value) string { return cmp.Or(value.String(), noneOf(held)) }
