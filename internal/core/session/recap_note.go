package session

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// A save is written after every action, so its recap has a limit.
const (
	mostFights    = 2
	mostLogEvents = 600 // for each fight
)

// beginRecap starts the recap of a new action of the player's. Only the log of a fight in progress carries on.
func (p *playthrough) beginRecap() {
	p.picked = false
	fights := slices.DeleteFunc(p.recap.Fights, func(f save.Fight) bool { return f.Ended != nil })
	for i := range fights {
		fights[i].Fresh = len(fights[i].Log)
	}
	p.recap = save.Recap{Events: p.recap.Events[:0], Fights: fights}
}

// Recap returns what led up to the present prompt. It must not be changed, nor kept past the next step.
func (s *Session) Recap() save.Recap { return s.recap }

// note adds the last step to the recap. If it ended one battle and began another, replaced is the first.
func (s *Session) note(replaced *Sight) {
	r, now := &s.recap, s.Reader()
	for _, e := range s.game.World.Events {
		event := now.storyEvent(e)
		if _, recapped := namedKind(event.Type); recapped {
			r.Events = append(r.Events, event)
		}
	}
	if replaced != nil {
		replaced.Log = s.noteBattle(*replaced)
		replaced.Told = max(0, len(replaced.Log)-s.noted)
	}
	if now.BattleStarted() {
		r.Fights = append(withoutFightInProgress(r.Fights), save.Fight{})
		r.Fights = r.Fights[max(0, len(r.Fights)-mostFights):]
	}
	if s.game.Fight.Stirred {
		s.noteBattle(now.Sight())
	}
	if !now.ShowsBattle() {
		r.Fights = withoutFightInProgress(r.Fights)
	}
}

// noteBattle adds a battle's last events to the log in progress, and closes that if the story moves on.
func (s *Session) noteBattle(sight Sight) (log []save.Event) {
	r, state := &s.recap, sight.State
	sight.All = false // what an author saves, a player may load
	if len(r.Fights) == 0 || r.Fights[len(r.Fights)-1].Ended != nil {
		r.Fights = append(r.Fights, save.Fight{})
	}
	fight := &r.Fights[len(r.Fights)-1]
	before := len(fight.Log)
	fight.Log = sight.AppendEvents(fight.Log)
	s.noted = len(fight.Log) - before
	if extra := len(fight.Log) - mostLogEvents; extra > 0 {
		fight.Log, fight.Fresh = fight.Log[extra:], max(0, fight.Fresh-extra)
	}
	if state.Result != battle.Undecided && !s.game.Fight.Alone {
		fight.Ended = &game.SavedBattles{Encounter: state.Encounters[sight.Encounter].ID, State: state.Save()}
	}
	return fight.Log
}

func withoutFightInProgress(fights []save.Fight) []save.Fight {
	return slices.DeleteFunc(fights, func(f save.Fight) bool { return f.Ended == nil })
}

// snapshot returns a recap that stays as it is when either it or r is added to.
func snapshot(r save.Recap) save.Recap {
	r.Events, r.Fights = append([]save.Event(nil), r.Events...), append([]save.Fight(nil), r.Fights...)
	for i := range r.Fights {
		r.Fights[i].Log = slices.Clip(r.Fights[i].Log)
	}
	return r
}
