package importer

import (
	"encoding/json"
	"math"

	"github.com/cardloom/cardloom/internal/core/world"
)

// form is how a variable, which in ReignsAgent holds any JSON value, is kept as a whole number.
type form int

const (
	asFlag form = 1 + iota
	asNumber
	asCode // each value is a named constant
)

// observe picks the plainest form that keeps a variable's values apart. Being
// unset differs from false and from 0, which matters only where one of those is tested.
func (r *reignsAgent) observe(field *value, tested bool) {
	wanted := asCode
	switch v := field.anything().(type) {
	case nil:
		if !tested {
			return
		}
	case bool:
		if v || !tested {
			wanted = asFlag
		}
	case float64:
		if v == math.Trunc(v) && math.Abs(v) <= world.MaxValue && (v != 0 || !tested) {
			wanted = asNumber
		}
	}
	if before := r.forms[field.key]; before != 0 && before != wanted {
		wanted = asCode
	}
	r.forms[field.key] = wanted
}

// equals returns the term that tests a variable for a value, or gives it that value.
func (r *reignsAgent) equals(field *value, tested bool) term {
	name, v := r.variableNames.of("variable "+field.key, field.key), field.anything()
	switch form := r.forms[field.key]; {
	case v == nil && !tested, form == asFlag:
		return flagIs(name, v == true)
	case form == asNumber:
		return compare(name, "=", int(field.number()))
	}
	encoded, _ := json.Marshal(v) // it was decoded from JSON
	key := string(encoded)
	if r.codes[key] == "" {
		word, isWord := v.(string)
		if !isWord {
			word = "is " + key
		}
		r.codes[key] = r.variableNames.fresh(word)
		constant := variable{name: r.codes[key], start: len(r.codes), remark: "a constant"}
		if constant.name != word {
			constant.remark += " for " + key
		}
		r.variables = append(r.variables, constant)
	}
	r.notes.add(Changed, "Variables hold whole numbers, so other values are named constants under [variables] in cardloom.toml.", name)
	return term{name: name, op: "=", value: r.codes[key]}
}
