package engine

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

func battleAction(state *battle.State, a battle.Action) (action Action) {
	action.describe(state.Cards, a)
	return action
}

func (action *Action) describe(cards []battle.Card, a battle.Action) {
	action.Type = ActionType(battle.ActionNames[a.Kind])
	action.Source, action.Target = int(cards[a.Source].Number), int(cards[a.Target].Number)
	*action.index(a.Kind) = int(a.Index)
}

// describeAll is describe for a list, made quick for actions with no index, of cards whose ids are their places.
func describeAll(into []Action, legal []battle.Action, cards []battle.Card) {
	names, indexes := battle.ActionNames, int32(0)
	for i := range into[:len(legal)] {
		a := &legal[i]
		into[i] = Action{Type: ActionType(names[a.Kind]), Source: int(a.Source), Target: int(a.Target)}
		indexes |= a.Index
	}
	if last := len(cards) - 1; indexes != 0 || int(cards[last].Number) != last {
		for i, a := range legal {
			into[i].describe(cards, a)
		}
	}
}

// index returns the field that holds the Index of a kind of action.
func (action *Action) index(kind battle.ActionKind) *int {
	switch kind {
	case battle.PlayCard:
		return &action.Place
	case battle.Activate:
		return &action.Ability
	case battle.ChooseOption:
		return &action.Option
	}
	return &action.Response
}

// meantAction is the inverse of battleAction. It is not exact if the type or a card is unknown, or a field is stray.
func meantAction(state *battle.State, action *Action) (a battle.Action, exact bool) {
	kind := slices.Index(battle.ActionNames, string(action.Type))
	a.Kind, a.Source, a.Target = battle.ActionKind(kind), findCard(state, action.Source), findCard(state, action.Target)
	if action.Ability|action.Response|action.Option|action.Place != 0 {
		a.Index = int32(*action.index(a.Kind))
		return a, kind >= 0 && a.Source|a.Target >= 0 && battleAction(state, a) == *action
	}
	return a, kind >= 0 && a.Source|a.Target >= 0 && !action.hasStoryFields()
}

func (action *Action) hasStoryFields() bool {
	return action.Sign|action.Choice|len(action.Hero)|len(action.Action)|len(action.Card) != 0
}

// findCard returns what an id stands for: nothing for 0, and for an unknown one an ID that no card has.
func findCard(state *battle.State, id int) battle.ID {
	if uint(id) < uint(len(state.Cards)) && int(state.Cards[id].Number) == id {
		return battle.ID(id) // as in any battle that did not start from a position
	}
	return searchCard(state, id)
}

func searchCard(state *battle.State, id int) battle.ID {
	if found := state.Find(int32(id)); int(state.Cards[found].Number) == id {
		return found
	}
	return -1
}
