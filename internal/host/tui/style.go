package tui

import (
	uv "github.com/charmbracelet/ultraviolet"
	"github.com/charmbracelet/x/ansi"
)

// colour is one of a terminal's 256, or 0 for its own foreground or background.
type colour uint8

// Text on the terminal's own background keeps to middle tones, which read on light and dark alike.
// A card brings its own paper and ink.
const (
	gold  colour = 136
	red   colour = 167
	green colour = 65
	grey  colour = 244

	paper    colour = 230
	ink      colour = 235
	brownInk colour = 94
	stone    colour = 239
	chalk    colour = 255
	paleGrey colour = 250
	wax      colour = 88
)

type style struct {
	fg, bg                colour
	bold, italic, reverse bool
}

var (
	quiet    = style{fg: grey}
	accented = style{fg: gold, bold: true}
	alarming = style{fg: red, bold: true}
)

func (s style) ofCell() (cell uv.Style) {
	if s.fg != 0 {
		cell.Fg = ansi.IndexedColor(s.fg)
	}
	if s.bg != 0 {
		cell.Bg = ansi.IndexedColor(s.bg)
	}
	if s.bold {
		cell.Attrs |= uv.AttrBold
	}
	if s.italic {
		cell.Attrs |= uv.AttrItalic
	}
	if s.reverse {
		cell.Attrs |= uv.AttrReverse
	}
	return cell
}

func (g glyph) cell() *uv.Cell {
	return &uv.Cell{Content: g.text, Width: g.width, Style: g.style.ofCell()}
}
