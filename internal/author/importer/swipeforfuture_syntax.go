package importer

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// The source looks for these anywhere in an entry, and passes over the rest.
var (
	effectPattern = source.Pattern(`(?i)([\pL\pM\d_]+)[\s\pZ]*(\+|-|==|=)[\s\pZ]*(-?\d+|true|false)`)
	testPattern   = source.Pattern(`(?i)([\pL\pM\d_]+)[\s\pZ]*=[\s\pZ]*(?:(\d+)[\s\pZ]*-[\s\pZ]*(\d+)|(true|false))`)
)

// effect is `name+N`, `name-N`, `name=value` or `name==value`, which also resets all else.
type effect struct {
	name, op string
	isFlag   bool
	amount   int // 1 or 0 for a flag
}

func (e effect) adds() bool { return e.op == "+" }

// test is `name=true`, `name=false` or `name=low-high`.
type test struct {
	name      string
	isFlag    bool
	set       bool
	low, high int
}

// matches returns the parts of each entry of a list, and tells ignored of what is left over.
func matches(list, separator string, pattern *regexp.Regexp, ignored func(string)) (found [][]string) {
	for entry := range strings.SplitSeq(list, separator) {
		entry = text.Trim(entry)
		parts := pattern.FindStringSubmatch(entry)
		if parts != nil {
			found = append(found, parts)
			entry = text.Trim(strings.Replace(entry, parts[0], "", 1))
		}
		if entry != "" {
			ignored(entry)
		}
	}
	return found
}

func parseAmount(digits string) int {
	n, _ := strconv.ParseInt(digits, 10, 64) // out of range, it is the nearest end
	return int(min(max(n, -world.MaxValue), world.MaxValue))
}

// parseEffects returns effects in the order that they apply: additions, settings, resets. Of two alike, the later counts.
func parseEffects(cell string, ignored func(string)) (effects []effect) {
	var written []string
	for _, parts := range matches(cell, ";", effectPattern(), ignored) {
		e := effect{name: parts[1], op: parts[2], amount: parseAmount(parts[3])}
		if amount, isFlag := map[string]int{"true": 1, "false": 0}[strings.ToLower(parts[3])]; isFlag {
			e.isFlag, e.amount = true, amount
		}
		if e.op == "-" {
			if e.op = "+"; !e.isFlag {
				e.amount = -e.amount
			}
		}
		alike := func(o effect) bool { return o.op == e.op && o.isFlag == e.isFlag && strings.EqualFold(o.name, e.name) }
		if at := slices.IndexFunc(effects, alike); at >= 0 {
			ignored(written[at])
			effects[at], written[at] = e, parts[0]
		} else {
			effects, written = append(effects, e), append(written, parts[0])
		}
	}
	slices.SortStableFunc(effects, func(a, b effect) int { return strings.Compare(a.op, b.op) })
	return effects
}

// parseQueries reads alternatives between semicolons, each of them tests between commas.
func parseQueries(cell string, ignored func(string)) (queries [][]test) {
	for alternative := range strings.SplitSeq(cell, ";") {
		var query []test
		for _, parts := range matches(alternative, ",", testPattern(), ignored) {
			query = combine(query, []test{{
				name: parts[1], isFlag: parts[4] != "", set: strings.EqualFold(parts[4], "true"), low: parseAmount(parts[2]), high: parseAmount(parts[3]),
			}})
		}
		if query != nil {
			queries = append(queries, query)
		}
	}
	return queries
}

// combine joins two queries. Where both test one name, only the second's test counts.
func combine(first, second []test) []test {
	overridden := func(t test) bool {
		return slices.ContainsFunc(second, func(o test) bool { return o.isFlag == t.isFlag && strings.EqualFold(o.name, t.name) })
	}
	return append(slices.DeleteFunc(slices.Clone(first), overridden), second...)
}
