package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/clients/words"
)

// heroScreen is the band's turn: who acts, what they do, and the button that ends it.
type heroScreen struct {
	*model
	band, actions, button menu
	focus                 *menu // the one that has the keys

	sheet    sheet
	heroArea rect
}

// newHeroScreen starts at whoever is next after the last to act, so that a long band is not walked again.
func newHeroScreen(m *model) *heroScreen {
	s := &heroScreen{model: m}
	next := m.nextToAct(slices.Index(m.view.Heroes, m.lastHero) + 1)
	s.band.cursor, s.focus = max(next, 0), &s.band
	if next == noItem {
		s.focus = &s.button
	}
	return s
}

// hero is the one pointed at, or "" in an empty band.
func (s *heroScreen) hero() string {
	if len(s.view.Heroes) == 0 {
		return ""
	}
	return s.view.Heroes[s.band.cursor]
}

// perform plays the action in that place, if there is one, for the hero pointed at.
func (s *heroScreen) perform(place int) {
	if place != noItem && s.canAct(s.hero()) {
		s.lastHero = s.hero()
		s.play(s.heroAction(s.hero(), place))
	}
}

func (s *heroScreen) endTurn() {
	s.lastHero = ""
	s.play(endTurn)
}

func (s *heroScreen) focusOn(u *menu) {
	if u == &s.actions && !s.canAct(s.hero()) || u == &s.band && s.hero() == "" {
		return
	}
	s.focus = u
}

func (s *heroScreen) key(name string) {
	confirms, down, up := name == "enter" || name == "space", verticalKeys[name] > 0, verticalKeys[name] < 0
	switch place := itemOfNumber(name, len(s.about.Actions)); {
	case name == endTurnKey, confirms && s.focus == &s.button:
		s.endTurn()
	case place != noItem:
		s.perform(place)
	case confirms && s.focus == &s.actions:
		s.perform(s.actions.cursor)
	case confirms, name == "right":
		s.focusOn(&s.actions)
	case name == "left", name == "esc", up && s.focus == &s.button:
		s.focusOn(&s.band)
	case down && s.focus == &s.band && s.band.cursor == len(s.band.starts)-1:
		s.focusOn(&s.button)
	default:
		s.focus.key(name)
		s.layActions()
	}
}

const endTurnKey = "t"

func (s *heroScreen) mouse(event tea.MouseMsg) {
	at := event.Mouse()
	if _, wheeled := event.(tea.MouseWheelMsg); wheeled {
		under := &s.band
		if at.X >= s.actions.area.x {
			under = &s.actions
		}
		under.mouse(event)
		// The actions stay those of the hero pointed at, who may have none left.
		if s.layActions(); s.focus == &s.actions && !s.canAct(s.hero()) {
			s.focus = &s.band
		}
		return
	}
	// Only a click changes the hero, since the way to the actions may lead over others.
	if s.actions.hover(event) {
		s.focus = &s.actions
	}
	hero, action, button := s.band.mouse(event), s.actions.mouse(event), s.button.mouse(event)
	switch {
	case hero != noItem:
		s.band.cursor, s.focus = hero, &s.band
		s.layActions()
	case s.justShown():
	case button != noItem:
		s.endTurn()
	default:
		s.perform(action)
	}
}

func (s *heroScreen) letGo() {
	s.band.pressed, s.actions.pressed, s.button.pressed = false, false, false
}

func (s *heroScreen) hints() (hints []string, busy bool) {
	switch s.focus {
	case &s.button:
		return s.sayEach("key-enter-ends-turn"), false
	case &s.actions:
		return s.sayEach("key-act", "key-band", "key-end-turn"), false
	}
	if s.canAct(s.hero()) {
		return s.sayEach("key-hero", "key-actions", "key-end-turn"), false
	}
	return s.sayEach("key-hero", "key-end-turn"), false
}

func (*heroScreen) help() []words.Key {
	return []words.Key{"help-hero", "help-act", "help-end-turn"}
}
