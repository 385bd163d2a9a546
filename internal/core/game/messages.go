package game

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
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

// Passage is a message with what a translator needs to know around it.
type Passage struct {
	text.Message
	Speaker  string   // who says it, or who is being answered
	Question string   // the card's question or the event's text that it follows
	Choice   string   // the answer that it replies to
	Subject  string   // the name of what it describes
	Roles    []string // that its placeholders may name
}

// Fills returns a test of whether play replaces a name in brackets in a passage.
func (c *Content) Fills(p Passage) func(name string) bool {
	return func(name string) bool {
		_, known := rule.FindPlaceholder(c.Schema, p.Roles, name)
		return known || p.IsOwn() || name == "to" && strings.HasPrefix(p.Owner, "handler:")
	}
}

// passages gathers each message that an author wrote, once.
type passages struct {
	all  []Passage
	seen map[text.Key]bool
}

func (p *passages) add(around Passage, messages ...text.Message) {
	for _, m := range messages {
		if m.Source != "" && !m.IsOwn() && !p.seen[m.Key] {
			around.Message, p.seen[m.Key] = m, true
			p.all = append(p.all, around)
		}
	}
}

func (p *passages) addNamed(name text.Message, about ...text.Message) {
	p.add(Passage{}, name)
	p.add(Passage{Subject: name.Source}, about...)
}

func (p *passages) addReply(around Passage, choice text.Message, reply *rule.Remark) {
	if reply != nil {
		around.Choice = choice.Source
		p.add(around, reply.Message)
	}
}

// Passages lists all the text that the game's author wrote for players, in the order in which it is read.
func (c *Content) Passages() []Passage {
	p := &passages{seen: map[text.Key]bool{}}
	p.add(Passage{}, c.Title)
	p.add(Passage{}, c.Monarchs...)
	for _, pillar := range c.Schema.Pillars {
		p.addNamed(pillar.Label)
	}
	for _, character := range c.Schema.Cast {
		p.addNamed(character.Name, character.Title)
	}
	c.addCards(p)
	c.addEvents(p)
	for _, e := range c.Deck.Effects {
		p.addNamed(e.Title, e.Description)
	}
	for _, o := range c.Deck.Objectives {
		p.addNamed(o.Title, o.Description)
	}
	for _, ending := range slices.Sorted(maps.Keys(c.Endings)) {
		p.addNamed(c.Endings[ending])
	}
	c.addBattles(p)
	return p.all
}

func (c *Content) addCards(p *passages) {
	for i := range c.Deck.Cards {
		card := &c.Deck.Cards[i]
		var around Passage
		if card.Speaker == deck.Anyone {
			around.Speaker = rule.AnyoneWord
		} else if card.Speaker >= 0 {
			around.Speaker = c.Schema.Cast[card.Speaker].Name.Source
		}
		p.add(around, card.Question)
		around.Question = card.Question.Source
		p.add(around, card.YesCaption, card.NoCaption)
		p.addReply(around, card.YesCaption, card.Yes.Reply)
		p.addReply(around, card.NoCaption, card.No.Reply)
	}
}

func (c *Content) addEvents(p *passages) {
	for _, action := range c.Events.Actions {
		p.addNamed(action.Label)
	}
	for i := range c.Events.Events {
		event := &c.Events.Events[i]
		p.add(Passage{Roles: event.RoleNames}, event.Text)
		around := Passage{Question: event.Text.Source, Roles: event.RoleNames}
		for _, choice := range event.Choices {
			p.add(around, choice.Text)
			p.addReply(around, choice.Text, choice.Reply)
			for _, result := range choice.Results {
				p.addReply(around, choice.Text, result.Reply)
			}
		}
	}
}

func (c *Content) addBattles(p *passages) {
	for i := range c.Battle.Defs {
		p.addNamed(c.Battle.Defs[i].Name, c.Battle.Defs[i].Text, c.Battle.Defs[i].Flavor)
	}
	for i := range c.Battle.Defs {
		for _, tag := range c.Battle.Defs[i].Tags {
			p.addNamed(text.CardTag(tag))
		}
	}
	for _, status := range c.Battle.Statuses {
		p.addNamed(status.Name, status.Text)
	}
	for _, encounter := range c.Battle.Encounters {
		p.addNamed(encounter.Name)
	}
	for _, custom := range c.Battle.Customs {
		p.addNamed(custom.Text)
	}
}

// Messages is Passages without what is around them.
func (c *Content) Messages() (all []text.Message) {
	for _, p := range c.Passages() {
		all = append(all, p.Message)
	}
	return all
}

// Languages lists those that the game can be played in: the one that it is written in, and then the others by code.
func (c *Content) Languages() []text.Language {
	all := []text.Language{c.language(c.Language)}
	for _, code := range slices.Sorted(maps.Keys(c.Catalogs)) {
		if code != c.Language {
			all = append(all, c.language(code))
		}
	}
	return all
}

func (c *Content) language(code string) text.Language {
	if catalog := c.Catalogs[code]; catalog != nil && catalog.Code != "" {
		return catalog.Language
	}
	return text.Language{Code: code, Name: code}
}

// FindLanguage returns the code of the language that serves best someone who typed a name or a list of codes, or "".
func (c *Content) FindLanguage(typed string) string { return c.Nearest.Find(typed, c.Languages()) }

// Catalog returns the catalogue for a typed language, or that of the language that the game is written in.
func (c *Content) Catalog(typed string) *text.Catalog {
	return c.Catalogs[cmp.Or(c.FindLanguage(typed), c.Language)]
}
