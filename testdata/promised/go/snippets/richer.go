// Below its imports, this is as docs/embedding.md had it.
package snippets

import "github.com/cardloom/cardloom/engine"

var Extensions = engine.Extensions{Conditions: map[string]engine.ConditionType{
	"RicherCondition": {
		Attributes: []string{"than"},
		Build: func(attributes map[string]string) (func(engine.Situation) bool, error) {
			other := attributes["than"] + ".wealth"
			return func(now engine.Situation) bool { return now.HeroStat("wealth") > now.Value(other) }, nil
		},
	},
}}
