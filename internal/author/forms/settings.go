package forms

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

const pillarsKey = "pillars"

// settings is cardloom.toml, which a game need not have.
type settings struct{ Game }

func (g Game) settingsAt(path ...string) edit.Address {
	name := input.SettingsFile
	if file := g.Project.Input.SettingsText; file != nil {
		name = file.Name
	}
	return g.Files.Address(name, "", path...)
}

func valueOf(node input.Node) Object {
	setting, _ := node.Of.(source.Setting)
	raw, _ := json.Marshal(setting.Value) // only nan and inf fail, and the loader reports those
	return objectOf(raw)
}

func (s settings) read() Object {
	value := valueOf(s.Project.Input.Settings)
	for _, key := range layouts[string(Settings)].hidden {
		delete(value, key)
	}
	return value
}

func (s settings) write(before, after Object) ([]edit.Op, error) {
	before = maps.Clone(before)
	for key, value := range after { // a new table is written key by key, as a [section]
		if _, isTable := value.(Object); isTable && before[key] == nil {
			before[key] = Object{}
		}
	}
	return s.treeOps(s.settingsAt(), before, after), nil
}

func (settings) remove() []edit.Op { return nil }
func (settings) next() spot        { return spot{} }

func (s settings) pathTo(place diag.Place) (Path, bool) {
	path, is := s.stepsTo(s.settingsAt(), place)
	return path, is && (len(path) == 0 || !slices.Contains(layouts[string(Settings)].hidden, path[0]))
}

// pillar is one of the [[pillars]], or one that only a table's columns make.
type pillar struct {
	Game
	name  string
	index int
	value Object // nil if it is not listed
}

func (g Game) pillars() (all []pillar) {
	listed, _ := g.Project.Input.Settings.Field(pillarsKey).Of.(source.Setting)
	items, _ := listed.Items()
	for i, item := range items {
		value := valueOf(input.NodeOf(item))
		all = append(all, pillar{g, source.Name(textOf(value, "name")), i, value})
	}
	if len(items) == 0 {
		for i, made := range g.Project.Content.Schema.Pillars {
			all = append(all, pillar{g, made.Name, i, nil})
		}
	}
	return all
}

func (p pillar) address() edit.Address { return p.settingsAt(pillarsKey, strconv.Itoa(p.index)) }

func (p pillar) read() Object {
	if p.value == nil {
		return Object{"name": p.name}
	}
	return p.value
}

func (p pillar) write(before, after Object) ([]edit.Op, error) {
	if p.value != nil || same(before, after) {
		return p.treeOps(p.address(), before, after), nil
	}
	ops := p.listPillars()
	ops[p.index].Raw = jsonOf(after)
	return ops, nil
}

// listPillars returns the edits that list those which only columns make. Once one is listed, all must be.
func (g Game) listPillars() (ops []edit.Op) {
	for _, p := range g.pillars() {
		if p.value == nil {
			ops = append(ops, add(g.settingsAt(pillarsKey, atEnd), jsonOf(p.read())))
		}
	}
	return ops
}

// remove takes its columns too, which would be errors without it.
func (p pillar) remove() (ops []edit.Op) {
	if p.value != nil {
		ops = append(ops, remove(p.address()))
	}
	in := p.Project.Input
	for _, column := range slices.Concat(in.Others[input.Cards], in.Others[input.Effects]) {
		name, isPillars := column.Heading, true
		if column.Kind == input.Cards {
			name, isPillars = input.PillarOfColumn(column.Heading)
		}
		if isPillars && name == p.name {
			table := p.Files.Address(column.Table.Name, column.Table.Sheet)
			ops = append(ops, remove(table.Within("*", stepOf(column.Sheet, column.Heading))))
		}
	}
	return ops
}

func (pillar) next() spot { return spot{} }

func (p pillar) pathTo(place diag.Place) (Path, bool) { return p.stepsTo(p.address(), place) }
