package compile

import (
	"iter"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Text is something that the author wrote for players, and where.
type Text struct {
	text.Message
	Roles []string // of its event

	in    Spot
	field string
}

// Spot returns the cell, attribute, element or value that holds the text.
func (t Text) Spot() Spot { return t.in.Field(t.field) }

// Texts lists the author's texts. One that is made from a name, as a pillar's label can be, stands at that name.
func (p *Project) Texts() iter.Seq[Text] {
	return func(yield func(Text) bool) {
		more := true
		add := func(m text.Message, in Spot, field string, roles ...string) {
			if more && m.Source != "" && !m.IsOwn() {
				more = yield(Text{m, roles, in, field})
			}
		}
		p.settingTexts(add)
		p.tableTexts(add)
		p.eventTexts(add)
		p.battleTexts(add)
	}
}

type addText func(m text.Message, in Spot, field string, roles ...string)

func (add addText) reply(r *rule.Remark, in Spot, field string) {
	if r != nil {
		add(r.Message, in, field, r.Roles...)
	}
}

func (p *Project) settingTexts(add addText) {
	content, settings := p.Content, &p.c.manifest
	add(content.Title, p.Settings(), "title")
	for _, monarch := range content.Monarchs {
		add(monarch, p.Settings(), "monarchs")
	}
	for i, pillar := range content.Schema.Pillars {
		add(pillar.Label, p.Pillar(i), "label")
	}
	labelled := map[string]Spot{}
	for _, s := range settings.actions {
		labelled[foldName(s.Key)] = Spot{at: s}
	}
	for _, action := range content.Events.Actions {
		at, has := labelled[action.Name]
		if !has {
			at = p.c.actionSpots[action.Name]
		}
		add(action.Label, at, "")
	}
	for name, at := range p.Endings() {
		add(content.Endings[name], at, "")
	}
}

func (p *Project) tableTexts(add addText) {
	for who, character := range p.Content.Schema.Cast {
		row, _ := p.Character(world.Who(who))
		add(character.Name, row, "name")
		add(character.Title, row, "title")
	}
	deck := &p.Content.Deck
	for i := range p.c.records[cardTable] {
		card, row := &deck.Cards[i], p.Card(i)
		add(card.Question, row, "question")
		add(card.YesCaption, row, "override_yes")
		add(card.NoCaption, row, "override_no")
		add.reply(card.Yes.Reply, row, "answer_yes")
		add.reply(card.No.Reply, row, "answer_no")
	}
	for i, e := range deck.Effects {
		add(e.Title, p.Effect(i), "title")
		add(e.Description, p.Effect(i), "description")
	}
	for i, o := range deck.Objectives {
		add(o.Title, p.Objective(i), "title")
		add(o.Description, p.Objective(i), "description")
	}
}

func (p *Project) eventTexts(add addText) {
	for i, element := range p.c.events {
		event := &p.Content.Events.Events[i]
		add(event.Text, p.Event(i), "text", event.RoleNames...)
		for c, written := range children(element, "choice") {
			choice := &event.Choices[c]
			add(choice.Text, Spot{at: written}, "text", event.RoleNames...)
			add.reply(choice.Reply, Spot{at: written}, "reply")
			for r, result := range children(written, "result") {
				add.reply(choice.Results[r].Reply, Spot{at: result}, "reply")
			}
		}
	}
}

func (p *Project) battleTexts(add addText) {
	b := &p.Content.Battle
	for id := range b.Defs {
		def, object := &b.Defs[id], p.Def(battle.DefID(id))
		add(def.Name, object, "name")
		add(def.Text, object, "text")
		add(def.Flavor, object, "flavor")
	}
	for i, status := range b.Statuses {
		add(status.Name, p.Status(i), "name")
		add(status.Text, p.Status(i), "text")
	}
	for i, encounter := range b.Encounters {
		add(encounter.Name, p.Encounter(i), "name")
	}
}
