package protocol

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

// turnPage starts the recap of a new action of the player's. Only the log of a fight in progress carries on.
func (p *playthrough) turnPage() {
	fights := slices.DeleteFunc(p.recap.Fights, func(f save.Fight) bool { return f.Ended != nil })
	for i := range fights {
		fights[i].Fresh = len(fights[i].Log)
	}
	p.recap = save.Recap{Fights: fights}
}

// note adds the last step to the recap. If it ended one battle and began another, replaced shows the first.
func (s *Session) note(replaced *Session) {
	r, f := &s.recap, &s.game.Fight
	// What an author saves, a player may load.
	player := Session{content: s.content, playthrough: playthrough{game: s.game}}
	for _, e := range s.game.World.Events {
		if event := s.describeEvent(e); isRecapped(event.Type) {
			r.Events = append(r.Events, keep(event))
		}
	}
	if replaced != nil {
		player.game = replaced.game
		noteBlows(r, &player)
		player.game = s.game
	}
	if s.battleStarted() {
		r.Fights = append(withoutFightInProgress(r.Fights), save.Fight{})
		r.Fights = r.Fights[max(0, len(r.Fights)-mostFights):]
	}
	if f.Stirred {
		noteBlows(r, &player)
	}
	if !s.showsBattle() {
		r.Fights = withoutFightInProgress(r.Fights)
	}
}

// noteBlows adds the last events of a session's battle to the log in progress, and closes that if the story moves on.
func noteBlows(r *save.Recap, player *Session) {
	if len(r.Fights) == 0 || r.Fights[len(r.Fights)-1].Ended != nil {
		r.Fights = append(r.Fights, save.Fight{})
	}
	fight, f := &r.Fights[len(r.Fights)-1], &player.game.Fight
	for _, e := range player.battleEvents() {
		fight.Log = append(fight.Log, keep(e))
	}
	if extra := len(fight.Log) - mostLogEvents; extra > 0 {
		fight.Log, fight.Fresh = fight.Log[extra:], max(0, fight.Fresh-extra)
	}
	if f.State.Result != battle.Undecided && !f.Alone {
		fight.Ended = &game.SavedBattles{Encounter: f.State.Encounters[f.Encounter].ID, State: f.State.Save()}
	}
}

func withoutFightInProgress(fights []save.Fight) []save.Fight {
	return slices.DeleteFunc(fights, func(f save.Fight) bool { return f.Ended == nil })
}

func keep(e Event) save.Event {
	k := save.Event{Type: e.Type, Name: e.Name}
	if e.Change != nil {
		k.From, k.To = e.From, e.To
	}
	if e.Winner != nil {
		k.Winner = *e.Winner
	}
	if b := e.Blow; b != nil {
		k.Subject, k.Other, k.Amount, k.Player = b.Subject, b.Other, b.Amount, b.Player
		k.Card, k.OtherCard, k.Detail, k.Keywords, k.Cards = b.Card, b.OtherCard, b.Detail, b.Keywords, b.Cards
		if b.Index != nil {
			k.Index = *b.Index
		}
	}
	return k
}

// snapshot returns a recap that stays as it is when either it or r is added to.
func snapshot(r save.Recap) save.Recap {
	r.Events, r.Fights = slices.Clip(r.Events), append([]save.Fight(nil), r.Fights...)
	for i := range r.Fights {
		r.Fights[i].Log = slices.Clip(r.Fights[i].Log)
	}
	return r
}
