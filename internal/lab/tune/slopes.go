package tune

import (
	"cmp"
	"math"
	"math/bits"
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rng"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// slopes says how far one step of each number moves each of some goals.
type slopes struct {
	goals []sim.Key
	of    [][]float64 // by number, then by goal
}

func (t trial) keys() []sim.Key { return lists.Map(t.goals, func(g goal) sim.Key { return g.Key }) }

// mostPairs bounds the probes of one step. With more numbers than that, each slope has some of the others in it.
const mostPairs = 1024

// mostNumbers is where too little of a slope would be its own.
const mostNumbers = 4 * mostPairs

// probe plays pairs of versions in which every number is moved, so that each run tells of all of them.
// The two of a pair move opposite ways on the same seeds, by some share of each number's span.
// The ways are the rows of a Hadamard matrix, in which no number's moves can be taken for another's.
func (s *search) probe(how probing) slopes {
	random := rng.Rand(rng.Derive(^s.Plan.Seed, uint64(s.steps)))
	pairs := min(1<<bits.Len(uint(len(s.numbers)-1)), mostPairs)
	isUp := signs(pairs, &random)
	ends := [2]point{slices.Clone(s.best.point), slices.Clone(s.best.point)}
	for i, n := range s.numbers {
		by := max(1, int(how.distance*float64(span(n))))
		if ends[0][i], ends[1][i] = nearest(n, ends[0][i]-by), nearest(n, ends[1][i]+by); ends[0][i] == ends[1][i] {
			ends[0][i], ends[1][i] = min(0, n.Most), max(0, n.Least) // what is written lies far outside the range
		}
	}
	var jobs []job
	for pair := range pairs {
		plan := scaled(s.probePlan(), min(1, how.effort/float64(pairs)))
		plan.Seed = random.Next()
		for side := range 2 {
			p := make(point, len(s.numbers))
			for i := range p {
				p[i] = ends[isUp(pair, i)^side][i]
			}
			jobs = append(jobs, job{p, plan, s.targets})
		}
	}
	return s.slopesOf(s.playAll(jobs))
}

// probePlan leaves out the fights beside the story while all that they measure is well within its target.
// Those goals then have no slope, but every version that might be taken is still held to them.
func (s *search) probePlan() sim.Plan {
	plan := s.plan
	isNear := func(g goal) bool {
		return g.Kind.Source&target.Matchups != 0 && (g.value < g.low+g.halfInterval || g.value > g.high-g.halfInterval)
	}
	if plan.Fight == nil && plan.Runs > 0 && s.best.loss < unmeasuredLoss && !slices.ContainsFunc(s.best.goals, isNear) {
		plan.Matchups = nil
	}
	return plan
}

// signs returns whether a number goes up in the first of a pair, as 1 or 0.
func signs(pairs int, random *rng.Rand) func(pair, number int) int {
	seed := random.Next()
	return func(pair, number int) int {
		// Numbers past the matrix's width go through it again, with its rows turned at random.
		turned := rng.Derive(seed, uint64(number)) ^ rng.Derive(^seed, uint64(number/pairs*pairs+pair))
		return (bits.OnesCount(uint(pair&number)) ^ int(turned>>32)) & 1
	}
}

func (s *search) slopesOf(trials []trial) slopes {
	goals := s.best.goals
	found := lists.Map(s.best.point, func(int) []float64 { return make([]float64, len(goals)) })
	counts, scatter := make([]float64, len(goals)), make([]float64, len(goals))
	for pair := range slices.Chunk(trials, 2) {
		first, second := pair[0].valuesFor(goals), pair[1].valuesFor(goals)
		for g := range goals {
			difference := first[g] - second[g]
			if math.IsNaN(difference) {
				continue
			}
			counts[g]++
			scatter[g] += square(pair[0].halfIntervalOf(goals[g])) + square(pair[1].halfIntervalOf(goals[g]))
			for i := range found {
				found[i][g] += difference / float64(pair[0].point[i]-pair[1].point[i])
			}
		}
	}
	// Following a slope that is only luck makes an edit which takes several simulations to get rid of, and with fights
	// there is no time for those. But among many numbers no slope stands out, and only their sum tells.
	doubtsLuck := s.playsFights() && len(s.numbers) <= manyNumbers
	for g, goal := range goals {
		for i, n := range s.numbers {
			mayBeLuck := math.Abs(found[i][g]*float64(trials[0].point[i]-trials[1].point[i])) < math.Sqrt(scatter[g])
			if found[i][g] /= max(counts[g], 1); doubtsLuck && mayBeLuck || !s.affectsDirectly(n, goal) {
				found[i][g] = 0
			}
		}
	}
	return slopes{s.best.keys(), found}
}

func (t trial) halfIntervalOf(of goal) float64 {
	return t.goals[slices.IndexFunc(t.goals, func(g goal) bool { return g.Key == of.Key })].halfInterval
}

// valuesFor returns the trial's own value for each of some goals, or NaN where it has none.
func (t trial) valuesFor(goals []goal) []float64 {
	own := make(map[sim.Key]*float64, len(t.goals))
	for i, g := range t.goals {
		own[g.Key] = &t.goals[i].value
	}
	none := math.NaN()
	return lists.Map(goals, func(g goal) float64 { return *cmp.Or(own[g.Key], &none) })
}
