package tune

import (
	"cmp"
	"slices"
)

// pruner makes the best version's change smaller, for as long as it stays about as good.
type pruner struct {
	*search
	allowed float64 // loss
}

// prune takes back each edit that is not needed, the smallest first, and then shortens the rest if they are few.
func (s *search) prune() {
	const few, tolerance = 12, 1.1
	s.enter("simplifying")
	p := pruner{s, s.best.looseLoss() * tolerance}
	if p.eachEdit(p.drop); len(s.best.edited()) <= few && s.best.missed == 0 {
		p.eachEdit(p.shorten)
	}
}

func (p pruner) eachEdit(do func(number int)) {
	edited := p.best.edited()
	slices.SortStableFunc(edited, func(a, b int) int {
		return cmp.Compare(size(p.numbers[a], p.best.point[a]), size(p.numbers[b], p.best.point[b]))
	})
	for _, number := range edited {
		do(number)
	}
}

// offer plays a version if it is a smaller change than the best, and takes it if it holds.
func (p pruner) offer(version point) (t trial, taken bool) {
	if p.err != nil || p.sizeOf(version) >= p.sizeOf(p.best.point) {
		return broken(version), false
	}
	if p.playsFights() && p.foresee(version).looseLoss() > p.allowed {
		return broken(version), false
	}
	t = p.try(version)
	if taken = p.err == nil && t.looseLoss() <= p.allowed && t.missed <= p.best.missed && !t.worseThan(p.best); taken {
		p.best = t
	}
	return t, taken
}

// foresee returns how a version would stand if the slopes had only some of their effect.
func (p pruner) foresee(version point) trial {
	const trusted = 0.5
	t := trial{point: version}
	if !slices.Equal(p.slopes.goals, p.best.keys()) {
		return t
	}
	t.goals = slices.Clone(p.best.goals)
	for g := range t.goals {
		goal := &t.goals[g]
		for i := range version {
			goal.value += float64(trusted * p.slopes.of[i][g] * float64(version[i]-p.best.point[i]))
		}
		t.loss += square(goal.miss(goal.value))
	}
	return t
}

func (p pruner) with(number, steps int) point {
	version := slices.Clone(p.best.point)
	version[number] = steps
	return version
}

// drop takes an edit back, if need be with the other numbers making up for it.
func (p pruner) drop(number int) {
	without, taken := p.offer(p.with(number, 0))
	if !taken && len(without.goals) > 0 && slices.Equal(p.slopes.goals, without.keys()) {
		p.offer(p.solve(without, 1, number))
	}
}

// shorten backs an edit off by more each time that it holds, and by less each time that it does not.
func (p pruner) shorten(number int) {
	const mostTries, finest = 8, 40
	n := p.numbers[number]
	least := max(1, abs(p.best.point[number])/finest)
	for by, tries := least, 0; by >= least && tries < mostTries; tries++ {
		steps := p.best.point[number]
		if _, taken := p.offer(p.with(number, nearest(n, steps-min(max(steps, -by), by)))); taken {
			by *= 2
		} else {
			by /= 2
		}
	}
}
