package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"
)

// cycle moves the cursor to the next wanted spot in reading order, or to the one before.
func (s *battleScreen) cycle(forward bool, wanted func(spot int) bool) {
	rows := s.rows()
	spots := slices.Concat(rows[:]...)
	if !forward {
		slices.Reverse(spots)
	}
	after := slices.Index(spots, s.cursor) + 1
	if next := find(slices.Concat(spots[after:], spots[:after]), wanted); next != noSpot {
		s.cursor = next
	}
}

// walk moves the cursor by an arrow. While aiming it visits only the targets.
func (s *battleScreen) walk(key string) {
	rows := s.rows()
	wanted := func(spot int) bool { return s.aiming == nil || s.live(spot) }
	row := slices.IndexFunc(rows[:], func(spots []int) bool { return slices.Contains(spots, s.cursor) })
	way := map[string]int{"up": -1, "k": -1, "down": 1, "j": 1}[key]
	switch {
	case key == "left", key == "right":
		s.cycle(key == "right", func(spot int) bool {
			return wanted(spot) && (s.aiming != nil || row < 0 || slices.Contains(rows[row], spot))
		})
	case way != 0:
		for row += way; 0 <= row && row < len(rows); row += way {
			if spots := slices.DeleteFunc(rows[row], func(spot int) bool { return !wanted(spot) }); len(spots) > 0 {
				s.cursor = s.nearest(spots)
				return
			}
		}
	}
}

// nearest returns the spot that is most nearly above or below the cursor.
func (s *battleScreen) nearest(spots []int) int {
	middle := func(spot int) int { return s.places[spot].x + s.places[spot].width/2 }
	distance := func(spot int) int {
		if _, shown := s.places[spot]; !shown || spot == endTurnSpot {
			return widest
		}
		return max(middle(spot)-middle(s.cursor), middle(s.cursor)-middle(spot))
	}
	return slices.MinFunc(spots, func(a, b int) int { return distance(a) - distance(b) })
}

func (s *battleScreen) spotAt(at tea.Mouse) int {
	for spot, place := range s.places {
		if place.contains(at.X, at.Y) {
			return spot
		}
	}
	return noSpot
}

func (s *battleScreen) mouse(event tea.MouseMsg) {
	m, at := s.model, event.Mouse()
	settled := m.now().Sub(m.shownAt) >= doubleClickTime
	if s.inMenu() {
		if item := s.menu.hovered(event); item != noItem {
			s.menu.cursor = item
		}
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
		s.remark, s.pressed = "", noSpot
		switch {
		case at.Button == tea.MouseRight:
			s.cancel()
		case at.Button != tea.MouseLeft || !settled:
		case s.logArea.contains(at.X, at.Y):
			m.open(m.logPage())
		default:
			s.pressed = spot
		}
	case tea.MouseMotionMsg:
		if at.Button == tea.MouseNone {
			s.pressed = noSpot // the release was lost
		}
		if spot == noSpot || spot == s.cursor {
			return
		}
		s.cursor = spot
	case tea.MouseReleaseMsg:
		s.release(spot)
	}
	s.refresh()
}

// wheel reads back through the log, or runs along a row that may be too long to show.
func (s *battleScreen) wheel(at tea.Mouse) {
	switch {
	case s.logArea.contains(at.X, at.Y):
		s.model.open(s.model.logPage())
	case at.Button == tea.MouseWheelUp:
		s.walk("left")
	case at.Button == tea.MouseWheelDown:
		s.walk("right")
	}
}

// release ends a click, or a drag from a card to its target.
func (s *battleScreen) release(spot int) {
	from := s.pressed
	if s.pressed = noSpot; from == noSpot || spot == noSpot {
		return
	}
	if s.cursor = spot; from == spot {
		s.pick(spot)
		return
	}
	for _, action := range s.model.legal {
		dragged := action.Source == from && action.Target == spot
		if dragged && s.aiming == nil && s.offered == nil && !isPower(action) {
			s.model.play(action)
			return
		}
	}
}
