package tune

import (
	"cmp"
	"math"
	"slices"
)

// probing is how far to move each number, as a share of its span, and how much to play, in pairs of full simulations.
type probing struct{ distance, effort float64 }

// These are tried in turn until one leads somewhere. Wide ones move a figure that is flat nearby, as with a boss that
// is never beaten, and narrow ones suit a figure that curves. Among many numbers only wide ones show anything.
var (
	probingsOfFew      = []probing{{0.2, 1}, {0.5, 2}, {1, 2}, {0.1, 4}}
	probingsAcross     = []probing{{1, 4}, {0.5, 2}}
	probingsWithFights = []probing{{0.3, 1}, {1, 1}} // which cost a hundred times what cards do
	probingsOfMany     = []probing{{0.5, 8}, {1, 16}}
)

const manyNumbers = 32

// improve searches from the best so far, and simplifies what it finds.
func (s *search) improve() {
	if len(s.numbers) > manyNumbers {
		s.descend(probingsOfMany)
		return
	}
	if s.playsFights() {
		s.descend(probingsWithFights)
		return
	}
	start := s.best
	if s.descend(probingsOfFew); len(s.best.edited()) <= 1 {
		return
	}
	// A number may do little nearby and much far off, as a weight does on its way to 0. Only a look across whole ranges sees that.
	near := s.best
	s.best, s.slopes = start, slopes{}
	s.descend(probingsAcross)
	order := cmp.Or(cmp.Compare(near.missed, s.best.missed), cmp.Compare(near.looseLoss(), s.best.looseLoss()),
		cmp.Compare(s.sizeOf(near.point), s.sizeOf(s.best.point)))
	if s.err != nil || order <= 0 {
		s.best, s.slopes = near, slopes{}
	}
}

func (s *search) playsFights() bool { return len(s.project.Content.Battle.Encounters) > 0 }

// descend takes steps until the goals are met or no probing helps, and prunes the result.
func (s *search) descend(probings []probing) {
	for failures := 0; s.err == nil && s.best.loss > 0 && failures < len(probings) && s.steps < s.Steps; s.steps++ {
		s.enter("searching")
		// Slopes cost far more to find than to follow, so they are kept for as long as they serve.
		before, fresh := s.best.loss, s.slopes.of == nil || !slices.Equal(s.slopes.goals, s.best.keys())
		if fresh {
			s.slopes = s.probe(probings[failures])
		}
		s.follow()
		const progress = 0.8
		if s.best.loss < progress*before {
			failures = 0
			continue
		}
		if s.best.missed == 0 && s.best.looseLoss() == 0 {
			break
		}
		if s.slopes = (slopes{}); fresh {
			failures++
		}
	}
	s.prune()
}

// follow goes where the slopes lead. They may be too steep or too flat, so it brackets how far to trust them.
func (s *search) follow() {
	const mostTries, enough, tooBad = 7, 0.05, 1.1
	from := s.best
	short, long, length := 0.0, math.Inf(1), 1.0
	for tries := 0; tries < mostTries && s.err == nil; tries++ {
		t := s.try(s.solve(from, length, -1))
		// A version that only luck makes better is not worth its edits.
		if t.loss < s.best.loss && (t.loss < from.loss*0.97 || t.missed < from.missed) && !t.worseThan(from) {
			s.best = t
		}
		if s.best.loss <= enough*from.loss || s.best.missed == 0 && s.best.looseLoss() == 0 {
			break
		}
		if t.loss <= tooBad*from.loss && !t.worseThan(from) && fallsShort(from, t) {
			short = length
		} else {
			long = length
		}
		if length = (short + long) / 2; math.IsInf(long, 1) {
			length = 2 * short
		}
	}
}

// fallsShort reports whether a trial misses, on the whole, on the same side as the one that it started from.
func fallsShort(from, t trial) bool {
	var along float64
	for i, now := range t.valuesFor(from.goals) {
		if g := from.goals[i]; !math.IsNaN(now) {
			along += float64(g.miss(g.value) * g.miss(now))
		}
	}
	return along > 0
}
