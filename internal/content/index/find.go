package index

import (
	"maps"
	"slices"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Of lists every name in the files of a game that is not Broken, but for its tests and catalogues.
// Renaming keeps their order.
func Of(p *compile.Project) (all Uses) {
	Each(p, nil, func(u Use) { all = append(all, u) })
	return all
}

// Each is Of for those who keep only a few. Given some folded words, it may pass over what is written without any.
func Each(p *compile.Project, words []string, visit func(Use)) {
	f := finder{Project: p, schema: p.Content.Schema, words: words, visit: visit}
	for _, kind := range slices.Sorted(maps.Keys(p.Names)) {
		for _, node := range p.Names[kind] {
			if kind == alias.Value {
				f.inValueKey(node)
			} else {
				f.name(kind, node)
			}
		}
	}
	f.inDeclarations()
	f.inTables()
	f.inRules()
	for t := range p.Texts() {
		if f.isWanted(t.Source) && p.Content.Texts.Of(t.Source, t.Roles) != nil {
			f.uses.Text(f.schema, t.Roles, t.Node().Spans()...)
			f.handOver()
		}
	}
	f.handOver()
}

type finder struct {
	*compile.Project
	schema *world.Schema
	uses   Uses // that are not yet handed over
	words  []string
	memory alias.Memory
	visit  func(Use)
}

func (f *finder) isWanted(written string) bool {
	// How other letters fold depends on their neighbours. A span or a key has no Code to look in.
	isOther := func(r rune) bool { return r > unicode.MaxASCII }
	if f.words == nil || written == "" || strings.ContainsFunc(written, isOther) {
		return true
	}
	written = strings.ToLower(written)
	return slices.ContainsFunc(f.words, func(word string) bool { return strings.Contains(written, word) })
}

func (f *finder) reader(roles []string) alias.Reader {
	r := Reader(f.schema, roles)
	r.Memory = &f.memory
	return r
}

func (f *finder) handOver() {
	for _, u := range f.uses {
		f.visit(u)
	}
	f.uses = f.uses[:0]
}

func (f *finder) code(context Context, in input.Node, find func(string) []alias.Use) {
	if !f.isWanted(in.Code()) {
		return
	}
	for _, span := range in.Spans() {
		f.uses.Code(context, span, find)
	}
	f.handOver()
}

// name also looks into lists and objects, which the arguments of a team's own effect are.
func (f *finder) name(kind alias.Kind, in input.Node) {
	f.code(Alone, in, oneName(kind))
	if value, is := in.Of.(source.JSON); is {
		items, _ := value.Items()
		members, _ := value.Members()
		for _, m := range members {
			items = append(items, m.Value)
		}
		for _, item := range items {
			f.name(kind, input.NodeOf(item))
		}
	}
}

// nameColumns lists the columns that hold one name.
var nameColumns = [input.Kinds]struct {
	kind     alias.Kind
	headings []string
}{
	input.Cards: {alias.Card, []string{"card", "id"}}, input.Cast: {alias.Character, []string{"id"}},
	input.Effects: {alias.Variable, []string{"tag"}}, input.Objectives: {alias.Objective, []string{"name", "parent"}},
}

func (f *finder) inTables() {
	for kind, records := range f.Input.Records {
		for _, col := range f.Input.Others[kind] {
			f.inHeading(col.Sheet, col)
		}
		for _, r := range records {
			for _, heading := range nameColumns[kind].headings {
				if cell := r.Field(heading); cell.Text != "_" {
					f.name(nameColumns[kind].kind, input.NodeOf(cell))
				}
			}
			switch r.Kind {
			case input.Cards:
				f.code(Alone, input.NodeOf(r.Field("bearer")), Reader(f.schema, nil).Bearer)
			case input.Cast:
				f.code(Alone, input.NodeOf(r.Field("traits")), traitsIn)
				f.inWordStats(r)
			}
		}
	}
}

func traitsIn(code string) []alias.Use { return Words(alias.Stat, code, compile.Traits(code)) }

// inHeading finds the pillar or the stat that heads a column, also where the header stands again further down.
func (f *finder) inHeading(s *input.Sheet, col input.Field) {
	kind, name := alias.Variable, col.Heading
	if s.Kind == input.Cards {
		name, _ = input.PillarOfColumn(col.Heading)
	}
	known := slices.ContainsFunc(f.schema.Pillars, func(p world.PillarDef) bool { return p.Name == name })
	if s.Kind == input.Cast {
		_, known = f.schema.ByName[name]
		kind = alias.Stat
	}
	if !known || s.Kind >= input.Objectives {
		return
	}
	for _, header := range append([]source.Row{s.Header}, s.RepeatedHeaders...) {
		if cell := header.At(int(col.Column)); source.Heading(cell.Text) == col.Heading {
			part := rule.Span{End: len(cell.Code())}
			if name != col.Heading {
				part.Start = input.PillarStart(cell.Code())
			}
			f.uses = append(f.uses, Use{kind, name, Alone, s.Span(cell), part})
		}
	}
}

func (f *finder) inRules() {
	for _, written := range f.Conditions {
		if written.IsTrait() {
			f.code(InCondition, written.Node(), oneName(alias.Stat))
		} else {
			f.code(InCondition, written.Node(), f.reader(written.Roles).Conditions)
		}
	}
	for _, written := range f.Outcomes {
		f.code(InOutcome, written.Node(), f.reader(written.Roles).Outcomes)
	}
	for _, written := range f.Amounts {
		f.code(InAmount, written.Node(), f.reader(written.Roles).Amounts)
	}
}
