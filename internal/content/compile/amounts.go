package compile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// amount links an amount that must be a number and cannot roll. With a fault, which it reports, it is nil.
func (c *compiler) amount(at input.Node, scope *rule.Scope) *rule.Formula {
	parsed, faults := c.linker.Parser(scope).Amount(at.Code())
	return c.linkAmount(at, parsed, faults, scope)
}

func (c *compiler) linkAmount(
	at input.Node, p rule.ParsedFormula, faults []rule.Fault, scope *rule.Scope,
) *rule.Formula {
	linked := c.linker.Number(p, scope)
	c.keepUnread(at, faults, false)
	if len(c.reportRule(at, faults)) > 0 {
		c.MarkUnsure(at.Code())
		return nil
	}
	c.project.Amounts = append(c.project.Amounts,
		Written[*rule.Formula]{Rule: &linked, Owner: c.owner, Roles: scope.Roles, text: at})
	return &linked
}

var (
	twoNumbers = regexp.MustCompile(`^([+-]?\d+) ?[-–] ?(\d+)$`)
	aFraction  = regexp.MustCompile(`^[1-9]\d*/[1-9]\d*$`)
)

// cellAmount links a cell that is no plain number. It reports whether the cell is meant as an amount; if not, the
// caller reads it as a number, and says what is wrong with it. expected says what the column takes.
func (c *compiler) cellAmount(
	f input.Field, scope *rule.Scope, rolls bool, expected string,
) (_ *rule.Formula, hidden, is bool) {
	if isNumber(f.Text) || f.Date || f.IsErrorValue() {
		return nil, false, false
	}
	at, parser := input.NodeOf(f), c.linker.Parser(scope)
	parse := parser.Amount
	if rolls {
		parse = parser.PillarCell
	}
	parsed, faults := parse(at.Code())
	refs := parsed.Refs()
	switch {
	case len(faults) > 0 && (f.LooksLikeDate() || !strings.ContainsAny(at.Code(), "+-*/(×÷^?<>=")):
		return nil, false, false
	case len(refs) == 0 && f.LooksLikeDate() && !aFraction.MatchString(f.Text):
		return nil, false, false
	}
	if ends := twoNumbers.FindStringSubmatch(f.Text); ends != nil && rolls {
		f.Report(diag.Ambiguous, diag.Quote(f.Text)+" subtracts one number from the other",
			"for a range write "+ends[1]+"?"+ends[2])
	}
	linked := c.linkAmount(at, parsed, faults, scope)
	isLone := len(refs) == 1 && (f.LooksLikeDate() || refs[0].Name.Span == parsed.Span)
	if linked != nil && (isLone || len(refs) == 2 && f.Name() == "n/a") {
		if slot, isVariable := c.schema.FindVariable(refs[0].String()); isVariable {
			c.doubts = append(c.doubts, doubt{f, linked, slot, expected})
		}
	}
	return linked, parsed.Hidden, true
}

// isNumber reports whether a text is empty, or is written as one number, even if that could be read in two ways.
func isNumber(written string) bool {
	if written = text.Trim(written); written == "" {
		return true
	}
	_, err := source.ParseDecimal(written, false)
	return !errors.Is(err, source.ErrNotNumber)
}

// doubt is a cell such as "lots", "n/a" or "5-Jan", which is an amount only if the game has that variable.
type doubt struct {
	cell     input.Field
	amount   *rule.Formula
	variable world.Slot
	expected string
}

// settleDoubts refuses those whose variable nothing else in the game mentions. It runs once every rule is linked.
func (c *compiler) settleDoubts() {
	if len(c.doubts) == 0 {
		return
	}
	mentioned, doubtful := make([]bool, len(c.schema.Slots)), map[*rule.Formula]bool{}
	mention := func(o rule.Operand) bool {
		mentioned[o.Locate(c.schema, nil)] = true
		return true
	}
	for _, d := range c.doubts {
		doubtful[d.amount] = true
	}
	for slot := range c.project.StartingValues() {
		mentioned[slot] = true
	}
	for _, effect := range c.content.Deck.Effects {
		mentioned[effect.Variable] = true
	}
	for _, written := range c.project.Conditions {
		written.Rule.Operands(mention)
	}
	for _, written := range c.project.Outcomes {
		written.Rule.Operands(mention)
		written.Rule.Steps(func(step *rule.Step) bool { return mention(step.Target) })
	}
	for _, written := range c.project.Amounts {
		if !doubtful[written.Rule] {
			written.Rule.Operands(mention)
		}
	}
	unknown := slices.DeleteFunc(c.doubts, func(d doubt) bool {
		def := &c.schema.Slots[d.variable]
		isBuiltIn := d.variable < world.FirstPillar || def.Kind == world.Pillar || d.variable == c.content.BattleWon
		return mentioned[d.variable] || isBuiltIn || c.unsure[def.Name]
	})
	for _, d := range unknown {
		c.refuseDoubt(d, mentioned)
		c.MarkUnsure(d.cell.Text)
	}
}

func (c *compiler) refuseDoubt(d doubt, mentioned []bool) {
	if d.cell.LooksLikeDate() {
		d.cell.Number(d.cell.Text, d.expected)
		return
	}
	name := c.schema.Slots[d.variable].Name
	hint := c.linker.Suggest(name, func(yield func(string) bool) {
		for slot, is := range mentioned {
			def := &c.schema.Slots[slot]
			if (is && def.Kind == world.Variable || def.Kind == world.Pillar) && !yield(def.Name) {
				return
			}
		}
	})
	if hint == "" {
		hint = "write " + d.expected
	}
	d.cell.Report(diag.BadValue, d.cell.Heading+" cannot be "+diag.Quote(d.cell.Text)+
		": no other rule has a variable of that name", hint)
}
