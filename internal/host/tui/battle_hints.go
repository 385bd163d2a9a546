package tui

import (
	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/narrate"
)

// question is what the player is being asked.
func (s *battleScreen) question() string {
	switch {
	case s.remark != "":
		return s.remark
	case s.over():
		return ""
	case s.placing != nil:
		playing := s.instruction(s.placing.Action, "<b>"+s.name(s.placing.Source)+"</b>", "")
		return narrate.AtPlace(s.catalog(), playing, s.view.Battle.Places[s.placing.Place-1])
	case s.aiming != nil && s.aiming.Type == engine.ActionChooseOption:
		return s.say("battle-aim", "name", s.name(s.view.Battle.Choosing.Source)) + " " + s.moveText(*s.aiming)
	case s.aiming != nil && s.aiming.Type == engine.ActionAttack:
		return s.say("battle-aim-attack", "name", s.name(s.aiming.Source))
	case s.aiming != nil && s.aiming.Source != 0:
		return s.say("battle-aim", "name", s.name(s.aiming.Source))
	case s.offered != nil && !s.interrupted():
		return s.say("battle-which-move", "name", s.name(s.offered[0].Source))
	}
	return s.asked()
}

func (s *battleScreen) hints() (hints []string, busy bool) {
	say := func(keys ...words.Key) { hints = append(hints, s.sayEach(keys...)...) }
	switch b := s.view.Battle; {
	case s.over() && s.choosesFights():
		say("battle-key-again", "key-fights")
	case s.over() && s.game.Restart != nil:
		say("battle-key-again")
	case s.over():
	case s.inMulligan():
		hints = []string{s.say("battle-key-mark"), s.say("battle-key-done", "what", s.buttonCaption())}
		say("battle-key-point")
	case s.placing != nil:
		say("battle-key-cancel", "battle-key-place", "battle-key-confirm")
	case s.offeredCards() != nil && s.aiming == nil:
		say("battle-key-point", "battle-key-confirm")
	case s.options() != nil && s.aiming == nil:
		hints = []string{s.say("key-choose", "last", min(len(s.offered), numberedKeys))}
		say("battle-key-look")
	case b.Choosing != nil && s.options() == nil:
		if say("battle-key-target", "battle-key-confirm"); s.live(endTurnSpot) {
			hints = append(hints, s.say("battle-key-done", "what", s.buttonCaption()))
		}
	case s.aiming != nil:
		say("battle-key-cancel", "battle-key-target", "battle-key-confirm")
	case b.Window != nil:
		hints = []string{s.say("battle-key-pass"), s.say("key-choose", "last", min(len(s.offered), numberedKeys))}
		say("battle-key-look")
	case s.offered != nil:
		say("battle-key-cancel", "key-act")
	case s.cursor == endTurnSpot:
		say("key-enter-ends-turn", "battle-key-point")
	case !s.live(s.cursor):
		say("key-end-turn", "battle-key-point")
	case s.seen[s.cursor].zone == handZone:
		say("battle-key-play", "key-end-turn", "battle-key-point")
	default:
		say("battle-key-use", "key-end-turn", "battle-key-point")
	}
	if s.opening && s.choosesFights() && s.unsent() == nil && !s.over() {
		say("key-fights")
	}
	if !s.over() {
		say("battle-key-advice")
	}
	say("key-help", "key-deck", "battle-key-log", "key-quit", "battle-key-details")
	return hints, true
}

func (*battleScreen) help() []words.Key {
	return []words.Key{
		"battle-help-point", "battle-help-numbers", "battle-help-target", "battle-help-marks", "battle-help-signs",
		"battle-help-answer", "battle-help-letters",
	}
}
