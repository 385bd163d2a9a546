package tui

import "strings"

// A picture is drawn in half blocks, so that a cell holds two square pixels.
const (
	pictureColumns = 16
	pictureRows    = 7
)

// picture is symmetrical pixel art. Each pixel is a letter, which the palette colours.
type picture struct {
	left    [2 * pictureRows][pictureColumns / 2]byte
	palette map[byte]colour
}

// layer is rows of the left half of a picture, separated by spaces. A dot leaves what is under it.
type layer struct {
	top  int
	rows string
}

func newPicture(palette map[byte]colour, layers ...layer) picture {
	p := picture{palette: palette}
	for _, l := range layers {
		for y, row := range strings.Fields(l.rows) {
			for x := range len(row) {
				if row[x] != '.' {
					p.left[l.top+y][x] = row[x]
				}
			}
		}
	}
	return p
}

// inked reports whether a pixel shows without colour: capital letters do.
func inked(pixel byte) bool { return 'A' <= pixel && pixel <= 'Z' }

func (p picture) draw(scale int, background colour, coloured bool) *canvas {
	c := newCanvas(pictureColumns*scale, pictureRows*scale)
	paint := func(pixel byte) colour {
		if pixel == 0 {
			return background
		}
		return p.palette[pixel]
	}
	for y := range c.height {
		for x := range c.width {
			column := min(x, c.width-1-x) / scale
			upper, lower := p.left[2*y/scale][column], p.left[(2*y+1)/scale][column]
			top, bottom := paint(upper), paint(lower)
			g := glyph{" ", 1, style{fg: top, bg: bottom}}
			// The shapes alone make the picture, as far as its colours allow.
			switch twoColours := coloured && top != bottom; {
			case inked(lower) && !inked(upper):
				g.text, g.style = "▄", style{fg: bottom, bg: top}
			case twoColours || inked(upper) && !inked(lower):
				g.text = "▀"
			case inked(upper):
				g.text = "█"
			}
			c.cells.SetCell(x, y, g.cell())
		}
	}
	return c
}

func skullPicture() picture {
	return newPicture(map[byte]colour{'B': chalk, 'S': paleGrey, 'e': ink, 'G': 178}, layer{0, `
		....G..G ....GGGG ....SBBB ...SBBBB ...BBBBB ...BeeeB ...BeeeB ...SBBBB ....BBBe .....BBB .....BeB .....SeS`})
}

func letterPicture() picture {
	return newPicture(map[byte]colour{'O': brownInk, 'p': 223, 'W': 124}, layer{2, `
		OOOOOOOO OOpppppp OpOOpppp OpppOOpp OpppppWW OpppppWW OppppppW Oppppppp Oppppppp OOOOOOOO`})
}

func crownPicture() picture {
	return newPicture(map[byte]colour{'G': 220, 'D': 178, 'j': chalk}, layer{2, `
		.......G .G.....G .G..G..G .GG.G.GG .GGGGGGG ..GGGGGG ..GjGGjG ..GGGGGG ..DDDDDD`})
}

func bookPicture() picture {
	return newPicture(map[byte]colour{'G': 178, 'P': paper, 'l': brownInk}, layer{2, `
		..PPPP.. GPPPPPPl GPllllPl GPPPPPPl GPllllPl GPPPPPPl GPlllPPl GPPPPPPl GGGGGGPl ......GG`})
}
