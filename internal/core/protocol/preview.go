package protocol

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// PreviewCard returns any row as it would look on the table now. If anyone may bring it, the first who fits does.
func (s *Session) PreviewCard(row deck.Row) *Card {
	def := &s.content.Deck.Cards[row]
	speaker := def.Speaker
	if speaker == deck.Anyone {
		speaker = s.standIn(nil, func(who world.Who) bool { return def.Condition.Holds(s.game.World, rule.Actors{who}) })
	}
	return s.card(row, speaker)
}

// PreviewEvent returns any event as it would look now, with every choice, and the first who fit in its parts.
func (s *Session) PreviewEvent(id scheduler.ID) *Scene {
	w, event := s.game.World, &s.content.Events.Events[id]
	company := rule.Actors{s.standIn(nil, func(who world.Who) bool { return w.Cast[who].Hero })}
	for _, role := range event.Roles {
		company = append(company, s.standIn(company, func(who world.Who) bool { return role.Test.Holds(w, append(company, who)) }))
	}
	scene, in := s.stage(event, company)
	scene.Choices = []Choice{}
	for number, choice := range event.Choices {
		scene.Choices = append(scene.Choices, Choice{number, s.fill(choice.Text, in)})
	}
	return scene
}

// standIn returns the first character who is free, present and fits; or else the first who is free.
func (s *Session) standIn(busy rule.Actors, fits func(world.Who) bool) world.Who {
	free := world.Nobody
	for i := range s.game.World.Cast {
		switch who := world.Who(i); {
		case slices.Contains(busy, who):
		case s.game.World.Present(who) && fits(who):
			return who
		case free == world.Nobody:
			free = who
		}
	}
	return free
}
