package engine

import (
	"encoding/json"
	"math/bits"
	"reflect"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/wire"
)

// actionField is a field of Action beside its type, as its tags give it.
type actionField struct {
	index int
	name  string
	key   string // as JSON spells the name
}

// fieldSet has a bit for each of actionFields.
type fieldSet uint

// actionTypes gives the fields that each type has even as 0.
var actionFields, actionTypes = readActionTags()

// The extras apply whenever they are not 0. The other optional fields are those that a pass lacks.
var targetField, placeField = fieldNamed("target"), fieldNamed("place")

func fieldNamed(name string) fieldSet {
	for i := range actionFields {
		if actionFields[i].name == name {
			return 1 << i
		}
	}
	return 0
}

func readActionTags() (fields []actionField, types map[ActionType]fieldSet) {
	types = map[ActionType]fieldSet{ActionEndTurn: 0, ActionKeep: 0, ActionLeave: 0}
	for i, action := 1, reflect.TypeFor[Action](); i < action.NumField(); i++ {
		tag := action.Field(i).Tag
		field := actionField{index: i, name: tag.Get("json"), key: `"` + tag.Get("json") + `":`}
		for _, entry := range strings.Fields(tag.Get("of")) {
			name, optional := strings.CutSuffix(entry, "?")
			set := types[ActionType(name)]
			if isExtra := field.name == "target" || field.name == "place"; !optional || !isExtra {
				set |= 1 << len(fields)
			}
			types[ActionType(name)] = set
		}
		fields = append(fields, field)
	}
	return fields, types
}

// fields returns those that apply to an action, and whether its type is known. A pass has none.
func (a *Action) fields() (set fieldSet, known bool) {
	if a.Type == ActionRespond && a.Source == 0 {
		return 0, true
	}
	set, known = actionTypes[a.Type]
	if a.Target != 0 {
		set |= targetField
	}
	if a.Place != 0 {
		set |= placeField
	}
	return set, known
}

// MarshalJSON writes exactly the fields that apply, a 0 included.
func (a Action) MarshalJSON() ([]byte, error) { return a.appendJSON(make([]byte, 0, 64)), nil }

func (a *Action) appendJSON(out []byte) []byte {
	out = wire.String(out, `{"type":`, string(a.Type))
	values := reflect.ValueOf(a).Elem()
	for set, _ := a.fields(); set != 0; set &= set - 1 {
		field := &actionFields[bits.TrailingZeros(uint(set))]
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
	if action.readSound(data) {
		return action, nil
	}
	return readAnyAction(data)
}

// readSound reads an action that has no fault, and reports whether the data is one.
func (a *Action) readSound(data []byte) bool {
	values, read := reflect.ValueOf(a).Elem(), fieldSet(0)
	simple := wire.Members(data, func(key, value []byte) bool {
		text, isText := wire.Text(value)
		if string(key) == "type" {
			a.Type = ActionType(text)
			return isText
		}
		named := fieldNamed(string(key))
		if read |= named; named == 0 {
			return false
		}
		field := values.Field(actionFields[bits.TrailingZeros(uint(named))].index)
		if !field.CanInt() {
			field.SetString(string(text))
			return isText
		}
		number, err := strconv.Atoi(string(value))
		field.SetInt(int64(number))
		return err == nil
	})
	wanted, known := a.fields()
	return simple && known && read == wanted
}

func readAnyAction(data json.RawMessage) (action Action, err error) {
	err = json.Unmarshal(data, &action)
	var fields map[string]json.RawMessage
	if json.Unmarshal(data, &fields) != nil || fields == nil {
		return action, refuse(ErrBadRequest, `act needs an "action": one of the objects in "legal"`)
	}
	if err != nil {
		return action, refuse(ErrBadRequest, "that is not an action: %w", save.Explain(data, err))
	}
	set, known := action.fields()
	if !known {
		return action, unknown(ErrIllegalAction, "no action has the type ", action.Type, actionTypes)
	}
	wanted := []string{"type"}
	for i, field := range actionFields {
		if set&(1<<i) != 0 {
			wanted = append(wanted, field.name)
		}
	}
	lacks := func(field string) bool { return !given(fields[field]) }
	if len(fields) != len(wanted) || slices.ContainsFunc(wanted, lacks) {
		return action, refuse(ErrBadRequest, "this %s has exactly the fields %s", action.Type, save.Encode(wanted))
	}
	return action, nil
}
