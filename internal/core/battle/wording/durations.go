package wording

import "github.com/cardloom/cardloom/internal/core/battle"

// passingBonus spells out a status that is only a way to give a creature something for a while, or is empty.
func (w *writer) passingBonus(e *battle.Effect, to mention) string {
	status, stacks := &w.content.Statuses[e.Arg], e.Amount.Times
	if e.Turns == 0 || e.Amount.Source != battle.Number || stacks <= 0 || status.Attack == 0 && status.Health == 0 ||
		status.Absorbs || len(status.Triggers)+len(status.Auras)+len(status.Modifies) > 0 || !w.fluent() {
		return ""
	}
	times := func(n int32) int32 {
		return int32(max(-battle.MaxNumber, min(int64(n)*int64(stacks), battle.MaxNumber)))
	}
	total := battle.Bonus{Attack: times(status.Attack), Health: times(status.Health), Keywords: status.Keywords}
	clause := w.say("AddKeyword", "to", w.object(to), "what", w.list("and", w.bonus(total)))
	return w.say("as-status", "effect", clause, "turns", w.turns(e, to), "status", w.status(e.Arg))
}

// turns says how long a status is given for. They are its holder's turns, so one is this turn only on their side.
func (w *writer) turns(e *battle.Effect, to mention) string {
	if e.Turns == 1 && w.ownTurn && to.side == battle.Ally && w.fluent() {
		return w.say("turns-this")
	}
	return w.count("turns", e.Turns)
}

func (w *writer) lasting(clause string, until battle.Until) string {
	if until == battle.Lasting {
		return clause
	}
	return w.say("until-"+battle.UntilNames[until-1], "effect", clause)
}

// repeated is effect, with how long it lasts and how often it happens.
func (w *writer) repeated(e *battle.Effect) string {
	if e.Repeat == nil {
		return w.lasting(w.effect(e), e.Until)
	}
	if hasLists(e) || e.Amount.Source != battle.Number {
		times := w.often(*e.Repeat)
		return w.say("repeat-list", "times", times, "effects", w.lasting(w.effect(e), e.Until))
	}
	before := w.previous
	clause := w.lasting(w.effect(e), e.Until)
	after := w.previous
	w.previous = before
	w.forgetPrevious()
	clause = w.say("repeat", "effect", clause, "times", w.often(*e.Repeat))
	w.previous = after
	return clause
}

func (w *writer) often(a battle.Amount) string {
	switch each := w.unit(&a); {
	case a.Source == battle.Number && a.Times == 2:
		return w.say("repeat-twice")
	case a.Source == battle.Number:
		return w.count("repeat-times", a.Times)
	case each != "" && a.Times == 1:
		return w.say("repeat-each", "noun", each)
	}
	return w.say("repeat-equal", "amount", w.amount(a))
}

func (w *writer) fading(f *battle.Fading) string {
	w.begin(moment{})
	when := w.provided(w.say("fades-"+battle.FadesAtNames[f.At-1]), f.If)
	if f.Stacks == battle.MaxNumber {
		return w.say("trigger", "when", when, "effects", w.say("fades-all"))
	}
	return w.say("trigger", "when", when, "effects", w.count("fades", f.Stacks))
}
