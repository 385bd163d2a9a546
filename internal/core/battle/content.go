// Package battle is the card battler. Rules are code; cards are data, composed from standard effects.
//
// Everything drives it through four calls: LegalActions, Execute, Clone and
// ResolveUntilStable. A State is plain data, the steps still to resolve
// included, so it can be cloned, saved or hashed at any prompt.
package battle

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Limits of a battle.
const (
	MaxNumber   = 1_000_000
	MaxEffects  = 10_000 // in one action, with its responses and choices
	MaxPowers   = 16     // triggers, abilities or responses of one holder
	MaxDeck     = 1000
	MaxZone     = 100 // board_size and hand_limit
	MaxStatuses = 10_000
	MaxOptions  = 16 // of a OneOf, and cards in an offer
)

// Content is a game's battle cards and fighters. After Prepare nothing changes it.
type Content struct {
	Settings
	// Defs holds cards, characters and enemies alike. The first is a player with no character.
	Defs       []Def
	Statuses   []Status
	Encounters []Encounter
	Lists      []List // the first is empty
	Customs    []Custom
	Tallies    []Tally
	Captions   []text.Message // the texts of options, and the game's own names for keywords
	Tied       []int32        // the statuses that have a Variable
	HasFoes    bool           // some enemy has moves; Prepare sets it, and the next
	AllClear   bool           // every encounter is Clear, so an enemy is always a creature
	MoveIDs    []string
	Uses       Features

	Cards, Characters, Enemies map[string]DefID
	StatusIDs, EncounterIDs    map[string]int32
	CardTags, StatusTags       map[string]bool // those that some card, or some status, has
	Character                  DefID           // whom the player fights as by default
}

// Settings are the [battle] section of cardloom.toml.
type Settings struct {
	BoardSize, HandLimit, OpeningHand, MaxEnergy int32
	StartingEnergy, EnergyGrowth, DrawPerTurn    int32
	EmptyDeck                                    EmptyDeck
	FullHandWaits                                bool // a full hand draws nothing, and so discards nothing
	DiscardHand, Mulligan                        bool
	RoundsOnce                                   bool // all percents are applied before the result is cut
	Prices                                       Prices
	KeepDeck                                     bool       // cards gained and lost outlive a reign
	KeepHealth                                   bool       // the player's health carries from fight to fight
	Positions                                    bool       // a card is played to a place
	AskUntilPass                                 bool       // a player may use several responses in one window
	PlayersAttack                                bool       // true in any game with a weapon
	Slots                                        []SlotRule // by Slot; the first is the board itself
	KeywordCaptions                              [len(KeywordTable)]Caption
}

// DefaultSettings are those of a game that gives none.
var DefaultSettings = Settings{
	BoardSize: 10, HandLimit: 10, OpeningHand: 4, MaxEnergy: 10, EnergyGrowth: 1, DrawPerTurn: 1,
	Prices: defaultPrices(),
}

// Caption is a text's place in Content.Captions, from 1. 0 is none.
type Caption int32

// Caption returns an author's text, which is empty for 0.
func (c *Content) Caption(id Caption) text.Message {
	if id == 0 {
		return text.Message{}
	}
	return c.Captions[id-1]
}

// DefID is a definition's place in Content.Defs.
type DefID int32

// CardName returns the id of a definition that is a card, and "" for a fighter.
func (c *Content) CardName(id DefID) string {
	if c.Defs[id].Kind == Player {
		return ""
	}
	return c.Defs[id].ID
}

// ShowsValue reports whether a text is a card's own, and has the card's value of a name filled in.
func (c *Content) ShowsValue(key text.Key, name string) bool {
	id, isCard := c.Cards[strings.TrimPrefix(key.Owner, "battle:")]
	if !isCard || c.Defs[id].Text.Key != key {
		return false
	}
	_, shows := c.Defs[id].Values[name]
	return shows
}

// Kind is a type of card, or a set of them.
type Kind uint8

const (
	Creature Kind = 1 << iota
	Field
	Spell
	Player
	Entity  = Creature | Field
	AnyCard = Entity | Spell
	AnyKind = AnyCard | Player
)

// KindNames are in the order of the kinds' bits.
var KindNames = []string{"Creature", "Field", "Spell", "Player"}

// Name returns the name of one kind.
func (k Kind) Name() string { return NamesOf(k, KindNames)[0] }

// NamesOf returns the names of the bits that are in a set.
func NamesOf[Set ~uint8 | ~uint16](set Set, names []string) []string {
	in := []string{}
	for bit, name := range names {
		if set>>bit&1 != 0 {
			in = append(in, name)
		}
	}
	return in
}

// Def is a card, a character or an enemy, as its author wrote it.
type Def struct {
	Kind                                    Kind
	Keywords                                Keywords
	Cost, Attack, Health, Countdown, Supply int32
	Effects                                 ListID
	Target                                  *Filter
	If                                      []Comparison // for playing it
	Slot                                    Slot         // of a Field. A weapon's Health is its durability.
	CostsAll                                bool         // it spends all energy
	Hidden                                  bool         // of a Field: from the other player, until it acts
	Exiles                                  bool         // it goes to exile instead of the graveyard
	Token                                   bool         // no random card is this one, unless tokens are asked for
	HandRules                               HandRules
	HealthSpread                            int32 // the most that a roll adds to its health as it comes to the board

	played playing
	reactive
	printed   Card
	Triggers  []Trigger
	Abilities []Ability
	Responses []Response
	Auras     []Aura
	Tags      []string
	Moves     []Move
	ByWeight  bool // its moves are rolled for, and not taken in order
	Foe       bool // it has moves, and an enemy brings it; Prepare sets it

	Goods
	Upgrade   DefID // 0 for none
	IsUpgrade bool  // of some card

	ID                 string
	Name, Text, Flavor text.Message     // with no Text, it is written from the data
	Values             map[string]int32 // those that Text shows, by name
	Art                string

	// Of a character or an enemy.
	Deck             []DefID
	Shuffle, Fatigue bool
	AI               AISettings
}

// AISettings is an enemy's `ai`. What is 0 or nil takes its usual value.
type AISettings struct {
	Level        string
	Width, Nodes int32
	Threshold    int32 // counts only with HasThreshold, since 0 is a setting too
	HasThreshold bool
	Weights      map[string]int32 // by term: how much it counts, where Whole is the usual
}

// Trigger runs its effects after an event.
type Trigger struct {
	On       EventKind
	Once     bool
	Effects  ListID
	Of       Selector
	By       *Selector // who the event's other must be
	Zone     Zone      // where its card must be
	When     When
	Statuses []int32 // of which one must be what is gained
	If       []Comparison
}

// When is the point of a play or an attack at which a trigger runs.
type When uint8

const (
	Usually When = iota
	Before       // the played card's own effects
	After        // the attack's damage, or all that the played card did
)

// Ability is something that a player can pay for, once a turn.
type Ability struct {
	Cost    int32
	Effects ListID
	Target  *Filter
	If      []Comparison
}

// CardCost is the Cost of a response from the hand that costs what its card does.
const CardCost = -1

// Response is an ability that is used in a window.
type Response struct {
	Ability
	Timing Timing
	From   Zone // Hand or Board
	Cancel bool
	Auto   bool // it answers by itself
	Of     Selector
	By     *Selector // who the window's other must be
}

// Timing is a moment at which a window opens.
type Timing uint8

const (
	OnAttack Timing = iota
	BeforeDamage
	OnTarget
	OnEnter
	AboutToDestroy
)

// TimingNames are in the order of the timings.
var TimingNames = []string{"OnAttack", "BeforeDamage", "OnTarget", "OnEnter", "AboutToDestroy"}

// Bonus is what an aura, or each stack of a status, gives a creature.
type Bonus struct {
	Attack, Health int32
	Keywords       Keywords
}

// Aura gives something to all that fit it, while its card is in its zone and its `if` holds.
type Aura struct {
	Bonus                      // the part that is fixed
	AttackBy, HealthBy *Amount // in place of a fixed number
	Cost               *Amount // added to that of cards in a hand
	MinCost            int32   // below which it does not take one
	Sets               bool    // its AttackBy and its Cost are not added, but replace the total
	Modifies           []Modification
	HandRules          HandRules // that it gives to cards in a hand
	To                 Filter
	Zone               Zone // Board or Hand
	If                 []Comparison
}

// Status is something that a player or an entity can have stacks of.
type Status struct {
	Bonus
	Absorbs    bool
	ForGiver   bool // in its triggers, owner is the player who gave it
	Harmful    bool
	Signed     bool // its stacks can go below 0, and taking it down is harmful
	Resists    bool // each stack is spent to stop one harmful addition
	StopsDraws bool
	Variable   world.Slot // of the story, which the player's stacks stand for; or Nothing
	Counted    bool       // an amount reads its stacks, or an effect takes only some; the loader sets it
	ForPlayer  bool       // nobody else ever holds it; Prepare sets it
	Fades      Fading
	Triggers   []Trigger
	Auras      []Aura // held once, however many stacks there are
	Modifies   []Modification
	listens    Events

	Goods
	Tags []string

	ID         string
	Name, Text text.Message
	Art        string
}

// Encounter is a fight that a story or a player can ask for.
type Encounter struct {
	ID            string
	Name          text.Message
	Enemy         DefID // 0 if it is Clear, and has only its board
	Board         []DefID
	Clear         bool // it is won when the enemy has no creature left, and their player cannot be hit
	Boss          bool
	EnemyFirst    bool
	Modifiers     []Modifier
	Lender        int32 // the encounter whose modifiers run before its own, or -1
	OnWin, OnLoss rule.Outcome
}

// ModifiersOf returns the modifiers that an encounter borrows, and its own.
func (c *Content) ModifiersOf(e *Encounter) [2][]Modifier {
	if e.Lender < 0 {
		return [2][]Modifier{nil, e.Modifiers}
	}
	return [2][]Modifier{c.Encounters[e.Lender].Modifiers, e.Modifiers}
}

// Modifier is effects that run for the player before the first turn, if the story's world says so.
type Modifier struct {
	If      rule.Condition
	Effects ListID
}

// ListID is a list's place in Content.Lists. 0 has no effects.
type ListID int32

// List is effects that run in order.
type List struct {
	Effects []Effect
	Key     string // names it in a save: "card:parry/responses/0"
	// Signature changes when the rules of what holds it do, so that a save in the middle of it can tell.
	Signature string
	Nested    bool // it stands within an effect of another list
	replays   bool // it is a trigger's, and has a Replay
	Early     bool // it is a trigger's, and runs Before
	Scope
}

// Scope is what the words of a list's effects can refer to.
type Scope struct {
	Def    DefID // that holds it; 0 for an encounter's or a status's
	Status int32 // that holds it, or -1
	Target *Filter
	Of     *Selector // of its trigger or response
}

// Describe returns what a selector can take in, or nil if only a battle can tell.
// The holder of a status is taken to be a creature.
func (c *Content) Describe(to Selector, in *Scope) *Filter {
	one := &Filter{Side: Ally, Kinds: Player, Zone: Board}
	switch {
	case to.Who == Self && in.Status >= 0:
		one.Kinds = Creature
	case to.Who == Self:
		one.Kinds, one.Card = c.Defs[in.Def].Kind, in.Def
	case to.Who == Opponent:
		one.Side = Enemy
	case to.Who == Target:
		return in.Target
	case to.Who == Subject && in.Of != nil && in.Of.Who != Subject:
		return c.Describe(*in.Of, in)
	case to.Who != Owner:
		return to.Filter
	}
	return one
}
