package index

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/world"
)

// InDrafts lists the names in the rows that are drafts, as far as those can be read. Nothing has compiled them, so
// a cell is read as its heading says.
func InDrafts(p *compile.Project) (all Uses) {
	f := finder{Project: p, schema: p.Content.Schema, visit: func(u Use) { all = append(all, u) }}
	roles := rolesBySheet(p.Input)
	for _, r := range p.Input.Drafts {
		for _, heading := range slices.Sorted(maps.Keys(r.Columns)) {
			f.inDraftCell(r.Field(heading), roles[r.Sheet])
		}
	}
	f.handOver()
	return all
}

// rolesBySheet returns the names of roles in each table of events. A draft may be a choice of any event there.
func rolesBySheet(game *input.Game) map[*input.Sheet][]string {
	roles := map[*input.Sheet][]string{}
	for _, r := range slices.Concat(game.Records[input.EventRows], game.Drafts) {
		for _, heading := range []string{"role", "each"} {
			if name := r.Field(heading).Name(); name != "" {
				roles[r.Sheet] = lists.AddOnce(roles[r.Sheet], name)
			}
		}
	}
	return roles
}

func (f *finder) inDraftCell(cell input.Field, roles []string) {
	node, reader := input.NodeOf(cell), Reader(f.schema, roles)
	if cell.Kind == input.BattleCards {
		if slices.Contains([]string{"id", "like", "upgrade"}, cell.Heading) {
			f.name(alias.BattleCard, node)
		}
		return
	}
	pillar, _ := input.PillarOfColumn(cell.Heading)
	switch syntax := cell.Kind.Syntax(cell.Heading); {
	case cell.Heading == "card", cell.Heading == "id":
		f.name(alias.Card, node)
	case cell.Heading == "event":
		f.name(alias.Event, node)
	case syntax == input.Bearer:
		f.code(Alone, node, reader.Bearer)
	case syntax == input.Condition:
		f.code(InCondition, node, reader.Conditions)
	case syntax == input.Outcome:
		f.code(InOutcome, node, reader.Outcomes)
	case syntax == input.Amount, f.schema.Slots[f.schema.Named[pillar]].Kind == world.Pillar:
		f.code(InAmount, node, reader.Amounts)
	case syntax == input.Text:
		f.uses.Text(f.schema, roles, node.Spans()...)
	}
}
