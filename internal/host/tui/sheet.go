package tui

import uv "github.com/charmbracelet/ultraviolet"

// A sheet is of the same paper as a card, but wide, square at the corners and ranged left.
var sheetLook = faceLook{uv.ThickBorder(), paperLook.text, paperLook.trim}

// faded is for what cannot be picked now.
var faded = style{fg: grey, bg: paper, italic: true}

const (
	widestSheet   = 78
	sheetMargin   = 2 // columns from the edge to the text
	portraitWidth = pictureColumns + 2
)

// sheet is the paper of an event, or of the band's turn.
type sheet struct{ rect }

func roomOnSheet(stage rect) int { return min(stage.width, widestSheet) - 2*sheetMargin }

// place centres the sheet around that many rows, padded if the stage allows, and returns where they go.
func (s *sheet) place(stage rect, rows int) (inside rect) {
	padding := clamp((stage.height-2-rows)/2, 0, 1)
	s.rect = stage.centred(min(stage.width, widestSheet), min(rows+2+2*padding, stage.height))
	return s.inset(sheetMargin, 1+padding)
}

func (s sheet) draw(c *canvas, title string) {
	c.box(s.rect, sheetLook.border, sheetLook.trim)
	c.label(s.rect, s.y, styled("<b>"+title+"</b>", sheetLook.trim))
}

// namedPortrait is a character's portrait, over their name and title.
type namedPortrait struct {
	portrait *canvas
	caption  []line
}

func (m *model) newPortrait(id string) namedPortrait {
	who := m.character(id)
	s := namedPortrait{portrait: portraitOf(id, who.Art).draw(1, paper, m.coloured)}
	s.caption = wrap("<b>"+m.characterName(id)+"</b>", sheetLook.trim, portraitWidth)
	if who.Title != "" {
		s.caption = append(s.caption, wrap("<i>"+who.Title+"</i>", sheetLook.trim, portraitWidth)...)
	}
	return s
}

func (s namedPortrait) height() int { return pictureRows + len(s.caption) }

func (s namedPortrait) draw(c *canvas, area rect) {
	c.paste(s.portrait, area.x+(area.width-pictureColumns)/2, area.y, 0)
	c.centre(area, area.y+pictureRows, s.caption[:clamp(area.height-pictureRows, 0, len(s.caption))]...)
}
