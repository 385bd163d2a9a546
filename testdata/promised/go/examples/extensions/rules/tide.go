package rules

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/engine"
)

// The tide takes a turn over each of these, and the variable moon shifts it.
var phases = []string{"low", "rising", "high", "falling"}

// buildTide makes <condition type="TideCondition" is="low">.
func buildTide(attributes map[string]string) (func(engine.Situation) bool, error) {
	phase := slices.Index(phases, attributes["is"])
	if phase < 0 {
		return nil, fmt.Errorf("is must be one of %v", phases)
	}
	return func(now engine.Situation) bool {
		return (now.Value("turn")+now.Value("moon")-phase)%len(phases) == 0
	}, nil
}
