package studio

import (
	"cmp"
	"encoding/json"
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/game"
)

// sayAction puts into words an action that was legal in a view.
func sayAction(content *game.Content, before engine.View, written json.RawMessage) string {
	var a engine.Action
	_ = json.Unmarshal(written, &a) // it has just been played
	switch a.Type {
	case engine.ActionDecide:
		if a.Sign > 0 {
			return before.Card.Yes.Caption
		}
		return before.Card.No.Caption
	case engine.ActionChoose:
		return before.Event.Choices[slices.IndexFunc(before.Event.Choices, func(o engine.Choice) bool { return o.Choice == a.Choice })].Text
	case engine.ActionHero:
		return a.Hero + ": " + a.Action
	}
	return battleNames{content: content, battle: before.Battle}.say(a)
}

// battleNames knows what the ids of a battle stand for.
type battleNames struct {
	content *game.Content
	battle  *engine.BattleView
	brought map[int]string // cards that are not in it yet
}

func (n battleNames) say(a engine.Action) string {
	at := func(words string) string {
		if a.Target == 0 {
			return words
		}
		return words + " → " + n.of(a.Target)
	}
	switch a.Type {
	case engine.ActionPlayCard:
		return at("Play " + n.of(a.Source))
	case engine.ActionAttack:
		return at("Attack with " + n.of(a.Source))
	case engine.ActionActivate:
		return at("Use " + n.of(a.Source) + "'s ability" + afterFirst(a.Ability))
	case engine.ActionChooseTarget:
		return "Choose " + n.of(a.Target)
	case engine.ActionRespond:
		if a.Source == 0 {
			return "Pass"
		}
		return at("Respond with " + n.of(a.Source) + afterFirst(a.Response))
	}
	return "End the turn"
}

func afterFirst(index int) string {
	if index == 0 {
		return ""
	}
	return fmt.Sprintf(" (%d)", index+1)
}

func (n battleNames) of(id int) string {
	if card, is := n.brought[id]; is {
		return battleCardName(n.content, card)
	}
	for i, player := range n.battle.Players {
		if id == i+1 {
			return cmp.Or(player.Name, fmt.Sprintf("Player %d", id))
		}
		for _, card := range slices.Concat(player.Hand, player.Board, player.Graveyard, player.Deck) {
			if card.ID == id {
				return battleCardName(n.content, card.Card)
			}
		}
	}
	return fmt.Sprintf("#%d", id)
}

func battleCardName(content *game.Content, id string) string {
	return cmp.Or(content.Battle.Defs[content.Battle.Cards[id]].Name.Source, id)
}
