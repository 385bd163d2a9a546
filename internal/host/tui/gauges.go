package tui

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/engine"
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
	engine.PillarInfo
	change    float64
	shown     int // on its way to its value
	dot       int
	low, high bool // whether it is in danger at that end
}

func (m *model) drawGauges(c *canvas) {
	grid, dots := m.layout.gauges, m.dots()
	for i, pillar := range m.about.Pillars {
		name, width := pillar.Name, grid.width/grid.columns
		low, high := m.dangerOf(pillar)
		g := gauge{pillar, m.changes[name], round(m.levels[name].at(m.now())), dots[name], low, high}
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
	figure := slices.Concat(styled(" "+strconv.Itoa(g.shown), quiet), trend(g.change))
	if figure.width()+styled(g.Label, style{}).width() > cell.width {
		figure = trend(g.change)
	}
	label := styled(g.Label, style{bold: g.dot > 0}).cut(cell.width - figure.width())
	c.centre(cell, cell.y+1, slices.Concat(label, figure))
	c.write(cell.x, cell.y+2, slices.Concat(warningIf(g.low), g.bar(cell.width-2), warningIf(g.high)))
}

func (g gauge) drawFlat(c *canvas, cell rect) {
	const marks = 3 // a dot before; a trend and a warning after
	barWidth := max(1, (cell.width-marks)*2/5)
	labelWidth := max(0, cell.width-marks-barWidth)
	c.write(cell.x, cell.y, styled([]string{"", "•", "●"}[g.dot], accented))
	c.write(cell.x+1, cell.y, styled(g.Label, style{bold: g.dot > 0}).cut(labelWidth))
	c.write(cell.x+1+labelWidth, cell.y, slices.Concat(g.bar(barWidth), trend(g.change), warningIf(g.low || g.high)))
}

func trend(change float64) line {
	switch {
	case change > 0:
		return styled("▲", style{fg: green})
	case change < 0:
		return styled("▼", style{fg: red})
	}
	return styled(" ", style{})
}

func warningIf(inDanger bool) line {
	if inDanger {
		return styled("!", alarming)
	}
	return styled(" ", style{})
}

// bar is empty or full only when the pillar is.
func (g gauge) bar(width int) line {
	look, level, span := style{fg: gold}, g.shown-g.Min, g.Max-g.Min
	if g.low || g.high {
		look.fg = red
	}
	if width < 3 {
		heights := []rune("▁▂▃▄▅▆▇█")
		return styled(strings.Repeat(string(heights[level*(len(heights)-1)/span]), width), look)
	}
	filled := round(float64(level*width) / float64(span))
	if level > 0 && level < span {
		filled = clamp(filled, 1, width-1)
	}
	return slices.Concat(styled(strings.Repeat("█", filled), look), styled(strings.Repeat("░", width-filled), quiet))
}
