package engine

import (
	"bytes"
	"encoding/json"
	"fmt"
	"slices"
	"sort"
	"strconv"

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

	Source   int `json:"source" of:"PlayCard Attack Activate Respond?"` // the id of a card; players are 1 and 2
	Ability  int `json:"ability" of:"Activate"`                         // which ability, from 0
	Response int `json:"response" of:"Respond?"`                        // which response, from 0

	Target int `json:"target" of:"PlayCard? Attack Activate? Respond? ChooseTarget"` // an id, if it takes one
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
	ActionChooseTarget ActionType = "ChooseTarget" // give the effect that waits a target
)

// actionFields lists the fields that each type of action always has, beside "type".
var actionFields = map[ActionType][]string{
	ActionDecide: {"sign"}, ActionChoose: {"choice"}, ActionHero: {"hero", "action"}, ActionEndTurn: {},
	ActionPlayCard: {"source"}, ActionAttack: {"source"}, ActionActivate: {"source", "ability"},
	ActionRespond: {"source", "response"}, ActionChooseTarget: {},
}

// fields lists the fields that apply to an action.
func (a Action) fields() []string {
	switch fields := actionFields[a.Type]; {
	case a.Type == ActionRespond && a.Source == 0:
		return nil
	case a.Target != 0 || a.Type == ActionAttack || a.Type == ActionChooseTarget:
		return append(slices.Clip(fields), "target")
	default:
		return fields
	}
}

// Decide returns the answer to a card: 1 for yes, -1 for no.
func Decide(sign int) Action { return Action{Type: ActionDecide, Sign: sign} }

// Legal lists every action that Act would accept now. It is empty once the game is over.
func (g *Game) Legal() []Action {
	if !g.Started() {
		return []Action{}
	}
	return legal(g.session().Game())
}

func legal(g *game.Game) []Action {
	offered := g.Legal(nil)
	actions := make([]Action, len(offered))
	for i, a := range offered {
		actions[i] = describeAction(g, a)
	}
	// Targets are found in the order of their zone, which for a deck is a secret.
	for start, end := 0, 0; start < len(actions); start = end {
		for end < len(actions) && actions[end].untargeted() == actions[start].untargeted() {
			end++
		}
		if run := actions[start:end]; len(run) > 1 {
			sort.SliceStable(run, func(i, j int) bool { return secretTarget(g, run[i]) < secretTarget(g, run[j]) })
		}
	}
	return actions
}

func (a Action) untargeted() Action {
	a.Target = 0
	return a
}

// secretTarget returns the id of an action's target if that is in a deck or the other hand, and else 0.
func secretTarget(g *game.Game, a Action) int {
	state := g.Fight.State
	if a.Target != 0 && state.Cards[state.Find(int32(a.Target))].HiddenFrom(state.ToAct()) {
		return a.Target
	}
	return 0
}

func describeAction(g *game.Game, a game.Action) Action {
	switch a.Kind {
	case game.Decide:
		return Decide(int(a.Sign))
	case game.Choose:
		return Action{Type: ActionChoose, Choice: g.OpenEvent().Number(a.Offer())}
	case game.InBattle:
		return battleAction(g.Fight.State, a.Battle)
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
	for _, a := range g.Legal(nil) {
		if describeAction(g, a) == action {
			return a, nil
		}
	}
	const illegal = "%s is not legal now; these are: %s"
	return game.Action{}, refuse(ErrIllegalAction, illegal, save.Encode(action), save.Encode(legal(g)))
}

func battleAction(state *battle.State, a battle.Action) Action {
	action := Action{Type: ActionType(battle.ActionNames[a.Kind])}
	action.Source, action.Target = int(state.Cards[a.Source].Number), int(state.Cards[a.Target].Number)
	if a.Kind == battle.Activate {
		action.Ability = int(a.Index)
	} else {
		action.Response = int(a.Index)
	}
	return action
}

// MarshalJSON writes exactly the fields that apply, a 0 included.
func (a Action) MarshalJSON() ([]byte, error) {
	numbers := map[string]int{
		"sign": a.Sign, "choice": a.Choice,
		"source": a.Source, "ability": a.Ability, "response": a.Response, "target": a.Target,
	}
	out := append(append(make([]byte, 0, 64), `{"type":`...), save.Encode(a.Type)...)
	if a.Type == ActionHero {
		return fmt.Appendf(out, `,"hero":%s,"action":%s}`, save.Encode(a.Hero), save.Encode(a.Action)), nil
	}
	for _, field := range a.fields() {
		out = strconv.AppendInt(append(out, `,"`+field+`":`...), int64(numbers[field]), 10)
	}
	return append(out, '}'), nil
}

// decodeAction reads an action, which must have exactly the fields that apply to it.
func decodeAction(data json.RawMessage) (action Action, err error) {
	err = json.Unmarshal(data, &action)
	_, known := actionFields[action.Type]
	if listed, _ := action.MarshalJSON(); known && bytes.Equal(listed, data) {
		return action, nil // as most clients send it: copied from "legal"
	}
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil || fields == nil {
		return action, refuse(ErrBadRequest, `act needs an "action": one of the objects in "legal"`)
	}
	if err != nil {
		return action, refuse(ErrBadRequest, "that is not an action: %w", save.Explain(data, err))
	}
	if !known {
		return action, unknown(ErrIllegalAction, "no action has the type ", action.Type, actionFields)
	}
	wanted := append([]string{"type"}, action.fields()...)
	lacks := func(field string) bool { return !given(fields[field]) }
	if len(fields) != len(wanted) || slices.ContainsFunc(wanted, lacks) {
		return action, refuse(ErrBadRequest, "this %s has exactly the fields %s", action.Type, save.Encode(wanted))
	}
	return action, nil
}

// notation spells the actions of recordings as those of the protocol.
type notation struct{}

func (notation) Write(g *game.Game, action game.Action) json.RawMessage {
	return save.Encode(describeAction(g, action))
}

func (notation) Read(g *game.Game, written json.RawMessage, renames alias.History) (game.Action, error) {
	action, err := decodeAction(written)
	if err != nil {
		return game.Action{}, err
	}
	action.Hero = renames.Of(alias.Character, action.Hero)
	return findLegal(g, action)
}
