// Command team is the C library with custom code, some of which is broken.
package main

import (
	"github.com/cardloom/cardloom/clib"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/examples/extensions/rules"
)

func init() {
	clib.Use(rules.Extensions, engine.Extensions{Conditions: map[string]engine.ConditionType{
		"FailsToLoad": {Build: func(map[string]string) (func(engine.Situation) bool, error) { panic("at loading") }},
		"FailsInPlay": {Build: func(map[string]string) (func(engine.Situation) bool, error) {
			// A nil pointer faults by a signal, which is the hard case within a C program.
			var missing *int
			return func(now engine.Situation) bool { return now.Value("fail") > 0 && *missing > 0 }, nil
		}},
	}})
}

func main() {}
