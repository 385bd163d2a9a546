package protocol

import (
	"encoding/json"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/save"
)

// Action is something that a player does. Only the fields of its type are set.
type Action struct {
	Type   string `json:"type"`   // Decide, Choose, HeroAction or EndTurn
	Sign   int    `json:"sign"`   // Decide: 1 for yes, -1 for no
	Choice int    `json:"choice"` // Choose: counting from 0 in the file
	Hero   string `json:"hero"`   // HeroAction
	Action string `json:"action"` // HeroAction
}

// The types of action.
const (
	TypeDecide     = "Decide"
	TypeChoose     = "Choose"
	TypeHeroAction = "HeroAction"
	TypeEndTurn    = "EndTurn"
)

// actionFields lists the fields of each type of action, beside "type".
var actionFields = map[string][]string{TypeDecide: {"sign"}, TypeChoose: {"choice"}, TypeHeroAction: {"hero", "action"}, TypeEndTurn: {}}

// Decide returns the answer to a card: 1 for yes, -1 for no.
func Decide(sign int) Action { return Action{Type: TypeDecide, Sign: sign} }

// Legal lists every action that Act would accept now.
func (s *Session) Legal() []Action {
	actions := []Action{}
	for _, a := range s.game.Legal(nil) {
		actions = append(actions, s.describeAction(a))
	}
	return actions
}

func (s *Session) describeAction(a game.Action) Action {
	switch a.Kind {
	case game.Decide:
		return Decide(int(a.Sign))
	case game.Choose:
		return Action{Type: TypeChoose, Choice: int(a.Choice)}
	case game.HeroAction:
		return Action{Type: TypeHeroAction, Hero: s.game.World.ID(a.Hero), Action: s.content.Events.Actions[a.Action].Name}
	}
	return Action{Type: TypeEndTurn}
}

// MarshalJSON writes exactly the fields that apply, a 0 included.
func (a Action) MarshalJSON() ([]byte, error) {
	values := map[string]any{"sign": a.Sign, "choice": a.Choice, "hero": a.Hero, "action": a.Action}
	out := append([]byte(`{"type":`), save.Encode(a.Type)...)
	for _, field := range actionFields[a.Type] {
		out = append(append(out, `,"`+field+`":`...), save.Encode(values[field])...)
	}
	return append(out, '}'), nil
}

// actJSON is Act for an action that must have exactly the fields of its type.
func (s *Session) actJSON(data json.RawMessage) ([]Event, error) {
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil || fields == nil {
		return nil, refuse("bad_request", `act needs an "action": one of the objects in "legal"`)
	}
	var action Action
	if err := json.Unmarshal(data, &action); err != nil {
		return nil, refuse("bad_request", "that is not an action: %w", save.Explain(data, err))
	}
	wanted, known := actionFields[action.Type]
	if !known {
		return nil, refuse("illegal_action", "no action has the type %s%s", diag.Quote(action.Type), orHint(action.Type, actionFields))
	}
	wanted = append([]string{"type"}, wanted...)
	lacks := func(field string) bool { return fields[field] == nil || string(fields[field]) == "null" }
	if len(fields) != len(wanted) || slices.ContainsFunc(wanted, lacks) {
		return nil, refuse("bad_request", "a %s has exactly the fields %s", action.Type, save.Encode(wanted))
	}
	return s.Act(action)
}

// orHint ends a message with the known name that is nearest to a wrong one, if any is near.
func orHint[V any](wrong string, known map[string]V) string {
	if hint := diag.DidYouMean(wrong, maps.Keys(known)); hint != "" {
		return "; " + hint
	}
	return ""
}
