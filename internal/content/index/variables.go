package index

import (
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Value adds a span that is all of what a variable or a stat holds, if that is a named value or a character.
func (u *Uses) Value(schema *world.Schema, of string, in source.Span) { u.value(Alone, schema, of, in) }

func (u *Uses) value(context Context, schema *world.Schema, of string, in source.Span) {
	if _, isPerson := schema.PersonVariable(of); isPerson {
		if source.Name(in.Text()) != world.NobodyWord {
			u.Code(context, in, oneName(alias.Character))
		}
		return
	}
	if slices.ContainsFunc(schema.ValueLists, func(list world.ValueList) bool { return list.Of == of }) {
		u.Code(context, in, func(code string) []alias.Use {
			found := oneName(alias.Value)(code)
			if found[0].Text != "" {
				found[0].Text = of + "=" + compile.ValueName(found[0].Text)
			}
			return found
		})
	}
}

// inDeclarations finds the names under [variables]: of each variable, of its values, and of what it starts as.
func (f *finder) inDeclarations() {
	declared := f.StartingValues()
	for _, slot := range slices.Sorted(maps.Keys(declared)) {
		name, setting := f.schema.Slots[slot].Name, declared[slot].Of.(source.Setting)
		for _, key := range setting.Keys() {
			f.uses.Name(alias.Variable, key)
		}
		fields, _ := setting.Fields()
		for _, field := range fields {
			for _, span := range valuesIn(field) {
				f.uses.Value(f.schema, name, span)
			}
		}
	}
}

// valuesIn returns what may be values in one setting of a declaration.
func valuesIn(field source.Setting) []source.Span {
	named, isTable := field.Fields()
	switch key := source.Name(field.Key); {
	case key == "values" && isTable:
		return slices.Concat(lists.Map(named, source.Setting.Keys)...)
	case key == "values", key == "start":
		return lists.Map(field.OneOrMore(), source.Setting.Span)
	}
	return nil
}

// inValueKey finds the named value or the character in a target's key, such as "job:smith".
// It is spelt there as a condition would spell it.
func (f *finder) inValueKey(key input.Node) {
	for _, span := range key.Spans() {
		of, _, _ := strings.Cut(span.Text(), ":")
		f.uses.value(InCondition, f.schema, source.Name(of), span.Within(len(of)+1, len(span.Text())))
	}
}

// inWordStats finds the named values in a row of the cast.
func (f *finder) inWordStats(r input.Record) {
	for _, col := range r.Others {
		if field, isStat := f.schema.ByName[col.Heading]; isStat && f.schema.Forms[field].Type == world.NamedValue {
			for _, span := range input.NodeOf(r.Field(col.Heading)).Spans() {
				f.uses.Value(f.schema, col.Heading, span)
			}
		}
	}
}
