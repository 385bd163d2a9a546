package flow

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// conflict returns the fewest terms of a group that cannot hold together, or nil if the group can hold.
func (a *Analysis) conflict(s *solver, id ID, group rule.Group) (terms []*rule.Term) {
	can := func(terms []*rule.Term) bool {
		copies := lists.Map(terms, func(t *rule.Term) rule.Term { return *t })
		return a.canHoldIn(s, id, []Claim{{Condition: rule.Condition{copies}}})
	}
	if a.canHoldIn(s, id, []Claim{{Condition: rule.Condition{group}}}) {
		return nil
	}
	for i := range group {
		if terms = append(terms, &group[i]); !can(terms[i:]) {
			return terms[i:]
		}
	}
	for i := min(len(terms), mostWrites) - 1; i >= 0; i-- {
		if fewer := slices.Delete(slices.Clone(terms), i, i+1); !can(fewer) {
			terms = fewer
		}
	}
	return terms
}

// Contradiction says why a group of terms could hold in no game at all, or returns nil.
func (a *Analysis) Contradiction(group rule.Group) *Reason {
	anywhere, parts := a.Find(Opening, 0), partsOf([]Claim{{Condition: rule.Condition{group}}})
	if a.limits.patience = patience; !a.casting(&a.limits, anywhere, parts, done) {
		return nil // it is the cast that is too small
	}
	terms := a.conflict(&a.limits, anywhere, group)
	if terms == nil {
		return nil
	}
	r := &Reason{Fault: Contradicts, Term: terms[len(terms)-1]}
	if len(terms) > 1 {
		r.Text, r.Hint = r.quoteTerms(terms)+" cannot hold together", `turn one of them around, or join them with "or"`
		return r
	}
	r.Text, r.Hint = r.quoteTerms(terms)+" can never hold", "compare it with something else"
	c, _ := terms[0].Plain()
	for _, o := range []rule.Operand{c.Subject, c.Other} {
		def := &a.schema.Slots[o.Locate(a.schema, make(rule.Actors, o.Actor))]
		if fact, hint := whyLimited(def); fact != "" {
			r.Text, r.Hint = r.Text+", since "+fact, hint
			break
		}
	}
	return r
}

// whyLimited says what keeps a number within less than all that a slot can store, if anything does, and what to do.
func whyLimited(def *world.SlotDef) (fact, hint string) {
	switch {
	case def.Kind == world.Internal || def.Type != world.Number:
	case def.Kind == world.Pillar:
		return Limits(def), fmt.Sprintf("its ends are %[1]s=%d and %[1]s=%[3]d", def.Name, def.Min, def.Max)
	case def.Kind != world.Variable && def.Max == 1:
		return "that is only ever 0 or 1", "write the name alone, or with ! before it; to count, use a variable"
	case def.Min == 0 && def.Max == world.MaxValue && strings.Contains(def.Name, "nb_"):
		return "a counter is never below 0", "test for =0, or use a name that does not start nb_"
	case def.Min > -world.MaxValue || def.Max < world.MaxValue:
		return Limits(def), "compare it with a number in that range"
	}
	return "", ""
}

// Limits says what range a pillar, or a variable with a min or a max, stays in.
func Limits(def *world.SlotDef) string {
	name, low, high := def.Name, def.Digits(int64(def.Min)), def.Digits(int64(def.Max))
	switch {
	case def.Kind == world.Pillar && def.Min == 0 && def.Max == world.PillarMax:
		name = "a pillar"
	case def.Max == world.MaxValue:
		return name + " is never below " + low
	case def.Min == -world.MaxValue:
		return name + " is never above " + high
	}
	return name + " stays from " + low + " to " + high
}

// WhyNever says why claims are never true together while a node plays, or returns nil if they may be.
func (a *Analysis) WhyNever(id ID, claims ...Claim) *Reason {
	if a.canHold(id, claims...) {
		return nil
	}
	return a.whyNot(id, claims)
}

// whyNot explains claims that cannot be true together.
func (a *Analysis) whyNot(id ID, claims []Claim) *Reason {
	for _, c := range claims {
		if a.canHold(id, c) {
			continue
		}
		if c.Fails {
			r := &Reason{Fault: NeverHolds, Hint: "change the condition, or what it multiplies by"}
			r.Text = "it needs " + r.quoteClaim(c) + ", but that always holds"
			for term := range c.Condition.Terms {
				a.blame(r, term, false)
			}
			return r
		}
		return a.whyNever(id, c.Condition)
	}
	r := &Reason{Fault: NeverHolds, Hint: "drop one of them, or turn it around"}
	if !a.canHoldIn(&a.limits, id, claims) && a.casting(&a.limits, id, partsOf(claims), done) {
		r.Fault = Clashes
	}
	var spelt []string
	for _, c := range claims {
		if len(c.Condition) > 0 {
			spelt = append(spelt, r.quoteClaim(c))
		}
		for term := range c.Condition.Terms {
			if r.Fault != Clashes {
				a.blame(r, term, !c.Fails)
			}
		}
	}
	r.Text = "it needs " + list(spelt, "and") + ", which are never true together"
	return r
}

// whyNever explains each group of a condition that never holds.
func (a *Analysis) whyNever(id ID, c rule.Condition) *Reason {
	whole, texts := &Reason{Fault: Contradicts}, []string{}
	for _, group := range c {
		r := a.Contradiction(group)
		if r == nil {
			r = a.whyUnmet(id, group)
		}
		if len(texts) < mostNamed {
			texts, whole.Causes = append(texts, r.Text), append(whole.Causes, r.Causes...)
			whole.Names = append(whole.Names, r.Names...)
		}
		if whole.Term == nil || r.Fault > whole.Fault {
			whole.Fault, whole.Term, whole.Hint = r.Fault, r.Term, r.Hint
		}
	}
	whole.Text = strings.Join(texts, "; or ")
	return whole
}

func (a *Analysis) whyUnmet(id ID, group rule.Group) *Reason {
	terms := a.conflict(&a.solver, id, group)
	if terms == nil { // each group alone tried the solver's patience less than all did
		return &Reason{Fault: NeverHolds, Text: "its conditions never hold"}
	}
	r := &Reason{Fault: NeverHolds, Term: terms[0], Hint: "ask for a value that it can have, or add an outcome that gives it this one"}
	var facts []string
	for _, term := range terms {
		a.blame(r, term, true)
		for o := range term.Operands {
			facts = lists.AddOnce(facts, a.factOf(o, r))
		}
	}
	if fact := a.clockFact(terms); fact != "" {
		facts, r.Hint = []string{fact}, "ask for values that the two have at the same time, or drop one of them"
	}
	r.Text = "it needs " + r.quoteTerms(terms) + ", but " + list(facts, "and")
	return r
}

// factOf says what an operand is limited to, and lets that refine a reason.
func (a *Analysis) factOf(o rule.Operand, r *Reason) string {
	named, cast := a.Writers(o)
	unset := len(named)+len(cast) == 0
	for slot := range a.slotsOf(o) {
		def := &a.schema.Slots[slot]
		isVote := def.Kind == world.Stat && a.schema.SlotOf(def.Owner, world.FieldVote) == slot
		unset = unset && slot > world.Dynasty && def.Start == 0 && (def.Kind == world.Variable || def.Kind == world.Stat) && !isVote
	}
	if o.Actor != rule.Fixed {
		if r.Hint = "give it to a character who can play this part"; unset {
			r.Fault = NeverSet
		}
		return "that is true of nobody who could play the part"
	}
	def := &a.schema.Slots[o.Slot]
	switch {
	case unset && a.noneElseHas(o.Slot):
		r.Fault = NeverSet
		return "nothing sets " + def.Name
	case o.Slot == world.Dynasty && !a.reigns:
		r.Hint = "write a card whose bearer is end, or let a pillar reach a fatal end"
		return "no reign ever ends"
	case def.Kind == world.Presence && def.Start == 0:
		r.Hint = "bring them in with add_" + a.schema.ID(def.Owner)
	case def.Kind == world.Presence:
		r.Hint = "send them away with del_" + a.schema.ID(def.Owner)
	case len(named) <= mostWrites && slices.ContainsFunc(named, a.wiped):
		if r.Hint = "name it " + def.Name + "_keep"; lists.Every(named, a.wiped) {
			r.Fault = NeverSet
		}
		return a.describe(def, a.Values(o.Slot), "always ") + ": what an epitaph sets, the new reign clears"
	}
	return a.describe(def, a.Values(o.Slot), "always ")
}

// noneElseHas reports whether a slot is a variable, or a stat that nobody has or gains.
func (a *Analysis) noneElseHas(slot world.Slot) bool {
	for other := range a.slotsOf(a.fieldOf(slot)) {
		if a.Values(other) != exactly(0) {
			return false
		}
	}
	return true
}

// Aim is a test, and whether it is to hold or to fail.
type Aim struct {
	rule.Test
	ToHold bool
}

// blame adds to a reason the impossible nodes whose writes would have helped a term.
func (a *Analysis) blame(r *Reason, term *rule.Term, holds bool) {
	key := Aim{term.Test, holds}
	causes, known := a.missing[key]
	if !known {
		for _, w := range a.Helpers(key) {
			if cause := a.firstImpossible(w.If); cause != None && !a.IsImplied(cause) && len(causes) <= mostNamed {
				causes = lists.AddOnce(causes, cause)
			}
		}
		a.missing[key] = causes
	}
	r.Causes = append(r.Causes, causes...)
}

// firstImpossible returns the outermost impossible one of a node and what it is part of, or None.
func (a *Analysis) firstImpossible(id ID) ID {
	first := None
	for ; id != None && !a.live[id]; id = a.Nodes[id].Parent {
		first = id
	}
	return first
}

// Helpers returns the writes that could bring an aim nearer.
func (g *Graph) Helpers(aim Aim) (helpers []*Write) {
	const mostHelpers, mostTried = 256, 4096
	for o := range aim.Operands {
		named, cast := g.Writers(o)
		for _, writes := range [][]*Write{named, cast} {
			for i := 0; i < min(len(writes), mostTried) && len(helpers) < mostHelpers; i++ {
				w := writes[i]
				if startsTimer := w.Verb != rule.Clear && w.Target.Def(g.Content.Schema).Timer; startsTimer ||
					aim.HelpedBy(w.Verb, w.Amount, aim.ToHold) {
					helpers = append(helpers, w)
				}
			}
		}
	}
	return helpers
}
