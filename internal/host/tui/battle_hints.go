package tui

import (
	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
)

// question is what the player is being asked.
func (s *battleScreen) question() string {
	m := s.model
	switch {
	case s.remark != "":
		return s.remark
	case s.over():
		return ""
	case s.aiming != nil && s.aiming.Type == engine.ActionAttack:
		return m.say("battle-aim-attack", "name", m.name(s.aiming.Source))
	case s.aiming != nil && s.aiming.Source != 0:
		return m.say("battle-aim", "name", m.name(s.aiming.Source))
	case s.offered != nil && !m.interrupted():
		return m.say("battle-which-move", "name", m.name(s.offered[0].Source))
	}
	return m.asked()
}

func (s *battleScreen) hints() (hints []string, busy bool) {
	m, b := s.model, s.model.view.Battle
	say := func(keys ...words.Key) {
		for _, key := range keys {
			hints = append(hints, m.say(key))
		}
	}
	switch {
	case s.over() && m.game.Restart != nil:
		say("battle-key-again")
	case s.over():
	case b.Choosing != nil:
		say("battle-key-target", "battle-key-confirm")
	case s.aiming != nil:
		say("battle-key-cancel", "battle-key-target", "battle-key-confirm")
	case b.Window != nil:
		hints = []string{m.say("battle-key-pass"), m.say("key-choose", "last", min(len(s.offered), numberedKeys))}
		say("battle-key-look")
	case s.offered != nil:
		say("battle-key-cancel", "key-act")
	case s.cursor == endTurnSpot:
		say("key-enter-ends-turn", "battle-key-point")
	case m.seen[s.cursor].zone == handZone:
		say("battle-key-play", "key-end-turn", "battle-key-point")
	default:
		say("battle-key-use", "key-end-turn", "battle-key-point")
	}
	if !s.over() {
		say("battle-key-advice")
	}
	say("battle-key-log", "key-help", "key-quit", "battle-key-details")
	return hints, true
}

// pageFor takes the place of the story's pages, which a fight alone does not have.
func (s *battleScreen) pageFor(key string) (page, bool) {
	m := s.model
	switch key {
	case logKey:
		return m.logPage(), true
	case "m":
		return m.newsPage(), true
	case adviceKey:
		return s.advise()
	case "?", "f1":
		return m.listHelp("battle-help-aim", s.help()), true
	case detailsKey:
		p := page{title: m.say("battle-details")}
		for _, said := range append(s.reading(), m.smallPrint(s.cursor)...) {
			p.entries = append(p.entries, entry{text: said})
		}
		return p, p.entries != nil
	}
	return page{}, false
}

func (*battleScreen) help() []words.Key {
	return []words.Key{
		"battle-help-point", "battle-help-target", "battle-help-marks", "battle-help-answer", "battle-help-letters",
	}
}
