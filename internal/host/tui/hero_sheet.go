package tui

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
)

const (
	// The hero's portrait stands between the two lists on a sheet with this much room inside.
	narrowestWithPortrait = 60
	columnGap             = 2
	// A list has a heading above it. The band also has a clear row and the button below.
	headingRows, buttonRows = 1, 2
)

func (s *heroScreen) place(stage rect) {
	room, middle := roomOnSheet(stage), columnGap
	if room >= narrowestWithPortrait && stage.height-2 > pictureRows && s.hero() != "" && s.hasCast() {
		middle = portraitWidth + 2*columnGap
	}
	bandWidth := (room - middle) * 9 / 20
	actionsWidth := room - middle - bandWidth

	actionRows := len(slices.Concat(numbered(s.actionLabels(), sheetLook, actionsWidth)...))
	listed := max(len(s.view.Heroes)+buttonRows, actionRows)
	inside := s.sheet.place(stage, max(headingRows+listed, pictureRows+3))
	list, below := inside, 1
	if inside.height > headingRows+buttonRows+1 {
		list.y, list.height, below = list.y+headingRows, list.height-headingRows, buttonRows
	}
	s.heroArea = rect{inside.x + bandWidth + columnGap, inside.y, middle - 2*columnGap, inside.height}
	s.band.lay(rect{list.x, list.y, bandWidth, list.height - below}, sheetLook, nil, s.bandItems(bandWidth))
	label := styled("[ <b>"+s.say("end-turn")+"</b> ]", sheetLook.text)
	button := slices.Concat(blank(pointerWidth, sheetLook.text), label)
	s.button.lay(rect{list.x, list.y + list.height - 1, bandWidth, 1}, sheetLook, nil, [][]line{{button}})
	s.actions.area = rect{list.x + room - actionsWidth, list.y, actionsWidth, list.height}
	s.layActions()
}

func (s *heroScreen) bandItems(width int) (items [][]line) {
	for _, hero := range s.view.Heroes {
		mark, look := "○ ", sheetLook.text
		if s.hasActed(hero) {
			mark, look = "✓ ", faded
		}
		row := slices.Concat(blank(pointerWidth, look), styled(mark+s.characterName(hero), look))
		items = append(items, []line{row.cut(width)})
	}
	return items
}

// layActions lists what the hero pointed at can do, or says why that is nothing.
func (s *heroScreen) layActions() {
	area := s.actions.area
	s.actions.cursor = max(s.actions.cursor, 0)
	if s.canAct(s.hero()) {
		s.actions.lay(area, sheetLook, nil, numbered(s.actionLabels(), sheetLook, area.width))
		return
	}
	reason := s.idleReason()
	if s.nextToAct(0) != noItem {
		reason = s.game.Session.WhyNot(s.heroAction(s.hero(), 0)).Text
	}
	s.actions.lay(area, sheetLook, wrap(reason, sheetLook.text, area.width), nil)
}

func (s *heroScreen) draw(c *canvas) {
	s.sheet.draw(c, s.say("band"))
	if s.heroArea.width > 0 {
		s.newPortrait(s.hero()).draw(c, s.heroArea)
	}
	if y := s.band.area.y - headingRows; y > s.sheet.y {
		ready := len(lists.Filter(s.view.Heroes, s.canAct))
		tally := s.say("still-to-act", "ready", ready, "n", len(s.view.Heroes))
		if s.hasCast() {
			c.write(s.band.area.x, y, styled(tally, sheetLook.trim).cut(s.band.area.width))
		}
		c.write(s.actions.area.x, y, styled(s.say("actions"), sheetLook.trim).cut(s.actions.area.width))
	}
	s.band.draw(c, s.focus == &s.band)
	// The band always shows whose actions these are; the others point only while they have the keys.
	for _, u := range []*menu{&s.actions, &s.button} {
		shown := *u
		if s.focus != u {
			shown.cursor = noItem
		}
		shown.draw(c, true)
	}
}
