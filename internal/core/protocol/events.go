package protocol

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/world"
)

// The types of a story's events.
const (
	PillarChanged     = "PillarChanged"     // Name, Change
	Arrived           = "Arrived"           // Name is the character's id
	Left              = "Left"              // likewise
	Killed            = "Killed"            // likewise
	EffectStarted     = "EffectStarted"     // Name is the tag
	EffectEnded       = "EffectEnded"       // likewise
	ObjectiveAchieved = "ObjectiveAchieved" // Name
	NewReign          = "NewReign"          // Ruler is the reign that ended; the changes after it are the new reign's
	ChainDropped      = "ChainDropped"      // Name
	Cue               = "Cue"               // Name
	GameOver          = "GameOver"          // Name is the ending
	EventRan          = "EventRan"          // Name, Hero; for an author only, and for silent events too
	BattleStarted     = "BattleStarted"     // Name is the encounter
	BattleEnded       = "BattleEnded"       // Name is the encounter; Winner
	DeckChanged       = "DeckChanged"       // Name is the battle card; Change is how many the player's deck holds
	VariableChanged   = "VariableChanged"   // Name, Change; for an author only, and for stats too
)

// Event is something that a request made happen.
type Event struct {
	Type string `json:"type"`
	Name string `json:"name,omitempty"`
	Hero string `json:"hero,omitempty"`
	*Change
	*Blow         // of the events of a battle
	Winner *int   `json:"winner,omitempty"`
	Ruler  *Ruler `json:"ruler,omitempty"`
}

// Change is a value before and after.
type Change struct {
	From int `json:"from"`
	To   int `json:"to"`
}

func (s *Session) events() []Event {
	events := []Event{}
	for _, e := range s.game.World.Events {
		if event := s.describeEvent(e); event.Type != "" {
			events = append(events, event)
		}
	}
	if s.game.Fight.Stirred {
		// A battle's own events follow its start, or else come before all that its end brought.
		at := 0
		for i, event := range events {
			if event.Type == BattleStarted {
				at = i + 1
			}
		}
		events = slices.Insert(events, at, s.battleEvents()...)
	}
	return events
}

func (s *Session) describeEvent(e world.Event) Event {
	w := s.game.World
	switch e.Kind {
	case world.Cue:
		return Event{Type: Cue, Name: w.NameOf(e)}
	case world.ChainDropped:
		return Event{Type: ChainDropped, Name: w.NameOf(e)}
	case world.EffectStarted:
		return Event{Type: EffectStarted, Name: s.game.Deck.Effects[e.Subject].Tag}
	case world.EffectEnded:
		return Event{Type: EffectEnded, Name: s.game.Deck.Effects[e.Subject].Tag}
	case world.ReignEnded:
		return Event{Type: NewReign, Ruler: new(s.lastRuler())}
	case world.EventRan:
		if !s.author {
			return Event{}
		}
		return Event{Type: EventRan, Name: s.content.Events.Events[e.Subject].Name, Hero: w.ID(world.Who(e.From))}
	case world.BattleStarted:
		return Event{Type: BattleStarted, Name: s.content.Battle.Encounters[e.Subject].ID}
	case world.BattleEnded:
		event := Event{Type: BattleEnded, Winner: new(battle.Result(e.From).Winner())}
		if e.Subject >= 0 {
			event.Name = s.content.Battle.Encounters[e.Subject].ID
		}
		return event
	case world.DeckChanged:
		return Event{Type: DeckChanged, Name: s.content.Battle.Defs[e.Subject].ID, Change: &Change{int(e.From), int(e.To)}}
	case world.GameOver:
		return Event{Type: GameOver, Name: w.NameOf(e)}
	}
	switch def, change := &w.Slots[e.Subject], (&Change{int(e.From), int(e.To)}); {
	case def.Kind == world.Pillar:
		return Event{Type: PillarChanged, Name: def.Name, Change: change}
	case def.Kind == world.Presence && e.To > 0:
		return Event{Type: Arrived, Name: w.ID(def.Owner)}
	case def.Kind == world.Presence:
		return Event{Type: Left, Name: w.ID(def.Owner)}
	case def.Kind == world.Death:
		return Event{Type: Killed, Name: w.ID(def.Owner)}
	case def.Kind == world.Done:
		return Event{Type: ObjectiveAchieved, Name: def.MarkName()}
	case s.author && (def.Kind == world.Variable || def.Kind == world.Stat):
		return Event{Type: VariableChanged, Name: def.Name, Change: change}
	}
	return Event{}
}
