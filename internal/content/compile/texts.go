package compile

import (
	"iter"
	"maps"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Text is something that the author wrote for players, and where.
type Text struct {
	text.Message
	Roles  []string // of its event
	Filled bool     // play fills in its placeholders

	in    input.Node
	field string
}

// Node returns the cell, attribute, element or value that holds the text.
func (t Text) Node() input.Node { return t.in.Field(t.field) }

// Texts lists the author's texts. One that is made from a name, as a pillar's label can be, stands at that name.
func (p *Project) Texts() iter.Seq[Text] {
	return func(yield func(Text) bool) {
		f := p.newPartFinder()
		for part := range p.Content.Parts() {
			if !part.IsAuthorsText() {
				continue
			}
			in, written := f.holder(part)
			if written && !yield(Text{*part.Text, part.Roles, part.Owner.Kind.IsFilled(), in, part.Field}) {
				return
			}
		}
	}
}

// partFinder finds where the parts of the content were written.
type partFinder struct {
	*Project
	labels, endings map[string]input.Node
	endingNames     []string
	sections        map[*source.Element][]*source.Element // an event's choices, or a choice's results
}

func (p *Project) newPartFinder() *partFinder {
	f := &partFinder{
		Project: p, labels: maps.Clone(p.c.actionNodes), endings: map[string]input.Node{},
		endingNames: p.Content.EndingNames(), sections: map[*source.Element][]*source.Element{},
	}
	for _, s := range p.c.manifest.actions {
		f.labels[source.Name(s.Key)] = input.NodeOf(s)
	}
	for _, s := range p.c.manifest.endings {
		f.endings[source.Name(s.Key)] = input.NodeOf(s)
	}
	return f
}

// holder returns the row, element, object or setting that has a part's field. A tag and a handler's text have none.
func (f *partFinder) holder(part game.Part) (_ input.Node, written bool) {
	switch i := part.Owner.Index; part.Owner.Kind {
	case game.OfOpening:
		return f.Input.Settings, true
	case game.OfPillar:
		return f.Pillar(i), true
	case game.OfCharacter:
		row, _ := f.Character(world.Who(i))
		return row, true
	case game.OfCard:
		return f.Card(i), true
	case game.OfAction:
		return f.labels[f.Content.Events.Actions[i].Name], true
	case game.OfEvent:
		return input.NodeOf(f.inEvent(part)), true
	case game.OfEffect:
		return f.Effect(i), true
	case game.OfObjective:
		return f.Objective(i), true
	case game.OfEnding:
		return f.endings[f.endingNames[i]], true
	case game.OfDef:
		return f.Def(battle.DefID(i)), true
	case game.OfStatus:
		return f.Status(i), true
	case game.OfEncounter:
		return f.Encounter(i), true
	}
	return input.Node{}, false
}

func (f *partFinder) inEvent(part game.Part) *source.Element {
	event := f.Input.Events[part.Owner.Index]
	switch part.Section {
	case game.InChoice:
		return f.child(event, "choice", part.Item)
	case game.InResult:
		return f.child(f.child(event, "choice", part.Item), "result", part.Result)
	}
	return event
}

func (f *partFinder) child(of *source.Element, name string, n int) *source.Element {
	if f.sections[of] == nil {
		f.sections[of] = of.Elements(name)
	}
	return f.sections[of][n]
}
