package assist

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// speaker puts parsed rules into plain words.
type speaker struct {
	*Helper
	roles []string
}

func (h *Helper) meaning(f Field, written string) string {
	s, parser := speaker{h, f.Roles}, h.parser(f)
	if len(written) > maxText || isBlank(written) || slices.Contains(f.Words, text.Fold(written)) {
		return ""
	}
	switch f.Kind {
	case Condition:
		if parsed, faults := parser.Condition(written); len(faults) == 0 {
			return "Holds when " + s.condition(parsed) + "."
		}
	case Outcome:
		if parsed, faults := parser.Outcome(written); len(faults) == 0 {
			return "When this runs, " + s.outcome(parsed) + "."
		}
	case Amount:
		if parsed, faults := parser.Amount(written); len(faults) == 0 && !parsed.IsNumber() {
			return "Comes to " + s.amount(parsed.ParsedAmount) + "."
		}
	case Change:
		if parsed, faults := parser.PillarCell(written); len(faults) == 0 && parsed.Hidden {
			return "The pillar " + s.moves(parsed.ParsedAmount) + ", which the preview hides."
		} else if len(faults) == 0 {
			return "The pillar " + s.moves(parsed.ParsedAmount) + "."
		}
	case Text:
		return s.markup(written)
	}
	return ""
}

// fillIn puts the parts in the places of a wording's % signs. The last takes all that are left.
func fillIn(wording string, parts ...string) string {
	before, after, has := strings.Cut(wording, "%")
	switch {
	case !has:
		return wording
	case !strings.Contains(after, "%") || len(parts) < 2:
		return before + listed(parts, "and") + after
	}
	return before + parts[0] + fillIn(after, parts[1:]...)
}

func listed(items []string, joiner string) string {
	if last := len(items) - 1; last > 0 {
		return strings.Join(items[:last], ", ") + " " + joiner + " " + items[last]
	}
	return strings.Join(items, "")
}

var comparisons = [...]string{
	rule.Above: "is above", rule.Below: "is below", rule.Equals: "is", rule.Differs: "is not",
	rule.AtLeast: "is at least", rule.AtMost: "is at most", rule.Multiple: "is a multiple of",
}

// marks says when a name with each prefix is above 0, and unmarked when it is not.
var (
	marks = map[string]string{
		"has_": "% is present", "seen_": "% has been seen", "done_": "the objective % is achieved",
		"yes_": "the vote of % is above 0", "no_": "the vote of % is below 0",
	}
	unmarked = map[string]string{
		"has_": "% is absent", "seen_": "% has not been seen", "done_": "the objective % is not achieved",
		"yes_": "the vote of % is not above 0", "no_": "the vote of % is not below 0",
	}
)

func (s speaker) condition(parsed rule.ParsedCondition) string {
	groups := lists.Map(parsed, func(terms []rule.ParsedTerm) string {
		return strings.Join(lists.Map(terms, s.term), " and ")
	})
	if slices.ContainsFunc(parsed, func(terms []rule.ParsedTerm) bool { return len(terms) > 1 }) {
		return strings.Join(groups, ", or else ")
	}
	return strings.Join(groups, " or ")
}

func (s speaker) term(t rule.ParsedTerm) string {
	if !t.IsAlone() {
		return s.amount(t.Left) + " " + comparisons[t.Op] + " " + s.amount(t.Right)
	}
	holds := t.Op == rule.Above
	if prefix, subject, isMark := s.mark(t.Left.Ref); isMark && t.Left.Tree().Operation == rule.Leaf {
		if holds {
			return fillIn(marks[prefix], subject)
		}
		return fillIn(unmarked[prefix], subject)
	}
	switch {
	case isTest(t.Left) && holds:
		return s.test(t.Left)
	case isTest(t.Left):
		return "it is not so that " + s.test(t.Left)
	case s.formOf(t.Left.Ref.Name.Text, t.Left.Ref.Owner.Text != "").Type == world.Person:
		return s.amount(t.Left) + map[bool]string{true: " is someone", false: " is nobody"}[holds]
	case holds:
		return s.amount(t.Left) + " is above 0"
	}
	return s.amount(t.Left) + " is 0 or less"
}

// mark splits a name such as has_miller, unless it is a plain variable.
func (s speaker) mark(ref rule.Ref) (prefix, subject string, is bool) {
	subject = ref.Name.After().Text
	prefix = strings.TrimSuffix(ref.Name.Text, subject)
	if ref.Owner.Text != "" || ref.Kind != rule.VariableRef || marks[prefix] == "" || subject == "" {
		return "", "", false
	}
	if s.isPerson(subject) && prefix != "done_" {
		return prefix, s.person(subject), true
	}
	return prefix, subject, prefix != "yes_" && prefix != "no_"
}

func (s speaker) isPerson(name string) bool {
	_, isHolder := s.schema.PersonVariable(name)
	return isHolder || rule.IsBearerWord(name) || name == rule.CountedWord || slices.Contains(s.roles, name) ||
		s.schema.Find(name) != world.Nobody
}

// isTest reports whether an amount is 1 or 0.
func isTest(a rule.ParsedAmount) bool {
	f, _ := rule.FunctionNamed(a.Tree().Function)
	return f.IsTest || a.Tree().Operation == rule.Truth
}

// test says when such an amount is 1.
func (s speaker) test(a rule.ParsedAmount) string {
	if tree := a.Tree(); tree.Operation == rule.Truth {
		return s.bracketed(tree.Condition)
	}
	return s.call(a)
}

func (s speaker) call(a rule.ParsedAmount) string {
	tree := a.Tree()
	f, _ := rule.FunctionNamed(tree.Function)
	switch {
	case f.Counts:
		return fillIn(f.Means, s.bracketed(tree.Condition))
	case f.Names != rule.VariableRef:
		return fillIn(f.Means, quote(a.Ref.Name.Text))
	}
	return fillIn(f.Means, lists.Map(tree.Parts, s.part)...)
}

func (s speaker) bracketed(c rule.ParsedCondition) string {
	if len(c) == 1 && len(c[0]) == 1 {
		return s.condition(c)
	}
	return "(" + s.condition(c) + ")"
}

// part is amount for what stands inside another, where brackets must show how far it reaches.
func (s speaker) part(a rule.ParsedAmount) string {
	if isTest(a) || a.Tree().Operation == rule.Leaf {
		return s.amount(a)
	}
	return "(" + s.amount(a) + ")"
}

func (s speaker) amount(a rule.ParsedAmount) string {
	if a.Negate && !a.IsNumber() {
		a.Negate = false
		return "minus " + s.part(a)
	}
	tree := a.Tree()
	if isTest(a) {
		return "(1 if " + s.test(a) + ", else 0)"
	}
	switch tree.Operation {
	case rule.Call:
		return s.call(a)
	case rule.Rolling:
		return "a roll from " + s.part(tree.Parts[0]) + " to " + s.part(tree.Parts[1])
	case rule.Sum, rule.Product:
		return s.arithmetic(tree)
	}
	switch {
	case tree.Number != "":
		return tree.Number
	case !a.IsNumber():
		return s.ref(a.Ref)
	case a.Low != a.High:
		return "a roll from " + strconv.Itoa(int(a.Low)) + " to " + strconv.Itoa(int(a.High))
	}
	return strconv.Itoa(int(a.Low))
}

func (s speaker) arithmetic(tree rule.Tree) string {
	var words strings.Builder
	for i, part := range tree.Parts {
		positive, isNegative := withoutMinus(part)
		switch {
		case i == 0:
		case part.Tree().Operation == rule.Inverse:
			words.WriteString(" divided by ")
			part = part.Tree().Parts[0]
		case tree.Operation == rule.Product:
			words.WriteString(" times ")
		case isNegative:
			words.WriteString(" minus ")
			part = positive
		default:
			words.WriteString(" plus ")
		}
		words.WriteString(s.part(part))
	}
	return words.String()
}

// withoutMinus returns an amount that is written with a minus, without it.
func withoutMinus(a rule.ParsedAmount) (_ rule.ParsedAmount, had bool) {
	if a.IsNumber() && a.Low < 0 && a.High <= 0 || !a.IsNumber() && a.Negate {
		a.Low, a.High, a.Negate = -a.High, -a.Low, false
		return a, true
	}
	return a, false
}

func (s speaker) ref(ref rule.Ref) string {
	switch prefix, subject, isMark := s.mark(ref); {
	case ref.Kind == rule.CharacterRef:
		return s.person(ref.Name.Text)
	case ref.Owner.Text == rule.CountedWord && ref.Counted:
		return "their " + ref.Name.Text
	case ref.Owner.Text == world.HealthOwner && !s.isPerson(ref.Owner.Text):
		return "the player’s " + ref.Name.Text
	case ref.Owner.Text != "":
		return s.person(ref.Owner.Text) + "’s " + ref.Name.Text
	case prefix == "yes_" && isMark:
		return "the vote of " + subject
	case prefix == "no_" && isMark:
		return "the vote against, of " + subject
	case isMark:
		return "(1 if " + fillIn(marks[prefix], subject) + ", else 0)"
	}
	return ref.Name.Text
}

func (s speaker) moves(by rule.ParsedAmount) string {
	if positive, isNegative := withoutMinus(by); isNegative {
		return "falls by " + s.amount(positive)
	} else if by.IsNumber() && by.Low >= 0 {
		return "rises by " + s.amount(by)
	}
	return "changes by " + s.amount(by)
}
