package engine

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/core/wire"
)

// Event is something that a call made happen. The fields that its type does not use are zero.
type Event struct {
	Type EventType `json:"type"`
	Name string    `json:"name,omitempty"` // of the pillar, character, cue or the like that a story's event is about
	Hero string    `json:"hero,omitempty"` // the id of the hero for whom an event ran

	From int `json:"from,omitempty" kept:"isChange"` // the value before a change
	To   int `json:"to,omitempty" kept:"isChange"`   // the value after it
	// Before is the old value in full, where From lacks decimals and is 0 for a name.
	// A resource's change has it, and that of any variable that is not a whole number.
	Before Value `json:"before,omitempty"`
	After  Value `json:"after,omitempty"` // the same of the new value

	Subject int `json:"subject,omitempty" kept:"inBattle"` // in a battle: the id of a card or a player, or 0 if hidden
	Other   int `json:"other,omitempty" kept:"inBattle"`   // the id of its source or its target, or 0
	Amount  int `json:"amount,omitempty" kept:"inBattle"`  // how much
	Player  int `json:"player,omitempty" kept:"inBattle"`  // whose the subject is

	Card      string   `json:"card,omitempty"`       // the subject's definition, since it may be out of sight by now
	OtherCard string   `json:"other_card,omitempty"` // the other's definition
	Detail    string   `json:"detail,omitempty"`     // a zone, stat, status, move or timing; how a card was gained
	Index     *int     `json:"index,omitempty"`      // which ability, response or option, from 0
	Keywords  []string `json:"keywords,omitempty"`   // of KeywordChanged
	Cards     []string `json:"cards,omitempty"`      // of EndlessLoop: the definitions in the loop

	// Text is a sentence for the player. Every event of a battle has one, and those of a story that are news.
	Text    string `json:"text,omitempty"`
	Role    Role   `json:"role,omitempty"`    // of a battle's events, and of its start and end
	Heading string `json:"heading,omitempty"` // of the first event of a turn: whose turn it is, to show before Text

	// Gain is true of a card that is added to the player's deck, and of a relic. Show it whole, unless it has a Detail.
	Gain bool `json:"gain,omitempty"`

	Winner *int    `json:"winner,omitempty"` // of BattleEnded: 1, 2, or 0 for a draw
	Ruler  *Ruler  `json:"ruler,omitempty"`  // of NewReign: the reign that ended
	Spoils []Spoil `json:"spoils,omitempty"` // of BattleEnded: what the story gave or took for it
}

// MarshalJSON writes the numbers that the event's type has, even those that are 0.
func (e Event) MarshalJSON() ([]byte, error) { return wire.Trim(appendEvent(nil, "", &e)), nil }

func (e *Event) isChange() bool {
	switch e.Type {
	case EventPillarChanged, EventResourceChanged, EventVariableChanged, EventDeckChanged, EventHealthChanged:
		return true
	}
	return false
}

func (e *Event) inBattle() bool { return !e.isChange() && e.Type.InBattle() }

// EventType says what happened.
type EventType string

// The types of a story's events.
const (
	EventPillarChanged     EventType = "PillarChanged"     // the pillar Name went From one value To another
	EventResourceChanged   EventType = "ResourceChanged"   // the same of one of the view's resources
	EventVariableChanged   EventType = "VariableChanged"   // the same of another variable or a stat; for an author only
	EventArrived           EventType = "Arrived"           // the character Name has come
	EventLeft              EventType = "Left"              // the character Name has gone
	EventKilled            EventType = "Killed"            // the character Name has died
	EventEffectStarted     EventType = "EffectStarted"     // the lasting effect Name is now in force
	EventEffectEnded       EventType = "EffectEnded"       // the lasting effect Name is over
	EventObjectiveAchieved EventType = "ObjectiveAchieved" // the objective Name
	EventNewReign          EventType = "NewReign"          // the reign of Ruler is over; what follows is the new one's
	EventChainDropped      EventType = "ChainDropped"      // the chain to Name found no card
	EventCue               EventType = "Cue"               // the sound or other cue Name
	EventEventRan          EventType = "EventRan"          // the event Name ran for Hero; for an author only
	EventBattleStarted     EventType = "BattleStarted"     // the encounter Name
	EventBattleEnded       EventType = "BattleEnded"       // the encounter Name has its Winner
	EventDeckChanged       EventType = "DeckChanged"       // the player's copies of the card Name went From, To
	EventRelicGained       EventType = "RelicGained"       // the player holds the status Name in every fight
	EventHealthChanged     EventType = "HealthChanged"     // the carried "health" or "max_health", as Name, changed
	EventNothingToPick     EventType = "NothingToPick"     // an offer of the mode Name had nothing to show
	EventGameOver          EventType = "GameOver"          // with the ending Name
)

// The types of a battle's events.
const (
	EventDamage           EventType = "Damage"           // Subject took Amount from Other
	EventHeal             EventType = "Heal"             // Subject regained Amount
	EventDraw             EventType = "Draw"             // Subject was drawn
	EventDiscard          EventType = "Discard"          // Subject was discarded
	EventDestroy          EventType = "Destroy"          // Subject was destroyed
	EventEnterField       EventType = "EnterField"       // Subject came onto the board
	EventLeaveField       EventType = "LeaveField"       // Subject left the board
	EventCountdownChanged EventType = "CountdownChanged" // Subject's countdown changed
	EventSupplyGenerated  EventType = "SupplyGenerated"  // Subject gave Amount of supply
	EventCountdownEnded   EventType = "CountdownEnded"   // Subject's countdown ran out
	EventPlayCard         EventType = "PlayCard"         // Subject was played, at any target Other
	EventAttack           EventType = "Attack"           // Subject attacked Other
	EventTurnStart        EventType = "TurnStart"        // the turn of the player Subject began
	EventTurnEnd          EventType = "TurnEnd"          // the turn of the player Subject ended
	EventReveal           EventType = "Reveal"           // Subject, a hidden field, has acted
	EventExile            EventType = "Exile"            // Subject went into exile
	EventActivate         EventType = "Activate"         // Subject used its ability Index, at any target Other
	EventRespond          EventType = "Respond"          // Subject used its response Index, at any target Other
	EventCancelled        EventType = "Cancelled"        // what had the timing Detail was stopped
	EventPrevented        EventType = "Prevented"        // Amount of damage to Subject from Other was blocked
	EventMoveCard         EventType = "MoveCard"         // Subject went to the zone Detail
	EventStatChanged      EventType = "StatChanged"      // Subject's stat Detail changed by Amount
	EventKeywordChanged   EventType = "KeywordChanged"   // Subject gained Keywords, or with an Amount of -1 lost them
	EventStatusChanged    EventType = "StatusChanged"    // Subject's status Detail changed by Amount stacks
	EventEnergyChanged    EventType = "EnergyChanged"    // the player Subject's energy changed by Amount
	EventTransform        EventType = "Transform"        // Subject, which was Card, became OtherCard
	EventCreate           EventType = "Create"           // Subject is a new card in the zone Detail
	EventSilence          EventType = "Silence"          // Subject was silenced
	EventRedirect         EventType = "Redirect"         // Subject's attack or effects are now aimed at Other
	EventCounter          EventType = "Counter"          // Subject, which was being played, was stopped by Other
	EventChooseOption     EventType = "ChooseOption"     // Subject's option Index was chosen, at any target Other
	EventMove             EventType = "Move"             // Subject made its move Detail
	EventReshuffle        EventType = "Reshuffle"        // the player Subject's graveyard of Amount became their deck
	EventEndlessLoop      EventType = "EndlessLoop"      // the Cards set each other off without end
)

// InBattle reports whether events of the type are a battle's own, and so have a Subject, Other, Amount and Player.
func (t EventType) InBattle() bool { return slices.Contains(battle.EventNames, string(t)) }

// events builds the events of a step, or those that a recap has kept.
func (r reader) events(happened []save.Event, sight session.Sight) []Event {
	events := r.room.events(len(happened))
	for i := range happened {
		h, e := &happened[i], &events[i]
		*e = Event{
			Type: EventType(h.Type), Name: h.Name, Hero: h.Hero, From: h.From, To: h.To,
			Subject: h.Subject, Other: h.Other, Amount: h.Amount, Player: h.Player,
			Card: h.Card, OtherCard: h.OtherCard,
			Detail: h.Detail, Keywords: slices.Clone(h.Keywords), Cards: slices.Clone(h.Cards),
		}
		if h.Before != nil && h.After != nil {
			e.Before, e.After = h.Before.Plain(), h.After.Plain()
		}
		switch e.Type {
		case EventActivate, EventRespond, EventChooseOption:
			e.Index = new(h.Index)
		case EventDeckChanged:
			e.Gain = e.To > e.From
		case EventRelicGained:
			e.Gain = true
		case EventBattleEnded:
			e.Winner = new(h.Winner)
		case EventNewReign:
			e.Ruler = &r.rulers(r.Rulers[len(r.Rulers)-1:])[0]
		}
	}
	r.narrate(events, happened, sight)
	return events
}
