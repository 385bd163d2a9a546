package sim

import (
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/world"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// resource is where one of the variables that the player sees is counted.
type resource struct {
	slot world.Slot
	at   counter // of a number its sum over all turns, and else the turns of each value that it can store
}

func (l *layout) layOutResources() {
	l.resourceTurns = l.take(1, 1)
	for _, shown := range l.content.Schema.Resources {
		counters := 1
		if def := &l.content.Schema.Slots[shown.Slot]; def.Type != world.Number {
			counters += int(def.Max)
		}
		l.resources = append(l.resources, resource{shown.Slot, l.take(counters, 1)})
	}
}

// noteResources counts them as a turn begins.
func (w *worker) noteResources(g *game.Game) {
	w.Counts[w.resourceTurns]++
	for _, r := range w.resources {
		if stored := g.World.Values[r.slot]; g.World.Slots[r.slot].Type == world.Number {
			w.Counts[r.at] += int64(stored)
		} else {
			w.Counts[r.at+counter(stored)]++
		}
	}
}

func (m *measurer) measureResources() {
	schema, turns := m.content.Schema, m.counts(m.resourceTurns)
	if turns.Total() == 0 {
		return
	}
	for _, r := range m.resources {
		def := &schema.Slots[r.slot]
		measured := Resource{Name: def.Name}
		if def.Type == world.Number {
			measured.Mean = new(m.meanOfResource(def, m.counts(r.at), turns))
		}
		for stored, name := range target.ValuesOf(schema, r.slot) {
			count := m.counts(r.at + counter(stored))
			measured.Values = append(measured.Values, m.share(target.ResourceValues, name, count, turns))
		}
		measured.Values = occurred(measured.Values)
		m.Resources = append(m.Resources, measured)
	}
}

func (m *measurer) meanOfResource(def *world.SlotDef, sum, turns stats.Counts) Estimate {
	mean := stats.Ratio(sum, turns).Over(float64(def.Unit()))
	low, high := def.Decimal(def.Min).Float(), def.Decimal(def.Max).Float()
	return m.list(target.Resources, def.Name, mean, mean.AsMean(stats.Risk, low, high))
}
