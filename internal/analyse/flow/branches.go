package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Fork is what a Branch node has of its own. Its writes and calls stay with the node whose outcome it is in.
type Fork struct {
	First *rule.Step // of its steps
	// Implied says that no if is written: it is a step about whomever a variable holds, for one character.
	Implied bool

	holder  ID
	earlier []rule.Operand // what the holder may have changed on the way here; with more than mostWrites, anything
	writes  []int          // in the holder's, those that are in no branch below this
	calls   []int
}

// outcomeWalk is the place of a step in the outcome of a node.
type outcomeWalk struct {
	*Graph
	holder, in   ID // in is the innermost Branch, or else the holder
	group, index int32
	maybe        bool
	forks        bool // the group has a Branch, so earlier is needed
	earlier      []rule.Operand
}

func (g *Graph) setOutcome(id ID, outcome rule.Outcome) {
	g.Nodes[id].Outcome = outcome
	implied := len(g.Nodes[id].Writes)
	for group, steps := range outcome {
		w := outcomeWalk{Graph: g, holder: id, in: id, group: int32(group)}
		if w.forks = slices.ContainsFunc(steps, func(s rule.Step) bool { return s.Verb == rule.Branch }); w.forks {
			w.earlier = lists.Map(g.Nodes[id].Writes[:implied], func(w Write) rule.Operand { return w.Target })
		}
		for i := range steps {
			w.index = int32(i)
			w.step(&steps[i])
		}
	}
}

func (w *outcomeWalk) step(step *rule.Step) {
	if step.Verb != rule.Branch {
		w.leaf(step)
		return
	}
	from := len(w.Nodes[w.holder].Writes)
	if condition, then, otherwise, isIf := step.Branches(); isIf {
		w.branch(condition, 0, then, false)
		w.branch(condition, 1, otherwise, false)
	} else {
		w.forEachHeld(step)
	}
	for _, write := range w.Nodes[w.holder].Writes[from:] {
		w.changed(write.Target)
	}
}

// branch walks one side of an if. Brackets have no condition, and get no node.
func (w outcomeWalk) branch(condition rule.Condition, side int, outcome rule.Outcome, implied bool) {
	for first := range outcome.Steps {
		if len(condition) > 0 {
			w.in = w.addBranch(condition, side, &Fork{First: first, Implied: implied})
		}
		break
	}
	w.maybe, w.earlier = true, slices.Clip(w.earlier)
	for _, steps := range outcome {
		alternative := w
		for i := range steps {
			alternative.step(&steps[i])
		}
	}
}

// forEachHeld walks a step such as lover.wealth+1, which changes a character only if the variable can hold them.
func (w outcomeWalk) forEachHeld(step *rule.Step) {
	variable, each := step.Held()
	isChange := func(step *rule.Step) bool { return step.AsChange(w.Content.Schema).Intent == nil }
	for who := range each {
		var holds rule.Condition
		theirs := rule.Outcome{each[who : who+1]}
		if theirs.Any(isChange) {
			holds = rule.Condition{{w.holds(variable, world.Who(who))}}
		}
		w.branch(holds, 0, theirs, true)
	}
}

// holds returns the term that a variable holds a character.
func (g *Graph) holds(variable world.Slot, who world.Who) rule.Term {
	test, schema := rule.Compare(rule.Operand{Slot: variable}, rule.Equals, world.StoredWho(who)), g.Content.Schema
	return rule.Term{Test: test, Source: schema.Slots[variable].Name + "=" + schema.ID(who)}
}

func (w *outcomeWalk) addBranch(condition rule.Condition, side int, fork *Fork) ID {
	id := ID(len(w.Nodes))
	fork.holder, fork.earlier = w.holder, slices.Clip(w.earlier)
	w.Nodes = append(w.Nodes, Node{Kind: Branch, Index: int32(side), Parent: w.in, Condition: condition, Fork: fork})
	w.Nodes[w.in].Branches = append(w.Nodes[w.in].Branches, id)
	return id
}

func (w *outcomeWalk) leaf(step *rule.Step) {
	writes, calls := len(w.Nodes[w.holder].Writes), len(w.Nodes[w.holder].Calls)
	write := Write{By: w.holder, If: w.in, Group: w.group, Maybe: w.maybe}
	switch change := step.AsChange(w.Content.Schema); change.Verb {
	case rule.Set, rule.Add, rule.Clear:
		write.Target, write.Amount, write.Verb = change.Target, change.Amount, change.Verb
		w.changed(write.Target)
	case rule.Gain, rule.Lose:
		write.Target.Slot = w.Content.Schema.Tallies.Slots[world.Tally{Counts: world.Copies, Of: step.Intent.Name}]
		write.Amount, write.Verb = rule.Number(2*rule.OneIf(step.Verb == rule.Gain)-1), rule.Add
	case rule.Character:
		write.Target.Slot = w.Content.Schema.Tallies.Slots[world.Tally{Counts: world.FightsAs, Of: step.Intent.Name}]
		write.Amount = rule.Number(1)
	case rule.Destroy:
		for _, row := range w.Content.Deck.Targets[step.Intent.Target].Rows {
			w.destroyable[row] = true
		}
	case rule.Shop:
		write = w.pay(step.Intent.Stock.Purse)
		fallthrough
	default:
		w.addCall(Call{w.holder, None, w.in, w.group, w.index, w.maybe, step, step.Intent})
	}
	w.write(write)
	if fork, holder := w.Nodes[w.in].Fork, &w.Nodes[w.holder]; fork != nil && len(holder.Writes) > writes {
		fork.writes = append(fork.writes, writes)
	}
	if fork, holder := w.Nodes[w.in].Fork, &w.Nodes[w.holder]; fork != nil && len(holder.Calls) > calls {
		fork.calls = append(fork.calls, calls)
	}
}

func (w *outcomeWalk) changed(target rule.Operand) {
	if w.forks && len(w.earlier) <= mostWrites {
		w.earlier = append(w.earlier, target)
	}
}

// Claim returns what a node's own condition must do for it to happen: that of an else must fail.
func (n *Node) Claim() Claim { return Claim{n.Condition, n.Kind == Branch && n.Index == 1} }

// IsImplied reports whether a node is a Branch that no author has written.
func (g *Graph) IsImplied(id ID) bool { return g.Nodes[id].Kind == Branch && g.Nodes[id].Fork.Implied }

// Holder returns the node whose outcome a Branch is in, and any other node itself.
func (g *Graph) Holder(id ID) ID {
	if fork := g.Nodes[id].Fork; fork != nil {
		return fork.holder
	}
	return id
}

// branchNeeds returns what must be true together for a branch to run: its own claim, and all that
// is sure on the way to it, unless what it reads may have changed since.
func (a *Analysis) branchNeeds(id ID) []Claim {
	n := &a.Nodes[id]
	claims := []Claim{n.Claim()}
	if n.Condition.Reads(func(o rule.Operand) bool { return a.mayAlter(n.Fork.earlier, o) }) {
		return claims
	}
	for _, at := range a.around(id) {
		if at != n.Fork.holder && a.Nodes[at].Kind != Branch && a.mayAlterAny(at, n.Condition) {
			break
		}
		claims = append(claims, a.premises(at)...)
	}
	return claims
}

// around returns the nearest few nodes that a Branch is within, the innermost first.
func (g *Graph) around(id ID) (outer []ID) {
	const mostAround = 16
	for at := g.Nodes[id].Parent; g.Nodes[id].Kind == Branch && at != None && len(outer) < mostAround; {
		outer, at = append(outer, at), g.Nodes[at].Parent
	}
	return outer
}

// mayAlterAny reports whether a node's own writes may change anything that a condition reads.
func (a *Analysis) mayAlterAny(id ID, c rule.Condition) bool {
	writes := a.Nodes[id].Writes
	targets := lists.Map(writes[:min(len(writes), mostWrites+1)], func(w Write) rule.Operand { return w.Target })
	return c.Reads(func(o rule.Operand) bool { return a.mayAlter(targets, o) })
}

// mayAlter reports whether an operand may differ once some targets have been written to, and time has passed.
func (a *Analysis) mayAlter(targets []rule.Operand, o rule.Operand) bool {
	field := a.fieldIn(o)
	overlaps := func(target rule.Operand) bool {
		return target == o || (target.Actor != rule.Fixed || o.Actor != rule.Fixed) && a.fieldIn(target) == field
	}
	for slot := range a.slotsOf(o) {
		if a.volatile(slot) {
			return true
		}
	}
	return len(targets) > mostWrites || slices.ContainsFunc(targets, overlaps)
}

// fieldIn is fieldOf for any operand.
func (g *Graph) fieldIn(o rule.Operand) rule.Operand {
	if o.Actor == rule.Fixed {
		return g.fieldOf(o.Slot)
	}
	return rule.Operand{Actor: rule.Bearer, Slot: o.Slot}
}

// enterBranch is visit for the writes and calls of a Branch that has just been found possible.
func (a *Analysis) enterBranch(fork *Fork) {
	holder := &a.Nodes[fork.holder]
	for _, i := range fork.writes {
		a.apply(&holder.Writes[i], true)
	}
	for _, i := range fork.calls {
		a.call(holder.Calls[i])
	}
}

func (a *Analysis) whyNoBranch(id ID) *Reason {
	r := a.whyNot(id, failingFirst(a.branchNeeds(id)))
	if r.Term == nil {
		r.Hint = "change the if, or remove this branch"
	}
	return r
}
