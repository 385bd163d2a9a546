// Package rules is a team's own rules. It imports only engine, so it goes wherever the engine does.
package rules

import "github.com/cardloom/cardloom/engine"

// Extensions is what this package adds to Cardloom.
var Extensions = engine.Extensions{
	Conditions: map[string]engine.ConditionType{"TideCondition": {Attributes: []string{"is"}, Build: buildTide}},
	Handlers:   map[string]engine.Handler{"steal": {Build: buildSteal}, "mimic": mimic},
}
