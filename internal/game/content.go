// Package game joins the rule sets into one game, played by typed actions.
// It knows no JSON, text or history, and an action allocates nothing.
package game

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/deck"
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/scheduler"
	"github.com/cardloom/cardloom/internal/text"
	"github.com/cardloom/cardloom/internal/world"
)

// Content is a compiled game. Nothing changes it, so any number of games may share it.
type Content struct {
	Title     text.Message
	Language  string
	Monarchs  []text.Message
	Schema    *world.Schema
	Deck      deck.Content
	Events    scheduler.Content
	Battle    battle.Content
	BattleWon world.Slot
	Opening   rule.Outcome             // runs once, before the first prompt
	Endings   map[string]text.Message  // what a player is told of an ending, by its name
	Catalogs  map[string]*text.Catalog // by language
}

// HasCards reports whether the game has a deck. One without is played by its heroes' actions.
func (c *Content) HasCards() bool { return c.Deck.Authored > 0 }

// HasEvents reports whether the game has any event.
func (c *Content) HasEvents() bool { return len(c.Events.Events) > 0 }

// Find numbers what an outcome names, or says why it cannot. It serves a rule.Scope.
func (c *Content) Find(l *rule.Linker, verb rule.Verb, name rule.Word) (int32, *rule.Fault) {
	switch verb {
	case rule.Chain, rule.Destroy:
		return c.Deck.FindTarget(l, name)
	case rule.Event:
		return find(l, c.Events.Named, diag.UnknownEvent, "event", name)
	case rule.Action:
		return 0, c.checkAction(l, name)
	case rule.Battle:
		return find(l, c.Battle.EncounterIDs, diag.UnknownBattle, "encounter", name)
	case rule.Character:
		return find(l, c.Battle.Characters, diag.UnknownBattle, "battle character", name)
	}
	return find(l, c.Battle.Cards, diag.UnknownBattle, "battle card", name)
}

func find[ID ~int32](l *rule.Linker, ids map[string]ID, code diag.Code, what string, name rule.Word) (int32, *rule.Fault) {
	if id, known := ids[name.Text]; known {
		return int32(id), nil
	}
	return 0, l.Unknown(code, what, name, maps.Keys(ids))
}

// HasStory reports whether the game has cards or events. One with neither is only battles.
func (c *Content) HasStory() bool { return c.HasCards() || c.HasEvents() }

// checkAction only warns of an action that no condition names, since an event with no ActionCondition answers any.
func (c *Content) checkAction(l *rule.Linker, name rule.Word) *rule.Fault {
	switch {
	case !c.HasEvents():
		return &rule.Fault{Span: name.Span, Code: diag.UnknownEvent, Message: "this game has no events to answer an action"}
	case c.Events.FindAction(name.Text) == scheduler.OtherAction:
		return &rule.Fault{
			Span: name.Span, Code: diag.UnknownAction, Message: "no ActionCondition names the action " + diag.Quote(name.Text),
			Hint: l.Suggest(name.Text, maps.Keys(c.Events.ByName)),
		}
	}
	return nil
}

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
