package protocol

// Ruler is a reign that has ended.
type Ruler struct {
	Monarch string `json:"monarch"`
	Dynasty int    `json:"dynasty"`
	Years   int    `json:"years"`
	Until   int    `json:"until"`   // the year in which it ended
	Death   string `json:"death"`   // the key of the epitaph
	Epitaph string `json:"epitaph"` // as it was shown
}

// Rulers returns the line of rulers, the first one first.
func (s *Session) Rulers() []Ruler {
	line := make([]Ruler, len(s.rulers))
	for i := range line {
		line[i] = s.ruler(i)
	}
	return line
}

func (s *Session) ruler(i int) Ruler {
	r := s.rulers[i]
	return Ruler{s.monarch(r.Dynasty), int(r.Dynasty), int(r.Years), int(r.Until), r.Death, r.Epitaph}
}
