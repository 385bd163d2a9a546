package tui

import (
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
)

// screen is the part of the full-screen game that belongs to one prompt of one mode. The model is the frame around it.
// Each embeds the model, as a prompt embeds the table.
type screen interface {
	// place gives the screen its area, before it is drawn and whenever that changes.
	place(stage rect)
	draw(c *canvas)
	key(name string)
	mouse(event tea.MouseMsg)
	// letGo abandons whatever the player has begun and not finished.
	letGo()
	// hints name the keys that matter now; busy keeps the frame from adding its own.
	hints() (hints []string, busy bool)
	help() []words.Key
}

func (m *model) newScreen() screen {
	switch {
	case m.mustHandOver():
		return &handOverScreen{model: m}
	case m.fighting():
		return newBattleScreen(m)
	case m.view.Offer != nil:
		return newOfferScreen(m)
	}
	switch m.view.Mode {
	case engine.ModeDeck:
		return &deckScreen{model: m}
	case engine.ModeEvent:
		return &eventScreen{model: m, choices: menu{cursor: noItem}}
	case engine.ModeHero:
		return newHeroScreen(m)
	}
	return &overScreen{model: m}
}

// model is the full-screen game.
type model struct {
	*table
	now      func() time.Time
	coloured bool

	window  rect
	layout  layout
	screen  screen
	overlay *overlay // covers the screen, if not nil
	leaving slide    // what the last screen threw off the table
	levels  map[string]tween

	lastHero string    // who acted last in this turn
	shownAt  time.Time // when the last action brought this prompt
	swipedAt time.Time // when a card was last thrown, or a key pressed as if to lean one

	repeats repeatFilter
	ticking bool
}

// tickMsg is the next frame of an animation.
type tickMsg struct{}

func newModel(t *table, now func() time.Time, coloured bool) *model {
	m := &model{table: t, now: now, coloured: coloured, window: rect{width: 80, height: 24}, levels: map[string]tween{}}
	for name, value := range t.view.Pillars {
		m.levels[name] = still(float64(value))
	}
	m.showScreen()
	return m
}

func (m *model) Init() tea.Cmd { return nil }

func (m *model) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.KeyPressMsg:
		if cmd := m.keyPressed(msg); cmd != nil {
			return m, cmd
		}
	case tea.KeyReleaseMsg:
		if msg.String() == m.repeats.key {
			m.keys(m.repeats.flush())
		}
	case tea.MouseMsg:
		m.mouse(msg)
	case tea.BlurMsg:
		m.screen.letGo()
	case tea.WindowSizeMsg:
		if msg.Width > 0 && msg.Height > 0 { // a serial line has no size
			m.window = rect{width: msg.Width, height: msg.Height}
			m.arrange()
		}
	case tea.ColorProfileMsg:
		m.coloured = m.coloured && msg.Profile > colorprofile.ASCII
		m.arrange()
	case tickMsg:
		m.ticking = false
		m.keys(m.repeats.due(m.now()))
	}
	return m, m.nextTick()
}

// nextTick keeps the clock running only while there is something to wait for.
func (m *model) nextTick() tea.Cmd {
	now := m.now()
	waiting := m.repeats.waiting > 0 || m.leaving.offset.moving(now)
	if card, ok := m.screen.(*deckScreen); ok && card.offset.moving(now) {
		waiting = true
	}
	for _, level := range m.levels {
		waiting = waiting || level.moving(now)
	}
	if m.ticking || !waiting {
		return nil
	}
	m.ticking = true
	return tea.Tick(frameTime, func(time.Time) tea.Msg { return tickMsg{} })
}

func (m *model) View() tea.View {
	view := tea.NewView(m.draw().render(m.coloured))
	view.AltScreen, view.ReportFocus = true, true
	// Motion with no button down is how a release outside the window is noticed.
	view.MouseMode = tea.MouseModeAllMotion
	view.KeyboardEnhancements.ReportEventTypes = true
	return view
}

// justShown reports whether a click now would be the second of two meant for the prompt before.
func (m *model) justShown() bool { return m.now().Sub(m.shownAt) < doubleClickTime }

// play takes an action, and shows the prompt that follows.
func (m *model) play(action engine.Action) {
	m.act(action)
	m.showNextPrompt()
	m.repeats.busyUntil(m.now())
}

func (m *model) showNextPrompt() {
	for name, value := range m.view.Pillars {
		m.levels[name] = m.levels[name].toward(float64(value), m.now(), gaugeTime)
	}
	m.shownAt = m.now()
	m.showScreen()
}

// showScreen shows the prompt, under the page that tells of a fight or a reign that has ended, or of a gain.
func (m *model) showScreen() {
	m.screen = m.newScreen()
	m.arrange()
	switch {
	case m.fight.outcome != nil:
		m.open(*m.fight.outcome)
	case m.reignEnded:
		m.open(m.rulersPage())
	case m.gains != nil:
		m.open(*m.gains)
	}
}
