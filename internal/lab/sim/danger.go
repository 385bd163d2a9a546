package sim

import (
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

// The scale on which players weigh things. A step is a point of a pillar that runs from 0 to 100.
const (
	death       = 4000 // a pillar at an end that is feared, too
	nearEnd     = 1000 // one a step from there; with each step more it falls by fearFalloff
	fearFalloff = 8    // in a hundred
	aimPerStep  = 6    // each step between a pillar and an end that is aimed at

	stepsInSight = 100     // from further off, an end is not feared
	stepsInMove  = 10      // of the usual change to a pillar whose range is too wide to go by
	mostAimCost  = 1 << 24 // so that the sum over all pillars fits
)

// fear is by the steps to a fatal end.
var fear = func() (fear [stepsInSight + 1]int32) {
	fear[0] = death
	for steps, fine := 1, int32(nearEnd*1000); steps < len(fear); steps++ {
		fear[steps], fine = fine/1000, fine*(100-fearFalloff)/100
	}
	return fear
}()

// danger is how bad a player finds the world: each pillar, by how near it is to an end.
type danger struct {
	pillars  []pillarDanger
	endings  []string // that are aimed at
	isTabled bool     // every pillar's table holds all the levels that a move can take it to
}

// pillarDanger is how bad a player finds each level of one pillar.
type pillarDanger struct {
	*world.PillarDef
	aims  world.Ends
	sight int64 // how many of its points make stepsInSight

	// The table holds every level that a move can take a pillar from 0 to 100 to, and past its ends.
	first int64
	table [3*world.PillarMax + 1]int32
}

// newDanger takes the shifts of all options, by which it knows how far each pillar usually moves.
func newDanger(content *game.Content, aims []string, shifts []int32) *danger {
	pillars, ends := content.Schema.Pillars, target.Cause.In(content)
	d := &danger{pillars: make([]pillarDanger, len(pillars)), isTabled: true}
	for i := range pillars {
		p := &d.pillars[i]
		p.PillarDef, p.first = &pillars[i], int64(pillars[i].Min)-world.PillarMax
		// A purse that may hold a million, and moves by tens, is in danger only in its last hundred.
		p.sight = min(p.Span(), max(stepsInSight, usualMove(shifts, i, len(pillars))*stepsInSight/stepsInMove))
		d.isTabled = d.isTabled && p.Span() <= world.PillarMax
		for side, end := range target.Ends {
			if slices.Contains(aims, ends[2*i+side]) {
				p.aims |= end
			}
		}
		for at := range p.table {
			p.table[at] = p.workOut(p.first + int64(at))
		}
	}
	isEnd := func(aim string) bool { return slices.Contains(ends[:2*len(pillars)], aim) }
	d.endings = lists.Filter(aims, func(aim string) bool { return !isEnd(aim) })
	return d
}

// usualMove is the mean size of the shifts that move a pillar at all.
func usualMove(shifts []int32, pillar, pillars int) int64 {
	var sum, count int64
	for at := pillar; at < len(shifts); at += pillars {
		if shift := int64(shifts[at]); shift != 0 {
			sum, count = sum+max(shift, -shift), count+1
		}
	}
	return sum / max(count, 1)
}

func (p *pillarDanger) workOut(level int64) (cost int32) {
	level = min(max(level, int64(p.Min)), int64(p.Max))
	for side, distance := range [...]int64{level - int64(p.Min), int64(p.Max) - level} {
		switch end := target.Ends[side]; {
		case p.aims&end != 0:
			cost += int32(min(distance*stepsInSight*aimPerStep/p.sight, mostAimCost))
		case p.IsFatal(end) && distance <= p.sight:
			cost += fear[(distance*stepsInSight+p.sight-1)/p.sight] // rounded up, since only the end itself is death
		}
	}
	return cost
}

// at returns the danger of the pillar at a level, which may be past an end.
func (p *pillarDanger) at(level int64) int32 {
	if at := uint64(level - p.first); at < uint64(len(p.table)) {
		return p.table[at]
	}
	return p.workOut(level)
}

// ofMove returns what moving the pillar from a level adds to the danger.
func (p *pillarDanger) ofMove(level, by int32) int32 {
	return p.at(int64(level)+int64(by)) - p.at(int64(level))
}

// ofEnding knows an ending to be good or bad only if some are aimed at.
func (d *danger) ofEnding(ending string) (cost int32, known bool) {
	if slices.Contains(d.endings, ending) {
		return -death, true
	}
	return 2 * death, len(d.endings) > 0 || ending == game.Stuck
}
