package tui

import (
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	uv "github.com/charmbracelet/ultraviolet"
)

const healthBarWidth, shortestFighterName, longestFighterName = 10, 8, 22

func (s *battleScreen) draw(c *canvas) {
	for row, spots := range s.rows() {
		switch {
		case s.areas[row].height == 0:
		case isBar(row):
			s.drawBar(c, spots[0])
		default:
			s.drawCards(c, row, spots)
		}
	}
	if place, shown := s.places[endTurnSpot]; shown {
		c.write(place.x, place.y, s.button().cut(place.width))
	}
	if s.over() {
		s.drawVerdict(c)
	}
	s.drawQuestion(c)
	if s.inMenu() {
		s.menu.draw(c, true)
	}
	s.drawReader(c)
	s.drawLog(c)
}

// mark says without colour what picking a spot would do.
func (s *battleScreen) mark(spot int) string {
	switch {
	case s.isSwapped(spot):
		return "×"
	case s.inMulligan():
	case s.aiming != nil && s.live(spot):
		return "◎"
	case s.unsent() != nil && spot == sourceOf(s.unsent().Action):
		return "»"
	case s.live(spot):
		return "●"
	}
	if w := s.view.Battle.Window; w != nil && (spot == w.Subject || spot == w.Other) {
		return "!"
	}
	return ""
}

func (s *battleScreen) pointer(spot int) string {
	if spot == s.cursor {
		return "►"
	}
	return " "
}

func (s *battleScreen) button() line {
	look := quiet
	if s.live(endTurnSpot) {
		look = accented
	}
	look.reverse = s.cursor == endTurnSpot
	return slices.Concat(styled(s.pointer(endTurnSpot), accented), styled("["+s.buttonCaption()+"]", look))
}

// drawBar shows a player on one line, giving up the least needed parts until it fits.
func (s *battleScreen) drawBar(c *canvas, id int) {
	place := s.places[id]
	p := s.player(id)
	lead := styled(fmt.Sprintf("%s%1s ", s.pointer(id), s.mark(id)), accented)
	name := styled(s.name(id), style{bold: true, reverse: id == s.cursor}).cut(min(longestFighterName, place.width/4))
	health := styled(fmt.Sprintf("  ♥ %d/%d", p.Health, p.MaxHealth), alarming)
	health = append(health, styled(s.healthChange(id), style{})...)
	bar := styled(" "+healthBar(p.Health, p.MaxHealth, healthBarWidth), style{fg: red})
	energy := styled(fmt.Sprintf("  ◆ %d/%d", p.Energy, p.MaxEnergy), accented)
	if p.Attack > 0 {
		energy = append(energy, styled("  † "+strconv.Itoa(p.Attack), style{fg: gold, bold: true})...)
	}
	if p.Counter != 0 {
		energy = append(energy, styled("  #"+strconv.Itoa(p.Counter), style{})...)
	}
	counts := styled("  "+s.say("battle-counts", "deck", p.DeckCount, "hand", p.HandCount), quiet)
	if p.Deckless {
		energy, counts = nil, nil
	} else if s.player(opponentOf(id)).Deckless { // the hand is in sight, and the piles go round
		counts = styled("  "+s.say("battle-pile-counts", "deck", p.DeckCount, "graveyard", len(p.Graveyard)), quiet)
	}
	if p.Intent != nil {
		energy = slices.Concat(energy, blank(2, style{}), intentLine(p.Intent, alarming, place.width/3))
	}
	var statuses line
	held := maps.Clone(p.Statuses)
	maps.DeleteFunc(held, func(status string, _ int) bool { return s.isRelic(id, status) })
	if names := append(s.keywordNames(p.Keywords), s.statusNames(held)...); len(names) > 0 {
		statuses = styled("  "+strings.Join(names, ", "), style{fg: green, bold: true})
	}
	l := slices.Concat(lead, name, health, bar, energy, counts, statuses)
	for _, shorter := range [][]line{
		{lead, name, health, energy, counts, statuses}, {lead, name, health, energy, statuses},
		{lead, name.cut(shortestFighterName), health, energy, statuses},
	} {
		if l.width() > place.width {
			l = slices.Concat(shorter...)
		}
	}
	c.write(place.x, place.y, l.cut(place.width))
}

func healthBar(health, most, width int) string {
	full := clamp(ceilDiv(health*width, max(1, most)), 0, width)
	return strings.Repeat("█", full) + strings.Repeat("░", width-full)
}

// healthChange says what the last action did to a player or a creature, if anything.
func (t *table) healthChange(id int) string {
	if change := t.fight.change[id]; change > 0 {
		return "▲" + strconv.Itoa(change)
	} else if change < 0 {
		return "▼" + strconv.Itoa(-change)
	}
	return ""
}

func (s *battleScreen) drawCards(c *canvas, row int, ids []int) {
	area, after := s.areas[row], len(ids)-s.first[row]
	middle := area.y + (area.height-1)/2
	if len(ids) == 0 {
		c.centre(area, middle, styled("·   ·   ·", quiet))
		return
	}
	for _, id := range ids {
		place, shown := s.places[id]
		switch {
		case !shown:
			continue
		case row == enemyBoardRow && place.height >= shortestFoe && s.isFoe(id):
			s.drawFoe(c, id, place)
		default:
			s.drawTile(c, id, place)
		}
		after--
	}
	count := func(n int) string {
		if n > 9 {
			return "+"
		}
		return strconv.Itoa(n)
	}
	if s.first[row] > 0 {
		c.write(area.x, middle, styled("‹"+count(s.first[row]), accented))
	}
	if after > 0 {
		c.write(area.x+area.width-overflowWidth, middle, styled(count(after)+"›", accented))
	}
}

// drawVerdict takes the place of the hand, and leaves the last boards in sight.
func (s *battleScreen) drawVerdict(c *canvas) {
	area, look := s.areas[handRow], style{fg: chalk, bg: wax, bold: true}
	title, sentence := s.verdict(s.view.Battle), s.view.Battle.Text
	if area.height == 1 {
		c.centre(area, area.y, styled(sentence, accented))
		return
	}
	box := area.centred(min(area.width, widestNews-12), area.height)
	c.box(box, uv.DoubleBorder(), look)
	lines := append([]line{styled("★ "+title+" ★", look)}, wrap(sentence, style{fg: chalk, bg: wax}, box.width-4)...)
	lines = lines[:min(len(lines), box.height-2)]
	c.centre(box.inset(2, 0), box.y+(box.height-len(lines))/2, lines...)
}

func (s *battleScreen) drawQuestion(c *canvas) {
	area := s.questionArea
	c.fill(rect{area.x, area.y, area.width, 1}, "─", quiet)
	for i, l := range s.questionLines {
		if len(l) > 0 {
			c.centre(area, area.y+i, slices.Concat(blank(1, style{}), l, blank(1, style{})))
		}
	}
}
