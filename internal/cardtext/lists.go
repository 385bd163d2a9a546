package cardtext

import (
	"reflect"

	"github.com/cardloom/cardloom/internal/battle"
)

// clauses speaks of a list of effects and of its target. frame is the piece that joins an effect to its condition.
// plain reports whether the clauses are simple enough for commas to part them.
func (w *writer) clauses(list battle.ListID, target *battle.Filter, frame string) (clauses []string, plain bool) {
	effects := w.content.Lists[list].Effects
	if target != nil {
		// It is described before it exists, as its own filter cannot read it.
		w.description = w.aside(target)
		if w.target = target; !w.introduces(effects) {
			clauses = append(clauses, w.say("choose", "who", w.object(w.refer(battle.Target))))
		}
	}
	for plain = true; len(effects) > 0; {
		e, n := &effects[0], run(effects)
		switch {
		case n > 1:
			clauses = append(clauses, w.merged(effects[:n]))
		case len(e.If) == 0:
			clauses = append(clauses, w.effect(e))
		case frame == "if-first":
			clauses = append(clauses, w.say(frame, "if", w.condition(e.If), "effect", w.effect(e)))
		default:
			clauses = append(clauses, w.say(frame, "effect", w.effect(e), "if", w.condition(e.If)))
		}
		plain, effects = plain && len(e.If) == 0 && e.Amount.Source == battle.Number, effects[n:]
	}
	return clauses, plain
}

// aside describes a target without changing what "it" means.
func (w writer) aside(target *battle.Filter) mention { return w.one(w.among(target, anything)) }

// sequence speaks of a list in one clause, so that it is clear how far its heading reaches.
func (w *writer) sequence(list battle.ListID, target *battle.Filter) string {
	clauses, plain := w.clauses(list, target, "if-last")
	switch {
	case len(clauses) == 0:
		return w.say("do-nothing")
	case plain:
		return w.list("then", clauses)
	}
	return w.chain("then-apart", clauses)
}

// run returns how many effects, from the first, one clause can say without changing the rule.
func run(effects []battle.Effect) int {
	first := &effects[0]
	// Each effect finds its recipients anew, so they must not depend on chance or on what the others change.
	if f := first.To.Filter; f != nil && (f.Pick != battle.All || len(f.Where) > 0 || f.Keywords|f.Without != 0 || f.Kinds&battle.Player != 0) {
		return 1
	}
	var said battle.Bonus
	for i := range effects {
		e := &effects[i]
		gain := gainOf(e)
		if gain == (battle.Bonus{}) || len(e.If) > 0 || !reflect.DeepEqual(e.To, first.To) ||
			(e.Type == battle.RemoveKeyword) != (first.Type == battle.RemoveKeyword) ||
			gain.Attack != 0 && said.Attack != 0 || gain.Health != 0 && said.Health != 0 {
			return max(i, 1)
		}
		said = plus(said, gain)
	}
	return len(effects)
}

// gainOf returns the fixed change that an effect makes to a creature's body or keywords, if that is what it does.
func gainOf(e *battle.Effect) (gain battle.Bonus) {
	switch {
	case e.Type == battle.AddKeyword || e.Type == battle.RemoveKeyword:
		gain.Keywords = battle.Keywords(e.Arg)
	case e.Type != battle.ModifyStat || e.Amount.Source != battle.Number:
	case battle.Stat(e.Arg) == battle.StatAttack:
		gain.Attack = e.Amount.Times
	case battle.Stat(e.Arg) == battle.StatHealth:
		gain.Health = e.Amount.Times
	}
	return gain
}

func plus(a, b battle.Bonus) battle.Bonus {
	return battle.Bonus{Attack: a.Attack + b.Attack, Health: a.Health + b.Health, Keywords: a.Keywords | b.Keywords}
}

func (w *writer) merged(effects []battle.Effect) string {
	var total battle.Bonus
	for i := range effects {
		total = plus(total, gainOf(&effects[i]))
	}
	key := "AddKeyword"
	if effects[0].Type == battle.RemoveKeyword {
		key = "RemoveKeyword"
	}
	return w.say(key, "to", w.object(w.recipients(&effects[0], battle.Creature)), "what", w.list("and", w.bonus(total)))
}

// bonus lists what a bonus gives: its numbers as one item, then its keywords.
func (w *writer) bonus(b battle.Bonus) (items []string) {
	signed := func(n int32) string {
		if n < 0 {
			return w.count("minus", -n)
		}
		return w.count("plus", n)
	}
	switch {
	case b.Attack != 0 && b.Health != 0:
		items = append(items, w.say("body", "attack", signed(b.Attack), "health", signed(b.Health)))
	case b.Attack != 0:
		items = append(items, w.say("one-stat", "n", signed(b.Attack), "stat", w.stat(battle.StatAttack)))
	case b.Health != 0:
		items = append(items, w.say("one-stat", "n", signed(b.Health), "stat", w.stat(battle.StatHealth)))
	}
	return append(items, w.keywords(b.Keywords)...)
}
