package protocol

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

// Recap is what led up to the present prompt, for a client that has not shown it, as after a load.
type Recap struct {
	// Before has the card or event that the view's reply answers, and is nil with no reply. Action is the answer.
	Before *View   `json:"before,omitempty"`
	Action *Action `json:"action,omitempty"`
	// Events are the story's since the player's last action, without cues and what only an author sees.
	Events []Event    `json:"events"`
	Fights []FightLog `json:"fights"` // any that has ended since that action, and then the one in the view
}

// FightLog is a battle, and its latest events as the player saw them.
type FightLog struct {
	Battle *Battle `json:"battle"`
	Log    []Event `json:"log"`
	Fresh  int     `json:"fresh"` // where the part of the log since the player's last action starts
	Began  bool    `json:"began"` // whether it began since that action
}

// Recap tells again what led up to the present prompt, in the language in force.
func (s *Session) Recap() Recap {
	r := Recap{Events: s.retell(s.recap.Events), Fights: []FightLog{}}
	begun := 0
	for _, e := range r.Events {
		if e.Type == BattleStarted {
			begun++
		}
	}
	for i, fight := range s.recap.Fights {
		shown := s
		if fight.Ended != nil {
			shown = s.showingEnded(fight.Ended)
		}
		began := len(s.recap.Fights)-i <= begun
		r.Fights = append(r.Fights, FightLog{shown.battleView(), s.retell(fight.Log), fight.Fresh, began})
	}
	if s.game.Reply.Remark != nil {
		r.Before, r.Action = s.answered()
		r.Before.putBack(r.Events)
	}
	return r
}

func (s *Session) retell(kept []save.Event) []Event {
	events := make([]Event, len(kept))
	for i, k := range kept {
		e := Event{Type: k.Type, Name: k.Name}
		switch k.Type {
		case PillarChanged, DeckChanged:
			e.Change = &Change{k.From, k.To}
		case BattleEnded:
			e.Winner = &k.Winner
		case NewReign:
			e.Ruler = new(s.lastRuler())
		}
		if slices.Contains(battle.EventNames, k.Type) {
			e.Blow = &Blow{
				Subject: k.Subject, Other: k.Other, Amount: k.Amount, Player: k.Player,
				Card: k.Card, OtherCard: k.OtherCard, Detail: k.Detail, Keywords: k.Keywords, Cards: k.Cards,
			}
		}
		if k.Type == TypeActivate || k.Type == TypeRespond {
			e.Index = &k.Index
		}
		events[i] = e
	}
	return events
}

// answered finds the card or event that the reply on show belongs to.
func (s *Session) answered() (*View, *Action) {
	reply, now := &s.game.Reply, s.View()
	before := &View{
		Mode: ModeEvent, Pillars: now.Pillars, Effects: now.Effects, Objectives: now.Objectives, Reign: now.Reign,
	}
	company := scheduler.Alone(reply.Actors.Who(rule.Bearer))
	copy(company[:], reply.Actors)
	for row := range s.content.Deck.Cards {
		if card := &s.content.Deck.Cards[row]; card.Yes.Reply == reply.Remark || card.No.Reply == reply.Remark {
			before.Mode, before.Card = ModeDeck, s.card(deck.Row(row), company[0])
			if card.Yes.Reply == reply.Remark {
				return before, new(Decide(1))
			}
			return before, new(Decide(-1))
		}
	}
	gave := func(result scheduler.Result) bool { return result.Reply == reply.Remark }
	for i := range s.content.Events.Events {
		event := &s.content.Events.Events[i]
		for number, choice := range event.Choices {
			if choice.Reply == reply.Remark || slices.ContainsFunc(choice.Results, gave) {
				scene, in := s.stage(event, company[:])
				scene.Choices = []Choice{{number, s.fill(choice.Text, in)}}
				before.Event = scene
				return before, &Action{Type: TypeChoose, Choice: number}
			}
		}
	}
	return before, nil
}

// putBack gives a view the pillars and the reign that it had before some events.
func (v *View) putBack(events []Event) {
	for _, e := range slices.Backward(events) {
		switch e.Type {
		case PillarChanged:
			v.Pillars[e.Name] = e.From
		case NewReign:
			// A ruler's years include the one that answering the epitaph took.
			v.Reign = Reign{e.Ruler.Monarch, e.Ruler.Dynasty, e.Ruler.Years - 1, e.Ruler.Until - 1}
		}
	}
}

// showing returns a session that can only show a battle which is not the game's own.
func (s *Session) showing(state *battle.State, encounter int32) *Session {
	g := &game.Game{Fight: game.Fight{State: state, Encounter: encounter}}
	return &Session{content: s.content, catalog: s.catalog, author: s.author, playthrough: playthrough{game: g}}
}

// showingEnded returns nil if an edit to the game, or to the save, has left the battle unfit to show.
func (s *Session) showingEnded(ended *game.SavedBattles) *Session {
	encounter, known := s.content.Battle.EncounterIDs[ended.Encounter]
	if !known || ended.State == nil || ended.State.Result == battle.Undecided {
		return nil
	}
	state, _, err := battle.Restore(&s.content.Battle, ended.State)
	if err != nil {
		return nil
	}
	return s.showing(state, encounter)
}
