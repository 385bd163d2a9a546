package tune

import (
	"slices"

	"github.com/cardloom/cardloom/internal/content/tunable"
)

// editCost is what it costs to touch a number at all, beside the share of its span that it moves.
const editCost = 0.15

func size(n tunable.Number, steps int) float64 {
	if steps == 0 {
		return 0
	}
	return editCost + float64(abs(steps))/float64(span(n))
}

func (s *search) sizeOf(p point) (sum float64) {
	for i, steps := range p {
		sum += size(s.numbers[i], steps)
	}
	return sum
}

// solve returns a small change that meets the goals, if each step has one part in length of the effect that its slope says.
// Each move is the one that gains most for its size. One number may be fixed.
func (s *search) solve(from trial, length float64, fixed int) point {
	const mostMoves, leastGain, leastCost, strides, negligible = 2000, 0.002, 0.01, 16, 0.003
	p, values := slices.Clone(from.point), from.valuesFor(from.goals)
	lossAfter := func(number, by int) (loss float64) {
		for g, goal := range from.goals {
			loss += square(goal.miss(values[g] + float64(s.slopes.of[number][g]*float64(by)/length)))
		}
		return loss
	}
	move := func(number, to int) {
		for g := range values {
			values[g] += float64(s.slopes.of[number][g] * float64(to-p[number]) / length)
		}
		p[number] = to
	}
	for range mostMoves {
		loss, number, to, bestRatio := lossAfter(0, 0), -1, 0, 0.0
		for i, n := range s.numbers {
			stride := max(1, span(n)/strides)
			for _, steps := range []int{p[i] + stride, p[i] - stride, p[i] + 1, p[i] - 1, 0, n.Least, n.Most} {
				steps = nearest(n, steps)
				gain := loss - lossAfter(i, steps-p[i])
				ratio := gain / max(size(n, steps)-size(n, p[i]), leastCost)
				if i != fixed && gain > leastGain*loss && ratio > bestRatio {
					number, to, bestRatio = i, steps, ratio
				}
			}
		}
		if number < 0 {
			break
		}
		move(number, to)
	}
	for i := range p {
		if p[i] != 0 && lossAfter(i, -p[i])-lossAfter(i, 0) < negligible*from.loss && lossAfter(i, -p[i]) < from.loss {
			move(i, 0)
		}
	}
	return p
}
