package compile

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Use is one place where a name is written.
type Use struct {
	// Kind is what the name can mean there. It is 0 in what only a team's Go code reads.
	Kind alias.Kind
	Name string

	in     source.Stretch
	span   rule.Span
	inText bool // the span is of the stretch's Text, and not of the Code of that
}

// Stretch returns the name as it is written.
func (u Use) Stretch() source.Stretch {
	if u.inText {
		return u.in.Within(u.span.Start, u.span.End)
	}
	return u.in.WithinCode(u.span.Start, u.span.End)
}

// Uses is a list of them, to which a tool may add those of files that are not compiled.
type Uses []Use

// Name adds a stretch that is one name.
func (u *Uses) Name(kind alias.Kind, in source.Stretch) {
	u.Code(in, func(code string) []alias.Mention { return []alias.Mention{mention(kind, code, 0, len(code))} })
}

// Code adds the names that find gives for the Code of a stretch.
func (u *Uses) Code(in source.Stretch, find func(code string) []alias.Mention) {
	u.add(in, find(source.Code(in.Text())), false)
}

// Text adds the names in the placeholders of a stretch.
func (u *Uses) Text(in source.Stretch, schema *world.Schema, roles []string) {
	u.add(in, alias.Placeholders(schema, roles, in.Text()), true)
}

func (u *Uses) add(in source.Stretch, mentions []alias.Mention, inText bool) {
	for _, m := range mentions {
		if m.Text != "" {
			*u = append(*u, Use{m.Kind, m.Text, in, m.Span, inText})
		}
	}
}

// mention returns the name that stands from start to end of some code, without the blanks around it.
func mention(kind alias.Kind, code string, start, end int) alias.Mention {
	name := text.Trim(code[start:end])
	start += strings.Index(code[start:end], name)
	return alias.Mention{Kind: kind, Word: rule.Word{Span: rule.Span{Start: start, End: start + len(name)}, Text: text.Fold(name)}}
}

// Reader returns what finds the names in a rule of this game, in an event with these roles.
func (p *Project) Reader(roles []string) alias.Reader {
	return alias.Reader{Roles: roles, IsCharacter: func(id string) bool { return p.Content.Schema.Find(id) != world.Nobody }}
}

// Uses lists every name in the files of a game that is not Broken, but for its tests and catalogues. Renaming keeps their order.
func (p *Project) Uses() Uses {
	f := useFinder{Project: p}
	f.inSettings()
	f.inTables()
	f.inEvents()
	f.inBattles()
	f.inRules()
	for t := range p.Texts() {
		if p.Content.Templates.Of(t.Source).Nodes != nil {
			for _, stretch := range t.Spot().stretches() {
				f.uses.Text(stretch, p.Content.Schema, t.Roles)
			}
		}
	}
	return f.uses
}

// stretches returns what a spot holds: one value, the runs of an element's text, or nothing.
func (s Spot) stretches() []source.Stretch {
	switch at := s.at.(type) {
	case field:
		if at.Text != "" {
			return []source.Stretch{at.Stretch(at.Cell)}
		}
	case attribute:
		if at.given {
			return []source.Stretch{at.Stretch()}
		}
	case value:
		if at.given && len(at.Literal()) > 0 {
			return []source.Stretch{at.Stretch()}
		}
	case *source.Element:
		return at.Runs()
	case source.Setting:
		return []source.Stretch{at.Stretch()}
	case settingRule:
		return []source.Stretch{at.Stretch()}
	}
	return nil
}

type useFinder struct {
	*Project
	uses Uses
}

func (f *useFinder) name(kind alias.Kind, at any) {
	for _, stretch := range (Spot{at: at}).stretches() {
		f.uses.Name(kind, stretch)
	}
}

func (f *useFinder) code(at any, find func(string) []alias.Mention) {
	for _, stretch := range (Spot{at: at}).stretches() {
		f.uses.Code(stretch, find)
	}
}

func (f *useFinder) inSettings() {
	for i, pillar := range f.Content.Schema.Pillars {
		if _, listed := f.c.manifest.sections[pillar.Name]; listed {
			f.name(alias.Variable, f.Pillar(i).Field("name").at)
		}
	}
	for _, s := range f.c.manifest.variables {
		f.uses.Name(alias.Variable, s.Keys()[0])
	}
	if character := f.c.battle.character; character.Key != "" {
		f.name(alias.BattleCharacter, character)
	}
	for _, s := range f.c.silences {
		if s.name != "" {
			f.name(alias.Any, s.named)
		}
	}
	f.inTargets()
	f.uses = append(f.uses, f.usesInTune...)
}

var targetKinds = map[target.Subject]alias.Kind{
	target.Cause: alias.Variable, target.Pillar: alias.Variable, target.Card: alias.Card, target.Epitaph: alias.Card, target.Event: alias.Event,
	target.Objective: alias.Objective, target.Encounter: alias.Encounter, target.BattleCard: alias.BattleCard,
}

func (f *useFinder) inTargets() {
	for _, t := range f.TargetNames {
		kind, isNamed := targetKinds[t.Subject]
		if !isNamed || t.Subject == target.Cause && t.Name == target.ByStory {
			continue
		}
		f.uses.Code(t.Written, func(code string) []alias.Mention {
			if t.Subject == target.Cause {
				code, _, _ = strings.Cut(code, ":")
			}
			return []alias.Mention{mention(kind, code, 0, len(code))}
		})
	}
}

// nameColumns lists the columns that hold one name.
var nameColumns = [tableKinds]struct {
	kind     alias.Kind
	headings []string
}{
	cardTable: {alias.Card, []string{"card", "id"}}, castTable: {alias.Character, []string{"id"}},
	effectTable: {alias.Variable, []string{"tag"}}, objectiveTable: {alias.Objective, []string{"name", "parent"}},
}

func (f *useFinder) inTables() {
	for kind, records := range f.c.records {
		sheets := sheetsOf(records)
		if tableKind(kind) == cardTable {
			sheets = f.c.sheets // also those with no rows yet
		}
		for _, s := range sheets {
			for _, col := range s.others {
				f.inHeading(s, col)
			}
		}
		for _, r := range records {
			for _, heading := range nameColumns[kind].headings {
				if cell := r.field(heading); cell.Text != "_" {
					f.name(nameColumns[kind].kind, cell)
				}
			}
			switch r.kind {
			case cardTable:
				f.code(r.field("bearer"), f.Reader(nil).Bearer)
			case castTable:
				f.code(r.field("traits"), traitsIn)
			}
		}
	}
}

func traitsIn(code string) (traits []alias.Mention) {
	at := 0
	for trait := range strings.FieldsFuncSeq(code, partsTraits) {
		start := at + strings.Index(code[at:], trait)
		at = start + len(trait)
		traits = append(traits, mention(alias.Stat, code, start, at))
	}
	return traits
}

// inHeading finds the pillar or the stat that heads a column, also where the header stands again further down.
func (f *useFinder) inHeading(s *sheet, col column) {
	kind, name := alias.Variable, col.heading
	if s.kind == cardTable {
		name, _ = pillarOfColumn(col.heading)
	}
	known := slices.Contains(f.c.pillarHeadings(""), name)
	if s.kind == castTable {
		_, known = f.Content.Schema.ByName[name]
		kind = alias.Stat
	}
	if !known || s.kind == objectiveTable {
		return
	}
	for _, cell := range append([]source.Cell{col.header}, s.headingsAgain(col)...) {
		f.code(field{Cell: cell, sheet: s}, func(code string) []alias.Mention {
			start := 0
			if name != col.heading {
				start = len(code) - len(afterAnswer(code))
			}
			m := mention(kind, code, start, len(code))
			m.Text = name
			return []alias.Mention{m}
		})
	}
}

func (s *sheet) headingsAgain(col column) (cells []source.Cell) {
	for _, row := range s.repeatedHeaders {
		if cell := row.At(int(col.header.Column)); source.Heading(cell.Text) == col.heading {
			cells = append(cells, cell)
		}
	}
	return cells
}

// afterAnswer returns the pillar of a heading such as yes_gold or "No - Gold", as it is written.
func afterAnswer(heading string) string {
	parts := func(r rune) bool { return text.PlainSign(r) == '_' || text.PlainSign(r) == '-' || text.IsBlank(r) }
	rest := strings.TrimLeftFunc(strings.TrimLeftFunc(heading, parts), func(r rune) bool { return !parts(r) })
	if pillar, plain := strings.CutPrefix(rest, "_"); plain {
		return pillar
	}
	return strings.TrimLeftFunc(rest, parts)
}

func (f *useFinder) inEvents() {
	for _, e := range f.c.events {
		f.name(alias.Event, attributeOf(e, "name"))
		for _, condition := range children(f.c.child(e, "conditions"), "condition") {
			if _, isStandard := standardTypes[conditionType(condition)]; !isStandard {
				for _, a := range condition.Attributes {
					f.uses.Name(0, a.Stretch())
				}
			}
		}
	}
}

var battleKinds = [folderCount]alias.Kind{alias.BattleCard, alias.Status, alias.BattleCharacter, alias.Enemy, alias.Encounter}

// battleReference is a value that names something in one of the folders of battle/.
type battleReference struct {
	value
	folder int
}

func (f *useFinder) inBattles() {
	for folder, objects := range f.c.battle.objects {
		for _, o := range objects {
			f.name(battleKinds[folder], o.get("id"))
		}
	}
	for _, r := range f.c.battle.references {
		f.name(battleKinds[r.folder], r.value)
	}
	for _, args := range f.c.battle.customArgs {
		f.inArgs(args)
	}
}

func (f *useFinder) inArgs(args source.JSON) {
	items, _ := args.Items()
	members, _ := args.Members()
	for _, m := range members {
		items = append(items, m.Value)
	}
	for _, item := range items {
		f.inArgs(item)
	}
	if len(args.Literal()) > 0 {
		f.uses.Name(0, args.Stretch())
	}
}

func (f *useFinder) inRules() {
	reader := func(owner Owner) alias.Reader {
		if owner.Kind == OfEvent {
			return f.Reader(f.Content.Events.Events[owner.Index].RoleNames)
		}
		return f.Reader(nil)
	}
	for _, written := range f.Conditions {
		if isTrait(written.text) {
			f.name(alias.Stat, written.text)
		} else {
			f.code(written.text, reader(written.Owner).Conditions)
		}
	}
	for _, written := range f.Outcomes {
		f.code(written.text, reader(written.Owner).Outcomes)
	}
}
