package battle

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"sort"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Position is a battle in the middle of the active player's turn.
type Position struct {
	Active  int              `json:"active"`
	Players []PositionPlayer `json:"players"`
	Win     string           `json:"win,omitempty"`
}

// PositionPlayer is one player of a position. What is left out takes its usual value.
type PositionPlayer struct {
	Health    *int32         `json:"health,omitempty"`
	MaxHealth *int32         `json:"max_health,omitempty"`
	Energy    int32          `json:"energy,omitempty"`
	MaxEnergy *int32         `json:"max_energy,omitempty"`
	Fatigue   int32          `json:"fatigue,omitempty"`
	Character string         `json:"character,omitempty"`
	Deck      []PositionCard `json:"deck,omitempty"` // the top first
	Hand      []PositionCard `json:"hand,omitempty"`
	Board     []PositionCard `json:"board,omitempty"`
	Graveyard []PositionCard `json:"graveyard,omitempty"`
	Exile     []PositionCard `json:"exile,omitempty"`
	PositionHolder
}

// PositionHolder is what a player and an entity can both have.
type PositionHolder struct {
	Statuses map[string]int32 `json:"statuses,omitempty"`
	Intent   string           `json:"intent,omitempty"`
}

// PositionCard is one card of a position. What is left out is its definition's.
type PositionCard struct {
	ID        int32    `json:"id"`
	Card      string   `json:"card"`
	Attack    *int32   `json:"attack,omitempty"`
	Health    *int32   `json:"health,omitempty"`
	MaxHealth *int32   `json:"max_health,omitempty"`
	Keywords  []string `json:"keywords,omitzero"`
	Countdown *int32   `json:"countdown,omitempty"`
	Fresh     bool     `json:"fresh,omitempty"`
	AttackCount
	Silenced bool `json:"silenced,omitempty"`
	PositionHolder
}

// UsualHealth is that of a player for whom nothing says otherwise.
const UsualHealth = 30

// maxPositionID leaves room above it for the ids of summoned cards.
const maxPositionID = 1_000_000_000

type placed struct {
	*PositionCard
	owner ID
	zone  Zone
}

func (p *PositionPlayer) zones() [NoZone][]PositionCard {
	return [NoZone][]PositionCard{Deck: p.Deck, Hand: p.Hand, Board: p.Board, Graveyard: p.Graveyard, Exile: p.Exile}
}

// FromPosition returns the battle that a position describes, resolved until a player must act.
func FromPosition(content *Content, position *Position, seed uint64) (*State, error) {
	if len(position.Players) != 2 || position.Active < 0 || position.Active > 2 {
		return nil, errors.New(`a position has two "players", and its "active" is 1 or 2`)
	}
	if position.Win != "" && !slices.Contains(WinNames, position.Win) {
		return nil, errors.New(`a position's "win" is "kill" or "clear"`)
	}
	var defs [2]DefID
	var cards []placed
	for i := range position.Players {
		p := &position.Players[i]
		var err error
		if defs[i], err = content.findFighter(p.Character); err != nil {
			return nil, err
		}
		standing := slices.DeleteFunc(slices.Clone(p.Board), func(c PositionCard) bool {
			return content.Defs[content.Cards[text.Fold(c.Card)]].Slot != 0
		})
		if len(standing) > int(content.BoardSize) || len(p.Hand) > int(content.HandLimit) {
			return nil, fmt.Errorf("a board holds %d cards and a hand %d, and player %d has more", content.BoardSize, content.HandLimit, i+1)
		}
		for zone, listed := range p.zones() {
			for j := range listed {
				cards = append(cards, placed{&listed[j], ID(i + 1), Zone(zone)})
			}
		}
	}
	s := &State{}
	s.reset(content, seed, defs[0], defs[1])
	s.Active, s.Turn = ID(max(1, position.Active)), 1
	byID := slices.Clone(cards)
	sort.SliceStable(byID, func(i, j int) bool { return byID[i].ID < byID[j].ID })
	for _, card := range byID {
		if err := s.place(card); err != nil {
			return nil, err
		}
	}
	for _, card := range cards {
		zone := &s.Side(card.owner).Zones[card.zone]
		*zone = append(*zone, s.Find(card.ID))
	}
	for i := range position.Players {
		s.seat(ID(i+1), &position.Players[i])
	}
	enemy, hasMoves := &position.Players[1], func(c Card) bool { return c.hasMoves() && c.Owner() == 2 }
	s.Clear = position.Win == "clear"
	s.Deckless = len(enemy.Deck)+len(s.Def(2).Deck) == 0 && (s.Clear || slices.ContainsFunc(s.Cards, hasMoves))
	s.recountBonuses()
	if err := s.seatHolders(position); err != nil {
		return nil, err
	}
	s.Events, s.unsettled = s.Events[:0], true
	s.settle()
	s.ResolveUntilStable()
	return s, nil
}

// Position describes a battle that is not resolving anything. It leaves out statuses, changes to a card's cost
// or supply, and which powers have been used and moves made, so those are lost.
func (s *State) Position() *Position {
	position := &Position{Active: int(s.Active)}
	if s.Clear {
		position.Win = "clear"
	}
	for player := ID(1); player <= 2; player++ {
		side, card := *s.Side(player), s.Cards[player]
		var zones [NoZone][]PositionCard
		for zone, ids := range side.Zones {
			for _, id := range ids {
				zones[zone] = append(zones[zone], s.positionOf(id))
			}
		}
		slices.Reverse(zones[Deck])
		position.Players = append(position.Players, PositionPlayer{
			Health: &card.Health, MaxHealth: &card.MaxHealth, Energy: side.Energy, MaxEnergy: &side.MaxEnergy, Fatigue: side.Fatigue,
			Character: s.Def(player).ID, Deck: zones[Deck], Hand: zones[Hand], Board: zones[Board], Graveyard: zones[Graveyard],
			Exile: zones[Exile], PositionHolder: s.intentOf(player),
		})
	}
	return position
}

// positionOf gives only what differs from the definition, so that an edit to that still shows.
func (s *State) positionOf(id ID) PositionCard {
	card, def := &s.Cards[id], s.Def(id)
	unless := func(value, usual int32) *int32 {
		if value == usual {
			return nil
		}
		return &value
	}
	p := PositionCard{ID: card.Number, Card: def.ID, Countdown: unless(card.Countdown, def.Countdown)}
	if card.Zone == Board {
		p.Fresh, p.AttackCount, p.Silenced = card.Fresh, countOf(card.Attacks), card.Silenced()
		p.PositionHolder = s.intentOf(id)
	}
	if card.Kind == Creature || card.Slot() == Weapon {
		// Placing it adds its auras' bonus again, and one below 0 only trims health to the new maximum.
		health := card.Health - card.BonusHealth
		if card.BonusHealth < 0 && card.Health < card.MaxHealth {
			health = card.Health
		}
		p.Attack, p.Health = unless(card.OwnAttack, def.Attack), unless(health, def.Health)
		p.MaxHealth = unless(card.MaxHealth-card.BonusHealth, max(def.Health, health))
		if card.Own != def.Keywords {
			p.Keywords = card.Own.IDs()
		}
	}
	return p
}

func given(value *int32, otherwise int32) int32 {
	if value == nil {
		return otherwise
	}
	return clamp(int64(*value))
}

func (s *State) seat(player ID, p *PositionPlayer) {
	card, side := &s.Cards[player], s.Side(player)
	card.Health = given(p.Health, UsualHealth)
	card.MaxHealth = given(p.MaxHealth, max(UsualHealth, card.Health))
	side.Energy, side.Fatigue = max(0, given(&p.Energy, 0)), max(0, given(&p.Fatigue, 0))
	side.MaxEnergy = max(0, given(p.MaxEnergy, side.Energy))
	slices.Reverse(side.Zones[Deck])
}

// seatHolders gives everyone their statuses, and then their intents, which may depend on those.
func (s *State) seatHolders(position *Position) (err error) {
	each := func(seat func(ID, *PositionHolder) error) {
		for i := range position.Players {
			p := &position.Players[i]
			err = errors.Join(err, seat(ID(i+1), &p.PositionHolder))
			for j := range p.Board {
				err = errors.Join(err, seat(s.Find(p.Board[j].ID), &p.Board[j].PositionHolder))
			}
		}
	}
	each(s.seatStatuses)
	each(s.seatIntent)
	return err
}

func (s *State) seatStatuses(id ID, holder *PositionHolder) error {
	for _, name := range slices.Sorted(maps.Keys(holder.Statuses)) {
		status, err := Lookup(s.StatusIDs, "status", name)
		if err != nil {
			return err
		}
		s.hold(id, status, sum(0, holder.Statuses[name]))
	}
	return nil
}

const noIntent = "none"

func (s *State) seatIntent(id ID, holder *PositionHolder) error {
	if s.beginMoves(id); holder.Intent == "" {
		return nil
	}
	place := s.placeOfMove(id, text.Fold(holder.Intent))
	if place == 0 && (holder.Intent != noIntent || s.planOf(id) == nil) {
		return fmt.Errorf("%s has no move named %s", cmp.Or(s.Def(id).ID, "the player"), diag.Quote(holder.Intent))
	}
	s.planOf(id).next = place
	return nil
}

func (s *State) intentOf(id ID) (holder PositionHolder) {
	if move := s.NextMove(id); move != nil {
		holder.Intent = s.MoveName(move.ID)
	} else if s.planOf(id) != nil {
		holder.Intent = noIntent
	}
	return holder
}

func (s *State) place(p placed) error {
	def, err := Lookup(s.Content.Cards, "battle card", p.Card)
	if err != nil {
		return err
	}
	if p.ID <= s.Cards[len(s.Cards)-1].Number || p.ID > maxPositionID {
		return fmt.Errorf("each card needs an id of its own, from 3 to %d, and %s has %d", maxPositionID, p.Card, p.ID)
	}
	card := &s.Cards[s.create(def, p.owner)]
	if card.Kind == Spell && p.zone == Board {
		return fmt.Errorf("%s is a spell, so it cannot be on the board", p.Card)
	}
	card.Number, card.Zone = p.ID, p.zone
	if p.zone == Board {
		card.Fresh, card.Attacks = p.Fresh, p.count()
		if card.mark(silenced, p.Silenced); s.Defs[def].Hidden {
			card.conceal()
		}
	}
	if card.Kind != Spell {
		card.Countdown = max(0, given(p.Countdown, card.Countdown))
	}
	if card.Kind != Creature && card.Slot() != Weapon {
		return nil
	}
	card.OwnAttack, card.Health = max(0, given(p.Attack, card.OwnAttack)), given(p.Health, card.Health)
	card.MaxHealth = given(p.MaxHealth, max(card.MaxHealth, card.Health))
	if p.Keywords != nil {
		card.Own, err = keywordsNamed(p.Keywords)
	}
	return err
}

// findFighter takes a character or else an enemy, or "" for neither.
func (c *Content) findFighter(id string) (DefID, error) {
	if enemy, is := c.Enemies[text.Fold(id)]; id == "" || is && c.Characters[text.Fold(id)] == 0 {
		return enemy, nil
	}
	return Lookup(c.Characters, "battle character", id)
}

// Lookup finds an id, or says that there is no such thing.
func Lookup[V any](known map[string]V, what, id string) (V, error) {
	value, is := known[text.Fold(id)]
	if !is {
		return value, errors.New(diag.NoSuch(what, text.Fold(id), maps.Keys(known)))
	}
	return value, nil
}
