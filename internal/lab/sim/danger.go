package sim

import (
	"slices"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/world"
)

// The scale on which players weigh things.
const (
	death       = 4000 // a pillar at an end that is feared, too
	nearEnd     = 1000 // one a step from there; with each step more it falls by fearFalloff
	fearFalloff = 8    // in a hundred
	aimPerPoint = 6    // each hundredth of its range between a pillar and an end that is aimed at
)

// full is a pillar's Percent at its high end.
const full = 100

// danger is how bad a player finds the world: each pillar, by how near it is to an end.
type danger struct {
	gauges  []gauge
	endings []string // that are aimed at
}

type gauge struct {
	world.PillarDef
	danger [full + 1]int32 // by Percent
}

func newDanger(content *game.Content, aims []string) *danger {
	var fear [full + 1]int32 // by distance
	fear[0] = death
	for distance, fine := 1, int32(nearEnd*1000); distance < len(fear); distance++ {
		fear[distance], fine = fine/1000, fine*(100-fearFalloff)/100
	}
	d := &danger{gauges: make([]gauge, len(content.Schema.Pillars)), endings: slices.Clone(aims)}
	names := target.Cause.In(content)
	for i := range d.gauges {
		g := &d.gauges[i]
		g.PillarDef = content.Schema.Pillars[i]
		for side, end := range []world.Ends{world.LowEnd, world.HighEnd} {
			name := names[2*i+side]
			for level := range g.danger {
				if distance := []int{level, full - level}[side]; slices.Contains(aims, name) {
					g.danger[level] += int32(distance * aimPerPoint)
				} else if g.IsFatal(end) {
					g.danger[level] += fear[distance]
				}
			}
			d.endings = slices.DeleteFunc(d.endings, func(aim string) bool { return aim == name })
		}
	}
	return d
}

// at returns the danger of a pillar once it has been moved from a level, perhaps past an end.
func (d *danger) at(pillar int, level, moved int32) int32 {
	g := &d.gauges[pillar]
	return g.danger[g.Percent(int64(level)+int64(moved))]
}

// ofMove returns what moving a pillar from a level adds to the danger.
func (d *danger) ofMove(pillar int, level, by int32) int32 {
	return d.at(pillar, level, by) - d.at(pillar, level, 0)
}

// ofEnding knows an ending to be good or bad only if some are aimed at.
func (d *danger) ofEnding(ending string) (cost int32, known bool) {
	if slices.Contains(d.endings, ending) {
		return -death, true
	}
	return 2 * death, len(d.endings) > 0 || ending == game.Stuck
}
