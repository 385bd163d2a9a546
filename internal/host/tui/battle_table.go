package tui

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/narrate"
)

var pass = engine.Action{Type: engine.ActionRespond}

// fighting is whether there is a fight to show, which may be one that has ended the game.
func (t *table) fighting() bool { return t.view.Battle != nil }

func isPlayer(id int) bool { return id == 1 || id == 2 }

func opponentOf(player int) int { return 3 - player }

// me is the player at the keys. In a position, which has no encounter, both sides take turns there.
func (t *table) me() int {
	if b := t.view.Battle; b != nil && b.Encounter == "" && b.ToAct != nil {
		return *b.ToAct
	}
	return 1
}

func (t *table) player(id int) *engine.Player { return &t.view.Battle.Players[id-1] }

type zone int

const (
	noZone zone = iota
	handZone
	boardZone
	graveyardZone
	hiddenZone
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
		add(p.Board, i+1, boardZone)
		add(p.Graveyard, i+1, graveyardZone)
	}
	add(t.view.Battle.Offered, 0, hiddenZone)
	return all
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
		if info := t.printed(card); card != "" {
			seen[id] = piece{BattleCard: engine.BattleCard{
				ID: id, Card: card, Cost: info.Cost, Attack: info.Attack, Health: info.Health, MaxHealth: info.Health,
				Keywords: info.Keywords, Countdown: info.Countdown, Supply: info.Supply,
			}}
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
	if !isPlayer(id) {
		return t.printed(t.seen[id].Card).Rules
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

// move is something that can be done, before it is aimed.
type move struct {
	engine.Action
	targets []int
}

// moves gathers the legal actions that differ only in their target.
func (t *table) moves(wanted func(engine.Action) bool) (moves []move) {
	for _, action := range t.legal {
		target := action.Target
		if action.Target = 0; !wanted(action) {
			continue
		}
		at := slices.IndexFunc(moves, func(m move) bool { return m.Action == action })
		if at < 0 {
			at, moves = len(moves), append(moves, move{Action: action})
		}
		if target != 0 {
			moves[at].targets = append(moves[at].targets, target)
		}
	}
	return moves
}

func (t *table) canUse(id int) bool {
	return id != 0 && slices.ContainsFunc(t.legal, func(a engine.Action) bool { return a.Source == id })
}

func (t *table) isTarget(id int) bool {
	return slices.ContainsFunc(t.legal, func(a engine.Action) bool { return a.Target == id })
}
