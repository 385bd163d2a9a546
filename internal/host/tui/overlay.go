package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"
)

// overlay is a page in a box, in place of the screen.
type overlay struct {
	page
	box    rect
	scroll scroll
}

const widestOverlay = 76

func newOverlay(p page, stage rect) *overlay {
	width := min(stage.width, widestOverlay)
	lines := p.lines(width - 6)
	if len(lines)+4 <= stage.height {
		lines = slices.Concat([]line{nil}, lines, []line{nil})
	}
	height := min(len(lines)+2, stage.height)
	o := &overlay{p, stage.centred(width, height), scroll{lines: lines, height: height - 2}}
	if p.endFirst {
		o.scroll.move(len(lines))
	}
	return o
}

func (o *overlay) draw(c *canvas) {
	c.box(o.box, uv.RoundedBorder(), style{fg: gold})
	c.label(o.box, o.box.y, styled(o.title, accented))
	c.write(o.box.x+3, o.box.y+1, o.scroll.visible()...)
	o.scroll.drawThumb(c, o.box.x+o.box.width-1, o.box.y+1, style{fg: gold})
}

// entryAt returns the entry under the mouse, or noItem.
func (o *overlay) entryAt(at tea.Mouse) int {
	number := o.scroll.top + at.Y - o.box.y - 1
	if !o.box.inset(1, 1).contains(at.X, at.Y) || o.scroll.lines[number] == nil {
		return noItem
	}
	if o.scroll.lines[0] == nil {
		number--
	}
	for i := range o.entries {
		if number -= len(page{entries: o.entries[i : i+1]}.lines(o.box.width - 6)); number < 0 {
			return i
		}
	}
	return noItem
}

// lines lays the entries out, each hanging from its mark.
func (p page) lines(width int) (lines []line) {
	var cards []printedCard // those in a row of entries lie side by side
	for i, e := range p.entries {
		if e.card != nil {
			if cards = append(cards, *e.card); i+1 == len(p.entries) || p.entries[i+1].card == nil {
				lines, cards = append(lines, cardRows(cards, " ", width)...), nil
			}
			continue
		}
		indent := strings.Repeat(" ", min(2*e.depth, width/2))
		mark := styled(indent+cmp.Or(e.mark, " ")+" ", style{fg: gold})
		lines = append(lines, hanging(mark, e.text, style{}, width)...)
		if e.detail != "" {
			lines = append(lines, hanging(blank(mark.width(), quiet), e.detail, quiet, width)...)
		}
	}
	return lines
}

// panel is a page kept in sight beside the stage, as much of it as fits.
type panel struct {
	area  rect
	lines []line
}

func newPanel(area rect, pages ...page) panel {
	var lines []line
	for i, p := range pages {
		// Each page may use what those before it left over.
		room := (area.height-len(lines))/(len(pages)-i) - 3
		if room < 1 || p.entries == nil {
			continue
		}
		body := scroll{lines: p.lines(area.width), height: room}
		if p.endFirst {
			body.move(len(body.lines))
		}
		if body.top+body.height < len(body.lines) {
			body.lines[body.height-1] = styled("  …", quiet)
		}
		rule := styled(strings.Repeat("─", area.width), quiet)
		lines = slices.Concat(lines, []line{styled(p.title, accented).cut(area.width), rule}, body.visible(), []line{nil})
	}
	return panel{area, lines}
}
