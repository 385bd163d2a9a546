package tui

import (
	"strconv"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/text"
)

// question is what the player is being asked.
func (s *battleScreen) question() string {
	m := s.model
	switch asked := m.interruption(); {
	case s.remark != "":
		return s.remark
	case s.over():
		return ""
	case s.aiming != nil && s.aiming.Type == engine.ActionAttack:
		return m.say(battleWords.AimAttack, "name", m.bareName(s.aiming.Source))
	case s.aiming != nil && s.aiming.Source != 0:
		return m.say(battleWords.Aim, "name", m.bareName(s.aiming.Source))
	case asked != "":
		return asked
	case s.offered != nil:
		return m.say(battleWords.WhichMove, "name", m.bareName(s.offered[0].Source))
	case len(m.legal) == 1:
		return m.say(battleWords.NothingLeft)
	}
	return m.say(battleWords.YourTurn)
}

func (s *battleScreen) hints() (hints []string, busy bool) {
	m, b := s.model, s.model.view.Battle
	say := func(keys ...text.Message) {
		for _, key := range keys {
			hints = append(hints, m.say(key))
		}
	}
	switch {
	case s.over() && m.game.Restart != nil:
		say(battleWords.KeyAgain)
	case s.over():
	case b.Choosing != nil:
		say(battleWords.KeyTarget, battleWords.KeyConfirm)
	case s.aiming != nil:
		say(battleWords.KeyCancel, battleWords.KeyTarget, battleWords.KeyConfirm)
	case b.Window != nil:
		hints = []string{m.say(battleWords.KeyPass), m.say(words.KeyChoose, "last", strconv.Itoa(min(len(s.offered), numberedKeys)))}
		say(battleWords.KeyLook)
	case s.offered != nil:
		say(battleWords.KeyCancel, words.KeyAct)
	case s.cursor == endTurnSpot:
		say(words.KeyEnterEndsTurn, battleWords.KeyPoint)
	case m.piece(s.cursor).zone == handZone:
		say(battleWords.KeyPlay, words.KeyEndTurn, battleWords.KeyPoint)
	default:
		say(battleWords.KeyUse, words.KeyEndTurn, battleWords.KeyPoint)
	}
	if !s.over() {
		say(battleWords.KeyAdvice)
	}
	say(battleWords.KeyLog, words.KeyHelp, words.KeyQuit, battleWords.KeyDetails)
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
		return m.listHelp(battleWords.HelpAim, s.help()), true
	case detailsKey:
		p := page{title: m.say(battleWords.Details)}
		for _, said := range append(s.reading(), m.smallPrint(s.cursor)...) {
			p.entries = append(p.entries, entry{text: said})
		}
		return p, p.entries != nil
	}
	return page{}, false
}

func (*battleScreen) help() []text.Message {
	return []text.Message{battleWords.HelpPoint, battleWords.HelpTarget, battleWords.HelpMarks, battleWords.HelpRespond, battleWords.HelpKeys}
}
