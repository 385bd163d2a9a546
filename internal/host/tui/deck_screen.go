package tui

import (
	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
)

const (
	commitShare  = 0.28 // of the card's width, past which letting go answers
	previewShare = 0.25 // of that distance, from which the answer shows
	leanColumns  = 8    // how far a key leans the card
)

// deckScreen is one card, which leans to a side and is then thrown that way or put back.
type deckScreen struct {
	*model
	stage rect
	face  face

	lean     int // the way that it leans: yes, no, or 0 at rest
	offset   tween
	dragging bool
	grabbedX int
}

func (s *deckScreen) place(stage rect) {
	if s.dragging {
		s.letGo()
	}
	s.stage, s.face = stage, cardFace(s.table)
	s.face.fit(stage, s.coloured)
	s.leanTo(s.lean)
}

// answer is the sign that the lean stands for. A card with one answer gives it on both sides.
func (s *deckScreen) answer() int {
	if s.allows(s.lean) {
		return s.lean
	}
	return -s.lean
}

func (s *deckScreen) leanTo(way int) {
	s.lean, s.dragging = way, false
	room := max(1, (s.stage.width-s.face.place.width)/2-1)
	if to := float64(way * min(leanColumns, room)); to != s.offset.to {
		s.offset = s.offset.toward(to, s.now(), leanTime)
	}
}

func (s *deckScreen) letGo() { s.leanTo(0) }

func (s *deckScreen) commit() {
	thrown := s.slide()
	s.play(engine.Decide(s.answer()))
	thrown.offset = thrown.offset.toward(float64(s.lean*s.window.width), s.now(), flightTime)
	s.leaving, s.swipedAt = thrown, s.now()
}

// push leans the card, throws one that leans that way already, and rights one that leans the other.
func (s *deckScreen) push(way int) {
	switch s.lean {
	case 0:
		s.leanTo(way)
	case way:
		s.commit()
	default:
		s.letGo()
	}
}

func (s *deckScreen) key(name string) {
	if s.dragging {
		s.letGo()
	}
	switch {
	case name == "left":
		s.push(no)
	case name == "right":
		s.push(yes)
	case s.lean == 0:
		s.face.body.key(name)
	case name == "enter", name == "space":
		s.commit()
	case name == "esc", name == "down":
		s.letGo()
	}
}

func (s *deckScreen) mouse(event tea.MouseMsg) {
	at := event.Mouse()
	switch event.(type) {
	case tea.MouseWheelMsg:
		s.face.body.wheel(event)
	case tea.MouseClickMsg:
		s.press(at)
	case tea.MouseMotionMsg:
		if s.dragging && at.Button == tea.MouseNone {
			s.letGo() // the release was lost
		} else if s.dragging {
			s.dragTo(at.X)
		}
	case tea.MouseReleaseMsg:
		if !s.dragging {
			return
		}
		if s.dragTo(at.X); s.pastThreshold() {
			s.commit()
		} else {
			s.letGo()
		}
	}
}

func (s *deckScreen) press(at tea.Mouse) {
	if s.dragging {
		s.letGo() // a second button, or a release that was lost
	}
	card := s.face.place
	card.x += round(s.offset.at(s.now()))
	if at.Button == tea.MouseLeft && card.contains(at.X, at.Y) {
		s.dragging, s.grabbedX = true, at.X
		s.dragTo(at.X)
	}
}

func (s *deckScreen) threshold() float64 { return commitShare * float64(s.face.place.width) }

func (s *deckScreen) pastThreshold() bool {
	return s.dragging && s.offset.to*float64(s.lean) >= s.threshold()
}

func (s *deckScreen) dragTo(x int) {
	distance := float64(x - s.grabbedX)
	s.offset, s.lean = still(distance), 0
	for _, way := range []int{yes, no} {
		if distance*float64(way) >= previewShare*s.threshold() {
			s.lean = way
		}
	}
}

// dots are the sizes, by pillar, of the answer that the player leans toward.
func (m *model) dots() map[string]int {
	if s, ok := m.screen.(*deckScreen); ok && s.lean != 0 {
		return m.side(s.answer()).Dots
	}
	return nil
}

func (s *deckScreen) hints() (hints []string, busy bool) {
	switch {
	case s.pastThreshold():
		return s.sayEach("key-let-go", "key-cancel"), true
	case s.dragging:
		return s.sayEach("key-drag-on"), true
	case s.lean != 0:
		arrow := map[int]string{no: "←", yes: "→"}[s.lean]
		return []string{s.say("key-confirm", "arrow", arrow), s.say("key-cancel")}, true
	}
	return s.sayEach("key-lean"), false
}

func (*deckScreen) help() []words.Key {
	return []words.Key{"help-lean", "help-commit", "help-cancel", "help-drag", "help-dot-sizes"}
}
