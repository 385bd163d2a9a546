package tui

import uv "github.com/charmbracelet/ultraviolet"

var (
	paperLook = faceLook{uv.RoundedBorder(), style{fg: ink, bg: paper}, style{fg: brownInk, bg: paper}}
	stoneLook = faceLook{uv.DoubleBorder(), style{fg: chalk, bg: stone, italic: true}, style{fg: paleGrey, bg: stone}}
)

// cardFace is the card on the table: a speaker, a letter from no one, or a headstone.
func cardFace(t *table) face {
	card := t.view.Card
	f := face{look: paperLook, picture: letterPicture(), text: card.Question}
	switch {
	case card.End:
		f.look, f.picture, f.shoulders = stoneLook, skullPicture(), true
		f.heading = t.say("epitaph-of", "monarch", t.view.Reign.Monarch)
	case card.Bearer != "":
		f.picture = portraitOf(card.Bearer, t.character(card.Bearer).Art)
		f.heading, f.subheading = "<b>"+card.Speaker+"</b>", card.Title
	}
	return f
}

func (s *deckScreen) draw(c *canvas) {
	place := s.face.place
	if s.offset.at(s.now()) != 0 {
		// The back of the next card.
		c.box(place, uv.RoundedBorder(), quiet)
		c.fill(place.inset(2, 1), "╳", quiet)
	} else {
		gap := min(4, (s.stage.width-place.width)/2)
		c.write(place.x-gap, place.y+place.height/2, styled("◄", accented))
		c.write(place.x+place.width+gap-1, place.y+place.height/2, styled("►", accented))
	}
	s.slide().draw(c, s.now())
	s.drawCaption(c)
}

func (s *deckScreen) slide() slide { return slide{s.face.draw(s.table), s.face.place, s.offset} }

// drawCaption lays the answer across the top of the card. It is not tilted, and
// stays in the window however far the card is dragged, so it can always be read.
func (s *deckScreen) drawCaption(c *canvas) {
	if s.lean == 0 {
		return
	}
	look := style{fg: wax, bg: chalk, bold: true, reverse: true}
	if s.dragging && !s.pastThreshold() {
		look.fg = brownInk
	}
	band := s.face.place
	lines := wrap(s.side(s.answer()).Caption, look, band.width-2*faceMargin-2)
	offset := s.offset.at(s.now())
	band.x = clamp(band.x+round(offset+tiltAt(offset)/2), 0, c.width-band.width)
	// It may hide some of a picture, but as little as it can of a card that is all text.
	inside := band
	if s.face.portrait != nil && len(lines) < pictureRows {
		band.height = len(lines) + 2
		c.box(band, uv.RoundedBorder(), look)
		inside = band.inset(0, 1)
	} else {
		band.height = min(len(lines), band.height)
		c.fill(band, " ", look)
	}
	c.centre(inside, inside.y, lines[:min(len(lines), inside.height)]...)
	if middle := band.y + band.height/2; s.lean == yes {
		c.write(band.x+band.width-3, middle, styled("►", look))
	} else {
		c.write(band.x+2, middle, styled("◄", look))
	}
}
