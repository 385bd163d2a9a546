package tui

import (
	"slices"
	"strconv"
	"strings"
)

// The sizes of a preview's dots.
const (
	smallDot = 1
	largeDot = 2
)

const (
	tallGaugeRows  = 3 // dot, label, bar
	narrowestTall  = 13
	widestTall     = 26
	usualFlatWidth = 20
)

// gaugeGrid holds a few gauges in one tall row, or many in flat rows.
type gaugeGrid struct {
	rect
	columns int
	tall    bool
}

func newGaugeGrid(count int, room rect) gaugeGrid {
	if count == 0 {
		return gaugeGrid{rect: rect{y: room.y}}
	}
	g := gaugeGrid{columns: count, tall: count*narrowestTall <= room.width}
	rows := tallGaugeRows
	if !g.tall {
		rows = min(ceilDiv(count, room.width/usualFlatWidth), room.height)
		g.columns = ceilDiv(count, rows)
		rows = ceilDiv(count, g.columns)
	}
	g.rect = room.centred(g.columns*min(room.width/g.columns, widestTall), rows)
	g.y = room.y
	return g
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

// gauge is one pillar at one moment.
type gauge struct {
	label         string
	value, change int
	shown         int // on its way to value
	dot           int
	deadly        bool // at either end
}

func (m *model) drawGauges(c *canvas) {
	grid, dots := m.layout.gauges, m.dots()
	for i, pillar := range m.about.Pillars {
		name, width := pillar.Name, grid.width/grid.columns
		g := gauge{pillar.Label, m.view.Pillars[name], m.changes[name], round(m.levels[name].at(m.now())), dots[name], m.hasReigns()}
		cell := rect{grid.x + i%grid.columns*width, grid.y + i/grid.columns, width, 1}
		if grid.tall {
			g.drawTall(c, cell.inset(1, 0))
		} else {
			g.drawFlat(c, cell)
		}
	}
}

func (g gauge) drawTall(c *canvas, cell rect) {
	c.centre(cell, cell.y, styled([]string{"", "•", "●●"}[g.dot], accented))
	figure := slices.Concat(styled(" "+strconv.Itoa(g.shown), quiet), g.trend())
	if figure.width()+styled(g.label, style{}).width() > cell.width {
		figure = g.trend()
	}
	label := styled(g.label, style{bold: g.dot > 0}).cut(cell.width - figure.width())
	c.centre(cell, cell.y+1, slices.Concat(label, figure))
	c.write(cell.x, cell.y+2, slices.Concat(g.warning(dangerouslyLow), g.bar(cell.width-2), g.warning(dangerouslyHigh)))
}

func (g gauge) drawFlat(c *canvas, cell rect) {
	const marks = 3 // a dot before; a trend and a warning after
	barWidth := max(1, (cell.width-marks)*2/5)
	labelWidth := max(0, cell.width-marks-barWidth)
	c.write(cell.x, cell.y, styled([]string{"", "•", "●"}[g.dot], accented))
	c.write(cell.x+1, cell.y, styled(g.label, style{bold: g.dot > 0}).cut(labelWidth))
	c.write(cell.x+1+labelWidth, cell.y, slices.Concat(g.bar(barWidth), g.trend(), g.warning(inDanger)))
}

func inDanger(value int) bool { return dangerouslyLow(value) || dangerouslyHigh(value) }

func (g gauge) trend() line {
	switch {
	case g.change > 0:
		return styled("▲", style{fg: green})
	case g.change < 0:
		return styled("▼", style{fg: red})
	}
	return styled(" ", style{})
}

func (g gauge) warning(applies func(value int) bool) line {
	if g.deadly && applies(g.value) {
		return styled("!", alarming)
	}
	return styled(" ", style{})
}

// bar is empty or full only when the pillar is.
func (g gauge) bar(width int) line {
	look := style{fg: gold}
	if g.deadly && inDanger(g.value) {
		look.fg = red
	}
	if width < 3 {
		heights := []rune("▁▂▃▄▅▆▇█")
		return styled(strings.Repeat(string(heights[g.shown*(len(heights)-1)/pillarTop]), width), look)
	}
	filled := round(float64(g.shown*width) / pillarTop)
	if g.shown > 0 && g.shown < pillarTop {
		filled = clamp(filled, 1, width-1)
	}
	return slices.Concat(styled(strings.Repeat("█", filled), look), styled(strings.Repeat("░", width-filled), quiet))
}
