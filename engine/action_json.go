package engine

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/wire"
)

// actionField is a field of Action beside its type, as its tags give it.
type actionField struct {
	index int
	name  string
	key   string       // as JSON spells the name
	of    []ActionType // that have it even as 0
}

// isExtra reports whether it applies whenever it is not 0. The other optional fields are those that a pass lacks.
func (f actionField) isExtra() bool { return f.name == "target" || f.name == "place" }

var actionFields, actionTypes = readActionTags()

func readActionTags() (fields []actionField, types map[ActionType]bool) {
	types = map[ActionType]bool{ActionEndTurn: true, ActionKeep: true, ActionLeave: true}
	for i, action := 1, reflect.TypeFor[Action](); i < action.NumField(); i++ {
		tag := action.Field(i).Tag
		field := actionField{index: i, name: tag.Get("json"), key: `"` + tag.Get("json") + `":`}
		for _, entry := range strings.Fields(tag.Get("of")) {
			name, optional := strings.CutSuffix(entry, "?")
			if types[ActionType(name)] = true; !optional || !field.isExtra() {
				field.of = append(field.of, ActionType(name))
			}
		}
		fields = append(fields, field)
	}
	return fields, types
}

// has reports whether a field applies to an action. A pass has none.
func (a *Action) has(field *actionField) bool {
	if a.Type == ActionRespond && a.Source == 0 {
		return false
	}
	return slices.Contains(field.of, a.Type) || field.name == "target" && a.Target != 0 ||
		field.name == "place" && a.Place != 0
}

// MarshalJSON writes exactly the fields that apply, a 0 included.
func (a Action) MarshalJSON() ([]byte, error) { return a.appendJSON(make([]byte, 0, 64)), nil }

func (a *Action) appendJSON(out []byte) []byte {
	out = wire.String(out, `{"type":`, string(a.Type))
	values := reflect.ValueOf(a).Elem()
	for i := range actionFields {
		field := &actionFields[i]
		if !a.has(field) {
			continue
		}
		if value := values.Field(field.index); value.CanInt() {
			out = wire.Int(out, field.key, value.Int())
		} else {
			out = wire.String(out, field.key, value.String())
		}
	}
	return append(wire.Trim(out), '}')
}

// decodeAction reads an action, which must have exactly the fields that apply to it.
func decodeAction(data json.RawMessage) (action Action, err error) {
	err = json.Unmarshal(data, &action)
	known := actionTypes[action.Type]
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
		return action, unknown(ErrIllegalAction, "no action has the type ", action.Type, actionTypes)
	}
	wanted := []string{"type"}
	for _, field := range actionFields {
		if action.has(&field) {
			wanted = append(wanted, field.name)
		}
	}
	lacks := func(field string) bool { return !given(fields[field]) }
	if len(fields) != len(wanted) || slices.ContainsFunc(wanted, lacks) {
		return action, refuse(ErrBadRequest, "this %s has exactly the fields %s", action.Type, save.Encode(wanted))
	}
	return action, nil
}
