package tui

import tea "charm.land/bubbletea/v2"

// scroll is a window onto more lines than may fit.
type scroll struct {
	lines  []line
	height int
	top    int
}

func (s *scroll) overflows() bool { return len(s.lines) > s.height }

func (s *scroll) visible() []line { return s.lines[s.top:min(s.top+s.height, len(s.lines))] }

func (s *scroll) move(by int) { s.top = clamp(s.top+by, 0, len(s.lines)-s.height) }

// verticalKeys say which way each goes.
var verticalKeys = map[string]int{"up": -1, "k": -1, "down": 1, "j": 1}

func (s *scroll) key(name string) {
	screenful := max(1, s.height-1)
	leaps := map[string]int{"pgup": -screenful, "pgdown": screenful, "home": -len(s.lines), "end": len(s.lines)}
	s.move(verticalKeys[name] + leaps[name])
}

func (s *scroll) wheel(event tea.MouseMsg) {
	switch event.Mouse().Button {
	case tea.MouseWheelUp:
		s.move(-1)
	case tea.MouseWheelDown:
		s.move(1)
	}
}

// drawProgress says on the foot of a box how far the lines have been read.
func (s *scroll) drawProgress(c *canvas, t *table, box rect, look style) {
	if s.overflows() {
		read := t.say("more-text", "line", s.top+s.height, "lines", len(s.lines))
		c.label(box, box.y+box.height-1, styled(read, look))
	}
}

// drawThumb shows how far down the window is, on the column x of a border from row y.
func (s *scroll) drawThumb(c *canvas, x, y int, look style) {
	if !s.overflows() {
		return
	}
	size := max(1, s.height*s.height/len(s.lines))
	c.fill(rect{x, y + s.top*(s.height-size)/(len(s.lines)-s.height), 1, size}, "█", look)
}
