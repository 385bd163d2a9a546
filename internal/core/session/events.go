package session

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Events returns what the last step made happen, until it is called again.
func (s *Session) Events() []save.Event {
	s.events = s.Reader().AppendEvents(s.events[:0])
	return s.events
}

// AppendEvents adds what the last step made happen, as far as the reader may know.
func (r Reader) AppendEvents(events []save.Event) []save.Event {
	story := r.Game.World.Events
	battleAt := len(story) // a battle's own events follow its start, or else come before all that its end brought
	for battleAt > 0 && story[battleAt-1].Kind != world.BattleStarted {
		battleAt--
	}
	if events = r.appendStory(events, story[:battleAt]); r.Game.Fight.Stirred {
		events = r.Sight().AppendEvents(events)
	}
	return r.appendStory(events, story[battleAt:])
}

func (r Reader) appendStory(events []save.Event, story []world.Event) []save.Event {
	for _, e := range story {
		if event := r.storyEvent(e); event.Type != "" {
			events = append(events, event)
		}
	}
	return events
}

// BattleStarted reports whether the last step started a battle.
func (r Reader) BattleStarted() bool {
	return slices.ContainsFunc(r.Game.World.Events, func(e world.Event) bool { return e.Kind == world.BattleStarted })
}

// storyEvent returns an event with no type for what the reader is not told.
func (r Reader) storyEvent(e world.Event) save.Event {
	c, w := r.Content, r.Game.World
	switch e.Kind {
	case world.Cue:
		return save.Event{Type: save.Cue, Name: w.NameOf(e)}
	case world.ChainDropped:
		return save.Event{Type: save.ChainDropped, Name: w.NameOf(e)}
	case world.EffectStarted:
		return save.Event{Type: save.EffectStarted, Name: c.Deck.Effects[e.Subject].Tag}
	case world.EffectEnded:
		return save.Event{Type: save.EffectEnded, Name: c.Deck.Effects[e.Subject].Tag}
	case world.ReignEnded:
		return save.Event{Type: save.NewReign}
	case world.EventRan:
		if !r.Author {
			return save.Event{}
		}
		return save.Event{Type: save.EventRan, Name: c.Events.Events[e.Subject].Name, Hero: w.ID(world.Who(e.From))}
	case world.BattleStarted:
		return save.Event{Type: save.BattleStarted, Name: r.encounterID(e.Subject)}
	case world.BattleEnded:
		winner := battle.Result(e.From).Winner()
		return save.Event{Type: save.BattleEnded, Name: r.encounterID(e.Subject), Winner: winner}
	case world.DeckChanged:
		return save.Event{
			Type: save.DeckChanged, Name: c.Battle.Defs[e.Subject].ID, From: int(e.From), To: int(e.To),
			Detail: r.gainDetail(e),
		}
	case world.RelicGained:
		return save.Event{Type: save.RelicGained, Name: c.Battle.Statuses[e.Subject].ID, Detail: r.gainDetail(e)}
	case world.NothingToPick:
		return save.Event{Type: save.NothingToPick, Name: OfferName(game.Mode(e.Subject))}
	case world.GameOver:
		return save.Event{Type: save.GameOver, Name: w.NameOf(e)}
	}
	switch def := &w.Slots[e.Subject]; {
	case def.Kind == world.Pillar:
		return save.Event{Type: save.PillarChanged, Name: def.Name, From: int(e.From), To: int(e.To)}
	case def.Kind == world.Presence && e.To > 0:
		return save.Event{Type: save.Arrived, Name: w.ID(def.Owner)}
	case def.Kind == world.Presence:
		return save.Event{Type: save.Left, Name: w.ID(def.Owner)}
	case def.Kind == world.Death:
		return save.Event{Type: save.Killed, Name: w.ID(def.Owner)}
	case def.Kind == world.Done:
		return save.Event{Type: save.ObjectiveAchieved, Name: def.MarkName()}
	case def.IsHealth:
		return r.healthChange(e)
	case def.Shown:
		return r.change(save.ResourceChanged, e)
	case r.Author && (def.Kind == world.Variable || def.Kind == world.Stat):
		return r.change(save.VariableChanged, e)
	}
	return save.Event{}
}

// gainDetail marks the gain that the player picked, which is the first of its step.
func (r Reader) gainDetail(e world.Event) string {
	isGain := func(e world.Event) bool {
		return e.Kind == world.RelicGained || e.Kind == world.DeckChanged && e.To > e.From
	}
	if r.picked && isGain(e) && lists.Find(r.Game.World.Events, isGain) == e {
		return save.Picked
	}
	return ""
}

// encounterID is "" for a position or a duel.
func (r Reader) encounterID(encounter int32) string {
	if encounter < 0 {
		return ""
	}
	return r.Content.Battle.Encounters[encounter].ID
}

// OfferName is the protocol's name for a mode that picks.
func OfferName(mode game.Mode) string {
	return [...]string{"reward", "shop", "remove", "upgrade", "relic"}[mode-game.ModeReward]
}

// healthChange tells nothing of a step in which the player became another character, and so took on their health.
func (r Reader) healthChange(e world.Event) save.Event {
	health, name := &r.Game.World.Health, save.Health
	if slices.ContainsFunc(r.Game.World.Events, func(other world.Event) bool {
		return other.Kind == world.Changed && world.Slot(other.Subject) == health.Printed
	}) {
		return save.Event{}
	}
	if world.Slot(e.Subject) == health.Max {
		name = save.MaxHealth
	}
	return save.Event{Type: save.HealthChanged, Name: name, From: int(e.From), To: int(e.To)}
}

func (r Reader) change(eventType string, e world.Event) save.Event {
	w, slot := r.Game.World, world.Slot(e.Subject)
	def, before, after := &w.Slots[slot], w.ValueOf(slot, e.From), w.ValueOf(slot, e.To)
	event := save.Event{Type: eventType, Name: def.Name, From: before.Int(), To: after.Int()}
	if def.Shown || def.Form != (world.Form{}) {
		event.Before, event.After = new(before), new(after)
	}
	return event
}
