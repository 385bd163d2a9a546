package tui

import "slices"

// showcase is a list to pick from, beside all about the item that is pointed at.
type showcase struct {
	list    menu
	preview rect
}

const widestShowcase = 100

// row is an item of a showcase, with what stands at the right of its line.
type row struct {
	text, aside string
	detail      string // for a second line, if every row has room for one
	idle        bool   // it cannot be picked
}

func (s *showcase) lay(area rect, rows []row) {
	area = area.centred(min(area.width-2, widestShowcase), area.height)
	listed := rect{area.x, area.y, area.width * 2 / 5, area.height}
	s.preview = rect{listed.x + listed.width + 3, area.y, area.width - listed.width - 3, area.height}
	if area.width+2 < twoPanesFrom {
		listed = rect{area.x, area.y, area.width - 1, clamp(len(rows), 1, max(1, area.height/2))}
		s.preview = rect{area.x, area.y + listed.height, area.width, area.height - listed.height}
	}
	var items [][]line
	for place, r := range rows {
		look, mark := style{}, numberMark(place, tableLook)
		if r.idle {
			look = quiet
		}
		aside := styled(r.aside, look).cut(listed.width / 2)
		text := styled(r.text, look).cut(listed.width - mark.width() - aside.width() - 1)
		gap := blank(listed.width-mark.width()-text.width()-aside.width(), look)
		item := []line{slices.Concat(mark, text, gap, aside)}
		if r.detail != "" && 2*len(rows) <= listed.height {
			item = append(item, slices.Concat(blank(mark.width(), quiet), styled(r.detail, quiet)).cut(listed.width))
		}
		items = append(items, item)
	}
	s.list.lay(listed, tableLook, nil, items)
}

// fitted cuts lines to a height, and then ends them with where to read the rest.
func fitted(lines []line, height int, more line) []line {
	if len(lines) <= height || height < 1 {
		return lines[:clamp(height, 0, len(lines))]
	}
	return append(lines[:height-1], more)
}

func (t *table) moreDetails() line { return brightenKeys(styled(t.say("battle-more-details"), quiet)) }

func wrapEach(texts []string, width int) (lines []line) {
	for _, said := range texts {
		lines = append(lines, wrap(said, style{}, width)...)
	}
	return lines
}
