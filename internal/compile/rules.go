package compile

import (
	"strings"

	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/rule"
	"github.com/cardloom/cardloom/internal/text"
	"github.com/cardloom/cardloom/internal/world"
)

// ruleText is a cell or an attribute that holds conditions or outcomes.
type ruleText interface {
	code() string
	placeWithin(start, end int) diag.Place
}

func (f field) placeWithin(start, end int) diag.Place { return f.PlaceWithin(f.Cell, start, end) }

// code returns a cell's rules, or nothing if the spreadsheet's error stands there.
func (f field) code() string {
	if f.IsErrorValue() {
		return ""
	}
	return f.Code()
}

func (c *compiler) condition(f ruleText, scope *rule.Scope) rule.Condition {
	parsed, faults := rule.ParseCondition(f.code())
	linked := c.linker.Condition(parsed, scope)
	c.reportRule(f, faults)
	return linked
}

func (c *compiler) outcome(f ruleText, scope *rule.Scope) rule.Outcome {
	parsed, faults := rule.ParseOutcome(f.code())
	linked := c.linker.Outcome(parsed, scope)
	c.reportRule(f, faults)
	return linked
}

// reportRule places a rule's faults, and those that the linker has just found, where the rule is written.
func (c *compiler) reportRule(f ruleText, faults []rule.Fault) {
	for _, fault := range append(faults, c.linker.Faults...) {
		at := c.place(func() diag.Place { return f.placeWithin(fault.Start, fault.End) })
		c.findings.Add(fault.Code, at, fault.Message, fault.Hint)
	}
	c.linker.Faults = c.linker.Faults[:0]
}

// scope returns the scope of a rule whose bearer is given, and which has no next row.
func (c *compiler) scope(bearer world.Who) *rule.Scope {
	return &rule.Scope{Bearer: bearer, Find: c.find}
}

func (c *compiler) find(verb rule.Verb, name rule.Word) (int32, *rule.Fault) {
	target, fault := c.content.Find(&c.linker, verb, name)
	if fault != nil && fault.Code == diag.UnknownCard && verb == rule.Chain && !strings.ContainsFunc(name.Text, text.IsBlank) {
		fault.Code = diag.UnwrittenCard
		return c.target(c.content.Deck.Unwritten, name.Text), fault
	}
	return target, fault
}
