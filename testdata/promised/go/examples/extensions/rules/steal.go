package rules

import (
	"errors"
	"fmt"

	"github.com/cardloom/cardloom/engine"
)

// buildSteal makes {"type": "Custom", "handler": "steal", "args": {"heal": 2}}: take a creature, and perhaps heal it.
func buildSteal(args map[string]any) (rulesText string, run func(engine.Call), err error) {
	heal, isNumber := args["heal"].(float64)
	if len(args) > 0 && (len(args) > 1 || !isNumber || heal < 1 || heal != float64(int(heal))) {
		return "", nil, errors.New(`its one argument is "heal", a whole number from 1`)
	}
	rulesText = "take control of {to}"
	if heal > 0 {
		rulesText += fmt.Sprintf(" and heal it by %d", int(heal))
	}
	return rulesText, func(call engine.Call) {
		if prize := call.Recipient(); prize.Kind == "Creature" && prize.Owner != call.Owner() {
			call.Give(prize.ID, call.Owner())
			call.Heal(prize.ID, int(heal))
		}
	}, nil
}
