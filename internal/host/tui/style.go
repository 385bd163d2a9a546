package tui

import "charm.land/lipgloss/v2"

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

func (s style) withoutColour() style {
	s.fg, s.bg = 0, 0
	return s
}

func (s style) render(text string) string {
	if s == (style{}) {
		return text
	}
	look := lipgloss.NewStyle().Bold(s.bold).Italic(s.italic).Reverse(s.reverse)
	if s.fg != 0 {
		look = look.Foreground(lipgloss.ANSIColor(s.fg))
	}
	if s.bg != 0 {
		look = look.Background(lipgloss.ANSIColor(s.bg))
	}
	return look.Render(text)
}
