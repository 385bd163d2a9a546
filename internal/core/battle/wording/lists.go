package wording

import "github.com/cardloom/cardloom/internal/core/battle"

// clauses speaks of a list of effects and of its target. Under a heading the first condition
// follows its effect, lest it be taken for the heading's own.
// plain reports whether the clauses are simple enough for commas to part them.
func (w *writer) clauses(list battle.ListID, target *battle.Filter, headed bool) (clauses []string, plain bool) {
	effects := w.content.Lists[list].Effects
	if target != nil {
		// It is described before it exists, as its own filter cannot read it.
		introducer, last := w.introducer(effects), w.last
		w.description = w.one(w.among(target, battle.AnyKind).leaving(introducer))
		if w.target, w.last = target, last; introducer == nil {
			clauses = append(clauses, w.say("choose", "who", w.object(w.refer(battle.Target))))
		}
	}
	for plain = true; len(effects) > 0; {
		e, n := &effects[0], run(effects)
		switch {
		case n > 1:
			clauses = append(clauses, w.merged(effects[:n]))
		case len(e.If) == 0:
			clauses = append(clauses, w.qualifiedEffect(e))
		case headed && len(clauses) == 0:
			clauses = append(clauses, w.say("if-last", "effect", w.qualifiedEffect(e), "if", w.condition(e.If)))
		default:
			clauses = append(clauses, w.say("if-first", "if", w.condition(e.If), "effect", w.qualifiedEffect(e)))
		}
		if e.Else != 0 {
			clauses = append(clauses, w.say("otherwise", "effects", w.sequence(e.Else, nil)))
		}
		impact := e.Impact()
		if impact.Replaces {
			w.became |= w.content.Defs[impact.Makes].Kind
		}
		if impact.Raises.Has(battle.Drew) || impact.Makes != 0 || impact.Unknown {
			w.last = nobody // "it" would seem to mean the new card
		}
		plain, effects = plain && len(e.If) == 0 && e.Amount.Source == battle.Number, effects[n:]
	}
	return clauses, plain
}

// sequence speaks of a list in one clause, so that it is clear how far its heading reaches.
func (w *writer) sequence(list battle.ListID, target *battle.Filter) string {
	clauses, plain := w.clauses(list, target, true)
	switch {
	case len(clauses) == 0:
		return w.say("do-nothing")
	case plain:
		return w.list("then", clauses)
	}
	return w.chain("then-apart", clauses)
}
