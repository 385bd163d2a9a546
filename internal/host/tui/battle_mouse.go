package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/engine"
)

func (s *battleScreen) spotAt(at tea.Mouse) int {
	for spot, place := range s.places {
		if place.contains(at.X, at.Y) {
			return spot
		}
	}
	return noSpot
}

func (s *battleScreen) mouse(event tea.MouseMsg) {
	at := event.Mouse()
	settled := !s.justShown()
	if s.placing != nil {
		s.placeByMouse(event)
		s.refresh()
		return
	}
	if s.inMenu() {
		s.menu.hover(event)
		if item := s.menu.mouse(event); item != noItem && settled {
			s.begin(s.offered[item])
			s.refresh()
			return
		}
		if s.menu.area.contains(at.X, at.Y) && at.Button != tea.MouseRight {
			return
		}
	}
	spot := s.spotAt(at)
	switch event.(type) {
	case tea.MouseWheelMsg:
		s.wheel(at)
	case tea.MouseClickMsg:
		s.remark = ""
		s.letGo()
		switch {
		case at.Button == tea.MouseRight:
			s.cancel()
		case at.Button != tea.MouseLeft || !settled:
		case s.logArea.contains(at.X, at.Y):
			s.open(s.logPage())
		default:
			s.pressed = spot
		}
	case tea.MouseMotionMsg:
		s.hover(spot, at.Button)
	case tea.MouseReleaseMsg:
		s.release(spot, at)
	}
	s.refresh()
}

// wheel reads back through the log, or runs along a row that may be too long to show.
func (s *battleScreen) wheel(at tea.Mouse) {
	switch {
	case s.logArea.contains(at.X, at.Y):
		s.open(s.logPage())
	case at.Button == tea.MouseWheelUp:
		s.walk("left")
	case at.Button == tea.MouseWheelDown:
		s.walk("right")
	}
}

// carried is the play or the attack that dragging a spot stands for. An ability is never one, since it is read first.
func (s *battleScreen) carried(spot int) (move, bool) {
	moves := s.moves(func(a engine.Action) bool {
		return a.Source == spot && (a.Type == engine.ActionPlayCard || a.Type == engine.ActionAttack)
	})
	if moves == nil || s.aiming != nil || s.offered != nil {
		return move{}, false
	}
	return moves[0], true
}

// hover points at a spot. Leaving a card with the button down starts to aim it, unless it must be placed first.
func (s *battleScreen) hover(spot int, button tea.MouseButton) {
	if button == tea.MouseNone {
		s.letGo() // any release was lost
	}
	if carried, ok := s.carried(s.pressed); ok && spot != s.pressed && carried.targets != nil && carried.places <= 1 {
		s.aiming, s.dragging = &carried, true
	}
	if spot != noSpot && spot != s.cursor {
		s.cursor, s.browsing = spot, true
	}
}

// release ends a click, or a drag to a target or onto the table.
func (s *battleScreen) release(spot int, at tea.Mouse) {
	if s.pressed == noSpot {
		return
	}
	s.hover(spot, tea.MouseLeft)
	carried, carrying := s.carried(s.pressed)
	switch {
	case s.dragging && s.live(spot), !s.dragging && spot == s.pressed:
		s.pressed, s.dragging, s.browsing = noSpot, false, true
		s.pick(spot)
	case s.dragging && spot != noSpot && spot != s.pressed: // dropped on what it cannot be aimed at
		s.pick(spot)
		remark := s.remark
		s.letGo()
		s.remark = remark
	case !carrying && spot != s.pressed && s.pressed > 0 && !s.canUse(s.pressed) && s.unsent() == nil:
		s.refuses(s.pressed, s.game.Session.WhyIdle(s.pressed))
		s.letGo()
	case carrying && (s.areas[ownBoardRow].contains(at.X, at.Y) || s.areas[enemyBoardRow].contains(at.X, at.Y)):
		if carried.places > 1 {
			carried.Place, carried.places = min(s.placeAt(at.X, carried.Source), carried.places), 0
		}
		s.pressed = noSpot
		s.begin(carried)
	default:
		s.letGo()
	}
}

// letGo drops a drag, but not an aim begun by a key or a click, so that a page can be read in the middle of it.
func (s *battleScreen) letGo() {
	if s.dragging {
		s.cancel()
		s.refresh()
	}
	s.pressed, s.menu.pressed = noSpot, false
}
