package tui

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/narrate"
)

var (
	pass   = engine.Action{Type: engine.ActionRespond}
	noMore = engine.Action{Type: engine.ActionChooseTarget} // of an effect that takes up to so many
)

// fighting is whether there is a fight to show, which may be one that has ended the game.
func (t *table) fighting() bool { return t.view.Battle != nil }

func isPlayer(id int) bool { return id == 1 || id == 2 }

func opponentOf(player int) int { return 3 - player }

// me is the player at the keys. In a fight with no encounter, both sides take turns there.
func (t *table) me() int {
	if b := t.view.Battle; b != nil && b.ToAct != nil {
		return b.Viewer
	}
	return 1
}

func (t *table) player(id int) *engine.Player { return &t.view.Battle.Players[id-1] }

type zone int

const (
	noZone zone = iota
	handZone
	boardZone // or in a slot beside it
	graveyardZone
	exileZone
	hiddenZone
	offerZone // not yet a card of the battle: one that an option would make
)

// piece is a card, and where it lies.
type piece struct {
	engine.BattleCard
	owner int // 0 for one that is offered from among the hidden
	zone  zone
	twin  int // which of several alike in its zone, from 1; 0 if it is alone
}

// pieces lists every card in sight.
func (t *table) pieces() (all []piece) {
	add := func(cards []engine.BattleCard, owner int, in zone) {
		total, seen := map[string]int{}, map[string]int{}
		for _, c := range cards {
			total[c.Card]++
		}
		for _, c := range cards {
			if total[c.Card] > 1 {
				seen[c.Card]++
			}
			all = append(all, piece{c, owner, in, seen[c.Card]})
		}
	}
	for i, p := range t.view.Battle.Players {
		add(p.Hand, i+1, handZone)
		add(slices.Concat(p.Board, p.Slots), i+1, boardZone)
		add(p.Graveyard, i+1, graveyardZone)
		add(p.Exile, i+1, exileZone)
	}
	add(t.view.Battle.Offered, 0, hiddenZone)
	for _, option := range t.options() {
		if option.Card != "" {
			all = append(all, piece{BattleCard: t.asPrinted(optionSpot(option.Option), option.Card), zone: offerZone})
		}
	}
	return all
}

// options are what the fight waits for the player to choose among, if it does.
func (t *table) options() []engine.Option {
	if c := t.view.Battle.Choosing; c != nil {
		return c.Options
	}
	return nil
}

func (t *table) offeredCards() []int {
	return t.cardsWhere(func(p piece) bool { return p.zone == offerZone })
}

// optionSpot stands for an option where the id of a card would.
func optionSpot(option int) int { return endTurnSpot - 1 - option }

// sourceOf is the card, the player or the option from which an action starts, or 0.
func sourceOf(a engine.Action) int {
	if a.Type == engine.ActionChooseOption {
		return optionSpot(a.Option)
	}
	return a.Source
}

// cardsWhere lists the ids of the cards in sight that are wanted, each once.
func (t *table) cardsWhere(wanted func(piece) bool) (ids []int) {
	for _, p := range t.pieces() {
		if wanted(p) && !slices.Contains(ids, p.ID) {
			ids = append(ids, p.ID)
		}
	}
	return ids
}

// cardsInView adds to those in sight the ones that a prompt names. One that lies in no zone is as it is printed.
func (t *table) cardsInView() map[int]piece {
	if !t.fighting() {
		return nil
	}
	seen := map[int]piece{}
	named := func(id int, card string) {
		if card != "" {
			seen[id] = piece{BattleCard: t.asPrinted(id, card)}
		}
	}
	if w := t.view.Battle.Window; w != nil {
		named(w.Subject, w.Card)
		named(w.Other, w.OtherCard)
	}
	if c := t.view.Battle.Choosing; c != nil {
		named(c.Source, c.Card)
	}
	for _, p := range t.pieces() {
		seen[p.ID] = p
	}
	return seen
}

func (t *table) asPrinted(id int, card string) engine.BattleCard {
	info := t.printed(card)
	return engine.BattleCard{
		ID: id, Card: card, Cost: info.Cost, Attack: info.Attack, Health: info.Health, MaxHealth: info.Health,
		Keywords: info.Keywords, Countdown: info.Countdown, Supply: info.Supply,
	}
}

// isUnknown is whether a card is one of the other side's hidden fields.
func (p piece) isUnknown() bool { return p.Hidden && p.Card == "" }

func (t *table) printed(card string) engine.BattleCardInfo {
	info := lists.Find(t.about.BattleCards, func(c engine.BattleCardInfo) bool { return c.ID == card })
	info.Name = cmp.Or(info.Name, card)
	return info
}

func termOf(among []engine.TermInfo, id string) engine.TermInfo {
	info := lists.Find(among, func(i engine.TermInfo) bool { return i.ID == id })
	info.Name = cmp.Or(info.Name, id)
	return info
}

func (t *table) rules(id int) engine.Rules {
	switch p := t.seen[id]; {
	case p.isUnknown():
		return engine.Rules{Text: t.say("battle-hidden-text")}
	case p.Silenced:
		return engine.Rules{}
	case !isPlayer(id):
		rules := t.printed(p.Card).Rules
		rules.Text = cmp.Or(p.Text, rules.Text)
		return rules
	}
	fighters := t.about.Characters
	if id == 2 {
		fighters = slices.Concat(t.about.Enemies, fighters)
	}
	return lists.Find(fighters, func(f engine.FighterInfo) bool { return f.ID == t.player(id).Character }).Rules
}

// name is fullName as the engine's sentences have it.
func (t *table) name(id int) string {
	if isPlayer(id) {
		return narrate.ShortName(t.fullName(id), t.fullName(opponentOf(id)))
	}
	return t.fullName(id)
}

// fullName is that of a player, or the one printed on a card.
func (t *table) fullName(id int) string {
	if isPlayer(id) {
		return cmp.Or(t.player(id).Name, t.say("battle-player", "number", id))
	}
	return cmp.Or(t.printed(t.seen[id].Card).Name, t.say("battle-hidden"))
}

// move is something that can be done, before it is placed or aimed.
type move struct {
	engine.Action
	targets []int
	places  int // how many it has yet to choose among
}

// moves gathers the legal actions that differ only in their place and their target. Each starts at its last place.
func (t *table) moves(wanted func(engine.Action) bool) (moves []move) {
	for _, action := range t.legal {
		target := action.Target
		if action.Target = 0; !wanted(action) {
			continue
		}
		at := slices.IndexFunc(moves, func(m move) bool { m.Place = action.Place; return m.Action == action })
		if at < 0 {
			at, moves = len(moves), append(moves, move{Action: action})
		}
		m := &moves[at]
		if m.Place = max(m.Place, action.Place); target != 0 && !slices.Contains(m.targets, target) {
			m.targets = append(m.targets, target)
		}
		m.places = m.Place
	}
	return moves
}

func (t *table) canUse(id int) bool {
	return id != 0 && slices.ContainsFunc(t.legal, func(a engine.Action) bool { return sourceOf(a) == id })
}

func (t *table) isTarget(id int) bool {
	return slices.ContainsFunc(t.legal, func(a engine.Action) bool { return a.Target == id })
}
