package tui

import (
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

const passKey, logKey, detailsKey, adviceKey = "p", "l", "i", "h"

// A spot is what the cursor can point at: a card or a player by its id, an optionSpot, or one of these.
const noSpot, endTurnSpot = 0, -1

// battleScreen is one prompt of a fight. An action is put together here, and sent only when it is whole.
type battleScreen struct {
	*model
	battleLayout

	cursor   int    // a spot
	offered  []move // in the menu, if it is open
	menu     menu
	placing  *move
	aiming   *move
	marked   []int  // the cards to swap in a mulligan
	remark   string // why the last key did nothing
	browsing bool   // whether the player has begun to look around, and so has read the log
	dragging bool
	pressed  int // the spot where the mouse button went down
}

func newBattleScreen(m *model) *battleScreen {
	s := &battleScreen{model: m}
	s.reset()
	return s
}

func (s *battleScreen) over() bool { return s.view.Battle.Winner != nil }

// reset goes back to the prompt as it was first put.
func (s *battleScreen) reset() {
	b := s.view.Battle
	s.offered, s.placing, s.aiming, s.remark, s.pressed, s.dragging = nil, nil, nil, "", noSpot, false
	switch {
	case s.over():
	case s.inMulligan() && s.cursor == noSpot:
		s.cursor = s.rows()[handRow][0]
	case s.offeredCards() != nil:
		s.cursor = s.offeredCards()[0]
	case s.options() != nil:
		s.offered, s.menu.cursor, s.cursor = s.moves(func(engine.Action) bool { return true }), 0, noSpot
	case b.Choosing != nil:
		s.begin(s.moves(func(engine.Action) bool { return true })[0])
	case b.Window != nil:
		// Nothing is pointed at, so that an Enter meant for the turn spends no card.
		s.offered = append(s.moves(func(a engine.Action) bool { return a != pass }), move{Action: pass})
		s.menu.cursor, s.cursor = noItem, noSpot
		if b.Window.Timing == "OnTarget" {
			s.cursor = b.Window.Other // a card being played can be read nowhere else
		}
	case s.cursor == noSpot:
		s.cursor = s.firstUsable()
	}
}

// firstUsable looks in the hand first, unless the player is in the middle of attacking.
func (s *battleScreen) firstUsable() int {
	rows := s.rows()
	spots := slices.Concat(rows[handRow], rows[ownBoardRow], rows[ownSlotRow], rows[ownRow])
	if s.fight.attacking {
		spots = slices.Concat(rows[ownBoardRow], spots)
	}
	return lists.Find(spots, s.live)
}

// live is whether picking a spot does something now.
func (s *battleScreen) live(spot int) bool {
	switch {
	case s.placing != nil:
		return false
	case spot == endTurnSpot && slices.Contains(s.legal, noMore):
		return true
	case s.aiming != nil:
		return slices.Contains(s.aiming.targets, spot)
	case spot == endTurnSpot:
		return slices.Contains(s.legal, endTurn) || s.inMulligan()
	}
	return s.canUse(spot)
}

func (s *battleScreen) inMenu() bool { return s.offered != nil && s.unsent() == nil }

// begin plays a move, or asks for its place or its target.
func (s *battleScreen) begin(chosen move) {
	if chosen.places > 1 {
		s.placing, s.cursor = &chosen, chosen.Source
		return
	}
	// Against an enemy with no cards, most turns are a few spells at the one creature there is.
	if len(chosen.targets) == 1 && chosen.Type == engine.ActionPlayCard && s.player(2).Deckless {
		chosen.Target, chosen.targets = chosen.targets[0], nil
	}
	if chosen.targets == nil {
		s.play(chosen.Action)
		return
	}
	s.aiming = &chosen
	rows := s.rows()
	s.cursor = lists.Find(slices.Concat(rows[enemyBoardRow], rows[enemyRow], rows[ownBoardRow], chosen.targets), s.live)
}

func (s *battleScreen) pick(spot int) {
	switch {
	case spot == noSpot, s.over(), spot == endTurnSpot && !s.live(spot):
	case spot == endTurnSpot && slices.Contains(s.legal, noMore):
		s.play(noMore)
	case s.aiming != nil && spot == sourceOf(s.aiming.Action) && !s.live(spot):
		s.cancel()
	case s.aiming != nil:
		action := s.aiming.Action
		if action.Target = spot; !s.refuses(spot, s.game.Session.WhyNot(action)) {
			s.play(action)
		}
	case spot == endTurnSpot && s.inMulligan():
		s.endMulligan()
	case spot == endTurnSpot:
		s.play(endTurn)
	case s.inMulligan() && s.canUse(spot):
		s.toggle(spot)
	case s.canUse(spot) || !s.refuses(spot, s.game.Session.WhyIdle(spot)):
		s.use(spot)
	}
}

// refuses shows why picking a spot does nothing, if the engine has a reason.
func (s *battleScreen) refuses(spot int, refusal *engine.Refusal) bool {
	if refusal != nil {
		s.remark = s.say("battle-term", "name", s.name(spot), "text", refusal.Text)
	}
	return refusal != nil
}

// use starts what a card or a player can do. An ability is always read in the menu first.
func (s *battleScreen) use(source int) {
	moves := s.moves(func(a engine.Action) bool { return sourceOf(a) == source })
	switch {
	case moves == nil:
	case s.view.Battle.Window != nil:
		s.menu.point(slices.IndexFunc(s.offered, func(o move) bool { return o.Source == source }))
	case len(moves) == 1 && moves[0].Type != engine.ActionActivate:
		s.offered = nil
		s.begin(moves[0])
	default:
		s.offered, s.menu.cursor = moves, 0
	}
}

// numbered lists the spots that the number keys pick: the cards at the bottom, or while aiming the targets in rows.
func (s *battleScreen) numbered() []int {
	switch rows := s.rows(); {
	case s.aiming != nil:
		return lists.Filter(slices.Concat(rows[enemyBoardRow], rows[ownBoardRow], rows[handRow]), s.live)
	case s.offered == nil && s.placing == nil:
		return rows[handRow]
	}
	return nil
}

func (s *battleScreen) cancel() {
	if m := s.unsent(); m != nil {
		s.cursor = m.Source
	}
	s.reset()
}

func (s *battleScreen) key(name string) {
	s.remark, s.browsing = "", true
	confirms, item := name == "enter" || name == "space", itemOfNumber(name, len(s.offered))
	switch {
	case name == "esc":
		s.cancel()
	case s.placing != nil:
		s.placeByKey(name)
	case itemOfNumber(name, len(s.numbered())) != noItem:
		s.cursor = s.numbered()[itemOfNumber(name, len(s.numbered()))]
		s.pick(s.cursor)
	case name == endTurnKey && s.offered == nil && (s.aiming == nil || s.live(endTurnSpot)):
		s.pick(endTurnSpot)
	case name == passKey && slices.Contains(s.legal, pass):
		s.play(pass)
	case name == "tab", name == "shift+tab":
		s.cycle(name == "tab", s.live)
	case !s.inMenu() && confirms:
		s.pick(s.cursor)
	case !s.inMenu():
		s.walk(name)
	case item != noItem:
		s.begin(s.offered[item])
	case confirms && s.menu.inSight(s.menu.cursor):
		s.begin(s.offered[s.menu.cursor])
	case confirms:
		s.menu.point(s.menu.itemOnLine(s.menu.top))
	case name == "left", name == "right":
		s.cycle(name == "right", func(spot int) bool { return spot != endTurnSpot })
	default:
		s.menu.key(name)
	}
	s.refresh()
}

// refresh lays the screen out again, unless an action has replaced it.
func (s *battleScreen) refresh() {
	if s.screen == screen(s) {
		s.place(s.stage)
	}
}
