package check

import (
	"fmt"
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

var eventRules = []checkRule{
	{"every-turn", diag.Warning, "An `endofturn` event will follow nearly every card.", findEveryTurnEvents},
}

// nearlyEvery is the share of turns from which players tire of an event.
const nearlyEvery = 0.8

// standing is what an event can come to at the end of a turn.
type standing struct {
	event          int
	least, most    float64 // its weight
	lowest, utmost float64 // its priority
	since          *rule.Term
}

// findEveryTurnEvents finds events that nothing holds back. A score is only a share: alone, the smallest wins every time.
func findEveryTurnEvents(p *pass) {
	if !p.content.HasCards() {
		return
	}
	var loud []standing
	quiet := map[float64]float64{} // by priority: the most that silent events can weigh
	quietTop := math.Inf(-1)       // the highest priority of one that is always there
	for i := range p.content.Events.Events {
		event := &p.content.Events.Events[i]
		switch s := p.standingOf(i); {
		case p.Unsure(event.Name):
			return // it may be the very event that gives the others a rest
		case event.Silent() && s.most > 0 && event.Repeat == scheduler.Always:
			if quiet[s.utmost] += s.most; s.least > 0 {
				quietTop = max(quietTop, s.utmost)
			}
		case s.least > 0 && isUnchecked(event):
			loud = append(loud, s)
		}
	}
	// restAt is the most that silent events can weigh against one of a priority.
	restAt := func(priority float64) float64 {
		if quietTop > priority {
			return math.Inf(1)
		}
		return quiet[priority]
	}
	always := lists.Filter(loud, func(s standing) bool { return s.since == nil })
	top, total, heaviest := math.Inf(-1), 0.0, standing{}
	for _, s := range always {
		if s.lowest > top {
			top, total, heaviest = s.lowest, 0, s
		}
		if s.lowest == top {
			if total += s.least; s.least > heaviest.least {
				heaviest = s
			}
		}
	}
	const hint = `give it a cooldown or repeat="false", or add an event with no text and a larger score, for the turns when nothing happens`
	if share := total / (total + restAt(top)); len(always) > 0 && share >= nearlyEvery {
		which := "this event"
		if heaviest.least < total {
			which = "this event or another like it"
		}
		p.report(p.Event(heaviest.event), fmt.Sprintf("%s will follow %s", which, shareOfCards(share)), hint)
		return
	}
	for _, s := range loud {
		if share := s.least / (s.least + restAt(s.lowest)); s.since != nil && share >= nearlyEvery {
			p.report(p.Event(s.event), fmt.Sprintf("once %s holds, which nothing undoes, this event will follow %s",
				diag.Quote(s.since.Source), shareOfCards(share)), hint, s.since.Source)
		}
	}
}

func shareOfCards(share float64) string {
	if share > 0.99 {
		return "every card"
	}
	return fmt.Sprintf("about %.0f%% of the cards", 100*share)
}

// isUnchecked reports whether nothing but its conditions keeps an event from running turn after turn.
func isUnchecked(e *scheduler.Event) bool {
	isEnd := func(step *rule.Step) bool { return step.Verb == rule.End }
	return !e.Silent() && e.Repeat == scheduler.Always && e.Cooldown <= 0 && !e.Do.Any(isEnd) &&
		!slices.ContainsFunc(e.Roles, func(r scheduler.Role) bool { return len(r.Test) > 0 }) &&
		(len(e.Choices) == 0 ||
			slices.ContainsFunc(e.Choices, func(c scheduler.Choice) bool { return !c.Do.Any(isEnd) }))
}

// standingOf scores an event for endofturn. A condition that can go either way counts at its worst and at its best.
func (p *pass) standingOf(i int) standing {
	s := standing{event: i, lowest: math.Inf(-1), utmost: math.Inf(-1)}
	score, factor, surelySet := [2]float64{}, [2]float64{1, 1}, false
	conditions := p.content.Events.Events[i].Conditions
	for c := range conditions {
		condition := &conditions[c]
		a, b := &condition.Success, &condition.Failure
		switch holds, since := p.nearlyAlways(condition.Test); {
		case condition.Kind == scheduler.OnAction && condition.Action != scheduler.EndOfTurn:
			a = b
		case condition.Kind == scheduler.OnAction, condition.Kind == scheduler.OnWorld && holds && since == nil:
			b = a
		case condition.Kind == scheduler.OnWorld && holds && b.Multiplier.Digits == 0:
			b, s.since = a, since
		}
		score[0], score[1] = score[0]+min(a.Score.Float(), b.Score.Float()), score[1]+max(a.Score.Float(), b.Score.Float())
		factor[0], factor[1] = factor[0]*max(0, min(a.Multiplier.Float(), b.Multiplier.Float())), factor[1]*max(a.Multiplier.Abs().Float(), b.Multiplier.Abs().Float())
		for _, e := range []*scheduler.Effect{a, b} {
			if e.SetsPriority {
				s.utmost = max(s.utmost, e.Priority.Float())
			}
		}
		if a.SetsPriority && b.SetsPriority {
			s.lowest, surelySet = max(s.lowest, min(a.Priority.Float(), b.Priority.Float())), true
		}
	}
	if !surelySet {
		s.lowest, s.utmost = 1, max(s.utmost, 1)
	}
	s.least, s.most = score[0]*factor[0], score[1]*factor[1]
	if p.content.Events.Events[i].HasAmounts() && factor[1] > 0 {
		s.least, s.most = 0, math.Inf(1)
	}
	return s
}

// nearlyAlways reports whether a condition holds on nearly every turn: from the start, or since a term came to hold for good.
func (p *pass) nearlyAlways(condition rule.Condition) (holds bool, since *rule.Term) {
	for _, group := range condition {
		holds, since = true, nil
		for i := 0; i < len(group) && holds; i++ {
			t, isLimit := group[i].Limit()
			switch def := t.Subject.Def(p.content.Schema); {
			case !isLimit || t.Subject.Actor != rule.Fixed:
				holds = false
			case def.Kind == world.Pillar:
				least, most := flow.Bounds(group, t.Subject.Slot)
				pillar := p.content.Schema.Pillar(t.Subject.Slot)
				low, high := pillar.Safe()
				span := float64(min(most, high)) - float64(max(least, low)) + 1
				holds = t.Op != rule.Multiple && span >= nearlyEvery*float64(pillar.Span())
			case !p.isLasting(t):
				holds = false
			case !t.HoldsAt(def.Start):
				since = &group[i]
			}
		}
		if holds {
			return true, since
		}
	}
	return len(condition) == 0, nil
}

// isLasting reports whether a term can come to hold, and then goes on holding until the reign ends.
func (p *pass) isLasting(t rule.Comparison) bool {
	def, v := t.Subject.Def(p.content.Schema), p.names.of(t.Subject)
	rises := t.Op == rule.Above || t.Op == rule.AtLeast
	switch {
	case def.Kind == world.Seen || def.Kind == world.Done:
		return rises
	case def.Kind == world.Presence:
		return rises && len(p.removals[def.Owner])+len(p.removals[rule.Late]) == 0
	case v == nil || v.isStat || p.Unsure(v.name) || t.Subject.Slot == p.content.BattleWon:
	case !v.builtIn && len(v.changes) == 0:
		return t.HoldsAt(def.Start)
	case rises && v.isSet() && !v.expires && len(v.changes) <= mostStepsTried:
		return !slices.ContainsFunc(v.changes, func(d stepAt) bool {
			by, isFixed := d.Amount.Fixed()
			return d.Verb == rule.Clear || !isFixed || d.Verb == rule.Add && by.Low < 0 ||
				d.Verb == rule.Set && !t.HoldsAt(int32(by.Low))
		})
	}
	return false
}

// mostStepsTried keeps the rule linear. A variable with more steps than this is seldom one that only rises.
const mostStepsTried = 100
