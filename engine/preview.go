package engine

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// PreviewCard returns the card with a key as it would look on the table now, or nil if there is none.
// If anyone may bring it, the first who fits does.
func (g *Game) PreviewCard(key string) *Card {
	r := g.reader()
	row := slices.IndexFunc(r.Content.Deck.Cards, func(card deck.Card) bool { return card.Key == key })
	if row < 0 || !g.Started() {
		return nil
	}
	def := &r.Content.Deck.Cards[row]
	speaker := def.Speaker
	if holder := r.Game.World.Holder(def.Holder); holder != world.Nobody {
		speaker = holder
	} else if speaker == deck.Anyone {
		fits := func(who world.Who) bool { return def.Condition.Holds(r.Game.World, rule.Actors{who}) }
		speaker = r.standIn(nil, fits)
	}
	return r.card(deck.Row(row), speaker)
}

// PreviewEvent returns the event with a name as it would look now, or nil if there is none.
// It has every choice, and the first who fit in its parts.
func (g *Game) PreviewEvent(name string) *Scene {
	r := g.reader()
	id, known := r.Content.Events.Named[name]
	if !known || !g.Started() {
		return nil
	}
	w, event := r.Game.World, &r.Content.Events.Events[id]
	company := scheduler.Alone(r.standIn(nil, func(who world.Who) bool { return w.Cast[who].Hero }))
	passes := func(test rule.Condition, role int) func(world.Who) bool {
		return func(who world.Who) bool { return test.Holds(w, append(company[:1+role:1+role], who)) }
	}
	for i, role := range event.Roles {
		company[1+i] = r.standIn(company[:], passes(role.Test, i))
	}
	scene := r.stage(event, company)
	for i, choice := range event.Choices {
		offer := scheduler.Offer{Choice: int32(i)}
		if choice.Each {
			offer.Who = r.standIn(nil, passes(choice.If, len(event.Roles)))
		}
		scene.Choices = append(scene.Choices, r.choice(event, &choice, offer, company))
	}
	return scene
}

// standIn returns the first character who is free, present and fits; or else the first who is free.
func (r reader) standIn(busy rule.Actors, fits func(world.Who) bool) world.Who {
	free := world.Nobody
	for i := range r.Game.World.Cast {
		switch who := world.Who(i); {
		case slices.Contains(busy, who):
		case r.Game.World.Present(who) && fits(who):
			return who
		case free == world.Nobody:
			free = who
		}
	}
	return free
}
