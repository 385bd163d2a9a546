package protocol

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// Action is something that a player does. Only the fields of its type are set.
type Action struct {
	Type   string `json:"type"`   // Decide, Choose, HeroAction, EndTurn, or one of a battle's
	Sign   int    `json:"sign"`   // Decide: 1 for yes, -1 for no
	Choice int    `json:"choice"` // Choose: counting from 0 in the file
	Hero   string `json:"hero"`   // HeroAction
	Action string `json:"action"` // HeroAction

	Source   int `json:"source"`   // PlayCard, Attack, Activate, Respond; a Respond with none passes
	Ability  int `json:"ability"`  // Activate
	Response int `json:"response"` // Respond
	Target   int `json:"target"`   // Attack, ChooseTarget, and the others if they take one
}

// The types of action.
const (
	TypeDecide       = "Decide"
	TypeChoose       = "Choose"
	TypeHeroAction   = "HeroAction"
	TypeEndTurn      = "EndTurn"
	TypePlayCard     = "PlayCard"
	TypeAttack       = "Attack"
	TypeActivate     = "Activate"
	TypeRespond      = "Respond"
	TypeChooseTarget = "ChooseTarget"
)

// actionFields lists the fields that each type of action always has, beside "type".
var actionFields = map[string][]string{
	TypeDecide: {"sign"}, TypeChoose: {"choice"}, TypeHeroAction: {"hero", "action"}, TypeEndTurn: {},
	TypePlayCard: {"source"}, TypeAttack: {"source"}, TypeActivate: {"source", "ability"}, TypeRespond: {"source", "response"}, TypeChooseTarget: {},
}

// fields lists the fields that apply to an action.
func (a Action) fields() []string {
	switch fields := actionFields[a.Type]; {
	case a.Type == TypeRespond && a.Source == 0:
		return nil
	case a.Target != 0 || a.Type == TypeAttack || a.Type == TypeChooseTarget:
		return append(slices.Clip(fields), "target")
	default:
		return fields
	}
}

// Decide returns the answer to a card: 1 for yes, -1 for no.
func Decide(sign int) Action { return Action{Type: TypeDecide, Sign: sign} }

// Legal lists every action that Act would accept now.
func (s *Session) Legal() []Action {
	actions := []Action{}
	for _, a := range s.game.Legal(nil) {
		actions = append(actions, s.describeAction(a))
	}
	// Targets are found in the order of their zone, which for a deck is a secret.
	for start, end := 0, 0; start < len(actions); start = end {
		for end < len(actions) && actions[end].untargeted() == actions[start].untargeted() {
			end++
		}
		slices.SortStableFunc(actions[start:end], func(a, b Action) int { return s.secretTarget(a) - s.secretTarget(b) })
	}
	return actions
}

func (a Action) untargeted() Action {
	a.Target = 0
	return a
}

// secretTarget returns the id of an action's target if that is in a deck or the other hand, and else 0.
func (s *Session) secretTarget(a Action) int {
	if state := s.game.Fight.State; a.Target != 0 && state.Cards[state.Find(int32(a.Target))].HiddenFrom(state.ToAct()) {
		return a.Target
	}
	return 0
}

func (s *Session) describeAction(a game.Action) Action {
	switch a.Kind {
	case game.Decide:
		return Decide(int(a.Sign))
	case game.Choose:
		return Action{Type: TypeChoose, Choice: int(a.Choice)}
	case game.InBattle:
		return battleAction(s.game.Fight.State, a.Battle)
	case game.HeroAction:
		return Action{Type: TypeHeroAction, Hero: s.game.World.ID(a.Hero), Action: s.content.Events.Actions[a.Action].Name}
	}
	return Action{Type: TypeEndTurn}
}

func battleAction(state *battle.State, a battle.Action) Action {
	action := Action{Type: battle.ActionNames[a.Kind], Source: int(state.Cards[a.Source].Number), Target: int(state.Cards[a.Target].Number)}
	if a.Kind == battle.Activate {
		action.Ability = int(a.Index)
	} else {
		action.Response = int(a.Index)
	}
	return action
}

// MarshalJSON writes exactly the fields that apply, a 0 included.
func (a Action) MarshalJSON() ([]byte, error) {
	values := map[string]any{
		"sign": a.Sign, "choice": a.Choice, "hero": a.Hero, "action": a.Action,
		"source": a.Source, "ability": a.Ability, "response": a.Response, "target": a.Target,
	}
	out := append([]byte(`{"type":`), save.Encode(a.Type)...)
	for _, field := range a.fields() {
		out = append(append(out, `,"`+field+`":`...), save.Encode(values[field])...)
	}
	return append(out, '}'), nil
}

// decodeAction reads an action, which must have exactly the fields that apply to it.
func decodeAction(data json.RawMessage) (action Action, err error) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil || fields == nil {
		return action, refuse("bad_request", `act needs an "action": one of the objects in "legal"`)
	}
	if err := json.Unmarshal(data, &action); err != nil {
		return action, refuse("bad_request", "that is not an action: %w", save.Explain(data, err))
	}
	if _, known := actionFields[action.Type]; !known {
		return action, refuse("illegal_action", "%s", diag.WithHint("no action has the type "+diag.Quote(action.Type), diag.DidYouMean(action.Type, maps.Keys(actionFields))))
	}
	wanted := append([]string{"type"}, action.fields()...)
	lacks := func(field string) bool { return !given(fields[field]) }
	if len(fields) != len(wanted) || slices.ContainsFunc(wanted, lacks) {
		return action, refuse("bad_request", "this %s has exactly the fields %s", action.Type, save.Encode(wanted))
	}
	return action, nil
}
