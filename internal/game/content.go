// Package game joins the rule sets into one game, played by typed actions.
// It knows no JSON, text or history, and an action allocates nothing.
package game

import (
	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/text"
	"github.com/cardloom/cardloom/internal/world"
)

// Content is a compiled game. Nothing changes it, so any number of games may share it.
type Content struct {
	Title    text.Message
	Language string
	Monarchs []text.Message
	Schema   *world.Schema
	Deck     deck.Content
	Catalogs map[string]*text.Catalog // by language
}

// Find numbers what an outcome names, or says why it cannot. It serves a rule.Scope.
func (c *Content) Find(l *rule.Linker, verb rule.Verb, name rule.Word) (int32, *rule.Fault) {
	nothing := func(func(string) bool) {}
	switch verb {
	case rule.Chain, rule.Destroy:
		return c.Deck.FindTarget(l, name)
	case rule.Event:
		return 0, l.Unknown(diag.UnknownEvent, "event", name, nothing)
	case rule.Action:
		return 0, l.Unknown(diag.UnknownEvent, "action", name, nothing)
	case rule.Battle:
		return 0, l.Unknown(diag.UnknownBattle, "encounter", name, nothing)
	case rule.Character:
		return 0, l.Unknown(diag.UnknownBattle, "battle character", name, nothing)
	}
	return 0, l.Unknown(diag.UnknownBattle, "battle card", name, nothing)
}

// Remarks yields every reply that the game can make.
func (c *Content) Remarks(yield func(*rule.Remark) bool) {
	for i := range c.Deck.Cards {
		for _, remark := range []*rule.Remark{c.Deck.Cards[i].Yes.Reply, c.Deck.Cards[i].No.Reply} {
			if remark != nil && !yield(remark) {
				return
			}
		}
	}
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
	for remark := range c.Remarks {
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
