package battle

import (
	"errors"
	"slices"

	"github.com/cardloom/cardloom/internal/core/rng"
)

// Saved is a battle by name. Within it a card is known by its place in Cards, from 1; the players are the first two.
type Saved struct {
	Rand     uint64              `json:"generator,string"`
	Active   ID                  `json:"active"`
	Turn     int32               `json:"turn"`
	Result   Result              `json:"result,omitempty"`
	Cards    []SavedCard         `json:"cards"`
	Sides    [2]SavedSide        `json:"sides"`
	Stacks   []SavedStack        `json:"statuses,omitempty"`
	Changes  []SavedChange       `json:"changes,omitempty"`
	Tallies  map[string][2]int32 `json:"tallies,omitempty"` // by key, and then by player
	Plans    []SavedPlan         `json:"moves,omitempty"`
	Clear    bool                `json:"clear,omitempty"`
	Deckless bool                `json:"deckless,omitempty"`
	Pending  *SavedPending       `json:"pending,omitempty"`
	// Signatures are of the rules that are being resolved.
	Signatures map[string]string `json:"signatures,omitempty"`
}

// SavedCard holds its numbers as differences from its definition, so that an edit to a card reaches a fight in progress.
type SavedCard struct {
	ID        int32    `json:"id"`
	Card      string   `json:"card,omitempty"`
	Enemy     bool     `json:"enemy,omitempty"` // a player whose definition is an enemy's
	Owner     uint8    `json:"owner"`
	Attack    int32    `json:"attack,omitempty"`
	Health    int32    `json:"health,omitempty"`
	MaxHealth int32    `json:"max_health,omitempty"`
	Cost      int32    `json:"cost,omitempty"`
	Supply    int32    `json:"supply,omitempty"`
	Countdown int32    `json:"countdown,omitempty"`
	Gained    []string `json:"gained,omitempty"`
	Lost      []string `json:"lost,omitempty"`

	BonusAttack int32    `json:"bonus_attack,omitempty"`
	BonusHealth int32    `json:"bonus_health,omitempty"`
	Granted     []string `json:"granted,omitempty"`

	Fresh bool `json:"fresh,omitempty"`
	AttackCount
	Marked   bool      `json:"marked,omitempty"`
	Silenced bool      `json:"silenced,omitempty"`
	Hidden   bool      `json:"hidden,omitempty"`
	Used     [3]uint16 `json:"used,omitzero"`  // bits: abilities, responses, once triggers
	Moves    [2]int32  `json:"moves,omitzero"` // in this action: when it last moved, and last left the board
}

// AttackCount is how often a creature has attacked in this turn, as a save or a position has it.
type AttackCount struct {
	Attacked bool  `json:"attacked,omitempty"`
	Attacks  uint8 `json:"attacks,omitempty"` // if that is more than once
}

func countOf(attacks uint8) AttackCount {
	if attacks > 1 {
		return AttackCount{true, attacks}
	}
	return AttackCount{Attacked: attacks == 1}
}

func (a AttackCount) count() uint8 {
	if a.Attacked {
		return max(a.Attacks, 1)
	}
	return a.Attacks
}

// SavedSide is a player's zones, each from its first card to its last, and energy.
type SavedSide struct {
	Zones     map[string][]ID `json:"zones"`
	Energy    int32           `json:"energy"`
	MaxEnergy int32           `json:"max_energy"`
	Fatigue   int32           `json:"fatigue,omitempty"`
}

// SavedStack is one addition of a status.
type SavedStack struct {
	Holder ID     `json:"holder"`
	Status string `json:"status"`
	Stacks int32  `json:"stacks"`
	Turns  int32  `json:"turns,omitempty"`
	Left   int32  `json:"left,omitempty"`
	Giver  ID     `json:"giver,omitempty"`
	Spared bool   `json:"spared,omitempty"`
}

// SavedChange is a Change.
type SavedChange struct {
	Holder ID     `json:"holder"`
	To     string `json:"to"` // a stat, "keyword" or "control"
	Until  Until  `json:"until,omitempty"`
	Player ID     `json:"player,omitempty"`
	Amount int32  `json:"amount"`
}

var changeNames = append(slices.Clip(StatNames), "keyword", "control")

// ErrChanged says that a saved battle cannot go on, since what it was resolving has been edited.
var ErrChanged = errors.New("a card that it was resolving has changed")

var errDamaged = errors.New("its battle is not one that play could have reached")

// Save returns the battle by name.
func (s *State) Save() *Saved {
	saved := &Saved{Rand: uint64(s.Rand), Active: s.Active, Turn: s.Turn, Result: s.Result}
	saved.Plans, saved.Clear, saved.Deckless = s.savePlans(), s.Clear, s.Deckless
	saved.Cards = make([]SavedCard, len(s.Cards)-1)
	for i := range saved.Cards {
		saved.Cards[i] = s.saveCard(&s.Cards[1+i])
	}
	for i, side := range s.Sides {
		saved.Sides[i] = SavedSide{map[string][]ID{}, side.Energy, side.MaxEnergy, side.Fatigue}
		for zone, cards := range side.Zones {
			if len(cards) > 0 || Zone(zone) != Exile { // which earlier saves do not have, and their hashes must hold
				saved.Sides[i].Zones[ZoneNames[zone]] = append([]ID{}, cards...)
			}
		}
	}
	for _, st := range s.Stacks {
		saved.Stacks = append(saved.Stacks, SavedStack{st.Holder, s.Statuses[st.Status].ID, st.Stacks, st.Turns,
			st.left, st.Giver, st.spared})
	}
	for _, c := range s.Changes {
		saved.Changes = append(saved.Changes, SavedChange{c.Holder, changeNames[c.Stat], c.Until, c.Player, c.Amount})
	}
	saved.Tallies = map[string][2]int32{}
	for i, counts := range s.tallies {
		if counts != [2]int32{} {
			saved.Tallies[s.Tallies[i].Key] = counts
		}
	}
	if len(s.steps) > 0 {
		s.savePending(saved)
	}
	return saved
}

func (s *State) saveCard(c *Card) SavedCard {
	def := &s.Defs[c.Def]
	return SavedCard{
		ID: c.Number, Card: def.ID, Enemy: c.Def != 0 && s.Enemies[def.ID] == c.Def, Owner: uint8(c.Owner()),
		Attack: c.OwnAttack - def.Attack, Health: c.Health - def.Health, MaxHealth: c.MaxHealth - def.Health,
		Cost: c.Cost - def.Cost, Supply: c.Supply - def.Supply, Countdown: c.Countdown - def.Countdown,
		Gained: (c.Own &^ def.Keywords).IDs(), Lost: (def.Keywords &^ c.Own).IDs(),
		BonusAttack: c.BonusAttack, BonusHealth: c.BonusHealth, Granted: c.Granted.IDs(),
		Fresh: c.Fresh, AttackCount: countOf(c.Attacks), Marked: c.marks&marked != 0,
		Silenced: c.Silenced(), Hidden: c.Concealed(),
		Used: [3]uint16{c.UsedAbilities, c.UsedResponses, c.FiredOnce}, Moves: [2]int32{c.movedAt, c.leftAt},
	}
}

// restoreCard reports whether the card's definition still exists. One that does not becomes a card of no kind.
func (s *State) restoreCard(saved *SavedCard, isPlayer bool) (card Card, known bool) {
	defs := s.Content.Cards
	if isPlayer {
		defs = map[bool]map[string]DefID{false: s.Characters, true: s.Enemies}[saved.Enemy]
	}
	def, known := defs[saved.Card]
	card.print(&s.Defs[def], ID(saved.Owner), 0)
	gained, _ := keywordsNamed(saved.Gained)
	lost, _ := keywordsNamed(saved.Lost)
	card.Number, card.Health, card.MaxHealth = saved.ID, sum(card.Health, saved.Health), sum(card.MaxHealth, saved.MaxHealth)
	card.Cost, card.Supply = max(0, sum(card.Cost, saved.Cost)), max(0, sum(card.Supply, saved.Supply))
	card.Countdown = max(0, sum(card.Countdown, saved.Countdown))
	if card.Kind == Creature || isPlayer || card.Slot() == Weapon {
		card.OwnAttack, card.Own = max(0, sum(card.OwnAttack, saved.Attack)), card.Own&^lost|gained
		card.BonusAttack, card.BonusHealth = sum(0, saved.BonusAttack), sum(0, saved.BonusHealth)
		card.Granted, _ = keywordsNamed(saved.Granted)
	}
	card.Fresh, card.Attacks = saved.Fresh, saved.count()
	card.mark(marked, saved.Marked)
	card.mark(silenced, saved.Silenced)
	if saved.Hidden && card.Kind == Field && card.Owner().IsPlayer() {
		card.conceal()
	}
	card.UsedAbilities, card.UsedResponses, card.FiredOnce = saved.Used[0], saved.Used[1], saved.Used[2]
	card.movedAt, card.leftAt = saved.Moves[0], saved.Moves[1]
	if !known && !isPlayer {
		card.Kind = 0
	}
	return card, known || saved.Card == ""
}

// Restore rebuilds a saved battle, and lists the cards and statuses that the content no longer has. It never rolls.
func Restore(content *Content, saved *Saved) (s *State, dropped []string, err error) {
	s = &State{Content: content, Rand: rng.Rand(saved.Rand), Active: saved.Active, Turn: saved.Turn, Result: saved.Result, Cards: []Card{{Zone: NoZone}}}
	if len(saved.Cards) < 2 || !s.Active.IsPlayer() || s.Result > Drawn {
		return nil, nil, errDamaged
	}
	for i := range saved.Cards {
		id := ID(i + 1)
		card, known := s.restoreCard(&saved.Cards[i], id.IsPlayer())
		if !card.Owner().IsPlayer() || card.Number <= s.Cards[i].Number || card.Number > maxPositionID*2 || id.IsPlayer() && (card.Number != int32(id) || card.Owner() != id) {
			return nil, nil, errDamaged
		}
		if !known {
			dropped = append(dropped, saved.Cards[i].Card)
		}
		if card.movedAt != 0 || card.leftAt != 0 {
			s.moved = append(s.moved, id)
		}
		s.Cards = append(s.Cards, card)
		s.reactive.add(&s.Defs[card.Def])
	}
	s.Cards[1].Zone, s.Cards[2].Zone = Board, Board
	if !s.restoreSides(saved) {
		return nil, nil, errDamaged
	}
	dropped = append(dropped, s.restoreStacks(saved.Stacks)...)
	s.restoreChanges(saved)
	s.restorePlans(saved.Plans)
	s.Clear, s.Deckless = saved.Clear, saved.Deckless
	s.unsettled = s.Result == Undecided
	switch {
	case saved.Pending != nil && len(dropped) > 0:
		return nil, nil, ErrChanged
	case saved.Pending != nil:
		return s, nil, s.restorePending(saved)
	case s.Result == Undecided:
		// An edit may have changed an aura, or left a creature with no health.
		s.recountBonuses()
		s.settle()
		s.ResolveUntilStable()
	}
	return s, dropped, nil
}

func (s *State) has(id ID) bool { return id >= 0 && int(id) < len(s.Cards) }

func (s *State) restoreSides(saved *Saved) (sound bool) {
	for i, from := range saved.Sides {
		side := &s.Sides[i]
		side.Energy, side.MaxEnergy, side.Fatigue = max(0, sum(0, from.Energy)), max(0, sum(0, from.MaxEnergy)), max(0, sum(0, from.Fatigue))
		for zone, name := range ZoneNames {
			for _, id := range from.Zones[name] {
				if !s.has(id) || s.Cards[id].Zone != NoZone || s.Cards[id].Owner() != ID(i+1) {
					return false
				}
				card := &s.Cards[id]
				if card.Zone = Zone(zone); card.Zone == Board && card.Kind == Spell {
					card.Zone = Graveyard // it was a creature or a field before an edit
				}
				if card.Kind == 0 {
					card.Zone = NoZone
					continue
				}
				side.Zones[card.Zone] = append(side.Zones[card.Zone], id)
			}
		}
	}
	return true
}

func (s *State) restoreStacks(saved []SavedStack) (dropped []string) {
	for _, st := range saved {
		status, known := s.StatusIDs[st.Status]
		if !known {
			dropped = append(dropped, st.Status)
		} else if s.has(st.Holder) && (st.Stacks > 0 || st.Stacks < 0 && s.Statuses[status].Signed) &&
			(st.Left != 0 || s.Cards[st.Holder].Zone == Board) {
			giver := min(max(st.Giver, 0), 2)
			stack := Stack{st.Holder, status, sum(0, st.Stacks), max(0, st.Turns), giver, st.Spared, st.Left}
			s.Stacks = append(s.Stacks, stack)
			s.reactive.listens |= s.Statuses[status].listens
		}
	}
	return slices.Compact(dropped)
}

func (s *State) restoreChanges(saved *Saved) {
	for _, c := range saved.Changes {
		to := slices.Index(changeNames, c.To)
		if to < 0 || c.Holder == 0 || !s.has(c.Holder) || s.Cards[c.Holder].Kind == 0 {
			continue
		}
		if Stat(to) != ControlChange || ID(c.Amount).IsPlayer() && !c.Holder.IsPlayer() &&
			s.Cards[c.Holder].Zone == Board {
			s.Changes = append(s.Changes, Change{c.Holder, Stat(to), c.Until, c.Player, sum(0, c.Amount)})
		}
	}
	s.startTallies()
	for i := range s.tallies {
		counts := saved.Tallies[s.Tallies[i].Key]
		s.tallies[i] = [2]int32{sum(0, counts[0]), sum(0, counts[1])}
	}
}
