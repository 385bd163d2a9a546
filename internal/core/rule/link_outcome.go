package rule

import (
	"fmt"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Outcome links a parsed outcome.
func (l *Linker) Outcome(parsed ParsedOutcome, scope *Scope) Outcome {
	if len(parsed) == 0 {
		return nil
	}
	linked := make(Outcome, len(parsed))
	for i, group := range parsed {
		linked[i] = make(Sequence, len(group))
		for j := range group {
			linked[i][j] = l.step(&group[j], scope)
		}
	}
	return linked
}

func (l *Linker) step(p *ParsedStep, scope *Scope) Step {
	switch {
	case p.Verb <= Clear:
		return l.change(p, scope)
	case p.Verb != Branch:
		return l.intent(p, scope)
	}
	condition := l.Condition(p.Branch.If, scope)
	step := If(condition, l.Outcome(p.Branch.Then, scope), l.Outcome(p.Branch.Else, scope))
	step.counts = condition.Reads(l.isPresence)
	return step
}

func (l *Linker) isPresence(o Operand) bool {
	if o.Actor != Fixed {
		return world.Field(o.Slot) == world.FieldPresent
	}
	return l.Schema.Slots[o.Slot].Kind == world.Presence
}

func (l *Linker) change(p *ParsedStep, scope *Scope) Step {
	before := len(l.Faults)
	target := l.written(p.Target, p.Verb, scope)
	step, faulty := Step{Verb: p.Verb, Target: target.Operand}, len(l.Faults) > before
	switch amount := p.Amount; {
	case p.Verb == Clear, faulty && amount.Ref.Kind != VariableRef, faulty && amount.Start == p.Start:
	case target.Type == world.Number:
		if target.negated { // more of no_B is less of B's vote
			amount = amount.negated()
		}
		step.Amount = l.number(amount, scope).amountFor(target.Form, p.Verb)
		if !faulty && !l.Shared {
			l.warnOfLostDecimals(p, target)
		}
	case p.Verb == Set && amount.End > 0 && amount.Start != p.Start:
		step.Amount = l.alike(value{Form: target.Form, faulty: faulty}, p.Target, amount, scope, true)
	default:
		l.notANumber(p.Target, target.Form, p.Span)
	}
	counts := step.Amount.Reads(l.isPresence)
	step = l.throughHolder(step, target.holder)
	step.counts = counts
	return step
}

// warnOfLostDecimals finds gold+0.5, which adds nothing to a whole number however often it runs.
func (l *Linker) warnOfLostDecimals(p *ParsedStep, target place) {
	number, isLiteral := p.Amount.literal()
	places := number.Trimmed().Places()
	if !isLiteral || places <= int(target.Decimals) {
		return
	}
	name, holds := p.Target.String(), " holds whole numbers"
	if target.Decimals > 0 {
		holds = " moves in steps of " + target.Digits(1)
	}
	hint := "use larger units, such as 35 for 0.35"
	if p.Target.Owner.Text == "" && target.Actor == Fixed && target.Slot >= world.FirstPillar &&
		l.Schema.Slots[target.Slot].Kind == world.Variable && places <= world.MaxDecimals {
		hint = fmt.Sprintf("under [variables], write %s = { decimals = %d }", name, places)
	}
	l.fail(p.Span, diag.Ignored, name+holds+", so what this comes to is cut toward 0", hint)
}

func (l *Linker) intent(p *ParsedStep, scope *Scope) Step {
	intent, about := &Intent{Verb: p.Verb, Name: p.Name.Text, Delay: p.Amount.Low}, person{who: world.Nobody}
	switch p.Verb {
	case Arrive, Leave, Kill:
		if _, known := l.findPerson(p.Name.Text, scope); !known && p.Verb == Arrive && l.growCast(p.Name) {
			l.Schema.AddCharacter(world.NewCharacter(p.Name.Text), false)
		}
		about = l.person(p.Name, scope)
	case End, Cue:
	case Reward, Shop, Remove, Upgrade, Relic:
		intent.Stock = l.stock(p, scope)
	case Event, Action, Battle:
		about, _ = l.findPerson(bearerWord, scope)
		if intent.Named = p.For.Text != ""; intent.Named {
			about = l.person(p.For, scope)
		}
		fallthrough
	default:
		name := p.Name
		if name.Text == "" {
			name.Span = p.Span
		}
		var fault *Fault
		if intent.Target, fault = scope.Find(p.Verb, name); fault != nil {
			l.Faults = append(l.Faults, *fault)
		}
	}
	intent.Who = about.who
	return l.throughHolder(Step{Verb: p.Verb, Actor: about.actor, Intent: intent}, about.holder)
}

// throughHolder makes a step be about whomever a variable holds, unless that is world.Nothing.
// The step's target then has a field for its slot.
func (l *Linker) throughHolder(step Step, holder world.Slot) Step {
	if holder == world.Nothing {
		return step
	}
	each := make(Sequence, len(l.Schema.Cast))
	for who := range world.Who(len(each)) {
		if each[who] = step; step.Intent == nil {
			each[who].Target = Operand{Slot: l.Schema.SlotOf(who, world.Field(step.Target.Slot))}
			continue
		}
		each[who].Intent = new(*step.Intent)
		each[who].Intent.Who = who
	}
	branch := If(Condition{{IsPositive(l.Schema, holder)}}, Outcome{each}, nil)
	branch.fork.holder, branch.fork.step = holder, step
	return branch
}
