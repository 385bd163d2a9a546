package assist

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (s speaker) outcome(parsed rule.ParsedOutcome) string {
	groups := lists.Map(parsed, func(steps []rule.ParsedStep) string {
		return strings.Join(lists.Map(steps, s.step), ", and ")
	})
	if len(groups) > 1 {
		return "one of these happens, at random: " + strings.Join(groups, "; or ")
	}
	return strings.Join(groups, "")
}

func (s speaker) step(step rule.ParsedStep) string {
	switch verb := step.Verb; {
	case verb == rule.Branch:
		return s.branch(step.Branch)
	case verb == rule.Add:
		return s.ref(step.Target) + " " + s.moves(step.Amount)
	case verb == rule.Set, verb == rule.Clear:
		if verb == rule.Clear && s.formOf(step.Target.Name.Text, step.Target.Owner.Text != "").Type != world.Number {
			return s.ref(step.Target) + " is cleared"
		}
		return s.ref(step.Target) + " becomes " + s.amount(step.Amount)
	case verb == rule.Arrive, verb == rule.Leave, verb == rule.Kill:
		return fillIn(verb.Means(), s.person(step.Name.Text))
	case verb.Picks():
		return s.pick(step)
	}
	said, delay := fillIn(step.Verb.Means(), quote(step.Name.Text)), int(step.Amount.Low)
	if step.Name.Text == "" {
		said = fillIn(step.Verb.Means(), "in the next row")
	}
	if step.For.Text != "" {
		said += " with " + s.person(step.For.Text) + " as its hero"
	}
	switch {
	case step.Verb == rule.Chain && delay == 0:
		return said + " next"
	case step.Verb == rule.Chain:
		return said + " after " + diag.Counted(delay, "other card")
	case delay > 0:
		return said + " after " + diag.Counted(delay, "turn")
	}
	return said
}

func (s speaker) branch(b *rule.ParsedBranch) string {
	if len(b.If) == 0 {
		return "(" + s.outcome(b.Then) + ")"
	}
	said := "if " + s.condition(b.If) + ", then " + s.outcome(b.Then)
	if len(b.Else) > 0 {
		said += "; otherwise " + s.outcome(b.Else)
	}
	return said
}

func (s speaker) pick(step rule.ParsedStep) string {
	shelves := lists.Map(step.Shelves, func(shelf rule.ParsedShelf) string {
		tags := listed(lists.Map(shelf.Tags, func(all []rule.Word) string {
			return strings.Join(lists.Map(all, func(tag rule.Word) string { return tag.Text }), " and ")
		}), "or")
		things := "cards"
		if shelf.Count > 0 {
			things = diag.Counted(int(shelf.Count), "thing")
		}
		switch {
		case step.Verb == rule.Relic:
			return tags
		case tags == rule.AnyWord:
			return things
		}
		return things + " tagged " + tags
	})
	if step.Verb == rule.Shop {
		return fillIn(step.Verb.Means(), shelves...) + ", for " + s.ref(step.Target)
	}
	return fillIn(step.Verb.Means(), shelves...)
}
