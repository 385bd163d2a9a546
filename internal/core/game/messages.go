package game

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// IsFilled reports whether play fills in the placeholders of such an owner's texts. It does not for names and labels.
func (k OwnerKind) IsFilled() bool {
	return k == OfCard || k == OfEvent || k == OfEffect || k == OfObjective || k == OfEnding
}

// IsAuthorsText reports whether the part is a text that says something, and not in the engine's own words.
func (p *Part) IsAuthorsText() bool { return p.Text != nil && p.Text.Source != "" && !p.Text.IsOwn() }

// ParseTexts keeps the template of each text that play fills in, and links the replies. The schema must be complete.
func (c *Content) ParseTexts() {
	c.Templates = text.Templates{}
	for p := range c.Parts() {
		if !p.IsAuthorsText() || !p.Owner.Kind.IsFilled() {
			continue
		}
		if template := c.Templates.Add(p.Text.Source); p.Reply != nil {
			p.Reply.Link(c.Schema, template)
		}
	}
}

// Fills returns a test of whether play replaces a name in brackets in a passage.
func (c *Content) Fills(p text.Passage) func(name string) bool {
	return func(name string) bool {
		_, known := rule.FindPlaceholder(c.Schema, p.Roles, name)
		return known || p.IsOwn() || name == "to" && strings.HasPrefix(p.Owner, "handler:")
	}
}

// Passages lists all the text that the game's author wrote for players, once each, in the order in which it is read.
func (c *Content) Passages() (all []text.Passage) {
	seen := map[text.Key]bool{}
	for p := range c.Parts() {
		if p.IsAuthorsText() && !seen[p.Text.Key] {
			seen[p.Text.Key], all = true, append(all, c.passage(p))
		}
	}
	return all
}

func (c *Content) passage(p Part) text.Passage {
	passage := text.Passage{Message: *p.Text, Roles: p.Roles}
	switch p.Owner.Kind {
	case OfCard:
		card := &c.Deck.Cards[p.Owner.Index]
		if card.Speaker == deck.Anyone {
			passage.Speaker = rule.AnyoneWord
		} else if card.Speaker >= 0 {
			passage.Speaker = c.Schema.Cast[card.Speaker].Name.Source
		}
		if p.Section != InOwner {
			passage.Question = card.Question.Source
		}
		if p.Reply != nil {
			passage.Choice = [...]string{card.YesCaption.Source, card.NoCaption.Source}[p.Item]
		}
	case OfEvent:
		event := &c.Events.Events[p.Owner.Index]
		if p.Section != InOwner {
			passage.Question = event.Text.Source
		}
		if p.Reply != nil {
			passage.Choice = event.Choices[p.Item].Text.Source
		}
	case OfCharacter, OfEffect, OfObjective, OfDef, OfStatus:
		for name := range c.PartsOf(p.Owner) { // the first part of these is their name
			if name.Text != p.Text {
				passage.Subject = name.Text.Source
			}
			break
		}
	}
	return passage
}

// Messages is Passages without what is around them.
func (c *Content) Messages() []text.Message {
	return lists.Map(c.Passages(), func(p text.Passage) text.Message { return p.Message })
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
