package engine

import (
	"encoding/json"
	"slices"
	"sort"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Action is something that a player does. Only the fields of its type are set.
type Action struct {
	Type ActionType `json:"type"`

	Sign   int    `json:"sign" of:"Decide"`       // 1 for yes, -1 for no
	Choice int    `json:"choice" of:"Choose"`     // counting from 0 in the file
	Hero   string `json:"hero" of:"HeroAction"`   // the id of the hero
	Action string `json:"action" of:"HeroAction"` // the name of what they do
	Card   string `json:"card" of:"Pick"`         // as the offer gives it

	Source   int `json:"source" of:"PlayCard Attack Activate Respond? Swap"` // the id of a card; players are 1 and 2
	Ability  int `json:"ability" of:"Activate"`                              // which ability, from 0
	Response int `json:"response" of:"Respond?"`                             // which response, from 0
	Option   int `json:"option" of:"ChooseOption"`                           // one of those that the view lists

	// Target is an id, if it takes one.
	Target int `json:"target" of:"PlayCard? Attack Activate? Respond? ChooseTarget? ChooseOption?"`
	// Place is where the card is to stand, from 1 on the left, in a game with positions.
	Place int `json:"place" of:"PlayCard?"`
}

// ActionType says what sort of thing a player does.
type ActionType string

// The types of action.
const (
	ActionDecide       ActionType = "Decide"       // answer the card
	ActionChoose       ActionType = "Choose"       // answer the event
	ActionHero         ActionType = "HeroAction"   // have a hero act, in a game with no cards
	ActionEndTurn      ActionType = "EndTurn"      // end the heroes' turn, or a turn of a battle
	ActionPlayCard     ActionType = "PlayCard"     // play a card from the hand
	ActionAttack       ActionType = "Attack"       // attack with a creature
	ActionActivate     ActionType = "Activate"     // use an ability
	ActionRespond      ActionType = "Respond"      // use a response in the open window, or with no Source pass
	ActionChooseTarget ActionType = "ChooseTarget" // give the effect that waits a target, or with none no more
	ActionChooseOption ActionType = "ChooseOption" // give it one of its options
	ActionSwap         ActionType = "Swap"         // in the mulligan: put a card aside, to be replaced
	ActionKeep         ActionType = "Keep"         // end the mulligan, and replace what was put aside
	ActionPick         ActionType = "Pick"         // take, buy, remove or upgrade a card of the offer
	ActionLeave        ActionType = "Leave"        // pick nothing, or nothing more
)

// Decide returns the answer to a card: 1 for yes, -1 for no.
func Decide(sign int) Action { return Action{Type: ActionDecide, Sign: sign} }

// Legal lists every action that Act would accept now. It is empty once the game is over.
func (g *Game) Legal() []Action { return legal(g.session().Game(), nil) }

// usualActions is room for the legal actions of most prompts.
const usualActions = 32

func legal(g *game.Game, room *room) []Action {
	if g == nil {
		return []Action{}
	}
	offered := g.Legal(make([]game.Action, 0, usualActions))
	actions := room.actions(len(offered))
	for i, a := range offered {
		actions[i] = describeAction(g, a)
	}
	hidden := func(a game.Action) bool { return g.Fight.State.Cards[a.Battle.Target].Zone <= battle.Hand }
	if g.Mode == game.ModeBattle && slices.ContainsFunc(offered, hidden) {
		sortSecretTargets(g.Fight.State, actions)
	}
	return actions
}

// sortSecretTargets takes the order of a deck or the other hand out of actions that differ only in their target.
func sortSecretTargets(state *battle.State, actions []Action) {
	secret := func(a *Action) int {
		if card := &state.Cards[state.Find(int32(a.Target))]; card.HiddenFrom(state.ToAct()) && !card.Concealed() {
			return a.Target
		}
		return 0
	}
	for start, end := 0, 0; start < len(actions); start = end {
		for end < len(actions) && actions[end].untargeted() == actions[start].untargeted() {
			end++
		}
		run := actions[start:end]
		sort.SliceStable(run, func(i, j int) bool { return secret(&run[i]) < secret(&run[j]) })
	}
}

func (a Action) untargeted() Action {
	a.Target = 0
	return a
}

func describeAction(g *game.Game, a game.Action) Action {
	switch a.Kind {
	case game.Decide:
		return Decide(int(a.Sign))
	case game.Choose:
		return Action{Type: ActionChoose, Choice: g.OpenEvent().Number(a.Offer())}
	case game.InBattle:
		return battleAction(g.Fight.State, a.Battle)
	case game.Take:
		return Action{Type: ActionPick, Card: itemName(g.Content, a.Item())}
	case game.Leave:
		return Action{Type: ActionLeave}
	case game.HeroAction:
		return Action{Type: ActionHero, Hero: g.World.ID(a.Hero), Action: g.Content.Events.Actions[a.Action].Name}
	}
	return Action{Type: ActionEndTurn}
}

// findLegal returns the legal action that a caller means.
func findLegal(g *game.Game, action Action) (game.Action, error) {
	if g.Mode == game.ModeOver {
		return game.Action{}, refuse(ErrGameOver, "the game is over, with the ending %q", g.Ending)
	}
	action.Hero, action.Action = text.Fold(action.Hero), text.Fold(action.Action)
	for _, a := range g.Legal(make([]game.Action, 0, usualActions)) {
		if describeAction(g, a) == action {
			return a, nil
		}
	}
	const illegal = "%s is not legal now; these are: %s"
	return game.Action{}, refuse(ErrIllegalAction, illegal, save.Encode(action), save.Encode(legal(g, nil)))
}

// notation spells the actions of recordings as those of the protocol.
type notation struct{}

func (notation) Write(g *game.Game, action game.Action) json.RawMessage {
	return new(describeAction(g, action)).appendJSON(make([]byte, 0, 48))
}

func (notation) Read(g *game.Game, written json.RawMessage, renames alias.History) (game.Action, error) {
	action, err := decodeAction(written)
	if err != nil {
		return game.Action{}, err
	}
	action.Hero = renames.Of(alias.Character, action.Hero)
	action.Card = renamedItem(action.Card, renames)
	return findLegal(g, action)
}
