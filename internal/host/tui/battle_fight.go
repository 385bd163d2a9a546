package tui

import (
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// fight is what the player remembers of the present battle, or of the last.
type fight struct {
	log   []entry
	fresh int // where the last action's part of the log starts
	// outcome tells of a fight that the last action ended, when the view has already moved on.
	outcome   *page
	attacking bool        // the last thing that anyone chose to do in this turn was to attack
	change    map[int]int // of each player's and each creature's health, by the last action
}

// healths has that of the players and of all on their boards, by id.
func (t *table) healths() map[int]int {
	all := map[int]int{}
	for i := 0; t.fighting() && i < len(t.view.Battle.Players); i++ {
		p := &t.view.Battle.Players[i]
		all[i+1] = p.Health
		for _, c := range p.Board {
			all[c.ID] = c.Health
		}
	}
	return all
}

// follow adds to the log what the last action brought. A resumed game also gets what came before that.
func (t *table) follow(recap engine.Recap) {
	f := &t.fight
	f.fresh, f.outcome = len(f.log), nil
	starts := lists.Filter(recap.Events, func(e engine.Event) bool { return e.Type == engine.EventBattleStarted })
	for i, told := range recap.Fights {
		if told.Began {
			f.log, f.fresh = []entry{{mark: "◆", text: starts[len(starts)-len(recap.Fights)+i].Text}}, 0
		} else if f.log == nil {
			f.log = t.logOf(told.Log[:told.Fresh])
			f.fresh = len(f.log)
		}
		f.log = append(f.log, t.logOf(told.Log[told.Fresh:])...)
		if b := told.Battle; b.Winner != nil {
			f.log = append(f.log, entry{mark: "◆", text: "<b>" + b.Text + "</b>"})
			if !t.fighting() || i < len(recap.Fights)-1 {
				f.outcome = &page{title: t.verdict(b), entries: slices.Clone(f.log[f.fresh:]), endFirst: true}
			}
		}
	}
	for _, e := range recap.Events {
		if e.Type == engine.EventBattleEnded && f.outcome != nil {
			f.outcome.entries = append(f.outcome.entries, t.spoils(e)...)
		}
	}
}

// logOf lays out the engine's sentences. One that repeats is counted instead.
func (t *table) logOf(events []engine.Event) (log []entry) {
	last, times := "", 0
	for _, e := range events {
		if e.Heading != "" {
			log, last, t.fight.attacking = append(log, entry{mark: "◆", text: "<b>" + e.Heading + "</b>"}), "", false
		}
		switch {
		case e.Role == engine.RoleAction:
			log, last = append(log, entry{mark: "▸", text: e.Text, detail: t.enemyRules(e)}), ""
			t.fight.attacking = e.Type == engine.EventAttack
		case e.Role == engine.RoleMinor:
		case e.Text == last:
			times++
			log[len(log)-1].text = e.Text + " ×" + strconv.Itoa(times)
		default:
			log, last, times = append(log, entry{depth: 1, text: e.Text}), e.Text, 1
		}
	}
	return log
}

// enemyRules is the text of a card that the enemy has used, since only theirs can come and go unread.
func (t *table) enemyRules(e engine.Event) string {
	card := t.printed(e.Card)
	if e.Player == t.me() || card.Text == "" || e.Type != engine.EventPlayCard && e.Type != engine.EventRespond {
		return ""
	}
	return t.say("battle-term", "name", card.Name, "text", oneLine(card.Text))
}

func (t *table) verdict(over *engine.BattleView) string {
	if over.Encounter == "" && *over.Winner != 0 { // both sides were played here
		return t.say("battle-won")
	}
	return t.say([]words.Key{"battle-drawn", "battle-won", "battle-lost"}[*over.Winner])
}

func (t *table) logPage() page {
	return page{title: t.say("battle-log"), entries: t.fight.log, endFirst: true}
}
