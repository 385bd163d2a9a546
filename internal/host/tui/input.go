package tui

import (
	"strings"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/engine"
)

func (m *model) keyPressed(key tea.KeyPressMsg) tea.Cmd {
	key.Mod &^= tea.ModCapsLock | tea.ModNumLock
	name := strings.ToLower(key.String())
	// These can answer, so one that is held must not count again and again.
	switch {
	case (name == "left" || name == "right") && !m.fighting():
		if !key.IsRepeat {
			m.keys(m.repeats.press(name, m.now()))
		}
		m.swipedAt = m.now()
		return nil
	case name == "enter", name == "space", name == endTurnKey, name == passKey, name == leaveKey,
		itemOfNumber(name, numberedKeys) != noItem:
		if !key.IsRepeat {
			m.keys(m.filter()(name, m.now()))
		}
		return nil
	}
	m.keys(m.repeats.flush())
	switch name {
	case "q", "ctrl+c":
		return tea.Quit
	case "ctrl+z":
		return tea.Suspend
	case "ctrl+l":
		return tea.ClearScreen
	}
	m.key(name)
	return nil
}

// filter is stricter where one press decides. A card takes two, so a stray one does no harm there.
func (m *model) filter() func(key string, now time.Time) []string {
	if m.view.Mode != engine.ModeDeck || m.fight.outcome != nil && m.overlay != nil {
		return m.repeats.pressAlone
	}
	return m.repeats.press
}

func (m *model) keys(names []string) {
	for _, name := range names {
		m.key(name)
	}
}

func (m *model) key(name string) {
	if m.tooSmall() {
		return
	}
	asked, isPage := m.pageFor(name)
	switch {
	case isPage && m.overlay != nil && m.overlay.title == asked.title:
		m.overlay = nil
	case isPage:
		m.open(asked)
	case m.overlay == nil && name == newGameKey:
		m.playAgain()
	case m.overlay == nil && name == fightsKey && m.choosesFights():
		m.screen = newFightsScreen(m)
		m.arrange()
	case m.overlay == nil:
		m.screen.key(name)
	case m.overlay.agreed != nil && name == agreeKey:
		m.overlay.agreed()
	case m.overlay.agreed != nil: // any other key is a no, so that none pressed in haste ends a game
		m.overlay = nil
	case m.overlay.ofLanguages:
		m.languageKey(name)
	case name == "enter", name == "space", name == "esc", name == "left", name == "right":
		m.overlay = nil
	default:
		m.overlay.scroll.key(name)
	}
}

// pageFor returns the page that a key opens. A fight has its own, in place of the story's.
func (m *model) pageFor(key string) (page, bool) {
	battle, atTable := m.screen.(*battleScreen)
	detailed, hasDetails := m.screen.(interface{ detailsPage() page })
	switch fighting := m.fighting(); {
	case (key == languageKey || key == "f2") && m.hasLanguages():
		return m.languagesPage(), true
	case key == "m":
		return m.newsPage(), true
	case key == logKey && fighting:
		return m.logPage(), true
	case key == adviceKey && atTable:
		return battle.advise()
	case key == detailsKey && hasDetails:
		details := detailed.detailsPage()
		return details, len(details.entries) > 0
	case key == deckKey && m.hasDeck() && !m.mustHandOver():
		return m.deckPage(), true
	case key == "?", key == "h", key == "f1":
		marks, pages := m.byReigns("help-marks", "help-trends"), m.byReigns("help-pages", "help-band-pages")
		return m.helpPage(m.screen.help(), marks, pages), true
	case key == "o" && !fighting:
		return m.objectivesPage(), true
	case key == "e" && !fighting:
		return m.effectsPage(), true
	case key == resourcesKey && !fighting:
		return m.resourcesPage(), len(m.resources()) > 0
	case key == "r" && !fighting:
		return m.rulersPage(), m.hasReigns()
	}
	return page{}, false
}

func (m *model) open(p page) {
	m.screen.letGo()
	m.overlay = newOverlay(p, m.layout.stage)
}

func (m *model) mouse(event tea.MouseMsg) {
	_, clicked := event.(tea.MouseClickMsg)
	switch {
	case m.tooSmall():
	case m.overlay == nil:
		m.screen.mouse(event)
	case clicked && (m.fight.outcome != nil || m.gains != nil) && m.justShown():
	case clicked && event.Mouse().Button == tea.MouseLeft && m.overlay.ofLanguages:
		m.pickLanguage(m.overlay.entryAt(event.Mouse()))
	case clicked && event.Mouse().Button == tea.MouseLeft:
		m.overlay = nil
	default:
		m.overlay.scroll.wheel(event)
	}
}
