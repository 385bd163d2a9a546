package compile

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/world"
)

// inferPillars gives a game whose settings list no pillars those that its deck has columns for.
func (c *compiler) inferPillars() {
	headed := map[string]bool{}
	for _, col := range c.input.Others[input.Cards] {
		headed[col.Heading] = true
	}
	for _, col := range c.input.Others[input.Cards] {
		name, isPillar := input.PillarOfColumn(col.Heading)
		same := func(p world.PillarDef) bool { return p.Name == name || isSlipFor(name, p.Name, headed) }
		if isPillar && !slices.ContainsFunc(c.pillars, same) {
			c.addPillar(world.PillarDef{Name: name, Start: world.PillarHalf}, col.Place)
		}
	}
}

// isSlipFor tells yes_gold and no_glod, which are one pillar and a slip, from
// two pillars with near names, which have a column for the same answer.
func isSlipFor(name, pillar string, headed map[string]bool) bool {
	for _, prefix := range input.AnswerPrefixes {
		if headed[prefix+name] && headed[prefix+pillar] {
			return false
		}
	}
	// "wood" and "food" are one letter apart too, but slips are rare in a first letter.
	return name != "" && name[0] == pillar[0] && diag.Nearest(name, slices.Values([]string{pillar})) != ""
}

func (c *compiler) addPillar(p world.PillarDef, at func() diag.Place) {
	switch _, builtIn := world.NewSchema(nil).Named[p.Name]; {
	case !c.name(p.Name, at):
	case builtIn || p.Name == "custom":
		c.findings.Add(diag.BadName, at(), "a pillar cannot be named "+diag.Quote(p.Name), "that name has a meaning of its own")
	case slices.ContainsFunc(c.pillars, func(other world.PillarDef) bool { return other.Name == p.Name }):
		c.findings.Add(diag.Repeated, at(), "there is already a pillar named "+diag.Quote(p.Name), "")
	case len(c.pillars) == world.MaxPillars:
		c.findings.Add(diag.TooLarge, at(), fmt.Sprintf("a game may have at most %d pillars", world.MaxPillars), "")
	default:
		p.Label = input.Message("pillar:"+p.Name, "label", cmp.Or(p.Label.Source, input.LabelFor(p.Name)))
		c.pillars = append(c.pillars, p)
	}
}
