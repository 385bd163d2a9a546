package game

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/text"
)

// remarks lists every reply that the game can make.
func (c *Content) remarks() (all []*rule.Remark) {
	for i := range c.Deck.Cards {
		all = append(all, c.Deck.Cards[i].Yes.Reply, c.Deck.Cards[i].No.Reply)
	}
	for i := range c.Events.Events {
		for _, choice := range c.Events.Events[i].Choices {
			all = append(all, choice.Reply)
			for _, result := range choice.Results {
				all = append(all, result.Reply)
			}
		}
	}
	return slices.DeleteFunc(all, func(remark *rule.Remark) bool { return remark == nil })
}

// Messages lists all the text that the game's author wrote for players.
func (c *Content) Messages() []text.Message {
	var all []text.Message
	add := func(messages ...text.Message) {
		for _, m := range messages {
			if m.Source != "" && !m.IsOwn() {
				all = append(all, m)
			}
		}
	}
	add(c.Title)
	add(c.Monarchs...)
	for _, p := range c.Schema.Pillars {
		add(p.Label)
	}
	for _, character := range c.Schema.Cast {
		add(character.Name, character.Title)
	}
	for i := range c.Deck.Cards {
		card := &c.Deck.Cards[i]
		add(card.Question, card.YesCaption, card.NoCaption)
	}
	for i := range c.Events.Events {
		add(c.Events.Events[i].Text)
		for _, choice := range c.Events.Events[i].Choices {
			add(choice.Text)
		}
	}
	for _, action := range c.Events.Actions {
		add(action.Label)
	}
	for i := range c.Battle.Defs {
		add(c.Battle.Defs[i].Name, c.Battle.Defs[i].Text, c.Battle.Defs[i].Flavor)
	}
	for _, status := range c.Battle.Statuses {
		add(status.Name, status.Text)
	}
	for _, encounter := range c.Battle.Encounters {
		add(encounter.Name)
	}
	for _, custom := range c.Battle.Customs {
		add(custom.Text)
	}
	for _, ending := range slices.Sorted(maps.Keys(c.Endings)) {
		add(c.Endings[ending])
	}
	for _, remark := range c.remarks() {
		add(remark.Message)
	}
	for _, e := range c.Deck.Effects {
		add(e.Title, e.Description)
	}
	for _, o := range c.Deck.Objectives {
		add(o.Title, o.Description)
	}
	return all
}
