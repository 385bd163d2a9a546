package tui

import (
	"slices"
	"time"

	tea "charm.land/bubbletea/v2"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/internal/core/lists"
)

const (
	// For this long after a card is thrown or an arrow pressed, Enter is taken to be meant for a card.
	swipeEcho = 700 * time.Millisecond
	// narrowestStory is the least width for the text beside a portrait.
	narrowestStory = 32
)

// eventScreen is one event: its hero beside its text and choices.
type eventScreen struct {
	*model
	sheet    sheet
	hero     namedPortrait
	heroArea rect    // empty if the text needs its room
	offers   []offer // the items of choices
	choices  menu
}

func (s *eventScreen) place(stage rect) {
	s.hero, s.offers = s.newPortrait(s.view.Event.Hero), s.listOffers()
	indent, least := portraitWidth+sheetMargin, s.hero.height()
	storyWidth := roomOnSheet(stage) - indent
	lead, items := s.story(storyWidth, false)
	isTooTall := max(least, len(lead)+len(slices.Concat(items...))) > stage.height-2
	if !s.hasCast() || storyWidth < narrowestStory || isTooTall {
		indent, least, storyWidth = 0, 0, roomOnSheet(stage)
		lead, items = s.story(storyWidth, s.hasCast())
	}
	rows := max(least, len(lead)+len(slices.Concat(items...)))
	inside := s.sheet.place(stage, rows)
	s.heroArea = rect{inside.x, inside.y, min(indent, portraitWidth), inside.height}
	s.choices.lay(rect{inside.x + indent, inside.y, storyWidth, inside.height}, sheetLook, lead, items)
	s.pointAtLoneChoice()
}

// story is what there is to read, and to pick from. It names the hero if no portrait does.
func (s *eventScreen) story(width int, withHero bool) (lead []line, items [][]line) {
	event := s.view.Event
	if s.heading() != event.Title && event.Title != "" {
		lead = wrap("<b>"+event.Title+"</b>", sheetLook.text, width)
	}
	if withHero {
		lead = append(lead, wrap(s.nameAndTitle(event.Hero), sheetLook.trim, width)...)
	}
	if company := s.companyLine(); company != "" {
		lead = append(lead, wrap(company, sheetLook.trim, width)...)
	}
	if lead != nil {
		lead = append(lead, nil)
	}
	if event.Text != "" {
		lead = append(append(lead, wrap(event.Text, sheetLook.text, width)...), nil)
	}
	return lead, lists.Map(s.offers, func(o offer) []line { return o.lines(width) })
}

// heading is the event's title, unless that is too long for the sheet's border.
func (s *eventScreen) heading() string {
	if title := s.view.Event.Title; title != "" && styled(title, style{}).width() <= roomOnSheet(s.layout.stage)-2 {
		return title
	}
	return s.say("event")
}

// lines is a choice over its note, and over the reason why it is locked.
func (o offer) lines(width int) []line {
	mark, look := numberMark(o.place, sheetLook), sheetLook.text
	if !o.isOpen() {
		mark, look = slices.Concat(blank(pointerWidth, faded), styled("× ", faded)), faded
	}
	lines := hanging(mark, o.Text, look, width)
	for _, remark := range nonEmpty(o.Note, o.reason) {
		lines = append(lines, hanging(blank(mark.width(), look), "<i>"+remark+"</i>", sheetLook.trim, width)...)
	}
	return lines
}

func (s *eventScreen) lone() bool { return len(s.offers) == 1 }

// pointAtLoneChoice makes it one key. Among several, none is pointed at until the player does so.
func (s *eventScreen) pointAtLoneChoice() {
	if s.lone() && s.choices.inSight(0) {
		s.choices.cursor = 0
	}
}

func (s *eventScreen) draw(c *canvas) {
	s.sheet.draw(c, s.heading())
	if s.heroArea.width > 0 {
		s.hero.draw(c, s.heroArea)
	}
	s.choices.draw(c, true)
	s.choices.drawProgress(c, s.table, s.sheet.rect, sheetLook.trim)
}

func (s *eventScreen) pick(item int) {
	if item != noItem && s.offers[item].isOpen() {
		s.play(s.offers[item].action())
	}
}

func (s *eventScreen) key(name string) {
	switch name {
	case "enter", "space":
		s.enter()
	case "left", "right", "esc":
		s.letGo()
	default:
		s.choices.key(name)
		s.pointAtLoneChoice()
		s.pick(s.offerNumbered(name, s.offers))
	}
}

// enter picks what is pointed at, or else reads on toward the choices.
func (s *eventScreen) enter() {
	body := &s.choices
	pointedByPlayer := body.cursor != noItem && !s.lone()
	switch {
	case !pointedByPlayer && s.hasReigns() && s.now().Sub(s.swipedAt) < swipeEcho:
	case body.inSight(body.cursor) && s.offers[body.cursor].isOpen():
		s.pick(body.cursor)
	case body.inSight(body.cursor):
		s.pointAtOpen(body.cursor)
	case body.starts[0] < body.top+body.height:
		s.pointAtOpen(body.itemOnLine(max(body.top, body.starts[0])))
	default:
		s.key("pgdown")
	}
}

// pointAtOpen points at the first choice that can be taken, looking from an item on and round. There always is one.
func (s *eventScreen) pointAtOpen(item int) {
	for !s.offers[item].isOpen() {
		item = (item + 1) % len(s.offers)
	}
	s.choices.point(item)
}

func (s *eventScreen) mouse(event tea.MouseMsg) {
	clicked := s.choices.mouse(event)
	s.choices.hover(event)
	s.pointAtLoneChoice()
	if !s.justShown() {
		s.pick(clicked)
	}
}

func (s *eventScreen) letGo() {
	s.choices.pressed, s.choices.cursor = false, noItem
	if s.choices.starts != nil {
		s.pointAtLoneChoice()
	}
}

func (s *eventScreen) hints() (hints []string, busy bool) {
	switch body := &s.choices; {
	case body.starts[0] >= body.top+body.height:
		return s.sayEach("key-read-on"), false
	case s.lone():
		return s.sayEach("key-close"), false
	case len(s.view.Event.Choices) == 1:
		return s.sayEach("key-choose-only"), false
	default:
		return []string{s.say("key-choose", "last", min(len(s.view.Event.Choices), numberedKeys))}, false
	}
}

func (*eventScreen) help() []words.Key { return []words.Key{"help-choose", "help-read-on"} }
