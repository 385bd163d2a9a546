package compile

import (
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) condition(f input.Node, scope *rule.Scope) rule.Condition {
	return c.keep(c.linkCondition(f, scope), f, false, scope.Roles...)
}

// conditionOf and outcomeOf link an attribute, which most elements do not have.
func (c *compiler) conditionOf(e *source.Element, attribute string, scope *rule.Scope) rule.Condition {
	if a := e.Attribute(attribute); a.Given {
		return c.condition(input.NodeOf(a), scope)
	}
	return nil
}

func (c *compiler) outcomeOf(e *source.Element, scope *rule.Scope) rule.Outcome {
	if a := e.Attribute("do"); a.Given {
		return c.outcome(input.NodeOf(a), scope)
	}
	return nil
}

func (c *compiler) linkCondition(f input.Node, scope *rule.Scope) rule.Condition {
	code := f.Code()
	if code == "" {
		return nil
	}
	parsed, faults := c.parsing.Condition(c.linker.Parser(scope), code)
	c.keepUnread(f, faults, true)
	linked := c.linker.Condition(parsed, scope)
	faults = c.reportRule(f, faults)
	for g, group := range parsed {
		for t, term := range group {
			if c.spoilt(code, term.Span, faults) {
				linked[g][t].Test = FaultyTest
			}
		}
	}
	return linked
}

// keep notes where a condition was written.
func (c *compiler) keep(condition rule.Condition, f input.Node, hasTraits bool, roles ...string) rule.Condition {
	if len(condition) > 0 {
		c.project.Conditions = append(c.project.Conditions,
			Written[rule.Condition]{Rule: condition, Owner: c.owner, Roles: roles, text: f, hasTraits: hasTraits})
	}
	return condition
}

func (c *compiler) outcome(f input.Node, scope *rule.Scope) rule.Outcome {
	code := f.Code()
	if code == "" {
		return nil
	}
	parsed, faults := c.parsing.Outcome(c.linker.Parser(scope), code)
	linked := c.linker.Outcome(parsed, scope)
	whole := len(faults) == 0
	c.keepUnread(f, faults, false)
	faults = c.reportRule(f, faults)
	for g, group := range parsed {
		for s, step := range group {
			if c.spoilt(code, step.Span, faults) {
				linked[g][s] = rule.Step{Verb: rule.Cue, Intent: &rule.Intent{Verb: rule.Cue, Who: world.Nobody}}
			}
		}
	}
	if len(linked) > 0 {
		c.project.Outcomes = append(c.project.Outcomes,
			Written[rule.Outcome]{Rule: linked, Owner: c.owner, Roles: scope.Roles, Partial: !whole, text: f})
	}
	return linked
}

// keepUnread notes the parts of a rule that the parser gave up on.
func (c *compiler) keepUnread(f input.Node, faults []rule.Fault, inCondition bool) {
	for _, fault := range faults {
		if fault.Code == diag.Syntax && !c.findings.Full() {
			c.project.Unread = append(c.project.Unread, Unread{f, fault.Span, inCondition})
		}
	}
}

// spoilt reports whether a term has a fault that keeps the game from starting.
func (c *compiler) spoilt(code string, term rule.Span, faults []rule.Fault) bool {
	if c.findings.Full() && c.findings.Blocked() {
		return false // the checker will not look, and a cell may hold thousands of faults
	}
	for _, fault := range faults {
		if fault.Start <= term.End && term.Start <= fault.End && fault.Code.Blocks() {
			c.MarkUnsure(code[term.Start:term.End])
			return true
		}
	}
	return false
}

// reportRule places the parser's faults, and those that the linker has just found, in their rule. It returns them all.
func (c *compiler) reportRule(f input.Node, faults []rule.Fault) []rule.Fault {
	if len(faults) > 0 {
		c.MarkUnsure(f.Code()) // the parser left a term out
	}
	faults = append(faults, c.linker.Faults...)
	for _, fault := range faults {
		if fault.Code == diag.Ignored && c.manifest.unread || c.findings.OnlyCounts(fault.Code) {
			continue
		}
		at := f.Within(fault.Span).Place()
		c.findings.Add(fault.Code, at, fault.Message, fault.Hint)
		c.ruleFaults[[2]int{at.Line, at.Column}] = true
	}
	c.linker.Faults = c.linker.Faults[:0]
	return faults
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
