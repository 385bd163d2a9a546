package protocol

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// Battle is a battle as one player may see it.
type Battle struct {
	Encounter string       `json:"encounter"` // "" for a position
	Turn      int          `json:"turn"`
	Active    int          `json:"active"`
	ToAct     *int         `json:"to_act"` // null once it is over
	Players   []Player     `json:"players"`
	Window    *Window      `json:"window"`
	Choosing  *Choosing    `json:"choosing"`
	Offered   []BattleCard `json:"offered"` // the hidden cards that are legal targets, by name
	Winner    *int         `json:"winner"`  // 0 for a draw
}

// Player is one side of a battle. A zone that is hidden has only its count.
type Player struct {
	Character string         `json:"character"`
	Name      string         `json:"name"`
	Health    int            `json:"health"`
	MaxHealth int            `json:"max_health"`
	Energy    int            `json:"energy"`
	MaxEnergy int            `json:"max_energy"`
	Fatigue   int            `json:"fatigue"`
	Statuses  map[string]int `json:"statuses"`
	Timers    map[string]int `json:"status_turns,omitempty"` // by status: the turns until some of its stacks go
	Deck      []BattleCard   `json:"deck,omitzero"`          // the top first
	Hand      []BattleCard   `json:"hand,omitzero"`
	Board     []BattleCard   `json:"board"`
	Graveyard []BattleCard   `json:"graveyard"`
	DeckCount int            `json:"deck_count"`
	HandCount int            `json:"hand_count"`
}

// BattleCard is one card in a battle, with its bonuses counted.
type BattleCard struct {
	ID        int            `json:"id"`
	Card      string         `json:"card"`
	Cost      int            `json:"cost"`
	Attack    int            `json:"attack"`
	Health    int            `json:"health"`
	MaxHealth int            `json:"max_health"`
	Keywords  []string       `json:"keywords"`
	Countdown int            `json:"countdown"`
	Supply    int            `json:"supply"`
	Fresh     bool           `json:"fresh"`
	Attacked  bool           `json:"attacked"`
	Statuses  map[string]int `json:"statuses"`
	Timers    map[string]int `json:"status_turns,omitempty"` // as a player's
}

// Window is what a response is being asked for.
type Window struct {
	Timing    string `json:"timing"`
	Subject   int    `json:"subject"`
	Other     int    `json:"other"`
	Amount    int    `json:"amount"`
	Card      string `json:"card"`       // the subject's definition, if it is a card that can be seen
	OtherCard string `json:"other_card"` // likewise; a card that is being played is in no zone
}

// Choosing is an effect that waits for its targets.
type Choosing struct {
	Source int    `json:"source"`
	Card   string `json:"card"` // the source's definition, if it is a card
	Left   int    `json:"left"` // how many more to choose
}

// viewer returns the player whose hand is shown: in a position whoever is to act, else player 1.
func (s *Session) viewer() battle.ID {
	if f := &s.game.Fight; f.Position != nil {
		return cmp.Or(f.State.ToAct(), f.State.Active)
	}
	return cmp.Or(s.viewAs, 1)
}

func (s *Session) sees(id battle.ID) bool {
	return s.author || !s.game.Fight.State.Cards[id].HiddenFrom(s.viewer())
}

func (s *Session) number(id battle.ID) int { return int(s.game.Fight.State.Cards[id].Number) }

// cardName returns the id of a card's definition, or "" for a player.
func (s *Session) cardName(id battle.ID) string {
	if id <= 2 {
		return ""
	}
	return s.game.Fight.State.Def(id).ID
}

func (s *Session) battleView() *Battle {
	f, state := &s.game.Fight, s.game.Fight.State
	b := &Battle{Turn: int(state.Turn), Active: int(state.Active), Players: []Player{s.player(1), s.player(2)}, Offered: s.offered()}
	if f.Encounter >= 0 {
		b.Encounter = state.Encounters[f.Encounter].ID
	}
	if state.Result == battle.Undecided {
		b.ToAct = new(int(state.ToAct()))
	} else {
		b.Winner = new(state.Result.Winner())
	}
	if w, open := state.OpenWindow(); open {
		b.Window = &Window{Timing: battle.TimingNames[w.Timing], Other: s.number(w.Other), Amount: int(w.Amount), OtherCard: s.cardName(w.Other)}
		if s.sees(w.Subject) {
			b.Window.Subject, b.Window.Card = s.number(w.Subject), s.cardName(w.Subject)
		}
	}
	if source, left := state.Choosing(); source != 0 {
		b.Choosing = &Choosing{s.number(source), s.cardName(source), left}
	}
	return b
}

func (s *Session) player(id battle.ID) Player {
	state := s.game.Fight.State
	card, side, def := &state.Cards[id], state.Side(id), state.Def(id)
	p := Player{
		Character: def.ID, Name: s.catalog.Lookup(def.Name), Health: int(card.Health), MaxHealth: int(card.MaxHealth),
		Energy: int(side.Energy), MaxEnergy: int(side.MaxEnergy), Fatigue: int(side.Fatigue), Statuses: s.statuses(id), Timers: s.timers(id),
		Board: s.battleCards(side.Zones[battle.Board]), Graveyard: s.battleCards(side.Zones[battle.Graveyard]),
		DeckCount: len(side.Zones[battle.Deck]), HandCount: len(side.Zones[battle.Hand]),
	}
	if s.author || id == s.viewer() {
		p.Hand = s.battleCards(side.Zones[battle.Hand])
	}
	if s.author {
		p.Deck = s.battleCards(side.Zones[battle.Deck])
		slices.Reverse(p.Deck)
	}
	return p
}

func (s *Session) statuses(holder battle.ID) map[string]int {
	state, stacks := s.game.Fight.State, map[string]int{}
	for _, st := range state.Stacks {
		if n := state.StacksOf(holder, st.Status); st.Holder == holder && n > 0 {
			stacks[state.Statuses[st.Status].ID] = int(n)
		}
	}
	return stacks
}

func (s *Session) timers(holder battle.ID) map[string]int {
	state, turns := s.game.Fight.State, map[string]int{}
	for _, st := range state.Stacks {
		if st.Holder == holder && st.Turns > 0 && state.StacksOf(holder, st.Status) > 0 {
			id := state.Statuses[st.Status].ID
			turns[id] = min(cmp.Or(turns[id], int(st.Turns)), int(st.Turns))
		}
	}
	return turns
}

func (s *Session) battleCards(ids []battle.ID) []BattleCard {
	cards := make([]BattleCard, len(ids))
	for i, id := range ids {
		c := &s.game.Fight.State.Cards[id]
		cards[i] = BattleCard{
			int(c.Number), s.cardName(id), int(c.Cost), int(c.Attack()), int(c.Health), int(c.MaxHealth),
			battle.NamesOf(c.Keywords(), battle.KeywordNames), int(c.Countdown), int(c.Supply), c.Fresh, c.Attacked, s.statuses(id), s.timers(id),
		}
	}
	return cards
}

func (s *Session) offered() []BattleCard {
	state := s.game.Fight.State
	var hidden []battle.ID
	for _, a := range state.LegalActions(nil) {
		if state.ToAct() == s.viewer() && state.Cards[a.Target].HiddenFrom(s.viewer()) {
			hidden = append(hidden, a.Target)
		}
	}
	slices.SortFunc(hidden, func(a, b battle.ID) int {
		return cmp.Or(cmp.Compare(s.catalog.Lookup(state.Def(a).Name), s.catalog.Lookup(state.Def(b).Name)), cmp.Compare(a, b))
	})
	return s.battleCards(slices.Compact(hidden))
}
