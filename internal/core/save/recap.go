package save

import (
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Recap is what led up to a save's prompt, which the player may not have finished reading.
// It holds only what a player was shown, and no rule reads it.
type Recap struct {
	Events []Event `json:"events,omitempty"` // the story's, since the player's last action
	Fights []Fight `json:"fights,omitempty"` // any that has ended since then, and the one in progress
}

// Fight is the log of one battle.
type Fight struct {
	Log   []Event `json:"log,omitempty"`
	Fresh int     `json:"fresh,omitempty"` // where the part since the player's last action starts
	// Ended is how the battle ended, once the story has moved on from it.
	Ended *game.SavedBattles `json:"ended,omitempty"`
}

// The types of a story's events. Those of a battle's are battle.EventNames.
const (
	PillarChanged     = "PillarChanged"
	ResourceChanged   = "ResourceChanged"
	VariableChanged   = "VariableChanged"
	Arrived           = "Arrived"
	Left              = "Left"
	Killed            = "Killed"
	EffectStarted     = "EffectStarted"
	EffectEnded       = "EffectEnded"
	ObjectiveAchieved = "ObjectiveAchieved"
	NewReign          = "NewReign"
	ChainDropped      = "ChainDropped"
	Cue               = "Cue"
	EventRan          = "EventRan"
	BattleStarted     = "BattleStarted"
	BattleEnded       = "BattleEnded"
	DeckChanged       = "DeckChanged"
	RelicGained       = "RelicGained"
	HealthChanged     = "HealthChanged"
	NothingToPick     = "NothingToPick"
	GameOver          = "GameOver"
)

// Picked is the Detail of a card or a relic that the player took from an offer.
const Picked = "picked"

// Health and MaxHealth are the names that a HealthChanged may have.
const Health, MaxHealth = "health", "max_health"

// Event has the fields of the protocol's events, without their text. Those that are 0 take no room.
type Event struct {
	Type   string `json:"type"`
	Name   string `json:"name,omitempty"`
	Hero   string `json:"hero,omitempty"`
	From   int    `json:"from,omitempty"`
	To     int    `json:"to,omitempty"`
	Winner int    `json:"winner,omitempty"`

	Before *world.Value `json:"before,omitempty"`
	After  *world.Value `json:"after,omitempty"`

	Subject   int      `json:"subject,omitempty"`
	Other     int      `json:"other,omitempty"`
	Amount    int      `json:"amount,omitempty"`
	Player    int      `json:"player,omitempty"`
	Card      string   `json:"card,omitempty"`
	OtherCard string   `json:"other_card,omitempty"`
	Detail    string   `json:"detail,omitempty"`
	Index     int      `json:"index,omitempty"`
	Keywords  []string `json:"keywords,omitempty"`
	Cards     []string `json:"cards,omitempty"`
}
