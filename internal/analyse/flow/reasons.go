package flow

import (
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
)

// Fault is a kind of reason.
type Fault uint8

const (
	Contradicts Fault = iota // each group of its condition is a Contradiction
	NeverSet                 // it needs a variable that nothing sets, or only an epitaph
	NeverHolds               // it needs values that play does not give
	Clashes                  // two things that it needs rule each other out
	NoWayIn                  // nothing leads to it
	Outranked                // another always comes first
	Weightless               // its weight is never above 0
	Empty                    // a pick has nothing to show
)

// Reason is why a node is impossible.
type Reason struct {
	Fault      Fault
	Text, Hint string
	Term       *rule.Term // at fault, if one is
	Names      []string   // the rules, roles and actions that Text quotes
	Winners    []ID       // what outranks it
	Causes     []ID       // the impossible nodes, any of which might have made it possible
}

// Why returns the nearest reason why a node is impossible.
func (a *Analysis) Why(id ID) *Reason {
	if a.reasons[id] == nil {
		r := a.why(id)
		slices.Sort(r.Causes)
		r.Causes, a.reasons[id] = slices.Compact(r.Causes), r
	}
	return a.reasons[id]
}

func (a *Analysis) why(id ID) *Reason {
	switch n := &a.Nodes[id]; {
	case !a.Content.HasStory():
		return &Reason{Fault: NoWayIn, Text: "a game with no cards or events has no story to lead to it",
			Hint: "add a card or an event"}
	case n.Parent != None && !a.live[n.Parent]:
		return &Reason{Fault: NoWayIn, Text: "it is part of " + a.Name(n.Parent), Causes: []ID{a.firstImpossible(id)}}
	case n.Kind == Side:
		return &Reason{Fault: NoWayIn, Text: "the card's only column allows just the other answer",
			Hint: "empty that cell, or move these outcomes to the other answer"}
	case a.barred(id):
		return &Reason{Fault: Weightless, Text: "its weight is 0", Hint: "give it a weight"}
	case n.Kind == Branch:
		return a.whyNoBranch(id)
	case n.Kind == Card:
		return a.whyNoCard(id)
	case n.Kind == Event:
		return a.whyNoEvent(id)
	case n.Kind == Objective && !a.canHold(id, Claim{Condition: n.Condition}), n.Kind == Effect, n.Kind == Choice, n.Kind == Result:
		return a.whyNever(id, n.Condition)
	case n.Kind == Objective:
		parent, _ := a.Writers(rule.Operand{Slot: a.Content.Deck.Objectives[n.Index].Parent})
		return &Reason{Fault: NoWayIn, Text: "its parent is never achieved",
			Hint: "give it another parent", Causes: []ID{parent[0].By}}
	case n.Kind == Pick:
		return a.whyNoPick(id)
	case n.Kind == BattleCard || n.Kind == Relic:
		return a.whyNoItem(id)
	case n.Kind == Encounter:
		return a.whyUncalled(n.Callers, "no outcome starts it", "write battle:"+a.Key(id)+" in an outcome")
	}
	return a.whyUncalled(a.Nodes[id].Callers, "no outcome leads to it", "write end:"+a.Key(id)+" in an outcome")
}

// whyUncalled explains calls of which none ever plays, or says none if there are none.
func (a *Analysis) whyUncalled(calls []Call, none, hint string) *Reason {
	r := &Reason{Fault: NoWayIn, Text: none, Hint: hint}
	for _, call := range calls {
		cause := a.firstImpossible(call.If)
		if cause != None && len(r.Causes) <= mostNamed && !slices.Contains(r.Causes, cause) {
			r.Causes = append(r.Causes, cause)
		} else if cause == None {
			r.Names = a.Spellings(call.From)
			r.Text = a.Name(call.From) + " chains to it, but a later chain in the same outcome wins"
			if r.Hint = `postpone one of them, or join them with "or"`; a.overruled(call).Verb == rule.End {
				r.Text = a.Name(call.From) + " asks for it, but also ends the game"
				r.Hint = "move the end: to the last card or event that is to play"
			}
		}
	}
	if len(r.Causes) > 0 {
		r.Text, r.Hint = "it comes only from "+a.Names(r.Causes, "or"), "lead to it from something that can happen"
	}
	return r
}

func (a *Analysis) whyNoCard(id ID) *Reason {
	n, card := &a.Nodes[id], a.Card(id)
	calls, winners := slices.Clip(n.Callers), a.outranks[entrance{id, None}]
	for _, pool := range n.Pools {
		if !a.live[pool] {
			calls = append(calls, a.Nodes[pool].Callers[:min(len(a.Nodes[pool].Callers), mostWrites)]...)
		}
		winners = append(slices.Clip(winners), a.outranks[entrance{id, pool}]...)
	}
	switch {
	case len(winners) > 0 && !a.hasEntrance(id):
		r := &Reason{
			Fault: Outranked, Winners: winners, Text: "whenever it could show, " + a.Names(winners, "or") + " is taken first",
			Hint: "give it a weight, or give that row a lock or conditions",
		}
		if card.Weight > 0 || card.Forced {
			r.Hint = "give the forced row a lock or conditions, or move this one above it and force it too"
		}
		return a.blameCallers(r, calls)
	case a.hasEntrance(id), len(calls) == 0 && a.isCause[n.Index] && !a.canShow(id):
		return a.blameCallers(a.whyNot(id, a.Showing(id)), calls)
	case card.Drawable() && !a.mayWeigh(id):
		return a.blameCallers(a.whyNoWeight(card.WeightAmount), calls)
	case card.Hidden:
		return a.whyUncalled(calls, "it is hidden, and nothing chains to it", "chain to it with >"+card.Name+", or take the _ off its name")
	}
	return a.whyUncalled(calls, "it has no weight, and nothing chains to it", "give it a weight, or chain to it")
}

// whyNoWeight explains an amount that is never above 0.
func (a *Analysis) whyNoWeight(weight *rule.Formula) *Reason {
	r := &Reason{Fault: Weightless, Term: new(weight.IsPositive())}
	r.Hint = "add a number to it, or an outcome that raises it"
	r.Text = "its chance rests on " + r.quote(weight.Source) + ", which is never above 0"
	a.blame(r, r.Term, true)
	return r
}

// blameCallers adds to a reason the impossible nodes whose calls would have got round it.
func (a *Analysis) blameCallers(r *Reason, calls []Call) *Reason {
	if r.Fault != Contradicts {
		r.Causes = append(r.Causes, a.whyUncalled(calls, "", "").Causes...)
	}
	return r
}

func (a *Analysis) whyNoEvent(id ID) *Reason {
	event, calls := a.Event(id), a.Nodes[id].Callers
	if role := a.unfillable(id); role >= 0 {
		r := a.whyNot(id, a.Filling(id, role))
		if a.canHold(id, a.Filling(id, role)[0]) {
			r.Text, r.Hint = "nobody but the hero is ever there to fit it", "add a character who fits, or drop the role"
		}
		r.Text = "its role " + r.quote(event.RoleNames[role]) + " is never filled: " + r.Text
		return r
	}
	if len(event.Conditions) == 0 {
		return a.whyUncalled(calls, "it has no conditions, and nothing calls it",
			"call it with event:"+event.Name+", or give it an action (in XML, an ActionCondition with a score)")
	}
	return a.blameCallers(a.whyUnpicked(id), calls)
}

func (a *Analysis) whyUnpicked(id ID) *Reason {
	event := a.Event(id)
	if winners := a.outranks[entrance{id, None}]; winners != nil {
		return &Reason{
			Fault: Outranked, Winners: winners, Text: "whenever it has a chance, so has " + a.Names(winners, "or") + ", with a higher priority",
			Hint: "give them one priority and let their scores decide, or give the higher one a cooldown or a condition",
		}
	}
	var unrequested *Reason
	for _, action := range append(namedActions(event), scheduler.OtherAction) {
		all := resultsFor(event, action)
		if !canWeigh(event, all) {
			continue
		}
		if action != scheduler.OtherAction && !a.live[a.action(action)] {
			name := a.Key(a.action(action))
			hint := "with a deck the player has no actions: write action:" + name + " in an outcome, or use endofturn"
			if !a.Content.HasCards() {
				hint = "the player is not offered it: write action:" + name +
					" in an outcome, or take the _ off its name"
			}
			unrequested = a.whyUncalled(a.Nodes[a.action(action)].Callers,
				"it answers only the action "+diag.Quote(name)+", which nothing requests", hint)
			unrequested.Names = append(unrequested.Names, name)
			continue
		}
		if claims := needs(event, all); !a.canHold(id, claims...) {
			return a.whyNot(id, claims)
		}
		if action != scheduler.OtherAction || unrequested == nil {
			return a.whyScoreless(id)
		}
	}
	if unrequested != nil {
		return unrequested
	}
	return whyWeightless(event)
}

// whyScoreless explains an event that would have a weight if some condition could go the other way.
func (a *Analysis) whyScoreless(id ID) *Reason {
	r := &Reason{Fault: Weightless, Text: "no request that is ever made gives it a weight above 0", Hint: "give a score to a condition that can succeed"}
	var fixed []string
	for _, c := range a.Event(id).Conditions {
		for _, amount := range []*rule.Formula{
			c.Success.ScoreAmount, c.Success.MultiplierAmount, c.Failure.ScoreAmount, c.Failure.MultiplierAmount,
		} {
			if amount != nil && a.boundsOf(amount.Amount).High <= 0 {
				return a.whyNoWeight(amount)
			}
		}
		for _, fails := range []bool{false, true} {
			if claim := (Claim{c.Test, fails}); c.Kind == scheduler.OnWorld && !a.canHold(id, claim) {
				fixed = append(fixed, r.quoteClaim(claim))
				r.Causes = append(r.Causes, a.whyNot(id, []Claim{claim}).Causes...)
			}
		}
	}
	if len(fixed) > 0 {
		r.Text = "for a weight above 0 it needs " + list(fixed, "or") + ", which never happens"
	}
	return r
}

func whyWeightless(event *scheduler.Event) *Reason {
	r := &Reason{Fault: Weightless, Text: "its weight is never above 0, whichever conditions succeed", Hint: "raise a score, or look for a multiplier of 0 or below"}
	var gating []string
	scored := false
	for _, c := range event.Conditions {
		scored = scored || c.Success.Score.Digits != 0 || c.Failure.Score.Digits != 0 ||
			c.Success.ScoreAmount != nil || c.Failure.ScoreAmount != nil
		if c.Kind == scheduler.OnAction && c.Failure.Multiplier.Digits == 0 && !slices.Contains(gating, c.Source) {
			gating = append(gating, c.Source)
		}
	}
	if !scored {
		r.Text = "its weight is always 0, since scores add from 0 and no condition gives one"
		r.Hint = `give it a weight (in XML, <successCondition score="1"/> in a condition)`
	} else if len(gating) > 1 {
		r.Text, r.Hint = "its weight is always 0, since it needs two actions and a request has one", "let each action add a score, and multiply by 0 for neither"
	}
	return r
}

// Root returns the impossible node at which a node's causes end. In a ring of causes, one of the ring is the root.
func (a *Analysis) Root(id ID) ID {
	var path []ID
	for {
		root, known := a.roots[id]
		switch causes := a.Why(id).Causes; {
		case known && root == None:
			root = slices.Min(path[slices.Index(path, id):])
		case known:
		case len(causes) == 0:
			root = id
		default:
			// Of several causes the first is followed, unless it is the node itself.
			path, a.roots[id] = append(path, id), None
			id = causes[min(len(causes)-1, int(rule.OneIf(a.Top(causes[0]) == id)))]
			continue
		}
		for _, on := range path {
			a.roots[on] = root
		}
		return root
	}
}

// Explained returns the names and the rules that Explain speaks of.
func (a *Analysis) Explained(id ID) (names []string) {
	for _, id := range slices.Compact([]ID{id, a.Root(id)}) {
		r := a.Why(id)
		names = slices.Concat(names, r.Names, a.Spellings(slices.Concat([]ID{id}, r.Winners, r.Causes)...))
	}
	return names
}

// Explain says why a node is impossible, down to the root.
func (a *Analysis) Explain(id ID) string {
	r, root := a.Why(id), a.Root(id)
	switch {
	case root != id:
		return fmt.Sprintf("%s; the root is %s: %s", r.Text, a.Name(root), a.Explain(root))
	case len(r.Causes) == 0:
		return r.Text
	case r.Fault == NoWayIn:
		return r.Text + ", and nothing outside that ring leads in"
	case len(r.Causes) == 1 && a.Top(r.Causes[0]) == id:
		return r.Text + ", and only its own outcomes would change that"
	}
	return r.Text + "; " + a.Names(r.Causes, "or") + " would change that, but waits for this in turn"
}
