package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"
)

// ownBoard lists the player's board. A card that is being placed, or aimed from its place, already stands there.
func (s *battleScreen) ownBoard() []int {
	board := idsOf(s.player(s.me()).Board)
	if m := s.unsent(); m != nil && m.Place > 0 {
		return slices.Insert(board, m.Place-1, m.Source)
	}
	return board
}

// unsent is the move that waits for its place or its target, if there is one.
func (s *battleScreen) unsent() *move {
	if s.placing != nil {
		return s.placing
	}
	return s.aiming
}

func (s *battleScreen) moveTo(place int) { s.placing.Place = clamp(place, 1, s.placing.places) }

// settle takes the place where the card stands.
func (s *battleScreen) settle() {
	placed := *s.placing
	s.placing, placed.places = nil, 0
	s.begin(placed)
}

func (s *battleScreen) placeByKey(name string) {
	switch number := itemOfNumber(name, s.placing.places); {
	case name == "left", name == "shift+tab":
		s.moveTo(s.placing.Place - 1)
	case name == "right", name == "tab":
		s.moveTo(s.placing.Place + 1)
	case name == "enter", name == "space":
		s.settle()
	case number != noItem:
		s.moveTo(number + 1)
		s.settle()
	}
}

// placeByMouse has the card follow the pointer along the board, and a click there leave it.
func (s *battleScreen) placeByMouse(event tea.MouseMsg) {
	at := event.Mouse()
	_, clicked := event.(tea.MouseClickMsg)
	switch {
	case clicked && at.Button == tea.MouseRight:
		s.cancel()
	case s.areas[ownBoardRow].contains(at.X, at.Y):
		if s.moveTo(s.placeAt(at.X, s.placing.Source)); clicked && at.Button == tea.MouseLeft {
			s.settle()
		}
	}
}

// placeAt is the place that a column of the screen stands for, for a card that may be on the board already.
func (s *battleScreen) placeAt(x, card int) int {
	board := s.ownBoard()
	place := s.first[ownBoardRow] + 1
	for i, id := range board {
		tile, shown := s.places[id]
		switch {
		case !shown:
		case slices.Contains(board, card) && x >= tile.x: // it changes places with the card under the pointer
			place = i + 1
		case x >= tile.x+tile.width/2:
			place = i + 2
		}
	}
	return place
}
