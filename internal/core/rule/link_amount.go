package rule

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

// value is a linked amount and its kind, as in a Formula.
type value struct {
	Amount
	world.Form
	faulty bool // a fault has been reported, so its kind is not known
}

// storedAs returns the value of an amount that gives what a slot of some form stores.
func storedAs(stored Amount, form world.Form) value {
	return value{Amount: stored.times(1, int64(form.Unit())), Form: form}
}

// inUnitsOf returns a number as a slot of some form would store it, before it is cut.
func (v value) inUnitsOf(form world.Form) Amount { return v.times(int64(form.Unit()), 1) }

// value links an amount of any kind.
func (l *Linker) value(p ParsedAmount, scope *Scope) value {
	if p.IsNumber() {
		return value{Amount: Rolled(p.Low, Spread(p.Low, p.High))}
	}
	var v value
	before := len(l.Faults)
	switch {
	case p.tree != nil:
		v = l.tree(p, scope)
	case p.Ref.Kind == CharacterRef:
		v = l.character(p.Ref.Name, scope)
	default:
		v = l.read(p.Ref, scope)
	}
	if v.faulty = len(l.Faults) > before; p.Negate {
		v = l.asNumber(v, p)
		v.Amount = v.Negated()
	}
	return v
}

// number links an amount that must be a number.
func (l *Linker) number(p ParsedAmount, scope *Scope) value { return l.asNumber(l.value(p, scope), p) }

func (l *Linker) asNumber(v value, p ParsedAmount) value {
	if v.Type == world.Number {
		return v
	}
	if !v.faulty {
		l.notANumber(p.Ref, v.Form, p.Span)
	}
	return value{faulty: true}
}

func (l *Linker) tree(p ParsedAmount, scope *Scope) value {
	t := p.tree
	switch {
	case p.Ref.Name.Text != "":
		return value{Amount: l.tally(t, p.Ref.Name, scope)}
	case t.kind == constant:
		number, _ := constantOf(t.number.Fraction())
		return value{Amount: number}
	case t.kind == truth:
		return value{Amount: l.Condition(t.condition, scope).truth()}
	case t.kind == counted:
		return value{Amount: l.count(t, scope)}
	}
	var v value
	parts, places := make([]Amount, len(t.parts)), 0
	for i, written := range t.parts {
		if written.tree != nil && written.tree.tooLong {
			l.fail(written.Span, diag.BadValue, tooManyDigits, "")
		}
		part := l.number(written, scope)
		literal, _ := written.literal()
		parts[i], v.Decimals, places = part.Amount, max(v.Decimals, part.Decimals), max(places, literal.Places())
	}
	switch t.kind {
	case rolled: // in steps of the finest decimal that its ends have
		v.Decimals = max(v.Decimals, uint8(min(places, world.MaxDecimals)))
		unit := int64(v.Unit())
		return storedAs(combine(rolled, parts[0].times(unit, 1), parts[1].times(unit, 1)), v.Form)
	case rounded, floored, ceiled, chance:
		v.Decimals = 0
	}
	v.Amount = combine(t.kind, parts...)
	return v
}

func (l *Linker) count(t *parsedTree, scope *Scope) Amount {
	// A role of the same name is hidden, since the last of a name is the one that counts.
	inner := *scope
	inner.Roles = append(slices.Clip(scope.Roles), CountedWord)
	n := &node{kind: counted, actor: FirstRole + Actor(len(scope.Roles)), label: t.source}
	n.condition, n.columns = l.Condition(t.condition, &inner), []column{l.column(world.FieldPresent)}
	for o := range n.condition.Operands {
		field := world.Field(o.Slot)
		if o.Actor == n.actor && !slices.ContainsFunc(n.columns, func(c column) bool { return c.field == field }) {
			n.columns = append(n.columns, l.column(field))
		}
	}
	return Amount{node: n}
}

func (l *Linker) column(field world.Field) column {
	return column{field, slices.Clip(l.Schema.Columns[field])}
}

// test links a term.
func (l *Linker) test(t *ParsedTerm, scope *Scope) Test {
	if t.Left.Ref.Kind == ValueRef {
		return l.test(&ParsedTerm{Span: t.Span, Left: t.Right, Op: t.Op, Right: t.Left}, scope)
	}
	left := l.value(t.Left, scope)
	if t.alone || t.Right.End == 0 { // of a trait in a bearer's cell, nothing is written either
		return isAbove0(left.inUnitsOf(left.Form), t.Op)
	}
	if left.Type != world.Number && (t.Op == Equals || t.Op == Differs) {
		return compared(left.Amount, t.Op, l.alike(left, t.Left.Ref, t.Right, scope, false))
	}
	left = l.asNumber(left, t.Left)
	if left.faulty && t.Right.isName() {
		return Test{} // the word may be a named value, which must not become a variable
	}
	right, form := l.number(t.Right, scope), left.Form
	if _, isConstant := left.Constant(); isConstant {
		form = right.Form
	}
	return compared(left.inUnitsOf(form), t.Op, right.inUnitsOf(form))
}

// isAbove0 returns the test of an amount that stands alone, or with AtMost after a !.
// Brackets around one test fall away.
func isAbove0(a Amount, op Op) Test {
	if n := a.node; n != nil && n.kind == truth && len(n.condition) == 1 && len(n.condition[0]) == 1 {
		if only := n.condition[0][0].Test; op == Above {
			return only
		} else if turned, can := only.Opposite(); can {
			return turned
		}
	}
	return newTest(a, op, Number(0))
}

// compared is newTest, and also makes plain 5<gold, and gold>5.5 or any other bound that no slot could store.
func compared(left Amount, op Op, right Amount) Test {
	_, leftIsConstant := left.Constant()
	bound, rightIsConstant := right.Constant()
	if leftIsConstant && !rightIsConstant && op != Multiple {
		return compared(right, mirrored[op], left)
	}
	if _, _, isOperand := left.Operand(); isOperand && rightIsConstant {
		switch {
		case bound.IsWhole(), op == Above, op == AtMost:
			right = Number(storable(bound.Floor()))
		case op == Below, op == AtLeast:
			right = Number(storable(bound.Ceil()))
		}
	}
	return newTest(left, op, right)
}

// alike links what a named value or a character is compared with, or set to.
func (l *Linker) alike(holder value, name Ref, p ParsedAmount, scope *Scope, stores bool) Amount {
	if p.Ref.Kind == ValueRef {
		stored, known := l.Schema.FindValue(holder.Form, p.Ref.Name.Text)
		if !known {
			l.fail(p.Span, diag.BadValue, diag.Quote(p.Ref.Name.Text)+" is not a value of "+name.Name.Text,
				l.suggestValue(p.Ref.Name.Text, holder.Form))
		}
		return Number(stored)
	}
	switch v := l.value(p, scope); {
	case v.faulty || holder.faulty:
	case v.Form == holder.Form:
		return v.Amount
	case v.Type == holder.Type:
		return l.translate(v, holder.Form, p, stores)
	case v.Type == world.Number:
		l.notANumber(name, holder.Form, p.Span)
	default:
		l.fail(p.Span, diag.BadValue, name.String()+" holds "+kindNames[holder.Type]+", but "+p.Ref.String()+" is "+
			kindNames[v.Type], l.usage(name, holder.Form))
	}
	return Amount{}
}

// translate matches the named values of two lists by name.
func (l *Linker) translate(v value, into world.Form, p ParsedAmount, stores bool) Amount {
	from, to := &l.Schema.ValueLists[v.List], &l.Schema.ValueLists[into.List]
	n, shared := &node{kind: translated, parts: []Amount{v.Amount}}, false
	for _, name := range from.Names {
		at, known := to.ByName[name]
		switch {
		case known:
			shared = shared || name != ""
		case !stores:
			at = -1
		case name != "": // an empty cell becomes the first value
			l.fail(p.Span, diag.BadValue, p.Ref.String()+" may be "+diag.Quote(name)+", which is not a value of "+to.Of,
				"list it there too")
			return Amount{}
		}
		n.numbers = append(n.numbers, int64(at))
	}
	if !shared {
		l.fail(p.Span, diag.BadValue, from.Of+" and "+to.Of+" have no value in common", "")
	}
	return Amount{node: n}
}

var kindNames = [...]string{world.Number: "a number", world.NamedValue: "a named value", world.Person: "a character"}

func (l *Linker) notANumber(ref Ref, form world.Form, at Span) {
	verb := " holds "
	if ref.Kind == CharacterRef {
		verb = " is "
	}
	l.fail(at, diag.BadValue, ref.String()+verb+kindNames[form.Type]+", not a number", l.usage(ref, form))
}

// usage shows what can be written of something that is no number.
func (l *Linker) usage(ref Ref, form world.Form) string {
	name, example := ref.String(), "bearer"
	if names := l.Schema.ValueNames(form); len(names) > 0 {
		example = names[len(names)-1]
	}
	usage := "write it like " + name + "=" + example + " or " + name + "!=" + example
	if form.Type == world.Person {
		return usage + ", or name a stat: " + name + ".vote"
	}
	return usage
}

func (l *Linker) suggestValue(name string, form world.Form) string {
	const mostListed = 12
	names := l.Schema.ValueNames(form)
	if hint := l.Suggest(name, slices.Values(names)); hint != "" {
		return hint
	} else if len(names) > mostListed {
		names = append(names[:mostListed], "…")
	}
	return "its values are " + strings.Join(names, ", ")
}

// String spells the name as a rule does.
func (r Ref) String() string {
	if r.Owner.Text == "" {
		return r.Name.Text
	}
	return r.Owner.Text + "." + r.Name.Text
}

// amountFor returns a number for a step that adds it to a slot of some form, or stores it there.
func (v value) amountFor(form world.Form, verb Verb) Amount {
	a := v.inUnitsOf(form)
	if n, is := a.Constant(); is && (verb == Set || n.IsWhole()) {
		return Number(storable(n.Cut()))
	}
	return a
}
