package wording

import (
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// condition speaks of comparisons that must all hold.
func (w *writer) condition(all []battle.Comparison) string {
	var clauses []string
	for i := range all {
		clause := w.comparison(&all[i])
		if len(all) > 1 && len(all[i].Any) > 1 {
			clause = w.say("either", "if", clause)
		}
		clauses = append(clauses, clause)
	}
	return w.list("and", clauses)
}

func (w *writer) comparison(c *battle.Comparison) string {
	switch {
	case c.Matches != nil:
		return w.matching(c.Is, c.Matches)
	case c.All != nil:
		return w.condition(c.All)
	case c.Any != nil:
		var clauses []string
		for i := range c.Any {
			clause := w.comparison(&c.Any[i])
			if len(c.Any) > 1 && len(c.Any[i].All) > 1 {
				clause = w.say("both", "if", clause)
			}
			clauses = append(clauses, clause)
		}
		return w.list("or", clauses)
	}
	op, n, fixed := bound(c)
	if fixed && n >= 0 && isBare(&c.Left) {
		if clause := w.counting(&c.Left, op, n); clause != "" {
			return clause
		}
	}
	left := w.amount(c.Left)
	switch {
	case fixed && op == rule.AtLeast:
		return w.count("is-at-least", n, "left", left)
	case fixed && op == rule.AtMost:
		return w.count("is-at-most", n, "left", left)
	}
	return w.say("is-"+opKeys[c.Op], "left", left, "right", w.amount(c.Right))
}

// counting says how many there are of what an amount counts, or is empty if only arithmetic can.
func (w *writer) counting(a *battle.Amount, op rule.Op, n int32) string {
	some, none := op == rule.AtLeast && n == 1, op == rule.AtMost && n == 0
	switch a.Source {
	case battle.Counted:
		return w.howMany(w.among(a.Filter, battle.AnyKind), op, n)
	case battle.FromStacks:
		if (some || none) && a.Of != battle.Filtered && w.meant(a.Of) != nobody && w.fluent() {
			return w.holds(w.refer(a.Of), a.Status, some)
		}
	case battle.FromTally:
		return w.plays(&w.content.Tallies[a.Tally], op, n)
	case battle.Rolled:
		hits := map[rule.Op]int32{rule.Equals: 1, rule.AtLeast: a.High - n + 1, rule.AtMost: n - a.Low + 1}[op]
		if hits > 0 && a.Low <= n && n <= a.High {
			return w.count("by-chance", hits, "total", digits(a.High-a.Low+1))
		}
	}
	return ""
}

// plays says how many cards the reader has played, if that is what a tally counts.
func (w *writer) plays(t *battle.Tally, op rule.Op, n int32) string {
	g := w.tallied(t)
	if t.On != battle.Played || g.Kinds == 0 || g.Side != battle.Ally || w.voice != toOwner {
		return ""
	}
	switch g.Side, g.NotSelf = battle.AnySide, w.playing; {
	case op == rule.AtMost && n == 0:
		return w.during(t, w.say("you-have-played-none", "noun", w.noun(g, several, "or")))
	case op == rule.AtLeast && n == 1:
		return w.during(t, w.say("you-have-played", "cards", w.indefiniteOne(g)))
	case op == rule.AtLeast:
		cards := w.count("at-least", n, "noun", w.noun(g, n, "or"))
		return w.during(t, w.say("you-have-played", "cards", cards))
	}
	return ""
}

func (w *writer) howMany(g group, op rule.Op, n int32) string {
	some, none := op == rule.AtLeast && n == 1, op == rule.AtMost && n == 0
	who, single := g.word()
	switch {
	case g.Kinds == 0:
	case some && single && g.Side == battle.AnySide && g.Zone != battle.NoZone && g.Top == 0 &&
		g.Kinds&battle.Player == 0:
		key := "is-in"
		if g.Zone == battle.Board {
			key = "is-on"
		}
		return w.say(key, "who", w.third(w.refer(who)), "zone", w.zone(g.Zone, w.sideName(g.Side)))
	case none:
		return w.say("there-are-none", "noun", w.noun(g, several, "or"))
	case some && w.isOwned(g) && g.Side == battle.Ally && w.voice == toOwner:
		g.Side = battle.AnySide
		return w.say("you-have", "who", w.one(g).text)
	case some && g.Kinds != battle.Player:
		return w.say("there-is", "who", w.indefiniteOne(g))
	case op == rule.AtLeast:
		return w.count("there-are-at-least", n, "noun", w.noun(g, n, "or"))
	case op == rule.AtMost:
		return w.count("there-are-at-most", n, "noun", w.noun(g, n, "or"))
	case op == rule.Equals:
		return w.count("there-are-exactly", n, "noun", w.noun(g, n, "or"))
	}
	return ""
}

// holds says that something has a status, or lacks it.
func (w *writer) holds(who mention, status int32, has bool) string {
	key := "has-status"
	if w.isState(status) {
		key = "has-state"
	}
	if !has {
		key += "-not"
	}
	if w.addressed(who) {
		key += "-you"
	}
	return w.say(key, "who", who.text, "status", w.status(status))
}

// facts parts a filter into conditions that each ask one thing. It is nil if that leaves something out.
func facts(is battle.Who, f *battle.Filter) (all []battle.Comparison) {
	rest := group{Filter: *f}
	rest.Statuses, rest.Keywords, rest.Any, rest.Has, rest.Lacks = nil, 0, nil, 0, 0
	rest.Intent, rest.Made = 0, 0
	if f.Kinds != battle.AnyKind || f.Side != battle.AnySide || f.Zone != battle.NoZone ||
		!rest.isPlain(battle.Relations{}) {
		return nil
	}
	add := func(part battle.Filter) {
		part.Kinds, part.Zone = battle.AnyKind, battle.NoZone
		all = append(all, battle.Comparison{Is: is, Matches: &part})
	}
	for bit := range battle.FlagNames {
		if has, lacks := f.Has&(1<<bit), f.Lacks&(1<<bit); has|lacks != 0 {
			add(battle.Filter{Relations: battle.Relations{Has: has, Lacks: lacks}})
		}
	}
	for _, status := range f.Statuses {
		add(battle.Filter{Statuses: []int32{status}})
	}
	for _, moves := range []battle.Relations{{Intent: f.Intent}, {Made: f.Made}} {
		if moves != (battle.Relations{}) {
			add(battle.Filter{Relations: moves})
		}
	}
	if f.Keywords != 0 {
		add(battle.Filter{Keywords: f.Keywords})
	}
	var either []battle.Comparison
	for _, inner := range f.Any {
		inner.Zone = battle.NoZone
		if parts := facts(is, &inner); len(parts) > 1 {
			either = append(either, battle.Comparison{All: parts})
		} else {
			either = append(either, battle.Comparison{Is: is, Matches: &inner})
		}
	}
	if either != nil {
		all = append(all, battle.Comparison{Any: either})
	}
	return all
}

// matching says that something matches a filter: as plain facts, if it asks for no more than those.
func (w *writer) matching(is battle.Who, f *battle.Filter) string {
	parts := facts(is, f)
	// Of several cards, one and the same must have all the facts.
	if many := is == battle.Previous && w.previous.plural; len(f.Any) > 0 || len(parts) > 1 {
		if parts != nil && !many {
			return w.condition(parts)
		}
		parts = nil
	}
	who := w.refer(is)
	if who.plural {
		who = mention{text: w.say("one-of", "who", who.text)}
	}
	switch {
	case parts == nil:
		g, last := w.among(f, battle.AnyKind), w.last
		if g.Top = 0; g.Zone == battle.Board {
			g.place = "on"
		}
		defer func() { w.last = last }()
		return w.say("is-one-of", "who", w.third(who), "noun", w.one(g).text)
	case len(f.Statuses) > 0:
		return w.holds(who, f.Statuses[0], true)
	case f.Intent != 0:
		return w.say("intends", "whose", w.whose(who, w.say("next-move")), "move", w.moveName(f.Intent))
	case f.Made != 0:
		return w.say("has-made", "who", w.third(who), "move", w.moveName(f.Made))
	case f.Keywords != 0:
		return w.say("has-keyword", "who", w.third(who), "what", w.list("and", w.keywords(f.Keywords)))
	case f.Has|f.Lacks == battle.IsActive && who.kinds == battle.Player && who.side != battle.AnySide:
		if f.Has == 0 {
			who.side = battle.Ally + battle.Enemy - who.side
		}
		return w.say("turn-of-" + w.sideName(who.side))
	}
	return w.say("is-"+flagKeys(f.Has, f.Lacks)[0], "who", w.third(who))
}
