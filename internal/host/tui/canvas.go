package tui

import (
	"strings"

	"charm.land/lipgloss/v2"
)

type rect struct{ x, y, width, height int }

func (r rect) contains(x, y int) bool {
	return r.x <= x && x < r.x+r.width && r.y <= y && y < r.y+r.height
}

// centred returns a rectangle of that size in the middle of r.
func (r rect) centred(width, height int) rect {
	return rect{r.x + (r.width-width)/2, r.y + (r.height-height)/2, width, height}
}

func (r rect) inset(x, y int) rect { return rect{r.x + x, r.y + y, r.width - 2*x, r.height - 2*y} }

// canvas is a grid of columns that clips whatever is drawn on it. A cell with no
// glyph is either clear or covered by the wide glyph before it.
type canvas struct {
	rect
	rows []line
}

func newCanvas(width, height int) *canvas {
	c := &canvas{rect{0, 0, width, height}, make([]line, height)}
	for y := range c.rows {
		c.rows[y] = make(line, width)
	}
	return c
}

func (c *canvas) set(x, y int, g glyph) {
	if !c.contains(x, y) || x+g.width > c.width {
		return
	}
	row := c.rows[y]
	// Half of a wide glyph cannot be shown.
	if x > 0 && row[x-1].width > 1 {
		row[x-1].text, row[x-1].width = " ", 1
	}
	clear(row[x : x+g.width])
	row[x] = g
}

func (c *canvas) write(x, y int, l line) {
	for _, g := range l {
		c.set(x, y, g)
		x += g.width
	}
}

// centre writes l in the middle of row y of area, shortened if it must be.
func (c *canvas) centre(area rect, y int, l line) {
	l = l.cut(area.width)
	c.write(area.x+(area.width-l.width())/2, y, l)
}

func (c *canvas) fill(area rect, char string, s style) {
	for y := range area.height {
		for x := range area.width {
			c.set(area.x+x, area.y+y, glyph{char, 1, s})
		}
	}
}

// box draws a border around a blank area.
func (c *canvas) box(area rect, border lipgloss.Border, s style) {
	right, bottom := area.x+area.width-1, area.y+area.height-1
	c.fill(area, border.Left, s)
	c.fill(area.inset(1, 0), border.Top, s)
	c.fill(area.inset(1, 1), " ", s)
	c.set(area.x, area.y, glyph{border.TopLeft, 1, s})
	c.set(right, area.y, glyph{border.TopRight, 1, s})
	c.set(area.x, bottom, glyph{border.BottomLeft, 1, s})
	c.set(right, bottom, glyph{border.BottomRight, 1, s})
}

// label writes l over the middle of a border, with a space on either side.
func (c *canvas) label(area rect, y int, l line) {
	if l = l.cut(area.width - 6); len(l) > 0 {
		space := line{{" ", 1, l[0].style}}
		c.centre(area, y, append(append(space, l...), space...))
	}
}

// paste draws other with its corner at x, y. Its top row is moved tilt columns
// to the right of its bottom row, which is as near as a grid comes to turning it.
func (c *canvas) paste(other *canvas, x, y int, tilt float64) {
	for row, glyphs := range other.rows {
		shift := round(tilt * (0.5 - (float64(row)+0.5)/float64(other.height)))
		for column, g := range glyphs {
			if g.width > 0 {
				c.set(x+shift+column, y+row, g)
			}
		}
	}
}

func (c *canvas) render(coloured bool) string {
	rows := make([]string, c.height)
	for y, row := range c.rows {
		rows[y] = renderRow(row, coloured)
	}
	return strings.Join(rows, "\n")
}

func renderRow(row line, coloured bool) string {
	var out, run strings.Builder
	var current style
	for x := 0; x < len(row); {
		g := row[x]
		if g.width == 0 {
			g = glyph{text: " ", width: 1}
		}
		if !coloured {
			g.style = g.style.withoutColour()
		}
		if g.style != current {
			out.WriteString(current.render(run.String()))
			run.Reset()
			current = g.style
		}
		run.WriteString(g.text)
		x += g.width
	}
	return out.String() + current.render(run.String())
}
