package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
)

var opKeys = [...]string{
	rule.Above: "above", rule.Below: "below", rule.Equals: "equal", rule.Differs: "not",
	rule.AtLeast: "no-less", rule.AtMost: "no-more", rule.Multiple: "modulo",
}

// amount speaks of a number.
func (w *writer) amount(a battle.Amount) string {
	if a.Source == battle.Number {
		return digits(a.Times)
	}
	if plus := a.Plus; plus != nil {
		a.Plus = nil
		return w.say("sum", "a", w.amount(a), "b", w.amount(*plus))
	}
	if by := a.Divide; by > 1 {
		a.Divide = 0
		return w.count("divided", by, "amount", w.amount(a))
	}
	read := w.reading(&a)
	switch {
	case read == "":
		return digits(0)
	case a.Times == 1:
		return read
	case a.Times == 2:
		return w.say("twice", "amount", read)
	}
	return w.count("times", a.Times, "amount", read)
}

// reading speaks of what an amount reads. It is empty if that is missing here.
func (w *writer) reading(a *battle.Amount) string {
	switch {
	case a.Source == battle.Counted:
		if g := w.among(a.Filter, battle.AnyKind); g.Kinds != 0 {
			return w.say("number-of", "noun", w.noun(g, several, "and"))
		}
	case a.Source == battle.FromEvent:
		if w.measure != "" {
			return w.say("event-" + w.measure)
		}
	case a.Source == battle.FromSpent:
		return w.say("event-spent")
	case a.Source == battle.FromDealt:
		return w.say("event-dealt")
	case a.Source == battle.FromTally:
		return w.tally(&w.content.Tallies[a.Tally])
	case a.Source == battle.Rolled:
		return w.say("roll", "a", digits(a.Low), "b", digits(a.High))
	case a.Of == battle.Filtered && a.Source == battle.FromStacks:
		return w.say("stacks-on", "status", w.status(a.Status), "who", w.every(w.among(a.Filter, battle.AnyKind), false).text)
	case a.Of == battle.Filtered:
		return w.whose(w.every(w.among(a.Filter, battle.AnyKind), false), a.Stat)
	case w.meant(a.Of) == nobody:
	case a.Source == battle.FromStacks:
		return w.say("stacks-on", "status", w.status(a.Status), "who", w.refer(a.Of).text)
	default:
		return w.whose(w.refer(a.Of), a.Stat)
	}
	return ""
}

func (w *writer) tally(t *battle.Tally) string {
	apart, key := writer{content: w.content, catalog: w.catalog, holder: battle.Player}, "tally-battle"
	of := t.Of
	if of.Who != battle.Filtered { // the player and their cards
		side := map[battle.Who]battle.Allegiance{battle.Owner: battle.Ally, battle.Opponent: battle.Enemy}[of.Who]
		of = battle.Selector{Who: battle.Filtered, Filter: &battle.Filter{Side: side, Kinds: battle.AnyKind}}
	}
	if t.PerTurn {
		key = "tally-turn"
	}
	return w.say(key, "when", apart.when("on-"+battle.EventNames[t.On], eventMoment(t.On), of))
}

func (w *writer) status(id int32) string { return w.catalog.Lookup(w.content.Statuses[id].Name) }

// condition speaks of comparisons that must all hold.
func (w *writer) condition(all []battle.Comparison) string {
	var clauses []string
	for i := range all {
		clauses = append(clauses, w.comparison(&all[i]))
	}
	return w.list("and", clauses)
}

func (w *writer) comparison(c *battle.Comparison) string {
	switch {
	case c.Matches != nil:
		return w.say("is-one-of", "who", w.refer(c.Is).text, "noun", w.one(w.narrowed(c.Matches, battle.AnyKind)).text)
	case c.All != nil:
		return w.condition(c.All)
	case c.Any != nil:
		var clauses []string
		for i := range c.Any {
			clauses = append(clauses, w.comparison(&c.Any[i]))
		}
		return w.list("or", clauses)
	}
	n, fixed := c.Right.Times, c.Right.Source == battle.Number
	if fixed && n >= 0 && c.Left.Source == battle.Counted && c.Left.Times == 1 && c.Left.Plus == nil && c.Left.Divide == 0 {
		if clause := w.howMany(w.among(c.Left.Filter, battle.AnyKind), c.Op, n); clause != "" {
			return clause
		}
	}
	left := w.amount(c.Left)
	switch {
	case fixed && c.Op == rule.Above:
		return w.count("is-at-least", n+1, "left", left)
	case fixed && c.Op == rule.Below:
		return w.count("is-at-most", n-1, "left", left)
	}
	return w.say("is-"+opKeys[c.Op], "left", left, "right", w.amount(c.Right))
}

// howMany says how many of a group there are, or is empty if only arithmetic can.
func (w *writer) howMany(g group, op rule.Op, n int32) string {
	switch {
	case g.Kinds == 0:
	case op == rule.Equals && n == 0, op == rule.Below && n == 1:
		return w.say("there-are-none", "noun", w.noun(g, several, "or"))
	case (op == rule.Above || op == rule.Differs) && n == 0 && g.Kinds != battle.Player:
		return w.say("there-is", "who", w.one(g).text)
	case op == rule.Above:
		return w.count("there-are-at-least", n+1, "noun", w.noun(g, n+1, "or"))
	case op == rule.Below && n > 1:
		return w.count("there-are-at-most", n-1, "noun", w.noun(g, n-1, "or"))
	case op == rule.Equals:
		return w.count("there-are-exactly", n, "noun", w.noun(g, n, "or"))
	}
	return ""
}
