package tui

import uv "github.com/charmbracelet/ultraviolet"

type rect struct{ x, y, width, height int }

func (r rect) contains(x, y int) bool {
	return r.x <= x && x < r.x+r.width && r.y <= y && y < r.y+r.height
}

// centred returns a rectangle of that size in the middle of r.
func (r rect) centred(width, height int) rect {
	return rect{r.x + (r.width-width)/2, r.y + (r.height-height)/2, width, height}
}

func (r rect) inset(x, y int) rect { return rect{r.x + x, r.y + y, r.width - 2*x, r.height - 2*y} }

// canvas is a buffer of cells, which clips whatever is drawn on it.
type canvas struct {
	rect
	cells uv.ScreenBuffer
}

func newCanvas(width, height int) *canvas {
	return &canvas{rect{0, 0, width, height}, uv.NewScreenBuffer(width, height)}
}

// write puts lines one under another.
func (c *canvas) write(x, y int, lines ...line) {
	for row, l := range lines {
		column := x
		for _, g := range l {
			c.cells.SetCell(column, y+row, g.cell())
			column += g.width
		}
	}
}

// centre writes lines in the middle of area from row y down, shortened if they must be.
func (c *canvas) centre(area rect, y int, lines ...line) {
	for row, l := range lines {
		l = l.cut(area.width)
		c.write(area.x+(area.width-l.width())/2, y+row, l)
	}
}

func (c *canvas) fill(area rect, char string, s style) {
	c.cells.FillArea(glyph{char, 1, s}.cell(), uv.Rect(area.x, area.y, area.width, area.height))
}

// box draws a border around a blank area.
func (c *canvas) box(area rect, border uv.Border, s style) {
	c.fill(area, " ", s)
	border = border.Style(s.ofCell())
	border.Draw(c.cells, uv.Rect(area.x, area.y, area.width, area.height))
}

// label writes l over the middle of a border, with a space on either side.
func (c *canvas) label(area rect, y int, l line) {
	if l = l.cut(area.width - 6); len(l) > 0 {
		space := line{{" ", 1, l[0].style}}
		c.centre(area, y, append(append(space, l...), space...))
	}
}

// paste draws other, but for its zero cells, with its corner at x, y. Its top row is moved
// tilt columns to the right of its bottom row, which is as near as a grid comes to turning it.
func (c *canvas) paste(other *canvas, x, y int, tilt float64) {
	for row, cells := range other.cells.Lines {
		shift := round(tilt * (0.5 - (float64(row)+0.5)/float64(other.height)))
		strip := uv.Buffer{Lines: []uv.Line{cells}}
		strip.Draw(c.cells, uv.Rect(x+shift, y+row, other.width, 1))
	}
}

func (c *canvas) render(coloured bool) string {
	for _, cells := range c.cells.Lines {
		for x := 0; !coloured && x < len(cells); x++ {
			cells[x].Style.Fg, cells[x].Style.Bg = nil, nil
		}
	}
	return c.cells.Render()
}
