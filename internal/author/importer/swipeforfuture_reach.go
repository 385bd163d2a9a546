package importer

import (
	"maps"
	"slices"
	"strings"
)

// This file reasons about flags alone. A test of a number is taken to be possible, and never certain.

// noteUnreached lists the cards that wait for a flag to be as no card that can show ever makes it.
func (f *swipeForFuture) noteUnreached() {
	made := map[term]bool{}
	impossible := func(t term) bool { return t.op == "" && f.started[t.name] == t.unset && !made[t] }
	waiting := slices.Clone(f.rows)
	for before := -1; before != len(waiting); {
		before = len(waiting)
		waiting = slices.DeleteFunc(waiting, func(c *futureCard) bool {
			if !c.holdsWithout(impossible) {
				return false
			}
			c.addFlagChanges(made)
			return true
		})
	}
	for _, c := range waiting {
		f.notes.add(Kept, "Cards that never show: nothing leads to them, given the starting flags under [variables] in cardloom.toml.", c.name)
	}
}

// holdsWithout reports whether some group of a card's conditions has no term that fails.
func (c *futureCard) holdsWithout(fails func(term) bool) bool {
	return slices.ContainsFunc(c.when, func(group []term) bool { return !slices.ContainsFunc(group, fails) })
}

// addFlagChanges adds the terms that a card's answers make true.
func (c *futureCard) addFlagChanges(made map[term]bool) {
	for _, flags := range c.flags {
		for name, set := range flags {
			made[flagIs(name, set)] = true
		}
	}
}

// guardAgainstRunningOut adds an epitaph unless there is sure to be a card. A tiny weight is not
// enough for it: having no speaker, it would also come when only the last speaker has a card left.
func (f *swipeForFuture) guardAgainstRunningOut() {
	if f.neverRunsOut() {
		return
	}
	var groups [][]term
	for _, c := range f.rows {
		if c.bearer != "" || c.weight == unweighted {
			groups = append(groups, c.when...)
		}
	}
	f.endReignWhenOutOfCards(negation(groups))
}

// mostTrials bounds the search, in cards tried. Past it the deck is assumed to run out of cards.
const mostTrials = 200_000

// neverRunsOut walks the states of the flags, up to those in which some card stays drawable for good.
func (f *swipeForFuture) neverRunsOut() bool {
	made := map[term]bool{}
	for _, c := range f.rows {
		c.addFlagChanges(made)
	}
	queue, seen := []map[string]bool{f.started}, map[string]bool{}
	for trials := 0; len(queue) > 0; trials += len(f.rows) {
		state := queue[0]
		queue = queue[1:]
		fails := func(t term) bool { return t.op == "" && state[t.name] == t.unset }
		mayFail := func(t term) bool { return t.op != "" || fails(t) }
		mayEverFail := func(t term) bool { return mayFail(t) || made[flagIs(t.name, t.unset)] }
		if slices.ContainsFunc(f.rows, func(c *futureCard) bool { return c.holdsWithout(mayEverFail) }) {
			continue
		}
		if trials > mostTrials || !slices.ContainsFunc(f.rows, func(c *futureCard) bool { return c.holdsWithout(mayFail) }) {
			return false
		}
		for _, c := range f.rows {
			if !c.holdsWithout(fails) {
				continue
			}
			for _, changes := range c.flags {
				next := maps.Clone(state)
				maps.Copy(next, changes)
				maps.DeleteFunc(next, func(_ string, set bool) bool { return !set })
				if key := strings.Join(slices.Sorted(maps.Keys(next)), " "); !seen[key] {
					seen[key], queue = true, append(queue, next)
				}
			}
		}
	}
	return true
}
