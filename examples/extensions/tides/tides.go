// Package tides is a team's own rules. It imports only engine, so it goes wherever the engine does.
package tides

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/engine"
)

// Extensions adds <condition type="TideCondition" is="low">.
var Extensions = engine.Extensions{Conditions: map[string]engine.ConditionType{
	"TideCondition": {Attributes: []string{"is"}, Build: buildTide},
}}

// The tide takes a turn over each of these, and the variable moon shifts it.
var phases = []string{"low", "rising", "high", "falling"}

func buildTide(attributes map[string]string) (func(engine.Situation) bool, error) {
	phase := slices.Index(phases, attributes["is"])
	if phase < 0 {
		return nil, fmt.Errorf("is must be one of %v", phases)
	}
	return func(now engine.Situation) bool {
		return (now.Value("turn")+now.Value("moon")-phase)%len(phases) == 0
	}, nil
}
