package importer

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// condition holds when all the terms of any of its groups do. With no groups it always holds.
type condition [][]term

// term compares a variable with a value, or with no op tests a flag.
type term struct {
	name, op, value string
	unset           bool // the flag must not be set
}

func flagIs(name string, set bool) term { return term{name: name, unset: !set} }

func compare(name, op string, n int) term { return term{name: name, op: op, value: strconv.Itoa(n)} }

// between leaves out a bound that the variable, which stays from floor to ceiling, cannot pass.
func between(name string, low, high, floor, ceiling int) (terms []term) {
	if low == high {
		return []term{compare(name, "=", low)}
	}
	if low > floor {
		terms = append(terms, compare(name, ">=", low))
	}
	if high < ceiling {
		terms = append(terms, compare(name, "<=", high))
	}
	return terms
}

// String also gives the outcome that makes a flag or an equality hold.
func (t term) String() string {
	if t.unset {
		return "!" + t.name
	}
	return t.name + t.op + t.value
}

var oppositeOps = map[string]string{"=": "!=", ">=": "<", "<=": ">"}

// opposite reports false for a term that the language cannot turn around.
func (t term) opposite() (term, bool) {
	if t.op == "" {
		return flagIs(t.name, t.unset), true
	}
	t.op = oppositeOps[t.op]
	return t, t.op != ""
}

func (c condition) String() string {
	if slices.ContainsFunc(c, func(group []term) bool { return len(group) == 0 }) {
		return "" // it always holds
	}
	allOf := func(group []term) string { return strings.Join(lists.Map(group, term.String), " and ") }
	return strings.Join(lists.Map(c, allOf), " or ")
}

// The size past which a condition is of no use to a reader.
const mostGroups, mostTerms = 8, 200

// negation holds whenever none of the groups does. A group whose negation would
// make it too long is passed over, so it may also hold when that group does.
func negation(groups [][]term) condition {
	groups = slices.Clone(groups)
	slices.SortStableFunc(groups, func(a, b []term) int { return len(a) - len(b) })
	result := condition{nil}
	for _, group := range groups {
		if next, ok := result.without(group); ok && len(next) > 0 && len(next) <= mostGroups && len(next[0]) <= mostTerms {
			result = next
		}
	}
	return result
}

// without narrows c to where a group does not hold.
func (c condition) without(group []term) (narrowed condition, ok bool) {
	for _, kept := range c {
		var branches condition
		for _, t := range group {
			opposite, ok := t.opposite()
			if !ok {
				return nil, false
			}
			if slices.Contains(kept, opposite) {
				branches = condition{kept}
				break
			}
			if !slices.Contains(kept, t) {
				branches = append(branches, append(slices.Clone(kept), opposite))
			}
		}
		narrowed = append(narrowed, branches...)
	}
	return narrowed, true
}
