package tui

import (
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// The rows of the table, from the top.
const (
	enemyRow = iota
	enemySlotRow
	enemyBoardRow
	ownBoardRow
	ownSlotRow
	ownRow
	handRow
	rowCount
)

const (
	narrowestTile, widestTile = 8, 16
	narrowestStrip            = 18 // a card on one line, where there is no height for a tile
	widestStrip               = 26
	overflowWidth             = 2  // for the count of cards off either end of a row
	twoPanesFrom              = 60 // columns
	slotRowsFrom              = 14 // lines; with fewer, the cards in slots lie at the end of their board
	foeTilesFrom              = 21 // lines
	usualTable                = 23 // lines, beyond which the enemies and the hand grow
	tallTile                  = 8  // lines, of a card in the hand that shows its rules
	sideLogWidth              = 38
	fightNewsRows             = 3
)

// battleLayout is where each part of a fight goes.
type battleLayout struct {
	stage  rect
	areas  [rowCount]rect
	first  [rowCount]int // the first card in sight
	places map[int]rect  // of the spots in sight

	questionLines             []line
	questionArea              rect
	menuArea, reader, logArea rect // each empty if it is not shown
}

// rows lists the spots. Offered cards, and targets that are not on the table, take the place of the hand.
func (s *battleScreen) rows() (rows [rowCount][]int) {
	me, enemy := s.me(), opponentOf(s.me())
	rows = [rowCount][]int{
		{enemy}, idsOf(s.player(enemy).Slots), idsOf(s.player(enemy).Board),
		s.ownBoard(), idsOf(s.player(me).Slots), {me, endTurnSpot}, idsOf(s.player(me).Hand),
	}
	rows[handRow] = slices.DeleteFunc(rows[handRow], func(id int) bool { return slices.Contains(rows[ownBoardRow], id) })
	if offered := s.offeredCards(); offered != nil && s.aiming == nil {
		rows[handRow] = offered
	}
	// An enemy with no cards has little to show in a bar, and stands among its creatures.
	if p := s.player(enemy); p.Absent {
		rows[enemyRow] = nil
	} else if p.Deckless && s.stage.height >= foeTilesFrom {
		rows[enemyRow], rows[enemyBoardRow] = nil, slices.Insert(rows[enemyBoardRow], 0, enemy)
	}
	if s.stage.height < slotRowsFrom {
		rows[enemyBoardRow], rows[enemySlotRow] = append(rows[enemyBoardRow], rows[enemySlotRow]...), nil
		rows[ownBoardRow], rows[ownSlotRow] = append(rows[ownBoardRow], rows[ownSlotRow]...), nil
	}
	if s.over() {
		rows[ownRow], rows[handRow] = []int{me}, nil
	}
	if s.aiming != nil && slices.ContainsFunc(s.aiming.targets, func(id int) bool { return !s.onTable(id) }) {
		rows[handRow] = s.cardsWhere(func(p piece) bool { return p.zone != boardZone && s.live(p.ID) })
	}
	return rows
}

func tileHeight(room int) int {
	switch {
	case room >= 34:
		return 6
	case room >= 27:
		return 5
	case room >= 19:
		return 4
	}
	return 1
}

func isBar(row int) bool { return row == enemyRow || row == ownRow }

// rowHeights gives the room of a board that is seldom used to the rules of the cards in the hand.
func (s *battleScreen) rowHeights(rows [rowCount][]int) (heights [rowCount]int) {
	for row, spots := range rows {
		heights[row] = min(1, len(spots))
	}
	tile := tileHeight(s.stage.height - heights[enemySlotRow] - heights[ownSlotRow])
	heights[enemyBoardRow], heights[ownBoardRow], heights[handRow] = tile, tile, tile
	if tile > 1 && slices.ContainsFunc(rows[enemyBoardRow], s.isFoe) {
		heights[enemyBoardRow] = max(tile+1, shortestFoe+1-heights[enemyRow])
	}
	if len(rows[ownBoardRow]) == 0 && s.player(opponentOf(s.me())).Deckless {
		heights[ownBoardRow] = 0
	}
	if tile >= 6 || tile > 1 && heights[ownBoardRow] == 0 {
		heights[handRow] = tallTile
	}
	if spare := s.stage.height - usualTable; spare > 0 && heights[ownBoardRow] == 0 {
		heights[enemyBoardRow], heights[handRow] = shortestFoe+1+min(4, spare/2), tallTile+min(3, spare/3)
	}
	return heights
}

func (s *battleScreen) place(stage rect) {
	s.stage, s.places = stage, map[int]rect{}
	s.menuArea, s.reader, s.logArea = rect{}, rect{}, rect{}
	if stage.width >= panelsFrom {
		stage.width -= sideLogWidth + 2
		s.logArea = rect{stage.x + stage.width + 2, stage.y, sideLogWidth - 1, stage.height}
	}
	y, rows := stage.y, s.rows()
	for row, height := range s.rowHeights(rows) {
		s.areas[row] = rect{stage.x, y, stage.width, height}
		if y += height; isBar(row) && rows[row] != nil {
			s.placeBar(s.areas[row], rows[row])
		} else {
			s.placeCards(row, rows[row])
		}
	}
	left := stage.y + stage.height - y
	s.questionLines = wrap(s.question(), accented, stage.width-2)
	s.questionLines = s.questionLines[:clamp(left-1, 1, len(s.questionLines))]
	s.questionArea = rect{stage.x, y, stage.width, len(s.questionLines)}
	s.placePanes(rect{stage.x + 1, y + len(s.questionLines), stage.width - 2, max(0, left-len(s.questionLines))})
}

func (s *battleScreen) placeBar(area rect, spots []int) {
	if len(spots) > 1 && area.width >= twoPanesFrom {
		width := min(s.button().width(), area.width/4)
		area.width -= width + 1
		s.places[endTurnSpot] = rect{area.x + area.width, area.y, width, 1}
	}
	s.places[spots[0]] = area
}

// placeCards narrows the cards to fit, and past that shows those around the cursor.
func (s *battleScreen) placeCards(row int, ids []int) {
	area, least, most := s.areas[row], narrowestTile, widestTile
	switch {
	case area.height == 1:
		least, most = narrowestStrip, widestStrip
	case row == enemyBoardRow && slices.ContainsFunc(ids, s.isFoe):
		most = widestFoe
	case area.height >= tallTile:
		most = widestTile + 4
	}
	if len(ids)*least > area.width {
		area = area.inset(overflowWidth, 0)
	}
	shown := min(len(ids), area.width/least)
	if shown == 0 {
		return
	}
	if at := slices.Index(ids, s.cursor); at >= 0 {
		s.first[row] = clamp(s.first[row], at-shown+1, at)
	}
	s.first[row] = clamp(s.first[row], 0, len(ids)-shown)
	width := min(most, area.width/shown)
	x := area.centred(width*shown, area.height).x
	for i, id := range ids[s.first[row]:][:shown] {
		s.places[id] = rect{x + i*width, area.y, width, area.height}
	}
}

// placePanes gives the room under the table to the two most needed of the menu, the card pointed at and the log.
func (s *battleScreen) placePanes(area rect) {
	var panes []*rect
	if s.inMenu() {
		panes = append(panes, &s.menuArea)
	}
	if s.reading() != nil && (!s.inMenu() || s.cursor != s.offered[0].Source || s.view.Battle.Window != nil) {
		panes = append(panes, &s.reader)
	}
	if s.logArea.width == 0 {
		panes = append(panes, &s.logArea)
	}
	switch {
	case len(panes) == 0:
	case s.logArea.width == 0 && s.catchingUp(area):
		s.logArea = area
	case len(panes) > 1 && area.width+2 >= twoPanesFrom:
		width := area.width/2 - 1
		*panes[0] = rect{area.x, area.y, width, area.height}
		*panes[1] = rect{area.x + width + 3, area.y, area.width - width - 3, area.height}
	case len(panes) > 1 && area.height > 4 && !s.inMenu():
		height := area.height * 2 / 3
		*panes[0] = rect{area.x, area.y, area.width, height}
		*panes[1] = rect{area.x, area.y + height, area.width, area.height - height}
	default:
		*panes[0] = area
	}
	if !s.inMenu() {
		return
	}
	// A choice out of sight costs more than the log does.
	top := s.menu.top
	if s.layMenu(); s.menu.overflows() && s.reader.width == 0 && len(panes) > 1 {
		s.menuArea, s.logArea, s.menu.top = area, rect{}, top
		s.layMenu()
	}
}

// catchingUp is whether the log needs the whole area for now, to tell of a long turn.
func (s *battleScreen) catchingUp(area rect) bool {
	asked := s.offered != nil || s.unsent() != nil || s.offeredCards() != nil || s.over()
	return !s.browsing && !asked && len(s.fight.freshLines(area.width/2-2)) > area.height
}

var tableLook = faceLook{trim: style{fg: gold}}

func (s *battleScreen) layMenu() {
	s.menu.lay(s.menuArea, tableLook, nil, numbered(lists.Map(s.offered, s.moveText), tableLook, s.menuArea.width))
}

func (s *battleScreen) moveText(o move) string {
	switch {
	case o.Action == pass:
		return s.say("battle-pass")
	case o.Type == engine.ActionRespond:
		return s.say("battle-term", "name", s.name(o.Source), "text", s.powerText(o.Action))
	case o.Type == engine.ActionChooseOption:
		return s.options()[o.Option].Text
	case o.Type == engine.ActionActivate:
		return s.powerText(o.Action)
	}
	return s.instruction(o.Action, s.name(o.Source), "")
}
