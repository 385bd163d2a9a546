package wording

import (
	"slices"
	"strings"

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
		if less := *plus; goesDown(&less) {
			less.Times = -less.Times
			return w.say("difference", "a", w.amount(a), "b", w.amount(less))
		}
		return w.say("sum", "a", w.amount(a), "b", w.amount(*plus))
	}
	if by := a.Divide; by > 1 {
		if a.Divide = 0; by == 2 {
			return w.say("half", "amount", w.amount(a))
		}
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
	case a.Source == battle.FromLost:
		return w.say("event-lost")
	case a.Source == battle.FromTally:
		if events := w.tally(&w.content.Tallies[a.Tally], several); events != "" {
			return w.say("number-of", "noun", events)
		}
	case a.Source == battle.Rolled:
		return w.say("roll", "a", digits(a.Low), "b", digits(a.High))
	case a.Of == battle.Filtered:
		return w.readingOf(a, w.every(w.among(a.Filter, battle.AnyKind), false))
	case w.meant(a.Of) != nobody:
		return w.readingOf(a, w.refer(a.Of))
	}
	return ""
}

func (w *writer) readingOf(a *battle.Amount, of mention) string {
	switch {
	case a.Source == battle.FromStacks && w.addressed(of) && !w.isState(a.Status) && w.fluent():
		return w.say("stacks-on-you", "status", w.status(a.Status))
	case a.Source == battle.FromStacks:
		return w.say("stacks-on", "status", w.status(a.Status), "who", of.text)
	case of.plural:
		return w.say("total", "stat", w.stat(a.Stat), "who", of.text)
	}
	return w.whose(of, w.stat(a.Stat))
}

// tallied is those whose events a tally counts.
func (w *writer) tallied(t *battle.Tally) group {
	kinds := w.subjectKinds(eventMoment(t.On))
	if t.Of.Who == battle.Filtered {
		return w.narrowed(t.Of.Filter, kinds)
	}
	side := map[battle.Who]battle.Allegiance{battle.Owner: battle.Ally, battle.Opponent: battle.Enemy}[t.Of.Who]
	return group{Filter: battle.Filter{Side: side, Kinds: kinds}}
}

// tally speaks of n of the events that one counts, with no article.
func (w *writer) tally(t *battle.Tally, n int32) string {
	g, key := w.tallied(t), "tally-"+battle.EventNames[t.On]
	if g.Kinds == 0 {
		return ""
	}
	you, _, known := w.knownPlayer(g)
	if known && g.Kinds == battle.Player && w.addressed(you) && has(key+"-yourself") {
		return w.during(t, w.inflect(key+"-yourself", n))
	}
	if has(key+"-you") && g.Side == battle.Ally && w.voice == toOwner {
		key, g.Side, g.NotSelf = key+"-you", battle.AnySide, w.playing && t.On == battle.Played
	}
	return w.during(t, w.inflect(key, n, "noun", w.noun(g, n, "or")))
}

func (w *writer) during(t *battle.Tally, what string) string {
	if t.PerTurn {
		return w.say("this-turn", "what", what)
	}
	return w.say("this-battle", "what", what)
}

func (w *writer) status(id int32) string {
	w.note(StatusTerm, id)
	return w.catalog.Lookup(w.content.Statuses[id].Name)
}

// isState reports whether a status's name is an English adjective, such as Frozen, by how it ends.
// It asks of the name as it was written, so that every language needs the same pieces.
func (w *writer) isState(id int32) bool {
	const adjectives = "ed en ing ous ish ful less able ible weak asleep blind wet ready"
	const nouns = "eed omen burden token blessing warning lightning sting wing ring"
	name := strings.ToLower(w.content.Statuses[id].Name.Source)
	ends := func(end string) bool { return strings.HasSuffix(name, end) }
	return slices.ContainsFunc(strings.Fields(adjectives), ends) && !slices.ContainsFunc(strings.Fields(nouns), ends)
}

func isRoll(a *battle.Amount) bool { return a.Source == battle.Rolled && a.Low >= 0 && isBare(a) }

// isBare reports whether an amount is just what it reads.
func isBare(a *battle.Amount) bool { return a.Times == 1 && a.Plus == nil && a.Divide <= 1 }

// goesDown reports whether an amount is better said as a loss of its opposite.
func goesDown(a *battle.Amount) bool { return a.Times < 0 && a.Plus == nil }

// unit speaks of one of the things that an amount counts, if it is a multiple of their number.
func (w *writer) unit(a *battle.Amount) string {
	switch {
	case a.Plus != nil || a.Divide > 1 || a.Times <= 0:
	case a.Source == battle.FromTally:
		return w.tally(&w.content.Tallies[a.Tally], 1)
	case a.Source == battle.FromStacks && a.Of == battle.Self && w.holder == 0:
		return w.say("stack-of", "status", w.status(a.Status))
	case a.Source == battle.Counted:
		if g := w.among(a.Filter, battle.AnyKind); g.Kinds != 0 {
			return w.noun(g, 1, "or")
		}
	}
	return ""
}

// scaled says something with a number in it: as it is, once for each thing that is counted, or as X.
// say is given the number, and a count for its plural.
func (w *writer) scaled(a battle.Amount, say func(n string, count int32) string) string {
	if a.Source == battle.Number {
		return say(digits(a.Times), a.Times)
	}
	if isRoll(&a) {
		return say(w.say("range", "a", digits(a.Low), "b", digits(a.High)), several)
	}
	if trial := *w; trial.unit(&a) != "" && w.fluent() {
		return w.say("for-each", "effect", say(digits(a.Times), a.Times), "noun", w.unit(&a))
	}
	return w.say("where-x", "effect", say(w.say("x"), several), "amount", w.amount(a))
}

// shifted is scaled for a change that may go either way.
func (w *writer) shifted(a battle.Amount, say func(n string, down bool) string) string {
	down := goesDown(&a)
	if down {
		a.Times = -a.Times
	}
	return w.scaled(a, func(n string, _ int32) string { return say(n, down) })
}
