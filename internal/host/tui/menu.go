package tui

import (
	"slices"
	"strconv"
	"time"

	tea "charm.land/bubbletea/v2"
)

const (
	noItem       = -1
	numberedKeys = 9
	// A press that strays further than this before it is let go is a drag, and picks nothing.
	clickSlack = 2
	// A click this soon after a prompt appears is the second of two meant for the one before.
	doubleClickTime = 300 * time.Millisecond
)

// menu is items to pick from, under any text that leads to them. The two scroll as one.
type menu struct {
	scroll
	area   rect
	look   faceLook
	starts []int // the first line of each item
	cursor int

	pressed  bool
	pressAt  tea.Mouse
	pressing int // the item under pressAt
}

// lay fills the menu afresh, and keeps its cursor.
func (u *menu) lay(area rect, look faceLook, lead []line, items [][]line) {
	u.area, u.look, u.pressed = area, look, false
	u.lines, u.height, u.starts = slices.Clone(lead), max(1, area.height), nil
	for _, item := range items {
		u.starts = append(u.starts, len(u.lines))
		u.lines = append(u.lines, item...)
	}
	u.move(0)
	u.point(u.cursor)
}

// pointerWidth is kept clear before each item, for the cursor.
const pointerWidth = 2

// numbered makes items of texts, the first of which have number keys.
func numbered(texts []string, look faceLook, width int) (items [][]line) {
	for place, text := range texts {
		items = append(items, hanging(numberMark(place, look), text, look.text, width))
	}
	return items
}

// numberMark is what stands before an item: room for the cursor, and its key if it has one.
func numberMark(place int, look faceLook) line {
	mark, keyLook := "· ", look.trim
	if keyLook.bold = true; place < numberedKeys {
		mark = strconv.Itoa(place+1) + " "
	}
	return slices.Concat(blank(pointerWidth, look.text), styled(mark, keyLook))
}

// itemOfNumber returns which of count items a typed number stands for, or noItem.
func itemOfNumber(typed string, count int) int {
	if number, err := strconv.Atoi(typed); err == nil && 1 <= number && number <= count {
		return number - 1
	}
	return noItem
}

// end is the line after an item's last.
func (u *menu) end(item int) int {
	if item+1 < len(u.starts) {
		return u.starts[item+1]
	}
	return len(u.lines)
}

// point moves the cursor, and brings its item into sight.
func (u *menu) point(item int) {
	if u.cursor = min(item, len(u.starts)-1); u.cursor != noItem {
		u.top = min(max(u.top, u.end(u.cursor)-u.height), u.starts[u.cursor])
	}
}

func (u *menu) inSight(item int) bool {
	return item != noItem && u.starts[item] < u.top+u.height && u.end(item) > u.top
}

// step moves the cursor by one, but first scrolls through whatever is unread on the way.
func (u *menu) step(way int) {
	next := u.cursor + way
	switch {
	case way > 0 && u.cursor != noItem && u.end(u.cursor) > u.top+u.height:
		u.move(way)
	case way > 0 && u.cursor == noItem && len(u.starts) > 0 && u.starts[0] > u.top+u.height:
		u.move(way)
	case next < 0 || next >= len(u.starts):
		u.move(way)
	default:
		u.point(next)
	}
}

func (u *menu) key(name string) {
	if way := verticalKeys[name]; way != 0 {
		u.step(way)
		return
	}
	u.scroll.key(name)
	u.keepCursorInSight()
}

// keepCursorInSight drags the cursor along with a scroll, so that Enter picks nothing unseen.
func (u *menu) keepCursorInSight() {
	if u.cursor == noItem || u.inSight(u.cursor) {
		return
	}
	u.cursor = u.itemOnLine(clamp(u.starts[u.cursor], u.top, u.top+u.height-1))
}

func (u *menu) itemOnLine(number int) int {
	if number >= len(u.lines) {
		return noItem
	}
	after, _ := slices.BinarySearch(u.starts, number+1)
	return after - 1
}

func (u *menu) itemAt(at tea.Mouse) int {
	if !u.area.contains(at.X, at.Y) {
		return noItem
	}
	return u.itemOnLine(u.top + at.Y - u.area.y)
}

// mouse returns the item that was clicked, or noItem. A click is both pressed and let go here.
func (u *menu) mouse(event tea.MouseMsg) int {
	at := event.Mouse()
	stayed := u.pressed && u.itemAt(at) == u.pressing && abs(at.X-u.pressAt.X) <= clickSlack
	switch event.(type) {
	case tea.MouseWheelMsg:
		u.wheel(event)
		u.keepCursorInSight()
	case tea.MouseClickMsg:
		u.pressed, u.pressAt, u.pressing = at.Button == tea.MouseLeft, at, u.itemAt(at)
	case tea.MouseMotionMsg:
		u.pressed = stayed && at.Button != tea.MouseNone
	case tea.MouseReleaseMsg:
		if u.pressed = false; stayed {
			return u.pressing
		}
	}
	return noItem
}

// hover points at the item that a mouse with no button down has moved over, and reports whether there is one.
func (u *menu) hover(event tea.MouseMsg) bool {
	_, moved := event.(tea.MouseMotionMsg)
	if item := u.itemAt(event.Mouse()); moved && event.Mouse().Button == tea.MouseNone && item != noItem {
		u.cursor = item
		return true
	}
	return false
}

// draw points at the cursor's item, and lights it up if the keys are this menu's.
func (u *menu) draw(c *canvas, lit bool) {
	for row, l := range u.visible() {
		l = l.cut(u.area.width)
		if u.cursor != noItem && u.itemOnLine(u.top+row) == u.cursor {
			l = slices.Concat(l, blank(u.area.width-l.width(), u.look.text))
			if u.top+row == u.starts[u.cursor] {
				l[0] = glyph{"►", 1, u.look.trim}
			}
			for i := 0; lit && i < len(l); i++ {
				l[i].style.fg, l[i].style.bg, l[i].style.reverse = wax, chalk, true
			}
		}
		c.write(u.area.x, u.area.y+row, l)
	}
	u.drawThumb(c, u.area.x+u.area.width+1, u.area.y, u.look.trim)
}
