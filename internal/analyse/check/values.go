package check

import (
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// findUnsetValues finds the tests that wait for a named value or a character that no outcome gives the variable.
func (p *pass) findUnsetValues() {
	for _, v := range p.names.all {
		for _, r := range v.reads {
			test := r.term
			if r.isBearer {
				test = new(rule.IsPositive(p.content.Schema, p.cardOf(r.owner).Holder))
			} else if test == nil {
				continue
			}
			switch value, isUnset := p.unsetValue(&test.Test); {
			case !isUnset:
			case value == "":
				p.report(p.readingNode(r), "nothing sets "+v.words()+", so it is always nobody",
					"set it in an outcome, as in "+v.name+"=bearer, or give it a start", v.name)
			default:
				p.report(p.readingNode(r), "nothing sets "+v.words()+" to "+diag.Quote(value)+", so this never holds",
					"write "+v.name+"="+value+" in an outcome, or ask for another value", v.name, value)
			}
		}
	}
}

// unsetValue returns the value that a test asks of a variable, if the variable neither starts with it nor is set to it.
// The value is "" for a test of whether it holds anyone.
func (p *pass) unsetValue(t *rule.Test) (value string, isUnset bool) {
	limit, isLimit := t.Limit()
	def, v := limit.Subject.Def(p.content.Schema), p.names.of(limit.Subject)
	if !isLimit || v == nil || v.isStat || def.Type == world.Number || limit.HoldsAt(def.Start) || p.Unsure(v.name) {
		return "", false
	}
	for _, given := range p.valuesGiven(v) {
		if t.May(true, func(rule.Operand) rule.Range { return given }) {
			return "", false
		}
	}
	if limit.Op == rule.Equals && limit.Number != 0 {
		return p.content.Schema.Spell(def.Form, limit.Number), true
	}
	return "", def.Type == world.Person && def.Start == 0
}

// valuesGiven returns what the outcomes may set a variable to, each range once.
func (p *pass) valuesGiven(v *variable) []rule.Range {
	if v.given == nil {
		known := map[rule.Range]bool{}
		for _, d := range v.changes {
			given := d.Amount.Bounds(func(rule.Operand) rule.Range { return rule.Range{High: world.MaxValue} })
			if !known[given] {
				known[given], v.given = true, append(v.given, given)
			}
		}
	}
	return v.given
}
