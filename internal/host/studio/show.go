package studio

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/save"
)

// show brings a card, an event or an encounter before the player at once, whatever its conditions.
// It is an outcome where one will do, since that can be recorded. Else it first puts aside what the game is doing.
func (p *play) show(wanted subject) error {
	outcome, known := p.outcomeFor(wanted)
	if !known {
		return fmt.Errorf("this game has no %s named %q to show", wanted.Kind, wanted.Key)
	}
	saved := p.saved(p.present())
	if !p.content.HasStory() {
		return p.start("", &engine.Fight{Character: saved.Battles.Character, Encounter: wanted.Key})
	}
	if session := p.now(); session.View().Battle == nil && brings(session, outcome, wanted) {
		return p.note(&moment{}, session)
	}

	putAside(saved)
	if wanted.Kind == "card" {
		saved.Deck.Table = &deck.SavedTable{Card: wanted.Key, From: deck.FromChain.String()}
	}
	session, _, err := p.loadEdited(saved)
	if err != nil {
		return err
	}
	// Only a card that is drawn runs its on_show. A chain may bring another row of its pool, so that is tried apart.
	if drawn := session.Clone(); wanted.Kind == "card" && p.content.Deck.AnyOnShow && brings(drawn, outcome, wanted) {
		session = drawn
	}
	if promptOf(session.View()).subject != wanted && !brings(session, outcome, wanted) {
		return fmt.Errorf("%s cannot play now: there is no hero, or its roles cannot all be filled", wanted)
	}
	return p.amend("Show "+wanted.String(), session)
}

func (p *play) outcomeFor(wanted subject) (outcome string, known bool) {
	switch wanted.Kind {
	case "card":
		return ">" + wanted.Key, slices.ContainsFunc(p.content.Deck.Cards, func(card deck.Card) bool { return card.Key == wanted.Key })
	case "event":
		_, known = p.content.Events.Named[wanted.Key]
		return "event:" + wanted.Key, known
	case "encounter":
		_, known = p.content.Battle.EncounterIDs[wanted.Key]
		return "battle:" + wanted.Key, known
	}
	return "", false
}

// brings applies an outcome, and reports whether the subject came of it. A silent event comes and goes.
func brings(session *engine.Game, outcome string, wanted subject) bool {
	events, err := session.Set(outcome)
	if wanted.Kind == "card" {
		return err == nil && promptOf(session.View()).subject == wanted
	}
	sign := map[string]engine.EventType{"event": engine.EventEventRan, "encounter": engine.EventBattleStarted}[wanted.Kind]
	return slices.ContainsFunc(events, func(e engine.Event) bool { return e.Type == sign && e.Name == wanted.Key })
}

// putAside takes out of a save its ending, its fight, its pick, and the events that are open or waiting.
func putAside(saved *save.Save) {
	saved.Ending, saved.Reply, saved.Pick = "", nil, nil
	if e := saved.Events; e != nil {
		e.Open, e.Asked, e.Waiting, e.Then = nil, nil, nil, ""
	}
	if saved.Battles != nil {
		saved.Battles.State = nil
	}
}
