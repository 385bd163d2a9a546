package scheduler

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// The reasons for which an event has no chance, in the order in which they are tried.
const (
	calledOnly = "called_only"
	alreadyRan = "already_ran"
	cooldown   = "cooldown"
	noCast     = "no_cast"
	zeroWeight = "zero_weight"
	outranked  = "outranked"
)

var reasons = []string{calledOnly, alreadyRan, cooldown, noCast, zeroWeight, outranked}

// Verdict is how one event fares in one request.
type Verdict struct {
	Chance         float64
	Reason, Detail string // if it has no chance
	Scored         bool   // false if it was left out before its conditions counted
	Steps          []Step // one for each condition
	Step                  // the last of them: the totals

	weight exact.Wide
}

// Step is one condition's result, and the event's totals after it.
type Step struct {
	Condition *Condition
	Succeeded bool
	Found     string // what the condition found in the request or the world
	Amounts   string // what the amounts of its effect came to, and from what
	Effect    Effect // with its amounts worked out
	Score
	Priority exact.Decimal
}

// Judge scores every event for a request, showing its working. It changes nothing.
func (s *Scheduler) Judge(request Request) []Verdict {
	verdicts := make([]Verdict, len(s.Events))
	var top int32
	for i := range verdicts {
		v := &verdicts[i]
		s.work(&s.Events[i], request, v)
		v.Reason, v.Detail = s.leftOut(ID(i), request.Hero)
		if v.Scored = v.Reason == ""; v.Scored && v.weight.IsZero() {
			v.Reason, v.Detail = zeroWeight, v.explainZero()
		} else if v.Scored {
			top = max(top, v.rank)
		}
	}
	var total exact.Wide
	var leaders []string
	for i := range verdicts {
		if v := &verdicts[i]; v.Reason == "" && v.rank == top {
			total, leaders = total.Add(v.weight), append(leaders, s.Events[i].Name)
		}
	}
	for i := range verdicts {
		switch v := &verdicts[i]; {
		case v.Reason != "":
		case v.rank == top:
			v.Chance = v.weight.Share(total)
		default:
			v.Reason, v.Detail = outranked, fmt.Sprintf("its priority is %s, below the %s of %s", v.Priority, s.index.priorities[top-1], diag.Some(leaders, 3))
		}
	}
	return verdicts
}

func (s *Scheduler) work(event *Event, request Request, v *Verdict) {
	score := noScore
	v.Step = Step{Score: score, Priority: exact.One}
	for i := range event.Conditions {
		c := &event.Conditions[i]
		succeeded := c.succeeds(s.world, request)
		score.applyNow(c.effect(succeeded), s.world, request.Hero)
		effect, amounts := c.effect(succeeded).workedOut(s.world, request.Hero)
		priority := s.index.priorities[s.index.rankOf(&score)-1]
		v.Step = Step{c, succeeded, s.found(c, request, succeeded), amounts, effect, score, priority}
		v.Steps = append(v.Steps, v.Step)
	}
	v.rank, v.weight = s.index.rankOf(&score), score.Weight().Units(s.index.places)
}

// workedOut returns the effect with the numbers that its amounts come to now, and says how they do.
func (e *Effect) workedOut(w *world.State, hero world.Who) (now Effect, working string) {
	var said []string
	workOut := func(what string, amount *rule.Formula, number *exact.Decimal) {
		if amount == nil {
			return
		}
		value := amount.Exact(w, nil, rule.Actors{hero})
		told := fmt.Sprintf("its %s %s is %s", what, amount.Source, value)
		if _, _, isName := amount.Operand(); !isName && amount.Values(w, rule.Actors{hero}) != "" {
			told += ", as " + amount.Values(w, rule.Actors{hero})
		}
		*number, said = value.Decimal(), append(said, told)
	}
	now = *e
	workOut("score", e.ScoreAmount, &now.Score)
	workOut("multiplier", e.MultiplierAmount, &now.Multiplier)
	return now, strings.Join(said, "; ")
}

func (s *Scheduler) found(c *Condition, request Request, succeeded bool) string {
	switch actors := (rule.Actors{request.Hero}); {
	case c.Kind == OnAction && succeeded:
		return "the action is " + request.Name
	case c.Kind == OnAction:
		return "needs the action " + s.Actions[c.Action].Name + ", but it is " + request.Name
	case c.Kind == OnCustom && succeeded:
		return "its Go code says yes"
	case c.Kind == OnCustom:
		return "needs " + c.Source + ", but its Go code says no"
	case succeeded:
		return c.Test.Values(s.world, actors)
	default:
		return c.Test.Explain(s.world, actors)
	}
}

// leftOut says what keeps an event from being scored, if anything does.
func (s *Scheduler) leftOut(id ID, hero world.Who) (reason, detail string) {
	event, runs := &s.Events[id], s.history.runs[id]
	switch {
	case len(event.Conditions) == 0:
		return calledOnly, "it has no conditions, so only event:" + event.Name + " runs it"
	case runs.spent(event.Repeat) && event.Repeat == Once:
		return alreadyRan, "it has run, and does not repeat"
	case runs.spent(event.Repeat):
		return alreadyRan, "it has run in this reign"
	case runs.until > 0:
		return cooldown, rule.SitsOut(runs.until - s.history.turn)
	case hero == world.Nobody:
		return noCast, "no hero is present"
	case !s.findCast(event, hero, &Company{}):
		return noCast, s.explainCast(event, hero)
	}
	return "", ""
}

func (s *Scheduler) explainCast(event *Event, hero world.Who) string {
	w, company := s.world, Alone(hero)
	role := s.casting.prepare(w, event.Roles, &company)
	if role < 0 {
		return "no way to fill " + strings.Join(event.RoleNames, ", ") + " with different characters passes all their tests"
	}
	var misfits []string
	for who := range world.Who(len(w.Cast)) {
		if company[1+role] = who; who != hero && w.Present(who) {
			misfits = append(misfits, event.Roles[role].Own.Explain(w, company[:]))
		}
	}
	if len(misfits) == 0 {
		return "nobody but the hero is present to be " + event.RoleNames[role]
	}
	detail := "nobody can be " + event.RoleNames[role] + ": " + misfits[0]
	if len(misfits) > 1 {
		detail += fmt.Sprintf(" (and %d more fail likewise)", len(misfits)-1)
	}
	return detail
}

// explainZero names the conditions that multiplied by 0, or else those that might have added to the score.
func (v *Verdict) explainZero() string {
	var zeroed, missed []string
	for _, step := range v.Steps {
		told := step.Found
		if step.Amounts != "" {
			told = step.Amounts
		} else if step.Succeeded {
			told = step.Condition.Source + " counts against it, since " + step.Found
		}
		other := step.Condition.effect(!step.Succeeded)
		if step.Effect.Multiplier.Digits == 0 {
			zeroed = append(zeroed, told)
		} else if step.Effect.Score.Compare(other.Score) < 0 || step.Effect.Multiplier.Digits < 0 ||
			step.Effect.Varies() || other.ScoreAmount != nil {
			missed = append(missed, told)
		}
	}
	if len(zeroed) > 0 {
		return strings.Join(zeroed, "; ")
	}
	totals := fmt.Sprintf("its score is %s and its multiplier %s", v.Sum(), v.Multiplier)
	return strings.Join(append([]string{totals}, missed...), "; ")
}

// Odds returns the chances of a request for one of heroes, picked at random.
// What the chances lack of 1 is the chance that nothing happens.
func (s *Scheduler) Odds(action string, heroes []world.Who) rule.Odds {
	if len(heroes) == 0 {
		heroes = []world.Who{world.Nobody}
	}
	chances, whyNot := make([]float64, len(s.Events)), make([]rule.WhyNot, len(s.Events))
	alike := make([]int, len(s.Events)) // for how many heroes the reason is word for word the same
	speaksOf := make([]world.Who, len(s.Events))
	for _, hero := range heroes {
		for i, v := range s.Judge(Request{s.FindAction(action), hero, action}) {
			chances[i] += v.Chance
			switch why := (rule.WhyNot{Key: s.Events[i].Name, Reason: v.Reason, Detail: v.Detail}); {
			case why == whyNot[i]:
				alike[i]++
			case alike[i] == 0 || slices.Index(reasons, why.Reason) < slices.Index(reasons, whyNot[i].Reason):
				whyNot[i], alike[i], speaksOf[i] = why, 1, hero
			}
		}
	}
	var odds rule.Odds
	for i, why := range whyNot {
		if chances[i] > 0 {
			odds.Chances = append(odds.Chances, rule.Chance{Key: why.Key, Chance: chances[i] / float64(len(heroes))})
			continue
		}
		if alike[i] < len(heroes) {
			why.Detail = "for " + s.world.ID(speaksOf[i]) + ", " + why.Detail
		}
		odds.WhyNot = append(odds.WhyNot, why)
	}
	return odds
}

// Contends reports whether the event was scored and has a weight, so that only priority is left to decide.
func (v *Verdict) Contends() bool { return v.Scored && !v.weight.IsZero() }
