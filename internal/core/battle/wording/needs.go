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

// OfChoice returns what an effect will do to the targets that it waits for.
func OfChoice(content *battle.Content, catalog *text.Catalog, e *battle.Effect, in *battle.List) string {
	w := writer{content: content, catalog: catalog, holder: content.Defs[in.Def].Kind}
	w.begin(moment{kinds: battle.AnyKind, other: "other", measure: "any"}) // it may stand in a trigger
	w.previous, w.target, w.described = w.word("previous"), in.Target, true
	return w.finish(w.sentence(w.effect(e)))
}
