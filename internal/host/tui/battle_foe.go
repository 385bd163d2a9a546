package tui

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/engine"
)

const (
	widestFoe, shortestFoe = 28, 5
	roomyFoe               = 7 // lines inside, from which its whole move is written out
)

// intent returns the next move of a player or a card, or nil.
func (t *table) intent(id int) *engine.Intent {
	if isPlayer(id) {
		return t.player(id).Intent
	}
	return t.seen[id].Intent
}

// intentText is all that the next move does, or "" if there is none.
func (t *table) intentText(id int) string {
	switch next := t.intent(id); {
	case next == nil:
		return ""
	case next.Name == "":
		return t.say("battle-next-move", "text", oneLine(next.Text))
	default:
		return t.say("battle-next-named", "name", next.Name, "text", oneLine(next.Text))
	}
}

var intentSigns = map[engine.IntentKind]string{
	engine.IntentAttack: "†", engine.IntentDefend: "■", engine.IntentBuff: "▲", engine.IntentDebuff: "▼",
	engine.IntentHeal: "♥", engine.IntentSummon: "+", engine.IntentLeave: "→",
}

// intentLine is an intent in words if those fit, and else in signs.
func intentLine(next *engine.Intent, look style, width int) line {
	if label := styled("» "+next.Label, look); label.width() <= width {
		return label
	}
	var signs []string
	for _, kind := range next.Kinds {
		sign := cmp.Or(intentSigns[kind], "…")
		switch {
		case kind == engine.IntentAttack && next.Hits > 1:
			sign += fmt.Sprintf("%d×%d", max(next.Damage, next.Most), next.Hits)
		case kind == engine.IntentAttack:
			sign += strconv.Itoa(max(next.Damage, next.Most))
		case kind == engine.IntentDefend:
			sign += strconv.Itoa(next.Block)
		}
		signs = append(signs, sign)
	}
	return styled(strings.Join(signs, " "), look).cut(width)
}

// isFoe reports whether a spot of the enemy's board is drawn with its health and its next move, and not as a card.
func (t *table) isFoe(id int) bool { return isPlayer(id) || t.seen[id].Intent != nil }

// drawFoe shows the next move first, since the player's whole turn is an answer to it.
func (s *battleScreen) drawFoe(c *canvas, id int, place rect) {
	p := s.seen[id]
	if isPlayer(id) {
		who := s.player(id)
		p = piece{owner: id, BattleCard: engine.BattleCard{
			ID: id, Attack: who.Attack, Health: who.Health, MaxHealth: who.MaxHealth,
			Keywords: who.Keywords, Statuses: who.Statuses, Intent: who.Intent,
		}}
	}
	look, inside := s.tileLook(p), place.inset(1, 1)
	strong := look.text
	strong.bold = true
	s.drawFrame(c, id, place, look)
	var lines []line
	if p.Intent != nil {
		lines = append(lines, intentLine(p.Intent, strong, inside.width))
	}
	strong.reverse = id == s.cursor
	lines = append(lines, styled(s.name(id), strong))
	if p.Intent != nil && inside.height >= roomyFoe {
		move := wrapWithin(p.Intent.Text, look.trim, inside.width, inside.height-4)
		lines = slices.Concat(lines[:1], move, make([]line, inside.height-4-len(move)), lines[1:])
	}
	lines = append(lines, s.tileTraits(p, look.trim, inside.width, max(1, inside.height-len(lines)-1))...)
	c.centre(inside, inside.y, lines[:min(len(lines), inside.height-1)]...)

	health := styled(fmt.Sprintf("♥ %d/%d%s", p.Health, p.MaxHealth, s.healthChange(id)), look.text)
	if p.Attack > 0 {
		health = slices.Concat(styled("† "+strconv.Itoa(p.Attack)+"  ", look.text), health)
	}
	if room := min(healthBarWidth, inside.width-health.width()-1); room > 3 {
		health = append(health, styled(" "+healthBar(p.Health, p.MaxHealth, room), look.text)...)
	} else if health.width() > inside.width {
		health = styled("♥"+strconv.Itoa(p.Health), look.text)
	}
	c.centre(inside, inside.y+inside.height-1, health)
}
