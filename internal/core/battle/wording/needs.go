package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Needs is what a play, an ability or a response asks for, as phrases for a refusal. Either may be empty.
type Needs struct {
	If     string // "you have 3 or more creatures"
	Target string // "an enemy creature"
}

// NeedsOf words what an action of a card or a fighter asks for. They must have the ability or the response.
func NeedsOf(content *battle.Content, catalog *text.Catalog, def *battle.Def, a battle.Action) (needs Needs) {
	w := writer{content: content, catalog: catalog, holder: def.Kind}
	w.begin(moment{})
	power := battle.Ability{If: def.If, Target: def.Target}
	switch a.Kind {
	case battle.Activate:
		power = def.Abilities[a.Index]
	case battle.Respond:
		r := &def.Responses[a.Index]
		power = r.Ability
		w.when("at-"+battle.TimingNames[r.Timing], timingMoment(r.Timing), r.Of) // so that its words mean something
		w.last = nobody
	default:
		w.playing = true
	}
	if len(power.If) > 0 {
		needs.If = w.finish(w.condition(power.If))
	}
	if power.Target != nil {
		needs.Target = w.finish(w.object(w.one(w.among(power.Target, battle.AnyKind))))
	}
	return needs
}
