package compile

import (
	"iter"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Spot is something as its author wrote it: a row, a cell, an element, an attribute, a JSON value,
// a setting, or a stretch of one. Making one is cheap; only Place does any work.
type Spot struct {
	at   any
	span rule.Span // within a value's text; empty for all of it
}

// Place returns where the spot stands. A row stands at its name, and so does an event or a thing of a battle.
func (s Spot) Place() diag.Place {
	if value, is := s.at.(ruleText); is && s.span.End > 0 {
		return value.placeWithin(s.span.Start, s.span.End)
	}
	switch at := s.at.(type) {
	case record:
		for _, heading := range []string{"card", tableColumns[at.kind][0]} {
			if f := at.field(heading); f.Text != "" {
				return f.place()
			}
		}
		return at.Place(at.row[0])
	case field:
		return at.place()
	case attribute:
		return at.PlaceWithin(0, len(at.Value))
	case *source.Element:
		if name := attributeOf(at, "name"); name.given {
			return Spot{at: name}.Place()
		}
		return at.Place()
	case value:
		if id, has := member(at, "id"); has {
			return id.Place()
		}
		return at.Place()
	case interface{ Place() diag.Place }:
		return at.Place()
	case func() diag.Place:
		return at()
	}
	return diag.Place{File: "."}
}

// Written returns the text of a cell, an attribute or a string, and nothing for a whole row, element or object.
func (s Spot) Written() string {
	if at, is := s.at.(value); is {
		word, _ := at.word()
		return word
	}
	if at, is := s.at.(ruleText); is {
		return at.code()
	}
	return ""
}

// Field returns a row's cell, an element's attribute or first child, or the value of an object's or a section's key.
// If there is none it returns s, so that a finding still stands near its cause.
func (s Spot) Field(name string) Spot {
	switch at := s.at.(type) {
	case record:
		if _, has := at.columns[name]; has {
			return Spot{at: at.field(name)}
		}
	case *source.Element:
		if a := attributeOf(at, name); a.given {
			return Spot{at: a}
		}
		return s.Item(name, 0)
	case value:
		if v, has := member(at, name); has {
			return Spot{at: v}
		}
	case source.Setting:
		settings, _ := at.Fields()
		for _, setting := range settings {
			if foldName(setting.Key) == name {
				return Spot{at: setting}
			}
		}
	}
	return s
}

// Item returns the nth child element of a name, or the nth item of the list under a key, from 0; or else s.
func (s Spot) Item(name string, n int) Spot {
	switch at := s.at.(type) {
	case *source.Element:
		for _, child := range at.Children {
			if child.Name == name {
				if n--; n < 0 {
					return Spot{at: child}
				}
			}
		}
	case value:
		if list, has := member(at, name); has {
			if items, _ := list.Items(); n < len(items) {
				return Spot{at: value{JSON: items[n], c: at.c, key: name, given: true}}
			}
		}
	case source.Setting:
		if items, _ := s.Field(name).at.(source.Setting).Items(); n < len(items) {
			return Spot{at: items[n]}
		}
	}
	return s
}

func member(of value, key string) (value, bool) {
	members, _ := of.Members()
	for _, m := range members {
		if m.Name == key {
			return value{JSON: m.Value, c: of.c, key: key, given: true}, true
		}
	}
	return of, false
}

// Find returns the first stretch of a value or of an element's text that spells part, in any letter case; or else s.
func (s Spot) Find(part string) Spot {
	switch at := s.at.(type) {
	case value:
		items, _ := at.Items()
		for _, item := range items {
			if word, _ := (value{JSON: item, given: true}).word(); foldName(word) == part {
				return Spot{at: item}
			}
		}
		if _, isText := at.word(); !isText {
			return s
		}
	case *source.Element:
		if at.Name == "" && strings.Contains(at.Text, part) {
			return Spot{at: func() diag.Place { return placeInText(at, part) }}
		}
		for _, child := range at.Children {
			if found := (Spot{at: child}).Find(part); !found.is(child) {
				return found
			}
		}
	}
	if value, is := s.at.(ruleText); is {
		code, from := value.code(), s.span.Start
		if lower := strings.ToLower(code); len(lower) == len(code) {
			code, part = lower, strings.ToLower(part)
		}
		if at := strings.Index(code[min(from, len(code)):], part); at >= 0 {
			s.span = rule.Span{Start: from + at, End: from + at + len(part)}
		}
	}
	return s
}

func (s Spot) is(e *source.Element) bool {
	own, isElement := s.at.(*source.Element)
	return isElement && own == e
}

// placeInText narrows the place of a run of text to a part of it.
func placeInText(run *source.Element, part string) diag.Place {
	place := run.Place()
	if before, after, found := strings.Cut(place.Marked, part); found {
		place.Column += len([]rune(before))
		place.Before, place.Marked, place.After = place.Before+before, part, after+place.After
		return place
	}
	before, after, _ := strings.Cut(strings.TrimLeftFunc(run.Text, text.IsBlank), part)
	if lines := strings.Count(before, "\n"); lines > 0 {
		before = before[strings.LastIndexByte(before, '\n')+1:]
		after, _, _ = strings.Cut(after, "\n")
		place.Line, place.Column = place.Line+lines, len([]rune(before))+1
		place.Before, place.Marked, place.After = before, part, after
	}
	return place
}

// Card returns the row of one of the author's cards. Its fields are named as the columns are.
func (p *Project) Card(row int) Spot { return Spot{at: p.c.records[cardTable][row]} }

// Effect returns the row of a lasting effect.
func (p *Project) Effect(i int) Spot { return Spot{at: p.c.effectRows[i]} }

// Objective returns the row of an objective.
func (p *Project) Objective(i int) Spot { return Spot{at: p.c.records[objectiveTable][i]} }

// Event returns an <event>.
func (p *Project) Event(i int) Spot { return Spot{at: p.c.events[i]} }

// EventCondition returns the nth <condition> of an event.
func (p *Project) EventCondition(event, n int) Spot {
	return p.Event(event).Item("conditions", 0).Item("condition", n)
}

// Character returns a character's row in the cast, or the bearer cell that made them, and whether there is either.
func (p *Project) Character(who world.Who) (Spot, bool) {
	spot, has := p.c.castSpots[who]
	return spot, has
}

// IsListed reports whether a character has a row in the cast.
func (p *Project) IsListed(who world.Who) bool {
	_, is := p.c.castSpots[who].at.(record)
	return is
}

// Pillar returns a pillar's section of the settings, or the heading that made it.
func (p *Project) Pillar(i int) Spot {
	name := p.Content.Schema.Pillars[i].Name
	if section, listed := p.c.manifest.sections[name]; listed {
		return Spot{at: section}
	}
	for _, s := range p.c.sheets {
		for _, col := range s.others {
			if of, _ := pillarOfColumn(col.heading); of == name {
				return Spot{at: field{Cell: col.header, sheet: s}}
			}
		}
	}
	return Spot{}
}

// Settings returns the top of cardloom.toml.
func (p *Project) Settings() Spot { return p.c.manifest.top }

// StartingValues returns the settings under [variables], by the slot that each gives a value.
func (p *Project) StartingValues() map[world.Slot]Spot {
	spots := map[world.Slot]Spot{}
	for _, s := range p.c.manifest.variables {
		if slot, known := p.Content.Schema.FindVariable(foldName(s.Key)); known {
			spots[slot] = Spot{at: s}
		}
	}
	return spots
}

// Endings lists the settings under [endings], by name.
func (p *Project) Endings() iter.Seq2[string, Spot] {
	return func(yield func(string, Spot) bool) {
		for _, s := range p.c.manifest.endings {
			if !yield(foldName(s.Key), Spot{at: s}) {
				return
			}
		}
	}
}

// Def returns the object of a battle card, character or enemy.
func (p *Project) Def(id battle.DefID) Spot {
	at := int(id) - 1
	for _, folder := range []int{cardFolder, characterFolder, enemyFolder} {
		if objects := p.c.battle.objects[folder]; at >= len(objects) {
			at -= len(objects)
		} else if at >= 0 {
			return objects[at].spot()
		}
	}
	return Spot{}
}

// Status returns the object of a status.
func (p *Project) Status(i int) Spot { return p.c.battle.objects[statusFolder][i].spot() }

// Encounter returns the object of an encounter.
func (p *Project) Encounter(i int) Spot { return p.c.battle.objects[encounterFolder][i].spot() }

func (o *object) spot() Spot { return Spot{at: value{JSON: o.at, c: o.c, given: true}} }
