package tui

import (
	"slices"
	"strconv"
	"strings"

	tea "charm.land/bubbletea/v2"
	uv "github.com/charmbracelet/ultraviolet"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// leaveKey is apart from the keys of a fight, so that none pressed in haste throws a reward away.
const leaveKey = "s"

// offerScreen is a reward, a shop or their like. Its cards lie side by side if they fit, and else in a list.
type offerScreen struct {
	*model
	showcase
	actions []engine.Action // by item
	stage   rect
	places  []rect // of the items, if they lie side by side
	pressed int    // the one of those where the mouse button went down
	remark  string // why the last pick did nothing
}

// newOfferScreen points at nothing, so that an Enter meant for the page before takes no card.
func newOfferScreen(m *model) *offerScreen {
	s := &offerScreen{model: m, actions: m.offerActions(), pressed: noItem}
	if s.list.cursor = noItem; len(s.actions) == 1 {
		s.list.cursor = 0
	}
	return s
}

func (s *offerScreen) cards() []engine.OfferedCard { return s.view.Offer.Cards }

// pointed returns the card at the cursor, if one is.
func (s *offerScreen) pointed() (_ engine.OfferedCard, is bool) {
	if at := s.list.cursor; at != noItem && at < len(s.cards()) {
		return s.cards()[at], true
	}
	return engine.OfferedCard{}, false
}

func (s *offerScreen) place(stage rect) {
	const around = 5 // rows: the heading, the captions, the way out, and two to explain in
	cards, top := s.cards(), stage.y+1
	width := min(widestPrinted, stage.width/len(cards))
	s.stage, s.places = stage, nil
	if width >= narrowestPrinted && s.view.Mode != engine.ModeUpgrade {
		if height := heightOfCards(lists.Map(cards, s.offeredFace), width); height+around <= stage.height {
			s.layCards(rect{stage.x, top + min(1, (stage.height-height-around)/4), stage.width, height}, width)
			return
		}
	}
	rows := lists.Map(cards, s.row)
	if len(s.actions) > len(cards) {
		rows = append(rows, row{text: s.view.Offer.Leave})
	}
	gap := min(1, stage.height/shortest)
	s.lay(rect{stage.x, top + gap, stage.width, stage.height - 1 - gap}, rows)
}

func (s *offerScreen) layCards(area rect, width int) {
	x := area.centred(width*len(s.cards()), area.height).x
	for i := range s.cards() {
		s.places = append(s.places, rect{x + i*width, area.y, width, area.height})
	}
	top := area.y + area.height + 1
	if len(s.actions) > len(s.cards()) {
		s.places = append(s.places, rect{area.x, top, area.width, 1}.centred(min(area.width, s.button().width()), 1))
		top++
	}
	s.preview = rect{area.x, top, area.width, s.stage.y + s.stage.height - top}
	s.preview = s.preview.centred(min(area.width-2, widestNews), s.preview.height)
}

func (s *offerScreen) row(c engine.OfferedCard) row {
	face := s.offeredFace(c)
	r := row{text: face.name, detail: strings.TrimSpace(face.corner + " " + oneLine(face.text)), idle: c.Refusal != nil}
	switch {
	case c.Sold:
		r.aside = c.Caption
	case c.Price != nil:
		r.aside = strconv.Itoa(*c.Price)
	case c.Owned > 1:
		r.aside = "×" + strconv.Itoa(c.Owned)
	}
	return r
}

func (s *offerScreen) button() line {
	look, pointer := accented, " "
	if look.reverse = s.list.cursor == len(s.cards()); look.reverse {
		pointer = "►"
	}
	return slices.Concat(styled(pointer, accented), styled("["+s.view.Offer.Leave+"]", look), blank(1, style{}))
}

func (s *offerScreen) draw(c *canvas) {
	heading := slices.Concat(styled(s.offerHeading(), style{fg: gold}), styled(" · "+s.view.Offer.Text, style{}))
	if s.remark != "" {
		heading = styled(s.remark, alarming)
	}
	c.centre(s.stage, s.stage.y, heading)
	if s.places == nil {
		s.list.draw(c, true)
	}
	for item, place := range s.places {
		if item < len(s.cards()) {
			s.drawCard(c, item, place)
		} else {
			c.write(place.x, place.y, s.button().cut(place.width))
		}
	}
	c.write(s.preview.x, s.preview.y, fitted(s.previewLines(), s.preview.height, s.moreDetails())...)
}

func (s *offerScreen) drawCard(c *canvas, item int, place rect) {
	offered := s.cards()[item]
	look, mark, captionLook := paperLook, "", style{fg: gold}
	if item < numberedKeys {
		mark = strconv.Itoa(item + 1)
	}
	if offered.Refusal != nil {
		look, captionLook = idleTile, quiet
	}
	if item == s.list.cursor {
		look.border, mark, captionLook.reverse = uv.DoubleBorder(), "►"+mark, true
	}
	c.write(place.x, place.y, s.offeredFace(offered).lines(look, mark, place.width, place.height)...)
	caption := styled(offered.Caption, captionLook)
	if caption.width() >= place.width && offered.Price != nil {
		price := s.say("plain-pillar", "pillar", s.view.Offer.Purse.Label, "value", *offered.Price)
		caption = styled(price, captionLook)
	}
	c.centre(place, place.y+place.height, caption)
}

// previewLines explain the card at the cursor. With none there, they are about all the cards in sight.
func (s *offerScreen) previewLines() (lines []line) {
	offered, is := s.pointed()
	switch {
	case !is && s.places != nil:
		return wrapEach(s.explain(s.offeredTerms(s.cards()...)), s.preview.width)
	case s.list.cursor == len(s.cards()):
		return nil
	case !is:
		offered = s.cards()[0]
	}
	if faces := []printedCard{s.offeredFace(offered)}; offered.Upgrade != "" {
		lines = cardRows(append(faces, s.printedCard(offered.Upgrade)), " → ", s.preview.width)
	} else if s.places == nil {
		lines = cardRows(faces, "", s.preview.width)
	}
	notes := append(s.offeredNotes(offered), s.explain(s.offeredTerms(offered))...)
	return append(lines, wrapEach(notes, s.preview.width)...)
}

// detailsPage has all of the card at the cursor, or else of every card.
func (s *offerScreen) detailsPage() page {
	l, cards := listing{table: s.table}, s.cards()
	if offered, is := s.pointed(); is {
		cards = []engine.OfferedCard{offered}
	}
	for _, c := range cards {
		l.whole(c.Card, c.Relic)
		l.whole(c.Upgrade, "")
	}
	return page{title: s.say("battle-details"), entries: l.explained()}
}

func (s *offerScreen) point(item int) {
	if s.list.cursor = item; s.places == nil {
		s.list.point(item)
	}
}

// pick leaves the cursor where it is in a shop, which stays open.
func (s *offerScreen) pick(item int) {
	action, complaint := s.firstLegal(s.actions[item])
	if s.remark = complaint; complaint != "" {
		return
	}
	stays := s.view.Mode == engine.ModeShop && action != leave
	s.play(action)
	if next, isOffer := s.screen.(*offerScreen); isOffer && stays && item < len(next.actions) {
		next.point(item)
	}
}

func (s *offerScreen) key(name string) {
	s.remark = ""
	at, count := s.list.cursor, len(s.actions)
	way := verticalKeys[name] + map[string]int{"left": -1, "shift+tab": -1, "right": 1, "tab": 1}[name]
	switch item, confirms := itemOfNumber(name, count), name == "enter" || name == "space"; {
	case name == leaveKey && count > len(s.cards()):
		s.pick(count - 1)
	case at != noItem && (confirms || item == at):
		s.pick(at)
	case item != noItem:
		s.point(item)
	case at == noItem && (confirms || way != 0):
		s.point(0)
	case way != 0:
		s.point((at + way + count) % count)
	case s.places == nil:
		s.list.key(name)
	}
}

func (s *offerScreen) mouse(event tea.MouseMsg) {
	var clicked int
	if s.places == nil {
		clicked = s.list.mouse(event)
		s.list.hover(event)
	} else {
		clicked = s.mouseOnCards(event)
	}
	if clicked != noItem && !s.justShown() {
		s.point(clicked)
		s.pick(clicked)
	}
}

// mouseOnCards points at the item under the mouse, and returns it if that ends a click there.
func (s *offerScreen) mouseOnCards(event tea.MouseMsg) (clicked int) {
	at, pressed := event.Mouse(), s.pressed
	item := slices.IndexFunc(s.places, func(place rect) bool { return place.contains(at.X, at.Y) })
	if item != noItem && item != s.list.cursor {
		s.list.cursor, s.remark = item, ""
	}
	switch event.(type) {
	case tea.MouseClickMsg:
		if s.pressed = noItem; at.Button == tea.MouseLeft {
			s.pressed = item
		}
	case tea.MouseReleaseMsg:
		if s.pressed = noItem; item == pressed {
			return item
		}
	}
	return noItem
}

func (s *offerScreen) letGo() { s.pressed, s.list.pressed = noItem, false }

func (s *offerScreen) hints() (hints []string, busy bool) {
	if offered, is := s.pointed(); is && offered.Refusal == nil {
		hints = append(hints, s.say("key-enter-does", "what", offered.Caption))
	}
	if len(s.actions) > 1 {
		hints = append(hints, s.say("key-point-offer", "last", min(len(s.cards()), numberedKeys)))
	}
	if caption := s.view.Offer.Leave; caption != "" {
		hints = append(hints, s.say("key-leave", "what", caption))
	}
	return hints, false
}

func (*offerScreen) help() []words.Key { return []words.Key{"help-offer"} }
