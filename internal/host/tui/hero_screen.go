package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/clients/words"
)

// heroScreen is the band's turn: who acts, what they do, and the button that ends it.
type heroScreen struct {
	model                 *model
	band, actions, button menu
	focus                 *menu // the one that has the keys

	sheet, heroArea rect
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
	if len(s.model.view.Heroes) == 0 {
		return ""
	}
	return s.model.view.Heroes[s.band.cursor]
}

// act plays the action in that place, if there is one, for the hero pointed at.
func (s *heroScreen) act(place int) {
	if m := s.model; place != noItem && m.canAct(s.hero()) {
		m.lastHero = s.hero()
		m.play(m.heroAction(s.hero(), place))
	}
}

func (s *heroScreen) endTurn() {
	s.model.lastHero = ""
	s.model.play(endTurn)
}

func (s *heroScreen) focusOn(u *menu) {
	if u == &s.actions && !s.model.canAct(s.hero()) || u == &s.band && s.hero() == "" {
		return
	}
	s.focus = u
}

func (s *heroScreen) key(name string) {
	confirms, down, up := name == "enter" || name == "space", name == "down" || name == "j", name == "up" || name == "k"
	switch place := itemOfNumber(name, len(s.model.about.Actions)); {
	case name == endTurnKey, confirms && s.focus == &s.button:
		s.endTurn()
	case place != noItem:
		s.act(place)
	case confirms && s.focus == &s.actions:
		s.act(s.actions.cursor)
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
	m, at := s.model, event.Mouse()
	if _, wheeled := event.(tea.MouseWheelMsg); wheeled {
		under := &s.band
		if at.X >= s.actions.area.x {
			under = &s.actions
		}
		under.mouse(event)
		s.followBand()
		return
	}
	// Only a click changes the hero, since the way to the actions may lead over others.
	if item := s.actions.hovered(event); item != noItem {
		s.actions.cursor, s.focus = item, &s.actions
	}
	hero, action, button := s.band.mouse(event), s.actions.mouse(event), s.button.mouse(event)
	switch {
	case hero != noItem:
		s.band.cursor, s.focus = hero, &s.band
		s.layActions()
	case m.justShown():
	case button != noItem:
		s.endTurn()
	default:
		s.act(action)
	}
}

// followBand keeps the actions those of the hero pointed at, who may have none left.
func (s *heroScreen) followBand() {
	if s.layActions(); s.focus == &s.actions && !s.model.canAct(s.hero()) {
		s.focus = &s.band
	}
}

func (s *heroScreen) letGo() {
	s.band.pressed, s.actions.pressed, s.button.pressed = false, false, false
}

func (s *heroScreen) hints() (hints []string, busy bool) {
	m := s.model
	switch s.focus {
	case &s.button:
		return []string{m.say("key-enter-ends-turn")}, false
	case &s.actions:
		return []string{m.say("key-act"), m.say("key-band"), m.say("key-end-turn")}, false
	}
	hints = []string{m.say("key-hero")}
	if m.canAct(s.hero()) {
		hints = append(hints, m.say("key-actions"))
	}
	return append(hints, m.say("key-end-turn")), false
}

func (*heroScreen) help() []words.Key {
	return []words.Key{"help-hero", "help-act", "help-end-turn"}
}
