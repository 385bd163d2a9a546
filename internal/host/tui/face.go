package tui

import uv "github.com/charmbracelet/ultraviolet"

// face is the front of a card: a picture, a heading and a text, fitted to a stage.
type face struct {
	look       faceLook
	picture    picture
	heading    string
	subheading string
	text       string
	shoulders  bool // cuts the top corners, as of a headstone

	place    rect
	portrait *canvas // nil if the text needs its room
	headings []line
	body     scroll
}

type faceLook struct {
	border     uv.Border
	text, trim style
}

// faceShape is a size of card, and the scale of its picture: 0 for none.
type faceShape struct{ width, height, scale int }

// faceShapes run from the handsomest to the roomiest.
var faceShapes = []faceShape{{52, 27, 2}, {52, 33, 2}, {40, 18, 1}, {48, 18, 1}, {58, 24, 1}, {58, 18, 0}, {64, 40, 0}, {76, 40, 0}}

const faceMargin = 3 // columns from the edge to the text

// fit takes the first shape that holds all the text. If none does, the text scrolls.
func (f *face) fit(stage rect, coloured bool) {
	for _, shape := range faceShapes {
		f.place = stage.centred(min(shape.width, stage.width-4), min(shape.height, stage.height))
		inside := f.inside()
		f.headings = f.headingLines(inside.width)
		f.body = scroll{lines: wrap(f.text, f.look.text, inside.width)}
		f.body.height = inside.height - shape.scale*pictureRows - len(f.headings)
		if f.portrait = nil; !f.body.overflows() && shape.scale*pictureColumns <= inside.width {
			if shape.scale > 0 {
				f.portrait = f.picture.draw(shape.scale, f.look.text.bg, coloured)
			}
			return
		}
	}
	if f.body.height < 1 {
		f.headings, f.body.height = nil, max(1, f.inside().height)
	}
}

// inside is where the card's contents go, from its own corner.
func (f *face) inside() rect {
	return rect{0, 0, f.place.width, f.place.height}.inset(faceMargin, 1)
}

// headingLines shares one line between the heading and the subheading if they fit.
func (f *face) headingLines(width int) []line {
	if f.heading == "" {
		return nil
	}
	heading := styled(f.heading, f.look.trim)
	if f.subheading == "" {
		return []line{heading}
	}
	subheading := styled(f.subheading, style{fg: f.look.trim.fg, bg: f.look.trim.bg, italic: true})
	if both := append(append(heading, styled(" · ", f.look.trim)...), subheading...); both.width() <= width {
		return []line{both}
	}
	return []line{heading, subheading}
}

func (f *face) draw(t *table) *canvas {
	c := newCanvas(f.place.width, f.place.height)
	c.box(c.rect, f.look.border, f.look.trim)
	if f.shoulders && f.portrait != nil {
		f.cutShoulders(c)
	}
	inside := f.inside()
	y := inside.y
	spare := f.body.height - len(f.body.visible())
	if f.portrait != nil {
		if spare > 4 {
			y, spare = y+1, spare-1
		}
		c.paste(f.portrait, (c.width-f.portrait.width)/2, y, 0)
		y += f.portrait.height
	}
	c.centre(inside, y, f.headings...)
	y += len(f.headings)
	f.body.drawThumb(c, c.width-1, y, f.look.trim)
	c.centre(inside, y+(spare+1)/2, f.body.visible()...)
	f.body.drawProgress(c, t, c.rect, f.look.trim)
	return c
}

// cutShoulders steps the top corners in.
func (f *face) cutShoulders(c *canvas) {
	steps := [][2]string{{"╔", "╗"}, {"╔══╝", "╚══╗"}, {"╔═╝", "╚═╗"}}
	for y, inset := range []int{5, 2, 0} {
		clear(c.cells.Lines[y][:inset])
		clear(c.cells.Lines[y][c.width-inset:])
		right := styled(steps[y][1], f.look.trim)
		c.write(inset, y, styled(steps[y][0], f.look.trim))
		c.write(c.width-inset-right.width(), y, right)
	}
}
