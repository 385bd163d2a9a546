package rename

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// outline is what is kept of the game as it was, so that two versions need never be in memory at once.
// Its lists are in an order that no rename changes.
type outline struct {
	schema     *world.Schema
	roles      map[string][]string // by event
	labels     map[int]text.Message
	pictures   []string
	cardKeys   []string
	signatures []string
}

func outlineOf(content *game.Content) outline {
	o := outline{
		schema: content.Schema, roles: map[string][]string{}, labels: map[int]text.Message{},
		pictures: pictures(content), cardKeys: cardKeys(content), signatures: signatures(content),
	}
	for _, event := range content.Events.Events {
		roles := slices.Clip(event.RoleNames)
		for _, choice := range event.Choices { // an obsolete entry's choice may have moved
			roles = append(roles, choice.RoleNames[len(event.RoleNames):]...)
		}
		if len(roles) > 0 {
			o.roles[event.Name] = roles
		}
	}
	eachLabel(content, func(i int, label text.Message) { o.labels[i] = label })
	return o
}

// eachLabel visits the author's texts that may have been made from a name, each with its number among all texts.
// Unlike Messages it does not depend on the catalogues, which are yet to change.
func eachLabel(content *game.Content, visit func(int, text.Message)) {
	count := 0
	for part := range content.Parts() {
		if !part.IsAuthorsText() {
			continue
		}
		if kind := part.Owner.Kind; kind != game.OfCard && kind != game.OfEvent && !text.MayHaveMarkup(part.Text.Source) {
			visit(count, *part.Text)
		}
		count++
	}
}

func cardKeys(content *game.Content) []string {
	return lists.Map(content.Deck.Cards, func(card deck.Card) string { return card.Key })
}

func signatures(content *game.Content) []string {
	return lists.Map(content.Battle.Lists, func(list battle.List) string { return list.Signature })
}
