package tui

import (
	"slices"
	"strings"
)

const (
	narrowest, shortest = 28, 12  // below which nothing is played
	widest, tallest     = 150, 46 // beyond which the game sits in the middle
	panelsFrom          = 120     // columns
	stageBetweenPanels  = 66
	widestNews          = 76
	usualNewsRows       = 2
)

// layout is where each part of the frame goes, from the top down.
type layout struct {
	area      rect
	gauges    gaugeGrid
	resources []line
	effectsY  int
	stage     rect
	panels    []panel
	news      []line
}

func (m *model) tooSmall() bool { return m.window.width < narrowest || m.window.height < shortest }

// arrange lays everything out again, for a new prompt or a new size.
func (m *model) arrange() {
	if m.tooSmall() {
		m.screen.letGo()
		return
	}
	area := m.window.centred(min(m.window.width, widest), min(m.window.height, tallest))
	if m.fighting() {
		m.adopt(m.fightLayout(area))
		return
	}
	l := layout{area: area, gauges: newGaugeGrid(len(m.about.Pillars), rect{area.x, area.y + 1, area.width, area.height / 3})}
	l.resources = m.resourceLines(area.width-2, area.height/shortest)
	l.effectsY = l.gauges.y + l.gauges.height + len(l.resources)
	top, footerY := l.effectsY+1, area.y+area.height-1
	newsRoom := max(1, (footerY-top)/3)
	l.news = m.newsLines(min(area.width-2, widestNews), newsRoom)
	// Rows are kept for the usual news, so that the card stays where it is.
	l.stage = rect{area.x, top, area.width, footerY - top - max(len(l.news), min(usualNewsRows, newsRoom/2))}
	if area.width >= panelsFrom && (m.hasReigns() || len(m.about.Effects)+len(m.about.Objectives) > 0) {
		side := rect{area.x + 1, top + 1, min(34, (area.width-stageBetweenPanels)/2-1), l.stage.height - 1}
		left, right := m.sidePages(side.height)
		opposite := rect{area.x + area.width - 1 - side.width, side.y, side.width, side.height}
		l.panels = []panel{newPanel(side, left...), newPanel(opposite, right...)}
		l.stage = l.stage.inset(side.width+2, 0)
	}
	m.adopt(l)
}

// fightLayout gives a fight all the room that a story's gauges and panels would take.
func (m *model) fightLayout(area rect) layout {
	news := m.newsLines(min(area.width-2, widestNews), clamp(area.height-shortest, 1, fightNewsRows))
	return layout{area: area, news: news, stage: rect{area.x, area.y + 1, area.width, area.height - 2 - len(news)}}
}

func (m *model) adopt(l layout) {
	m.layout = l
	m.screen.place(l.stage)
	if m.overlay != nil {
		m.overlay = newOverlay(m.overlay.page, l.stage)
	}
}

func (m *model) sidePages(height int) (left, right []page) {
	if !m.hasReigns() {
		return []page{m.effectsPage()}, []page{m.objectivesInReachPage()}
	}
	return []page{m.rulersPage().last(height)}, []page{m.effectsPage(), m.objectivesInReachPage()}
}

var newsLooks = map[newsKind]struct {
	mark  string
	style style
}{
	warningNews:  {"! ", alarming},
	replyNews:    {"", style{italic: true}},
	triumphNews:  {"★ ", accented},
	ordinaryNews: {"◆ ", style{fg: gold}},
}

// newsLines fits the news into room lines, with short announcements side by side.
func (m *model) newsLines(width, room int) (lines []line) {
	gap := styled("   ", style{})
	shareable := false
	for _, news := range m.news {
		look := newsLooks[news.kind]
		wrapped := wrap(look.mark+news.text, look.style, width)
		short := len(wrapped) == 1 && news.kind >= triumphNews
		if last := len(lines) - 1; short && shareable && lines[last].width()+gap.width()+wrapped[0].width() <= width {
			lines[last] = slices.Concat(lines[last], gap, wrapped[0])
			continue
		}
		lines, shareable = append(lines, wrapped...), short
	}
	if len(lines) > room {
		return append(lines[:room-1], styled(m.say("more-news"), quiet))
	}
	return lines
}

func (m *model) draw() *canvas {
	c := newCanvas(m.window.width, m.window.height)
	if m.tooSmall() {
		c.write(0, 0, wrap(m.say("too-small"), style{}, c.width)...)
		return c
	}
	l := &m.layout
	m.drawHeader(c)
	if !m.fighting() {
		m.drawGauges(c)
		c.centre(l.area, l.effectsY-len(l.resources), l.resources...)
		c.centre(l.area, l.effectsY, styled(m.effectsLine(), style{fg: gold}))
	}
	for _, side := range l.panels {
		c.write(side.area.x, side.area.y, side.lines...)
	}
	c.centre(l.area, l.stage.y+l.stage.height, l.news...)
	if m.overlay != nil {
		m.overlay.draw(c)
	} else {
		m.screen.draw(c)
	}
	if now := m.now(); m.leaving.offset.moving(now) {
		m.leaving.draw(c, now)
	}
	c.centre(l.area, l.area.y+l.area.height-1, m.footer())
	return c
}

func (m *model) drawHeader(c *canvas) {
	area := m.layout.area.inset(1, 0)
	when := styled(m.timeLine(), style{}).cut(area.width)
	c.write(area.x+area.width-when.width(), area.y, when)
	if room := area.width - when.width() - 2; room >= 8 {
		c.write(area.x, area.y, styled(m.about.Title, accented).cut(room))
	}
}

// footer names as many keys as fit, the most needed first.
func (m *model) footer() line {
	hints, busy := m.screen.hints()
	if m.overlay != nil {
		hints, busy = []string{m.say("key-close")}, true
		switch {
		case m.overlay.agreed != nil:
			hints = m.sayEach("key-agree", "key-decline")
		case m.overlay.ofLanguages:
			hints = append(hints, m.say("key-point-language"))
		case m.overlay.scroll.overflows():
			hints = append(hints, m.say("key-scroll"))
		}
	}
	if !busy {
		hints = slices.Concat(hints, m.deckHint(), m.sayEach("key-help", "key-quit"))
	}
	if m.hasLanguages() && (!busy || m.fighting() && m.overlay == nil) {
		hints = append(hints, m.say("key-language"))
	}
	if !busy {
		if m.hasReigns() {
			hints = append(hints, m.say("key-rulers"))
		}
		if len(m.about.Objectives) > 0 {
			hints = append(hints, m.say("key-objectives"))
		}
		if len(m.about.Effects) > 0 {
			hints = append(hints, m.say("key-effects"))
		}
	}
	for ; ; hints = hints[:len(hints)-1] {
		if l := styled(strings.Join(hints, "   "), quiet); l.width() <= m.layout.area.width || len(hints) == 1 {
			return brightenKeys(l)
		}
	}
}

func brightenKeys(l line) line {
	for i := range l {
		if l[i].style.bold {
			l[i].style = accented
		}
	}
	return l
}
