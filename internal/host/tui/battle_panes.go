package tui

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// reading is the text of whatever is pointed at.
func (s *battleScreen) reading() []string {
	switch {
	case s.cursor == endTurnSpot && s.interrupted() && s.live(endTurnSpot):
		return []string{"<b>" + s.buttonCaption() + "</b>"}
	case s.cursor == endTurnSpot:
		return []string{"<b>" + s.say("battle-end-turn") + "</b>", s.say("battle-ends-turn")}
	case s.cursor != noSpot:
		return s.details(s.cursor)
	case s.over() && s.view.Epilogue != "":
		return []string{s.view.Epilogue}
	}
	return nil
}

func (s *battleScreen) detailsPage() page {
	return page{title: s.say("battle-details"), entries: entriesOf("", append(s.reading(), s.smallPrint(s.cursor)...))}
}

// drawPane writes lines into an area, with a rule before it if another pane is to its left.
func (s *battleScreen) drawPane(c *canvas, area rect, lines []line) {
	if thumbThere := s.inMenu() && s.menu.overflows() && area.y == s.menuArea.y; area.x > s.stage.x+1 && !thumbThere {
		c.fill(rect{area.x - 2, area.y, 1, area.height}, "│", quiet)
	}
	c.write(area.x, area.y, lists.Map(lines, func(l line) line { return l.cut(area.width) })...)
}

func (s *battleScreen) drawReader(c *canvas) {
	area := s.reader
	if area.height == 0 {
		return
	}
	lines := wrapEach(s.reading(), area.width)
	if len(lines) > area.height && area.height > 1 {
		lines[area.height-1] = s.moreDetails()
	}
	for _, said := range s.smallPrint(s.cursor) {
		if more := wrap(said, quiet, area.width); len(lines)+len(more) <= area.height {
			lines = append(lines, more...)
		}
	}
	s.drawPane(c, area, lines[:min(len(lines), area.height)])
}

// paragraphs runs each deed on into what came of it, to fit more of a turn in a few lines.
func paragraphs(log []entry) (joined []entry) {
	for _, e := range log {
		if last := len(joined) - 1; last >= 0 && e.depth > 0 {
			joined[last].text += " " + e.text
		} else {
			joined = append(joined, e)
		}
	}
	return joined
}

func logLines(log []entry, look style, width int) (lines []line) {
	for _, e := range paragraphs(log) {
		mark := styled(fmt.Sprintf("%-2s", e.mark), style{fg: gold})
		lines = append(lines, hanging(mark, e.text, look, width)...)
	}
	return lines
}

func (f *fight) freshLines(width int) []line { return logLines(f.log[f.fresh:], style{}, width) }

// drawLog shows the latest lines, the older of them faint, and says how many new ones did not fit.
func (s *battleScreen) drawLog(c *canvas) {
	area, f := s.logArea, &s.fight
	if area.height == 0 {
		return
	}
	lines := f.freshLines(area.width)
	if extra := len(lines) - area.height; extra > 0 {
		if lines = lines[extra:]; area.height > 1 {
			lines[0] = brightenKeys(styled(s.say("battle-more-log", "n", extra+1), quiet))
		}
	}
	for _, e := range slices.Backward(paragraphs(f.log[max(0, f.fresh-area.height*sentencesInLine):f.fresh])) {
		older := logLines([]entry{e}, quiet, area.width)
		if len(lines)+len(older) > area.height {
			break
		}
		lines = append(older, lines...)
	}
	s.drawPane(c, area, lines)
}

// sentencesInLine is more than a line holds, and bounds how much of a long log is laid out.
const sentencesInLine = 8
