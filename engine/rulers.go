package engine

import "github.com/cardloom/cardloom/internal/core/save"

// Ruler is a reign that has ended.
type Ruler struct {
	Monarch string `json:"monarch"` // the name, with its numeral
	Dynasty int    `json:"dynasty"` // which reign it was, from 1
	Years   int    `json:"years"`   // how long it lasted
	Until   int    `json:"until"`   // the year in which it ended
	Death   string `json:"death"`   // the key of the epitaph
	Epitaph string `json:"epitaph"` // in the language in force, unless its card is gone or reworded
}

// Rulers returns the line of rulers, the first one first.
func (g *Game) Rulers() []Ruler {
	r := g.reader()
	return r.rulers(r.Rulers)
}

func (r reader) rulers(ended []save.Ruler) []Ruler {
	line := make([]Ruler, len(ended))
	for i, epitaph := range r.Epitaphs(ended) {
		e := ended[i]
		line[i] = Ruler{r.Monarch(e.Dynasty), int(e.Dynasty), int(e.Years), int(e.Until), e.Death, epitaph}
	}
	return line
}
