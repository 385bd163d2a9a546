package engine

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// Handler is an effect for battle cards, written in Go.
type Handler struct {
	// The standard parts that its code uses. They are compiled and checked with each card that uses the handler.
	Effects []Effect
	Filters []Filter
	Amounts []Amount
	// Build runs once for each use of the handler, as the game loads, and checks its args. In rulesText, {to} stands
	// for the recipients. run is called for each of them, perhaps from several goroutines, and must keep no state.
	Build func(args map[string]any) (rulesText string, run func(Call), err error)
}

// Effect is a standard effect, or a list of them, in the JSON of a card. In it "target" is the call's recipient,
// and a string such as "$into" stands for the card's arg of that name.
type Effect string

// Filter is a filter, written as an [Effect] is.
type Filter string

// Amount is an amount, written as an [Effect] is.
type Amount string

// Call is one run of a handler, for one recipient. It reads the battle as it stands, and queues standard steps, which
// run in order once it has returned. A step skips a card that it does not fit.
//
// It panics at a mistake that loading cannot see: a part that the Handler does not list, or an unknown name given to
// Summon, MoveCard or ModifyStat.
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
	if card.Zone == battle.Hand {
		p.Cost = int(state.Cost(id))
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

// For returns the call with another card or player as its recipient.
func (c Call) For(id int) Call { return Call(battle.Call(c).For(id)) }

// Do queues one of the handler's Effects.
func (c Call) Do(effect Effect) { battle.Call(c).Do(string(effect)) }

// List returns what one of the handler's Filters matches, in the order in which an effect would take them.
func (c Call) List(filter Filter) (pieces []Piece) {
	battle.Call(c).Each(string(filter), func(id battle.ID) { pieces = append(pieces, c.piece(id)) })
	return pieces
}

// Read returns one of the handler's Amounts.
func (c Call) Read(amount Amount) int { return int(battle.Call(c).Read(string(amount))) }

// Roll returns a number from low to high, both included, by the battle's own luck.
func (c Call) Roll(low, high int) int { return int(battle.Call(c).Roll(low, high)) }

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

// Summon queues that effect, for one card. With an [Effect], a misspelt card is found as the game loads.
func (c Call) Summon(player int, card string) { battle.Call(c).Summon(player, card) }

// MoveCard queues that effect.
func (c Call) MoveCard(id int, zone string) { battle.Call(c).MoveCard(id, zone) }

// ModifyStat queues that effect.
func (c Call) ModifyStat(id int, stat string, amount int) {
	battle.Call(c).ModifyStat(id, stat, amount)
}
