package tui

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// cycle moves the cursor to the next wanted spot in reading order, or to the one before.
func (s *battleScreen) cycle(forward bool, wanted func(spot int) bool) {
	rows := s.rows()
	spots := slices.Concat(rows[:]...)
	if !forward {
		slices.Reverse(spots)
	}
	after := slices.Index(spots, s.cursor) + 1
	if next := lists.Find(slices.Concat(spots[after:], spots[:after]), wanted); next != noSpot {
		s.cursor = next
	}
}

// walk moves the cursor by an arrow. While aiming it visits only the targets.
func (s *battleScreen) walk(key string) {
	rows := s.rows()
	wanted := func(spot int) bool { return s.aiming == nil || s.live(spot) }
	row := slices.IndexFunc(rows[:], func(spots []int) bool { return slices.Contains(spots, s.cursor) })
	way := verticalKeys[key]
	switch {
	case key == "left", key == "right":
		s.cycle(key == "right", func(spot int) bool {
			return wanted(spot) && (s.aiming != nil || row < 0 || slices.Contains(rows[row], spot))
		})
	case way != 0:
		for row += way; 0 <= row && row < len(rows); row += way {
			if spots := lists.Filter(rows[row], wanted); len(spots) > 0 {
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
		return abs(middle(spot) - middle(s.cursor))
	}
	return slices.MinFunc(spots, func(a, b int) int { return distance(a) - distance(b) })
}
