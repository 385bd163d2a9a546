package tune

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/content/tunable"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/lab/sim"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// trial is how a version of the game stands to the targets.
type trial struct {
	point
	goals    []goal
	loss     float64 // 0 if every figure is safely within its target
	missed   int
	oddities []string // the kinds of oddity that play came to
	report   *sim.Report
}

// goal is a figure and where it should be, on a scale that suits all figures alike.
type goal struct {
	sim.Key
	value, low, high float64
	halfInterval     float64 // half of the figure's interval
	width, margin    float64 // of the target, and what the goal leaves of it at each end
}

// miss returns how far a value lies above the goal, or as a negative number below it.
func (g goal) miss(value float64) float64 { return value - min(max(value, g.low), g.high) }

func broken(p point) trial { return trial{point: p, loss: math.Inf(1)} }

// unmeasuredLoss is that of a figure that play never came to: as bad as a very wide miss.
const unmeasuredLoss = 4

// judge takes a report of one plan, and leaves room for the luck of the author's own, which may play less.
func judge(p point, r *sim.Report, played, own sim.Plan) trial {
	t := trial{point: p, missed: r.Missed(), report: r}
	for _, v := range r.Targets {
		switch v.Status {
		case sim.Unmeasured:
			t.loss += unmeasuredLoss
		case sim.Met, sim.Missed:
			times := float64(played.Runs) / float64(max(own.Runs, 1))
			if v.Kind.Source&target.Matchups != 0 && own.Fights > 0 {
				times = float64(played.Fights) / float64(own.Fights)
			}
			g := goalOf(v, math.Sqrt(max(times, 1)))
			t.goals, t.loss = append(t.goals, g), t.loss+square(g.miss(g.value))
		}
	}
	t.oddities = lists.Map(r.Oddities, func(odd sim.Oddity) string { return odd.Kind })
	return t
}

// square rounds its product, so that no processor fuses it with a sum.
func square(x float64) float64 { return float64(x * x) }

// worseThan reports whether play breaks in a way that it did not before. No target is worth that.
func (t trial) worseThan(before trial) bool {
	isNew := func(kind string) bool { return kind != sim.ShortestReign && !slices.Contains(before.oddities, kind) }
	return slices.ContainsFunc(t.oddities, isNew)
}

const (
	// A goal lies within its target by so many halves of the figure's interval, since the search picks lucky versions.
	safety = 1.75
	// It leaves at least the middle of the range.
	mostSafety = 0.35
	// An edit is taken back if so much of that margin remains without it.
	keptSafety = 0.6
)

func goalOf(v sim.Verdict, wider float64) goal {
	on := func(value float64) float64 { return evenScale(v, value) }
	value, slack := v.Smooth()
	g := goal{Key: v.Key(), value: on(value), low: math.Inf(-1), high: math.Inf(1)}
	g.halfInterval = (on(v.High+slack/2) - on(v.Low-slack/2)) / 2
	low, high := v.Floor, v.Ceiling
	if v.Wanted.Min != nil {
		low = *v.Wanted.Min - slack
	}
	if v.Wanted.Max != nil {
		high = *v.Wanted.Max + slack
	}
	g.width = on(high) - on(low)
	if g.margin = min(safety*wider*g.halfInterval, mostSafety*g.width); v.Kind.Noisy {
		g.margin = -g.halfInterval // it misses only with all of its interval, and to ask for more would chase luck
	}
	if low > v.Floor {
		g.low = on(low) + g.margin
	}
	if high < v.Ceiling {
		g.high = on(high) - g.margin
	}
	return g
}

// looseLoss is the loss with only the margin that must be kept.
func (t trial) looseLoss() float64 {
	loss := t.loss
	for _, g := range t.goals {
		miss := math.Abs(g.miss(g.value))
		loss += square(max(0, miss-(1-keptSafety)*g.margin)) - square(miss)
	}
	return stats.Rounded(loss)
}

// withEnoughPlay returns a plan with enough runs and fights for each figure's interval to fit well within its target.
func (t trial) withEnoughPlay(plan sim.Plan) sim.Plan {
	const room, most = 0.3, 6
	runs, fights := 1.0, 1.0
	for _, g := range t.goals {
		if g.width == 0 || g.miss(g.value) == 0 {
			continue
		}
		times, into := min(math.Round(square(g.halfInterval/(room*g.width))), most), &runs
		if g.Kind.Source&target.Matchups != 0 {
			into = &fights
		}
		*into = max(*into, times)
	}
	enough := scaled(plan, fights)
	if plan.Fight == nil {
		enough.Runs = scaled(plan, runs).Runs
	} else if plan.Fights > 0 {
		enough.Runs = max(plan.Runs, enough.Fights)
	}
	return enough
}

// evenScale makes a miss of ten points near the middle about as large as one of a quarter of a length.
// Figures also move more evenly on it, and chance scatters them alike wherever they stand.
func evenScale(v sim.Verdict, value float64) float64 {
	switch v.Unit {
	case target.Share:
		return 2 * math.Asin(math.Sqrt(min(max(value, 0), 1)))
	case target.Points:
		return 2 * value
	case target.Level, target.Amount:
		return value / (2 * v.Scale)
	}
	return math.Log1p(max(value, 0))
}

// affects reports whether a number can move a figure. A fight outside the story is costly, and depends on little.
func (s *search) affects(n tunable.Number, figure *target.Figure, of string) bool {
	isOfStory := n.Kind == "card" || n.Kind == "effect" || n.Kind == "event"
	return !isOfOneFight(figure) || !isOfStory && !s.isOfAnotherFight(n, of)
}

// isOfFights reports whether a number is part of the battle's rules, and not of the story's.
func isOfFights(n tunable.Number) bool {
	return !slices.Contains([]string{"card", "effect", "event", "pillar", "variable"}, n.Kind)
}

func isOfOneFight(figure *target.Figure) bool {
	return figure == target.WinRate || figure == target.FightLength
}

// affectsDirectly leaves out what one enemy does to another's fights through the story, which is mostly luck.
func (s *search) affectsDirectly(n tunable.Number, g goal) bool {
	return s.affects(n, g.Kind, g.Of) && (g.Kind != target.StoryWinRate || !s.isOfAnotherFight(n, g.Of))
}

func (s *search) isOfAnotherFight(n tunable.Number, encounter string) bool {
	b := &s.project.Content.Battle
	def := &b.Encounters[b.EncounterIDs[encounter]]
	return n.Kind == "enemy" && b.Enemies[n.Of] != def.Enemy || n.Kind == "encounter" && n.Of != encounter && b.EncounterIDs[n.Of] != def.Lender
}

func (s *search) isAffected(figure *target.Figure, of string) bool {
	return slices.ContainsFunc(s.numbers, func(n tunable.Number) bool { return s.affects(n, figure, of) })
}

// affectedTargets returns the targets without the encounters that no free number affects.
func (s *search) affectedTargets() target.Set {
	all, affected := s.project.Targets.Targets, s.project.Targets
	affected.Targets = nil
	for _, t := range all {
		if isOfOneFight(t.Figure) {
			of := slices.Clone(t.Of)
			if len(of) == 0 {
				of = slices.DeleteFunc(target.Encounter.In(s.project.Content), func(id string) bool {
					return slices.ContainsFunc(all, func(other target.Target) bool { return other.Figure == t.Figure && slices.Contains(other.Of, id) })
				})
			}
			t.Of = slices.DeleteFunc(of, func(id string) bool { return !s.isAffected(t.Figure, id) })
			if len(t.Of) == 0 {
				continue
			}
		}
		affected.Targets = append(affected.Targets, t)
	}
	return affected
}
