package tui

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// printedCard is a battle card or a relic with all its text, as it is shown outside a fight.
type printedCard struct{ name, corner, text, foot string }

const (
	narrowestPrinted, widestPrinted = 15, 26
	shortestPrinted                 = 7
)

// rarities has the words for those that every game has. A game's own are shown as they are written.
var rarities = map[string]words.Key{
	"common": "battle-common", "uncommon": "battle-uncommon", "rare": "battle-rare", "epic": "battle-epic",
	"legendary": "battle-legendary",
}

func (t *table) printedCard(id string) printedCard {
	info := t.printed(id)
	corner, foot := t.tileNumbers(piece{BattleCard: t.asPrinted(0, id)})
	if rarity, known := rarities[info.Rarity]; known {
		foot = append(foot, t.say(rarity))
	}
	return printedCard{info.Name, corner, info.Text, strings.Join(foot, " ")}
}

func (t *table) printedRelic(id string) printedCard {
	info := termOf(t.about.Statuses, id)
	return printedCard{name: info.Name, text: info.Text, foot: t.say("battle-relic")}
}

// body is what goes inside a card of that width.
func (p printedCard) body(look faceLook, width int) []line {
	inside := width - 2
	if width > narrowestPrinted+2 {
		inside -= 2
	}
	return slices.Concat(wrap("<b>"+p.name+"</b>", look.text, inside), []line{nil}, wrap(p.text, look.text, inside))
}

// heightOfCards is that of the tallest, so that cards in a row are alike.
func heightOfCards(cards []printedCard, width int) int {
	height := shortestPrinted
	for _, p := range cards {
		height = max(height, len(p.body(paperLook, width))+2)
	}
	return height
}

// lines draws the card, with a mark in its top left corner.
func (p printedCard) lines(look faceLook, mark string, width, height int) []line {
	b, strong := look.border, look.text
	strong.bold = true
	edge := func(left, fill, right string, filler style, at func(room int) int, parts ...line) line {
		room := width - 2
		for i := range parts {
			parts[i] = parts[i].cut(room)
			room -= parts[i].width()
		}
		gap := func(n int) line { return styled(strings.Repeat(fill, n), filler) }
		return slices.Concat(
			styled(left, look.trim), parts[0], gap(at(room)), parts[1], gap(room-at(room)), styled(right, look.trim))
	}
	middle, end := func(room int) int { return room / 2 }, func(room int) int { return room }
	lines := []line{edge(b.TopLeft.Content, b.Top.Content, b.TopRight.Content, look.trim, end,
		styled(mark, strong), styled(p.corner, strong))}
	for _, l := range append(p.body(look, width), make([]line, height)...)[:height-2] {
		lines = append(lines, edge(b.Left.Content, " ", b.Right.Content, look.text, middle, nil, l))
	}
	return append(lines, edge(b.BottomLeft.Content, b.Bottom.Content, b.BottomRight.Content, look.trim, middle,
		nil, styled(p.foot, look.trim)))
}

// cardRows sets cards side by side in the middle of a width, in as many rows as they need.
// The joint stands between two of a row.
func cardRows(cards []printedCard, joint string, width int) (lines []line) {
	gap := styled(joint, accented)
	across := clamp((width+gap.width())/(narrowestPrinted+gap.width()), 1, len(cards))
	each := min(widestPrinted, (width+gap.width())/across-gap.width())
	for row := range slices.Chunk(cards, across) {
		height := heightOfCards(row, each)
		drawn := lists.Map(row, func(p printedCard) []line { return p.lines(paperLook, "", each, height) })
		for y := range height {
			l := blank((width+gap.width()-len(row)*(each+gap.width()))/2, style{})
			for i, card := range drawn {
				if i > 0 && y == height/2 {
					l = append(l, gap...)
				} else if i > 0 {
					l = append(l, blank(gap.width(), style{})...)
				}
				l = append(l, card[y]...)
			}
			lines = append(lines, l)
		}
	}
	return lines
}
