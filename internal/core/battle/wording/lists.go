package wording

import (
	"reflect"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// clauses speaks of a list of effects and of its target. Under a heading the first condition
// follows its effect, lest it be taken for the heading's own.
// plain reports whether the clauses are simple enough for commas to part them.
func (w *writer) clauses(effects []battle.Effect, target *battle.Filter, headed bool) (clauses []string, plain bool) {
	if target != nil {
		// It is described before it exists, as its own filter cannot read it.
		introducer, last := w.introducer(effects), w.last
		w.description = w.one(w.among(target, battle.AnyKind).leaving(introducer))
		w.described, w.iterating = false, false
		if w.target, w.last = target, last; introducer == nil {
			clauses = append(clauses, w.say("choose", "who", w.object(w.refer(battle.Target))))
		}
	}
	for plain = true; len(effects) > 0; {
		var clause string
		var n int
		var simple bool
		if len(effects[0].If) > 0 {
			b := w.branch(effects)
			clause, n = w.conditional(b, headed && len(clauses) == 0, b.length == len(effects)), b.length
		} else {
			clause, n, simple = w.unconditional(effects)
		}
		clauses, plain, effects = append(clauses, clause), plain && simple, effects[n:]
	}
	return clauses, plain
}

// unconditional speaks of as many effects, from the first, as one clause can.
func (w *writer) unconditional(effects []battle.Effect) (clause string, n int, simple bool) {
	e := effects[0]
	simple = e.Amount.Source == battle.Number && e.Repeat == nil && !hasLists(&e)
	if n = w.run(effects); n > 1 {
		return w.lasting(w.merged(effects[:n]), e.Until), n, simple
	}
	for n < len(effects) && e.Repeat == nil && reflect.DeepEqual(&e, &effects[n]) && w.fluent() {
		n++
	}
	if n > 1 {
		e.Repeat = &battle.Amount{Times: int32(n)}
	}
	return w.repeated(&e), n, simple
}

func hasLists(e *battle.Effect) bool { return e.Type.Row().Arg == battle.ListArg || len(e.Options) > 0 }

// branch is effects that stand under one condition.
type branch struct {
	If              []battle.Comparison
	then, otherwise []battle.Effect
	length          int // how many effects of the list it stands for
}

// branch gathers those that follow with the same condition or its opposite, while none can have changed it.
func (w *writer) branch(effects []battle.Effect) branch {
	first := &effects[0]
	b := branch{If: first.If, otherwise: w.effectsOf(first.Else)}
	for i, e := range effects {
		into := &b.then
		switch {
		case i == 0:
		case first.Else != 0 || e.Else != 0 || w.disturbs(&effects[i-1], b.If):
			return b
		case opposite(b.If, e.If) && w.fluent():
			into = &b.otherwise
		case !reflect.DeepEqual(b.If, e.If) || len(b.otherwise) > 0:
			return b
		}
		e.If, e.Else = nil, 0
		*into, b.length = append(*into, e), i+1
	}
	return b
}

// conditional speaks of a branch. One that comes first under a heading must not seem to be the heading's own condition,
// unless it is alone there and that comes to the same.
func (w *writer) conditional(b branch, headed, alone bool) (clause string) {
	if first := &b.then[0]; len(b.then) == 1 && isGroup(first) && first.Repeat == nil {
		b.then = w.effectsOf(battle.ListID(first.Arg))
	}
	before := w.previous
	if headed && w.isOneClause(b.then) {
		effect, after := w.nested(b.then, nil), w.previous
		w.previous = before
		w.forgetPrevious()
		clause = w.say("if-last", "effect", effect, "if", w.condition(b.If))
		w.previous, headed = after, false
	} else {
		condition, effects := w.condition(b.If), w.nested(b.then, nil)
		// Without brackets, "otherwise" would seem to be the inner condition's.
		if len(b.otherwise) > 0 && len(b.then) == 1 && w.hasCondition(b.then[0]) {
			effects = w.say("bracketed", "effects", effects)
		}
		clause = w.say("if-first", "if", condition, "effect", effects)
	}
	if len(b.otherwise) > 0 {
		w.previous = before
		w.forgetPrevious()
		clause = w.say("if-else", "clause", clause, "effects", w.nested(b.otherwise, nil))
	}
	if len(b.otherwise) > 0 || before.word != "nothing" { // which effect ran last is not known
		w.previous = w.word("previous")
		w.forgetPrevious()
	}
	if headed && (!alone || w.usedUp) {
		return w.say("bracketed", "effects", clause)
	}
	return clause
}

func (w *writer) isOneClause(effects []battle.Effect) bool {
	if len(effects) == 0 || branches(effects) || hasLists(&effects[0]) {
		return false
	}
	trial := *w
	_, n, _ := trial.unconditional(effects)
	return n == len(effects)
}

func (w *writer) hasCondition(e battle.Effect) bool {
	return len(e.If)+len(e.Options) > 0 ||
		e.Type.Row().Arg == battle.ListArg && slices.ContainsFunc(w.effectsOf(battle.ListID(e.Arg)), w.hasCondition)
}

func isGroup(e *battle.Effect) bool {
	return e.Type.Row().Arg == battle.ListArg && e.Type.Row().Takes&battle.TakesNoTo != 0
}

func branches(effects []battle.Effect) bool {
	return slices.ContainsFunc(effects, func(e battle.Effect) bool { return len(e.If) > 0 || hasLists(&e) })
}

func (w *writer) effectsOf(list battle.ListID) []battle.Effect {
	if now, differs := w.numbers[list]; differs {
		return now
	}
	return w.content.Lists[list].Effects
}

// sequence speaks of a list in one clause, so that it is clear how far its heading reaches.
func (w *writer) sequence(list battle.ListID, target *battle.Filter) string {
	return w.joined(w.clauses(w.effectsOf(list), target, true))
}

// nested is sequence for a list within another. Brackets keep its clauses from those that follow.
func (w *writer) nested(effects []battle.Effect, target *battle.Filter) string {
	clauses, _ := w.clauses(effects, target, false)
	if branches(effects) && len(clauses) > 1 {
		return w.say("bracketed", "effects", w.joined(clauses, false))
	}
	return w.joined(clauses, true)
}

func (w *writer) joined(clauses []string, plain bool) string {
	switch {
	case len(clauses) == 0:
		return w.say("do-nothing")
	case plain:
		return w.list("then", clauses)
	}
	return w.chain("then-apart", clauses)
}

// forEach speaks of a list that runs for each recipient. A single one is described where it is first needed.
func (w *writer) forEach(e *battle.Effect) string {
	outer, effects := w.scene, w.effectsOf(battle.ListID(e.Arg))
	to := w.recipients(e, battle.AnyKind)
	w.target, w.description, w.iterating = &battle.Filter{Kinds: to.kinds}, to, true
	var clause string
	single := e.To.Who == battle.Filtered && e.To.Filter.Pick != battle.All && e.To.Filter.Count == 1
	if single && w.isOneClause(effects) && effects[0].Repeat == nil && w.introducer(effects) != nil &&
		(len(effects) == 1 || w.run(effects) > 1) {
		w.described, w.last = false, nobody
		clause = w.nested(effects, nil)
	} else {
		key := "ForEach"
		if single {
			key += "-one"
		}
		w.described, w.last = true, battle.Target
		clause = w.say(key, "to", to.text, "effects", w.nested(effects, nil))
	}
	w.target, w.description, w.described = outer.target, outer.description, outer.described
	w.iterating, w.last = outer.iterating, nobody
	return clause
}

// options speaks of those of a OneOf, with the chance of each if they are not all as likely.
func (w *writer) options(e *battle.Effect) string {
	var all []string
	var total int32
	even, outer := true, w.scene
	for _, option := range e.Options {
		total, even = total+option.Weight, even && option.Weight == e.Options[0].Weight
	}
	for _, option := range e.Options {
		said := w.nested(w.effectsOf(option.Effects), option.Target)
		if w.scene = outer; len(option.If) > 0 {
			w.last = nobody
			said = w.say("option-if", "effects", said, "if", w.condition(option.If))
		}
		if !even && e.Manner&battle.AtRandom != 0 {
			said = w.count("option-chance", option.Weight, "effects", said, "total", digits(total))
		}
		all, w.scene = append(all, said), outer
	}
	w.previous, w.last = w.word("previous"), nobody
	return w.chain("or-apart", all)
}
