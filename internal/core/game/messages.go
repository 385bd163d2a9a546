package game

import (
	"cmp"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Passages lists all the text that the game's author wrote for players, once each, in the order in which it is read.
func (c *Content) Passages() []text.Passage { return c.passages(c.shownValues()) }

// AllPassages is Passages with the named values that no text shows, or none that is linked yet.
func (c *Content) AllPassages() []text.Passage {
	return c.passages(slices.Repeat([]bool{true}, len(c.Schema.ValueLists)))
}

func (c *Content) passages(shown []bool) (all []text.Passage) {
	seen := map[text.Key]bool{}
	for p := range c.Parts() {
		if p.Owner.Kind == OfValues && !shown[p.Owner.Index] {
			continue
		}
		if p.IsAuthorsText() && !seen[p.Text.Key] {
			seen[p.Text.Key], all = true, append(all, c.passage(p))
		}
	}
	return all
}

func (c *Content) passage(p Part) text.Passage {
	passage := text.Passage{Message: *p.Text, Roles: p.Roles, Filled: p.Owner.Kind.IsFilled()}
	switch p.Owner.Kind {
	case OfCard:
		card := &c.Deck.Cards[p.Owner.Index]
		switch {
		case card.Holder != world.Nothing:
			passage.Speaker = c.Schema.Slots[card.Holder].Name
		case card.Speaker == deck.Anyone:
			passage.Speaker = rule.AnyoneWord
		case card.Speaker >= 0:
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
		if p.Text != &event.Text {
			passage.Question = event.Text.Source
		}
		if p.Section != InOwner && p.Text != &event.Choices[p.Item].Text {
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
