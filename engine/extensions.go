package engine

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Extensions is a team's own Go code. Pass it to the package load, or to cardloom.Main for every command to honour it.
type Extensions struct {
	// Conditions holds types of condition for events, by the name that their type attribute gives.
	Conditions map[string]ConditionType
	// Handlers holds effects for battle cards, by the name that a Custom effect's handler gives.
	Handlers map[string]Handler
}

// ConditionType is a type of condition for events, written in Go.
type ConditionType struct {
	// Attributes lists those that the XML may give, beside type. Any other is reported as a mistake.
	Attributes []string
	// Build runs once for each condition of this type, as the game loads, and its error is reported at that line.
	// The test is asked afresh at each request, perhaps from several goroutines. For saves and recordings to hold,
	// its answer must follow from the Situation alone.
	Build func(attributes map[string]string) (test func(Situation) bool, err error)
}

// Situation is what a custom condition may look at.
type Situation scheduler.Situation

// Action returns the action that is requested, in lower case.
func (s Situation) Action() string { return scheduler.Situation(s).Action() }

// Hero returns the id of the hero for whom it is requested.
func (s Situation) Hero() string { return scheduler.Situation(s).Hero() }

// Value returns what a condition would read for a name, such as "gold", "miller.wealth", "has_miller" or
// "seen_ambush". An unknown name reads 0.
func (s Situation) Value(name string) int { return scheduler.Situation(s).Value(name) }

// HeroStat returns one of the hero's stats or traits.
func (s Situation) HeroStat(name string) int { return scheduler.Situation(s).HeroStat(name) }

// ValueOf is Value for any kind of variable or stat, with a number's decimals.
func (s Situation) ValueOf(name string) Value { return scheduler.Situation(s).ValueOf(name) }

// Handler is an effect for battle cards, written in Go.
type Handler struct {
	// Build runs once for each use of the handler, as the game loads, and checks its args. In rulesText, {to} stands
	// for the recipients. run is called for each of them, perhaps from several goroutines, and must keep no state.
	Build func(args map[string]any) (rulesText string, run func(Call), err error)
}

// Call is one run of a handler, for one recipient. It reads the battle as it stands, and queues standard steps, which
// run in order once it has returned. A step skips a card that it does not fit, and does nothing with an unknown name.
type Call battle.Call

// Piece is a card or a player, as a handler sees it.
type Piece struct {
	ID, Owner                       int    // the players are 1 and 2
	Card                            string // the id of its definition
	Kind, Zone                      string // such as "Creature" and "board"; the zone may be ""
	Attack, Health, MaxHealth, Cost int    // with bonuses counted
	Keywords, Tags                  []string
}

func (c Call) piece(id battle.ID) Piece {
	state := battle.Call(c).State()
	card, def := &state.Cards[id], state.Def(id)
	p := Piece{
		ID: int(card.Number), Owner: int(card.Owner()), Card: def.ID, Kind: card.Kind.Name(),
		Attack: int(card.Attack()), Health: int(card.Health), MaxHealth: int(card.MaxHealth), Cost: int(card.Cost),
		Keywords: card.Keywords().IDs(), Tags: slices.Clone(def.Tags),
	}
	if card.Zone != battle.NoZone {
		p.Zone = battle.ZoneNames[card.Zone]
	}
	return p
}

// Owner returns the player whose effect this is: 1 or 2.
func (c Call) Owner() int { return int(battle.Call(c).Owner()) }

// Self returns the card or player whose effect this is.
func (c Call) Self() Piece { return c.piece(battle.Call(c).Self()) }

// Recipient returns the card or player that the effect's `to` gave.
func (c Call) Recipient() Piece { return c.piece(battle.Call(c).Recipient()) }

// Give hands an entity to a player, if their board has room.
// It keeps its wounds and statuses, is fresh, and neither leaves nor enters.
func (c Call) Give(id, player int) {
	if player == 1 || player == 2 {
		battle.Call(c).Queue("Give", id, player, 0)
	}
}

// Damage queues that effect.
func (c Call) Damage(id, amount int) { battle.Call(c).Queue("Damage", id, 0, amount) }

// Heal queues that effect.
func (c Call) Heal(id, amount int) { battle.Call(c).Queue("Heal", id, 0, amount) }

// Destroy queues that effect.
func (c Call) Destroy(id int) { battle.Call(c).Queue("Destroy", id, 0, 0) }

// Summon queues that effect, for one card.
func (c Call) Summon(player int, card string) {
	content := battle.Call(c).State().Content
	if def, known := content.Cards[text.Fold(card)]; known && content.Defs[def].Kind != battle.Spell {
		battle.Call(c).Queue("Summon", player, int(def), 1)
	}
}

// MoveCard queues that effect.
func (c Call) MoveCard(id int, zone string) {
	battle.Call(c).Queue("MoveCard", id, slices.Index(battle.ZoneNames, zone), 0)
}

// ModifyStat queues that effect.
func (c Call) ModifyStat(id int, stat string, amount int) {
	battle.Call(c).Queue("ModifyStat", id, slices.Index(battle.StatNames, stat), amount)
}
