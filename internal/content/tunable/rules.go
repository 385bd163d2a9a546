package tunable

import (
	"errors"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// A number in a rule is named by what it does there.
const (
	factorName    = "factor"    // it multiplies or divides
	amountName    = "amount"    // it is set, or stands in brackets or a function
	thresholdName = "threshold" // an if compares with it
	chanceName    = "chance"
)

var aChance = numberKind{most: 100, decimals: anyDecimals}

// literal is a number in a rule, without its sign.
type literal struct {
	rule.Span
	before, after string // the rest of the amount or the term, without spaces
}

var word = source.Pattern(`[\pL\pM\pN_.]+`)

// literalsIn lists the numbers in a stretch of code. The digits of a name, such as guard-2, are none.
func literalsIn(code string, in rule.Span, names []rule.Ref) (all []literal) {
	bare := func(s string) string { return strings.Join(strings.Fields(strings.ToLower(s)), "") }
	for _, found := range word().FindAllStringIndex(code[in.Start:in.End], -1) {
		at := rule.Span{Start: in.Start + found[0], End: in.Start + found[1]}
		overlaps := func(w rule.Word) bool { return w.Start < at.End && at.Start < w.End }
		isName := slices.ContainsFunc(names, func(r rule.Ref) bool { return overlaps(r.Owner) || overlaps(r.Name) })
		if !isName && strings.Trim(code[at.Start:at.End], "0123456789.") == "" {
			all = append(all, literal{at, bare(code[in.Start:at.Start]), bare(code[at.End:in.End])})
		}
	}
	return all
}

func (l literal) isFactor() bool {
	before := strings.TrimRight(l.before, "+-")
	return strings.HasSuffix(before, "*") || strings.HasSuffix(before, "/") ||
		strings.HasPrefix(l.after, "*") || strings.HasPrefix(l.after, "/")
}

func (l literal) isBracketed() bool {
	return strings.Count(l.before, "(") > strings.Count(l.before, ")")
}

func (l literal) isRolled() bool {
	return strings.HasSuffix(strings.TrimRight(l.before, "+-"), "?") || strings.HasPrefix(l.after, "?")
}

// addLiteral takes a number of a rule. The sign before it is an operator, which stays.
func (f *finder) addLiteral(in source.Span, l literal, n number) {
	n.inRule, n.least, n.most = true, 0, anyWhole.most
	switch {
	case strings.HasSuffix(l.before, chanceName+"(") && strings.HasPrefix(l.after, ")"):
		n.names, n.numberKind = []string{chanceName}, aChance
	case l.isRolled():
		n.decimals = 0
	}
	if n.negated = strings.HasSuffix(strings.Map(text.PlainSign, l.before), "-"); n.negated {
		n.least, n.most = anyWhole.least, 0
	}
	f.addParts(in.WithinCode(l.Start, l.End), n)
}

// suffixed names a number by its part in the amounts of some names, the most exact first.
func suffixed(names []string, part string) []string {
	return lists.Map(names, func(name string) string { return name + "_" + part })
}

// addTerms takes the numbers of an amount. One that is simply added has the amount's own names, unless it is set.
func (f *finder) addTerms(in source.Span, literals []literal, n number, isSet bool) {
	for _, l := range literals {
		term := n
		switch {
		case l.isFactor():
			term.names, term.numberKind = append(suffixed(n.names, factorName), factorName), aWeight
		case isSet || l.isBracketed():
			term.names = suffixed(n.names, amountName)
		}
		f.addLiteral(in, l, term)
	}
}

// addAmount is add where an amount may stand for the number.
func (f *finder) addAmount(at input.Node, kind numberKind, names ...string) {
	for _, span := range at.Spans() {
		n, code := number{names: names, numberKind: kind}, source.Code(span.Text())
		if parsed, faults := f.parser.PillarCell(code); faults != nil || isPlain(code) {
			f.addParts(span, n)
		} else {
			// A ? at either end only hides the change.
			start, end := len(code)-len(strings.TrimLeft(code, "?")), len(strings.TrimRight(code, "?"))
			f.addTerms(span, literalsIn(code, rule.Span{Start: start, End: end}, parsed.Refs()), n, false)
		}
	}
}

// isPlain reports whether a cell is a number, or a roll of two.
func isPlain(code string) bool {
	return lists.Every(strings.Split(code, "?"), func(part string) bool {
		_, err := source.ParseDecimal(text.Trim(part), false)
		return text.Trim(part) == "" || !errors.Is(err, source.ErrNotNumber)
	})
}

// inOutcomes finds the numbers of each change to a variable, and of each if.
func (f *finder) inOutcomes(at input.Node) {
	for _, span := range at.Spans() {
		code := source.Code(span.Text())
		parsed, _ := f.parser.Outcome(code)
		for step := range parsed.Steps {
			switch step.Verb {
			case rule.Add, rule.Set:
				f.inChange(span, code, step)
			case rule.Branch:
				f.inTest(span, code, step.Branch.If)
			}
		}
	}
}

func (f *finder) inChange(in source.Span, code string, step rule.ParsedStep) {
	name, n := step.Target.Name.Text, number{numberKind: anyWhole}
	n.names = []string{name}
	if slot, is := f.schema.FindVariable(name); is && step.Target.Owner.Text == "" {
		if n.decimals = int(f.schema.Slots[slot].Decimals); f.schema.Slots[slot].Kind == world.Pillar {
			n.names = append(n.names, allPillars)
		}
	}
	if amount := step.Amount; step.Verb == rule.Add && amount.IsNumber() && amount.End > 0 {
		// The step's sign covers both ends of a roll, as in gold-5?10.
		if n.inRule, n.negated = true, amount.Negate; n.negated {
			n.most = 0
		} else if amount.Low >= 0 {
			n.least = 0
		}
		f.addParts(in.WithinCode(amount.Start, amount.End), n)
		return
	}
	literals := literalsIn(code, rule.Span{Start: step.Target.Name.End, End: step.End}, step.Refs())
	f.addTerms(in, literals, n, step.Verb == rule.Set)
}

func (f *finder) inTest(in source.Span, code string, test rule.ParsedCondition) {
	for _, term := range slices.Concat(test...) {
		refs := rule.ParsedCondition{{term}}.Refs()
		for _, l := range literalsIn(code, term.Span, refs) {
			n := number{names: []string{thresholdName}, numberKind: anyWhole}
			if l.isFactor() {
				n = number{names: []string{factorName}, numberKind: aWeight}
			} else if len(refs) > 0 {
				slot, _ := f.schema.FindVariable(refs[0].Name.Text)
				n.decimals = int(f.schema.Slots[slot].Decimals)
			}
			f.addLiteral(in, l, n)
		}
	}
}
