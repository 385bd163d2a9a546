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
	aimPerPoint = 6    // each point between a pillar and an end that is aimed at
)

const dangerLevels = 3*world.PillarMax + 1

// danger is how bad a player finds the world: each pillar, by how near it is to an end.
type danger struct {
	levels  [][dangerLevels]int32 // by pillar, from a whole range below 0, so that no move needs a clamp
	endings []string              // that are aimed at
}

func newDanger(content *game.Content, aims []string) *danger {
	var fear [world.PillarMax + 1]int32 // by distance
	fear[0] = death
	for distance, fine := 1, int32(nearEnd*1000); distance < len(fear); distance++ {
		fear[distance], fine = fine/1000, fine*(100-fearFalloff)/100
	}
	d := &danger{levels: make([][dangerLevels]int32, len(content.Schema.Pillars)), endings: slices.Clone(aims)}
	ends := target.Cause.In(content)
	for i := range d.levels {
		for side, end := range ends[2*i:][:2] {
			for at := range d.levels[i] {
				level := min(max(at-world.PillarMax, 0), world.PillarMax)
				if distance := []int{level, world.PillarMax - level}[side]; slices.Contains(aims, end) {
					d.levels[i][at] += int32(distance * aimPerPoint)
				} else {
					d.levels[i][at] += fear[distance]
				}
			}
			d.endings = slices.DeleteFunc(d.endings, func(aim string) bool { return aim == end })
		}
	}
	return d
}

// at returns the danger of a pillar at a level, which may be up to a whole range past an end.
func (d *danger) at(pillar int, level int32) int32 { return d.levels[pillar][level+world.PillarMax] }

// ofMove returns what moving a pillar from a level adds to the danger.
func (d *danger) ofMove(pillar int, level, by int32) int32 {
	return d.at(pillar, level+by) - d.at(pillar, level)
}

// ofEnding knows an ending to be good or bad only if some are aimed at.
func (d *danger) ofEnding(ending string) (cost int32, known bool) {
	if slices.Contains(d.endings, ending) {
		return -death, true
	}
	return 2 * death, len(d.endings) > 0 || ending == game.Stuck
}
