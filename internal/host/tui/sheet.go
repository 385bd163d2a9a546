package tui

import uv "github.com/charmbracelet/ultraviolet"

// A sheet is of the same paper as a card, but wide, square at the corners and ranged left.
var sheetLook = faceLook{uv.ThickBorder(), paperLook.text, paperLook.trim}

const (
	widestSheet   = 78
	sheetMargin   = 2 // columns from the edge to the text
	portraitWidth = pictureColumns + 2
)

func drawSheet(c *canvas, place rect, title string) {
	c.box(place, sheetLook.border, sheetLook.trim)
	c.label(place, place.y, styled("<b>"+title+"</b>", sheetLook.trim))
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
	for i, l := range s.caption[:clamp(area.height-pictureRows, 0, len(s.caption))] {
		c.centre(area, area.y+pictureRows+i, l)
	}
}
