package reach

import (
	"strings"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// lack says what stands between a game and the plan's goal, following the nearest way back to the first thing that is unmet.
func (p *plan) lack(g *game.Game) string {
	p.distance(g)
	subject := "it"
	for st, passed := p.stages[0], 0; ; passed++ {
		if len(st.ways) == 0 || st.distance == 0 {
			return subject + " is on show, and no answer leads on"
		}
		w := &st.ways[0]
		for i := range st.ways {
			if p.by(st, &st.ways[i]) < p.by(st, w) {
				w = &st.ways[i]
			}
		}
		if unmet := p.unmet(st, w); unmet != "" {
			return subject + " " + unmet
		}
		asked := w.after != nil && p.Nodes[w.after.id].Kind == flow.Action && len(p.Nodes[w.after.id].Callers) == 0
		switch {
		case p.wait(st, w.kind) > lifetime:
			return subject + " is used up"
		case w.after == nil || asked || passed > mostStages:
			return subject + " has all that it needs, and does not come up: its chance is small, or something else comes first"
		}
		st = w.after
		if p.Top(st.id) != p.stages[0].id {
			subject = "the way to it is through " + p.Name(p.Top(st.id)) + ", which"
		}
	}
}

func (p *plan) unmet(st *stage, w *way) string {
	var lacks []string
	var cast []world.Who
	for i := range w.needs {
		_, company := p.meet(st, &w.needs[i], cast)
		cast = append(cast, company[0])
		for _, c := range w.needs[i].claims {
			if c.Condition.Any(func(t *rule.Term) bool { return t.Rolls() }) {
				lacks = lists.AddOnce(lacks, "needs "+c.String()+", which is left to chance")
				continue
			}
			lack := c.Condition.Explain(p.world, company[:])
			if holds := c.Condition.Holds(p.world, company[:]); holds != c.Fails {
				continue
			} else if holds {
				lack = "needs " + c.String() + ", but " + c.Condition.Values(p.world, company[:])
			}
			lacks = lists.AddOnce(lacks, lack)
		}
	}
	return strings.Join(lacks, "; and ")
}
