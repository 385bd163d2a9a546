package engine

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/wording"
	"github.com/cardloom/cardloom/internal/core/session"
)

// BattleView is a battle as one player may see it.
type BattleView struct {
	Encounter string       `json:"encounter"` // "" for a position, or for two people
	Turn      int          `json:"turn"`      // the turns begun so far, counting each side's
	Round     int          `json:"round"`     // from 1; in each, both sides have a turn
	Active    int          `json:"active"`
	Text      string       `json:"text"`   // whose turn it is, or who has won
	ToAct     *int         `json:"to_act"` // null once it is over
	Players   []Player     `json:"players" as:"[2]Player"`
	Window    *Window      `json:"window"`
	Choosing  *Choosing    `json:"choosing"`
	Offered   []BattleCard `json:"offered"` // the hidden cards that are legal targets, by name
	Winner    *int         `json:"winner"`  // 0 for a draw
	// Places says where each place of a PlayCard is, from 1, such as "left of Ox". It is left out with only one place.
	Places []string `json:"places,omitempty"`

	Viewer   int       `json:"viewer"`             // the player whose hand is shown
	Mulligan *Mulligan `json:"mulligan,omitempty"` // while the viewer may swap their opening cards
	Goal     string    `json:"goal,omitempty"`     // how to win, where there is no enemy player to defeat
	// HandOver asks for the screen to be passed to the viewer. Only a fight between two people has it.
	// Show it, and hide their hand, whenever the viewer is not the one who was shown last.
	HandOver string `json:"hand_over,omitempty"`
}

// Mulligan is the choice of which opening cards to swap.
type Mulligan struct {
	Text    string `json:"text"`    // what to ask of the player
	Swapped []int  `json:"swapped"` // the ids of the cards of their hand that are put aside so far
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
	Slots     []BattleCard   `json:"slots,omitempty"` // the fields that stand beside the board
	Exile     []BattleCard   `json:"exile,omitempty"`
	Attack    int            `json:"attack,omitempty"` // with their weapon's
	Keywords  []string       `json:"keywords,omitempty"`
	Counter   int            `json:"counter,omitempty"`
	DeckCount int            `json:"deck_count"`
	HandCount int            `json:"hand_count"`
	Intent    *Intent        `json:"intent,omitempty"`
	Absent    bool           `json:"absent,omitempty"`   // only their board fights: draw no portrait or health
	Deckless  bool           `json:"deckless,omitempty"` // they play no cards: draw no hand, piles or energy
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
	Resting   bool           `json:"resting,omitempty"` // it would attack now, had it not just arrived
	Statuses  map[string]int `json:"statuses"`
	Timers    map[string]int `json:"status_turns,omitempty"` // as a player's

	Slot     string `json:"slot,omitempty"`   // while it stands in one; a weapon's Health is its durability
	Hidden   bool   `json:"hidden,omitempty"` // the other player sees only its ID and its Slot, with a Card of ""
	Silenced bool   `json:"silenced,omitempty"`
	Counter  int    `json:"counter,omitempty"`

	Intent *Intent `json:"intent,omitempty"`
	// Text is the rules of a card in the hand with the numbers that it would deal now, if those are not as printed.
	Text string `json:"text,omitempty"`
}

// Window is what a response is being asked for.
type Window struct {
	Timing    string `json:"timing"`
	Subject   int    `json:"subject"`
	Other     int    `json:"other"`
	Amount    int    `json:"amount"`
	Card      string `json:"card"`       // the subject's definition, if it is a card that can be seen
	OtherCard string `json:"other_card"` // likewise; a card that is being played is in no zone
	Text      string `json:"text"`       // the question to put to the player
}

// Choosing is an effect that waits for its targets, or for an option.
type Choosing struct {
	Source int    `json:"source"`
	Card   string `json:"card"` // the source's definition, if it is a card
	Left   int    `json:"left"` // how many more to choose
	Text   string `json:"text"` // what to ask of the player
	// Effect says what will be done to the targets, for the player who is asked.
	Effect string `json:"effect,omitempty"`
	// Options are what a ChooseOption picks among, for the player who is asked. Left is then 0.
	Options []Option `json:"options,omitempty"`
}

// Option is one way for an effect to go on. Some may not be legal now.
type Option struct {
	Option int    `json:"option"`
	Text   string `json:"text"`           // what it does, or the name of its card
	Card   string `json:"card,omitempty"` // the definition that it offers, if it is a card
}

func (r reader) battleView(s session.Sight) *BattleView {
	state := s.State
	b := &BattleView{
		Turn: int(state.Turn), Round: int(state.Turn+1) / 2, Active: int(state.Active),
		Players: []Player{r.player(s, 1), r.player(s, 2)}, Offered: r.offered(s), Viewer: int(s.Viewer),
	}
	if s.Encounter >= 0 {
		b.Encounter = state.Encounters[s.Encounter].ID
	}
	if state.Result == battle.Undecided {
		b.ToAct = new(int(state.ToAct()))
	} else {
		b.Winner = new(state.Result.Winner())
	}
	if w, open := state.OpenWindow(); open {
		b.Window = &Window{Timing: battle.TimingNames[w.Timing], Amount: int(w.Amount)}
		b.Window.Other, b.Window.OtherCard = s.Name(w.Other)
		if s.Sees(w.Subject) || s.IsVeiled(w.Subject) {
			b.Window.Subject, b.Window.Card = s.Name(w.Subject)
		}
	}
	if source, left := state.Choosing(); source != 0 {
		b.Choosing = &Choosing{Left: left}
		b.Choosing.Source, b.Choosing.Card = s.Name(source)
		if !s.Sees(source) {
			b.Choosing.Source, b.Choosing.Card = 0, ""
		}
		if s.All || s.Viewer == state.ToAct() {
			b.Choosing.Options = r.options(state)
			if left > 0 {
				effect, list := state.ChosenFor()
				b.Choosing.Effect = wording.OfChoice(state.Content, r.Catalog, effect, list)
			}
		}
	}
	if aside, asked := state.Swapping(); asked && (s.All || s.Viewer == state.ToAct()) {
		b.Mulligan = &Mulligan{Swapped: []int{}}
		for _, id := range aside {
			b.Mulligan.Swapped = append(b.Mulligan.Swapped, int(state.Cards[id].Number))
		}
	}
	r.ask(b, s)
	return b
}

func (r reader) options(state *battle.State) (all []Option) {
	options, cards := state.Offered()
	for i := range options {
		source, _ := state.Choosing()
		all = append(all, Option{i, wording.OfOption(state.Content, r.Catalog, state.Def(source).Kind, &options[i]),
			""})
	}
	for i, def := range cards {
		all = append(all, Option{i, r.Catalog.Lookup(state.Defs[def].Name), state.Defs[def].ID})
	}
	return all
}

func (r reader) player(s session.Sight, id battle.ID) Player {
	card, side, def := &s.State.Cards[id], s.State.Side(id), s.State.Def(id)
	p := Player{
		Character: def.ID, Name: r.Catalog.Lookup(def.Name), Health: int(card.Health), MaxHealth: int(card.MaxHealth),
		Energy: int(side.Energy), MaxEnergy: int(side.MaxEnergy), Fatigue: int(side.Fatigue),
		Board: r.battleCards(s, side.Zones[battle.Board]), Graveyard: r.battleCards(s, side.Zones[battle.Graveyard]),
		DeckCount: len(side.Zones[battle.Deck]), HandCount: len(side.Zones[battle.Hand]),
	}
	p.Intent, p.Absent, p.Deckless = r.intent(s.State, id), id == 2 && s.State.Clear, id == 2 && s.State.Deckless
	p.Attack, p.Counter = int(card.Attack()), int(s.State.Counter(id))
	if card.Keywords() != 0 {
		p.Keywords = card.Keywords().IDs()
	}
	if exile := side.Zones[battle.Exile]; len(exile) > 0 {
		p.Exile = r.battleCards(s, exile)
	}
	p.Board = slices.DeleteFunc(p.Board, func(c BattleCard) bool {
		if c.Slot != "" {
			p.Slots = append(p.Slots, c)
		}
		return c.Slot != ""
	})
	p.Statuses, p.Timers = r.statuses(s.State, id)
	if s.All || id == s.Viewer {
		p.Hand = r.battleCards(s, side.Zones[battle.Hand])
	}
	if s.All {
		p.Deck = r.battleCards(s, side.Zones[battle.Deck])
		slices.Reverse(p.Deck)
	}
	return p
}

// statuses returns a holder's stacks of each status, and the turns until some of them go.
func (r reader) statuses(state *battle.State, holder battle.ID) (stacks, turns map[string]int) {
	stacks = r.room.numbers()
	for _, st := range state.Stacks {
		if st.Holder != holder {
			continue
		}
		if n := state.StacksOf(holder, st.Status); n != 0 {
			id := state.Statuses[st.Status].ID
			if stacks[id] = int(n); st.Turns > 0 {
				if turns == nil {
					turns = map[string]int{}
				}
				turns[id] = min(cmp.Or(turns[id], int(st.Turns)), int(st.Turns))
			}
		}
	}
	return stacks, turns
}

func (r reader) battleCards(s session.Sight, ids []battle.ID) []BattleCard {
	cards := r.room.cards(len(ids))
	for i, id := range ids {
		c, card := &s.State.Cards[id], &cards[i]
		if s.IsVeiled(id) {
			c = new(c.Blank())
		}
		*card = BattleCard{
			Attack: int(c.Attack()), Health: int(c.Health), MaxHealth: int(c.MaxHealth),
			Hidden: c.Concealed(), Silenced: c.Silenced(),
			Keywords:  c.Keywords().IDs(),
			Countdown: int(c.Countdown), Supply: int(c.Supply), Fresh: c.Fresh, Attacked: c.Attacks > 0,
		}
		if card.ID, card.Card = s.Name(id); !c.IsBlank() {
			card.Cost, card.Counter = int(s.State.Cost(id)), int(s.State.Counter(id))
		}
		if c.Zone == battle.Board {
			card.Slot = s.State.SlotName(c.Slot())
		}
		if c.Zone == battle.Board && !c.IsBlank() {
			card.Intent = r.intent(s.State, id)
		} else if c.Zone == battle.Hand {
			card.Text = r.textNow(s.State, id)
		}
		card.Resting = c.Fresh && s.State.WhyNot(battle.Action{Kind: battle.Attack, Source: id}) == battle.JustArrived
		card.Statuses, card.Timers = r.statuses(s.State, id)
	}
	return cards
}

func (r reader) offered(s session.Sight) []BattleCard {
	var hidden []battle.ID
	for _, a := range s.State.LegalActions(make([]battle.Action, 0, usualActions)) {
		if s.State.ToAct() == s.Viewer && s.State.Cards[a.Target].HiddenFrom(s.Viewer) &&
			!s.State.Cards[a.Target].Concealed() {
			hidden = append(hidden, a.Target)
		}
	}
	name := func(id battle.ID) string { return r.Catalog.Lookup(s.State.Def(id).Name) }
	slices.SortFunc(hidden, func(a, b battle.ID) int {
		return cmp.Or(cmp.Compare(name(a), name(b)), cmp.Compare(a, b))
	})
	return r.battleCards(s, slices.Compact(hidden))
}
