package tui

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

var (
	liveTile  = faceLook{uv.ThickBorder(), paperLook.text, paperLook.trim}
	idleTile  = faceLook{uv.RoundedBorder(), style{fg: chalk, bg: stone}, style{fg: paleGrey, bg: stone}}
	enemyTile = faceLook{uv.RoundedBorder(), style{fg: chalk, bg: wax}, style{fg: paleGrey, bg: wax}}
)

func (s *battleScreen) tileLook(p piece) faceLook {
	look := idleTile
	if s.live(p.ID) && !s.isSwapped(p.ID) || s.placing != nil && s.placing.Source == p.ID {
		look = liveTile
	} else if p.owner != s.me() && p.zone != offerZone {
		look = enemyTile
	}
	if p.ID == s.cursor {
		look.border = uv.DoubleBorder()
	}
	return look
}

// drawTile shows a card: its mark and cost along the top, its name and traits, and its numbers along the bottom.
func (s *battleScreen) drawTile(c *canvas, id int, place rect) {
	p := s.seen[id]
	look := s.tileLook(p)
	strong := look.text
	strong.bold = true
	nameLook := strong
	nameLook.reverse = id == s.cursor
	marks := styled(strings.TrimSpace(s.pointer(id))+s.mark(id), strong)
	corner, numbers := s.tileNumbers(p)
	if place.height == 1 {
		place.width--
		if numbers = append(strings.Fields(corner), numbers...); p.Intent != nil {
			numbers = []string{"♥" + strconv.Itoa(p.Health), intentLine(p.Intent, strong, place.width/3).String()}
		}
		tail := styled(" "+strings.Join(numbers, " "), look.text).cut(place.width * 2 / 3)
		c.fill(place, " ", look.text)
		name := styled(s.name(id), nameLook).cut(place.width - len(marks) - tail.width())
		c.write(place.x, place.y, slices.Concat(marks, name))
		c.write(place.x+place.width-tail.width(), place.y, tail)
		return
	}
	s.drawFrame(c, id, place, look)
	inside := place.inset(1, 1)
	top := styled(corner, strong).cut(inside.width - len(marks))
	c.write(inside.x+inside.width-top.width(), place.y, top)
	c.centre(inside, inside.y+inside.height, styled(strings.Join(numbers, " "), strong))

	traits := s.tileTraits(p, look.trim, inside.width, max(1, inside.height-2))
	if p.Intent != nil {
		traits = []line{intentLine(p.Intent, strong, inside.width)}
	}
	name := fitName(s.name(id), nameLook, inside.width, inside.height-len(traits))
	if place.height >= tallTile && inside.width >= narrowestRules {
		name = name[:min(len(name), 2)]
		traits = wrapWithin(s.rules(id).Text, look.text, inside.width, inside.height-len(name))
		if len(name)+len(traits) < inside.height {
			name = append(name, nil)
		}
	}
	c.centre(inside, inside.y, append(name, traits...)...)
}

// narrowestRules is the least width in which a card's rules can be read.
const narrowestRules = 9

// drawFrame draws a tile's border, with its marks at the top and its number key at the bottom.
func (s *battleScreen) drawFrame(c *canvas, id int, place rect, look faceLook) {
	strong := look.text
	strong.bold = true
	c.box(place, look.border, look.trim)
	c.write(place.x+1, place.y, styled(strings.TrimSpace(s.pointer(id))+s.mark(id), strong))
	if at := slices.Index(s.numbered(), id); 0 <= at && at < numberedKeys && s.live(id) {
		c.write(place.x, place.y+place.height-1, styled(strconv.Itoa(at+1), strong))
	}
}

// fitName wraps a name between its words if it can, and else shortens it.
func fitName(name string, look style, width, rows int) (lines []line) {
	rest := styled(name, look).trimmed()
	for len(lines) < rows-1 && rest.width() > width {
		end := rest.breakAt(width)
		space := slices.IndexFunc(rest, func(g glyph) bool { return g.text == " " })
		if space < 0 && rest[0].width == 1 {
			break
		} else if space > end && rest[0].width == 1 {
			end = space
		}
		lines, rest = append(lines, rest[:end].trimmed().cut(width)), rest[end:].trimmed()
	}
	return append(lines, rest.cut(width))
}

// tileNumbers returns what goes in a card's corner, and what along its foot.
func (t *table) tileNumbers(p piece) (corner string, foot []string) {
	if p.isUnknown() {
		return "", []string{"?"}
	}
	if t.printed(p.Card).Type == creatureType || t.isWeapon(p) {
		foot = append(foot, fmt.Sprintf("%d/%d", p.Attack, p.Health))
	}
	if p.Supply > 0 {
		foot = append(foot, fmt.Sprintf("+%d◆", p.Supply))
	}
	if p.Counter != 0 {
		foot = append(foot, "#"+strconv.Itoa(p.Counter))
	}
	if p.Countdown > 0 {
		corner = "◷" + strconv.Itoa(p.Countdown)
	}
	if p.zone == boardZone {
		return corner, foot
	}
	cost := "◆" + t.cost(p)
	if printed := t.printed(p.Card).Cost; p.Cost < printed {
		cost += "▼"
	} else if p.Cost > printed {
		cost += "▲"
	}
	return cost, append(foot, strings.Fields(corner)...)
}

// tileTraits names a card's keywords and statuses, shortening them all alike until they fit.
func (t *table) tileTraits(p piece, look style, width, rows int) []line {
	names, stacks := t.keywordNames(p.Keywords), map[int]string{}
	if p.Silenced {
		names = append(names, t.say("battle-silenced"))
	} else if p.Hidden && !p.isUnknown() {
		names = append(names, t.say("battle-concealed"))
	}
	for _, id := range slices.Sorted(maps.Keys(p.Statuses)) {
		stacks[len(names)] = strconv.Itoa(p.Statuses[id])
		names = append(names, termOf(t.about.Statuses, id).Name)
	}
	if names == nil {
		return nil
	}
	var parts []string
	for i, name := range names {
		parts = append(parts, strings.TrimSpace(name+" "+stacks[i]))
	}
	if whole := styled(strings.Join(parts, ", "), look); whole.width() <= width {
		return []line{whole}
	}
	for letters := width; letters > 0; letters-- {
		parts = nil
		for i, name := range names {
			parts = append(parts, abridged(styled(name, look), letters).String()+stacks[i])
		}
		if lines := wrap(strings.Join(parts, " "), look, width); len(lines) <= rows {
			return lines
		}
	}
	return []line{styled(strings.Join(parts, ""), look)}
}

// abridged keeps at least one letter, and spends none of a few on an ellipsis.
func abridged(l line, width int) line {
	if width > 4 {
		return l.cut(width)
	}
	return l[:max(min(1, len(l)), l.fitting(width))].trimmed()
}
