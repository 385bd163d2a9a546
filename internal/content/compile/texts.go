package compile

import (
	"iter"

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
	Owner  game.Owner
	Roles  []string // of its event
	Reply  bool     // it is shown after an answer
	Filled bool     // play fills in its placeholders

	in    input.Node
	field string
}

// Node returns the cell, attribute, element or value that holds the text.
func (t Text) Node() input.Node { return t.in.Field(t.field) }

// Texts lists the author's texts. One that is made from a name, as a pillar's label can be, stands at that name.
func (p *Project) Texts() iter.Seq[Text] {
	return func(yield func(Text) bool) {
		f := partFinder{p, p.Content.EndingNames(), map[*source.Element][]*source.Element{}}
		for part := range p.Content.Parts() {
			if !part.IsAuthorsText() {
				continue
			}
			in, written := f.holder(part)
			if written && !yield(Text{*part.Text, part.Owner, part.Roles, part.Reply != nil,
				part.Owner.Kind.IsFilled(), in, part.Field}) {
				return
			}
		}
	}
}

// partFinder finds where the parts of the content were written.
type partFinder struct {
	*Project
	endingNames []string
	sections    map[*source.Element][]*source.Element // an event's choices, or a choice's results
}

// holder returns the row, element, object or setting that has a part's field. A tag and a handler's text have none.
func (f *partFinder) holder(part game.Part) (_ input.Node, written bool) {
	switch i := part.Owner.Index; part.Owner.Kind {
	case game.OfOpening:
		return f.Input.Settings, true
	case game.OfResource, game.OfValues:
		return f.c.variableTexts[part.Text.Key], true
	case game.OfPillar:
		return f.Pillar(i), true
	case game.OfCharacter:
		return f.c.castNodes[world.Who(i)], true
	case game.OfCard:
		return f.Card(i), true
	case game.OfAction:
		return f.c.actionNodes[f.Content.Events.Actions[i].Name], true
	case game.OfEvent:
		return input.NodeOf(f.inEvent(part)), true
	case game.OfEffect:
		return f.Effect(i), true
	case game.OfObjective:
		return f.Objective(i), true
	case game.OfEnding:
		return f.c.manifest.endings[f.endingNames[i]], true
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
	const mostKept = 64
	if len(f.sections) > mostKept { // the walk never comes back to an event
		clear(f.sections)
	}
	if f.sections[of] == nil {
		f.sections[of] = of.Elements(name)
	}
	return f.sections[of][n]
}
