package check

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// NothingToDraw is also what a search of play gives when it finds the deck dry.
const NothingToDraw diag.Code = "nothing-to-draw"

// flowRules are the findings that rest on what values can be.
var flowRules = []checkRule{
	{"contradiction", diag.Warning, "Conditions contradict each other, or the range of a pillar or a variable.",
		findContradictions},
	{"unreachable-card", diag.Warning, "Nothing leads to a card, or play never gives what it needs.", unreachable(flow.Card)},
	{"unreachable-event", diag.Warning, "Nothing leads to an event, or play never gives what it needs.", unreachable(flow.Event)},
	{"unreachable-objective", diag.Warning, "An objective can never be achieved.", unreachable(flow.Objective)},
	{"unreachable", diag.Warning,
		"A choice, a result, an answer, a lasting effect, an encounter, a prompt or an ending can never happen.",
		unreachable(flow.Choice, flow.Result, flow.Side, flow.Effect, flow.Encounter, flow.Pick, flow.Ending)},
	{"dead-branch", diag.Warning, "A branch of an `if` or of a text never comes, or a locked choice is never locked.",
		findDeadBranches},
	{"outranked", diag.Warning, "An event of a higher priority, or a row that comes first, is always taken instead.", impossibleBy(flow.Outranked)},
	{"no-weight", diag.Warning, "The weight of a card, an event, or a result that something needs, is never above 0.",
		impossibleBy(flow.Weightless)},
	{"empty-pool", diag.Warning, "A chain leads to a pool of which no row may qualify.", findEmptyPools},
	{"endless-loop", diag.Warning, "Chains, calls or a forced card repeat whatever the player answers.", findLoops},
	{NothingToDraw, diag.Warning, "Play can come to a state with no card to draw.", findDryDeck},
}

// flowFacts is what those rules share within a pass.
type flowFacts struct {
	analysis  *flow.Analysis
	rooted    bool
	roots     []flow.ID
	repeating [][]flow.ID
}

// values returns the analysis, which rests on no other facts.
func (p *pass) values() *flow.Analysis {
	if p.analysis == nil {
		p.analysis = flow.Analyse(p.content)
	}
	return p.analysis
}

// flow is values, with the roots and the repeating cards worked out too.
func (p *pass) flow() *flow.Analysis {
	if !p.rooted {
		p.rooted, p.repeating = true, p.values().Repeating()
		p.roots = p.findRoots()
	}
	return p.analysis
}

// findRoots lists the impossible things that no other accounts for.
func (p *pass) findRoots() (roots []flow.ID) {
	a := p.analysis
	for id := range flow.ID(len(a.Nodes)) {
		switch kind := a.Nodes[id].Kind; {
		case a.Possible(id) || !p.content.HasStory() && kind != flow.Pick || kind == flow.Action || kind == flow.Pool:
		case kind == flow.Branch && (a.IsImplied(id) || !a.Possible(a.Nodes[id].Parent)):
		case kind == flow.Side || kind == flow.Verdict || kind == flow.Encounter || kind == flow.Result && a.Why(id).Fault == flow.Weightless:
			// An answer that is not allowed, a result with no weight and a fight to be played alone are faults only if something needs them.
		default:
			roots = append(roots, a.Root(id))
		}
	}
	slices.Sort(roots)
	repeating := slices.Concat(p.repeating...)
	repeats := func(id flow.ID) bool { return slices.Contains(repeating, id) }
	return slices.DeleteFunc(slices.Compact(roots), func(id flow.ID) bool {
		// A forced card that never stops keeps out the whole deck, and is itself the fault.
		winners := a.Why(id).Winners
		return slices.ContainsFunc(winners, repeats) || p.isFaulty(id) || slices.ContainsFunc(winners, p.isFaulty) ||
			p.anyDecisive(id, p.isExplained) || p.lacksValue(a.Why(id))
	})
}

// lacksValue reports whether the term at fault has a finding of its own, for a value that nothing sets.
func (p *pass) lacksValue(r *flow.Reason) (lacks bool) {
	if r.Term != nil && p.Term(r.Term).Place().Line > 0 {
		_, lacks = p.unsetValue(&r.Term.Test)
	}
	return lacks
}

// anyDecisive reports whether a variable or a mark passes a test, of those read by the term at
// fault, or else by the conditions that keep a node out: its own, and those of what outranks it.
func (p *pass) anyDecisive(id flow.ID, passes func(rule.Operand) bool) bool {
	r := p.analysis.Why(id)
	if r.Term != nil {
		return r.Term.Reads(passes)
	}
	culprits := r.Winners
	if r.Fault == flow.NeverHolds {
		culprits = []flow.ID{id}
	}
	return slices.ContainsFunc(culprits, func(culprit flow.ID) bool {
		n := &p.analysis.Nodes[culprit]
		return n.Condition.Reads(passes) || n.Tests.Reads(passes)
	})
}

// isUnset reports whether an operand has a finding of its own, for never being set.
func (p *pass) isUnset(o rule.Operand) bool {
	v := p.names.of(o)
	return v != nil && !v.isSet()
}

// isDoubtful reports whether a fault of loading may hide something about what an operand reads.
func (p *pass) isDoubtful(o rule.Operand) bool {
	if o.Actor != rule.Fixed {
		return p.Unsure(p.content.Schema.Fields[o.Slot])
	}
	name := p.content.Schema.Slots[o.Slot].Name
	_, subject, _ := strings.Cut(name, "_") // of has_B and its like
	_, stat, _ := strings.Cut(name, ".")
	return slices.ContainsFunc([]string{name, subject, stat}, p.Unsure)
}

// isFaulty reports whether a fault of loading may hide something about a node.
func (p *pass) isFaulty(id flow.ID) bool {
	a := p.analysis
	top := a.Top(id)
	return p.Unsure(a.Key(id)) || a.Nodes[top].Kind == flow.Card && p.Unsure(a.Card(top).Name)
}

// NodeOf returns where a node was written.
func NodeOf(project *compile.Project, g *flow.Graph, id flow.ID) input.Node {
	n := &g.Nodes[id]
	switch index := int(n.Index); n.Kind {
	case flow.Card, flow.Event, flow.Objective, flow.Encounter, flow.Effect:
		return [...]func(int) input.Node{
			flow.Card: project.Card, flow.Event: project.Event, flow.Objective: project.Objective,
			flow.Encounter: project.Encounter, flow.Effect: project.Effect,
		}[n.Kind](index)
	case flow.Side:
		return NodeOf(project, g, n.Parent).Field("only")
	case flow.Choice, flow.Result:
		return NodeOf(project, g, n.Parent).Item(n.Kind.String(), index)
	case flow.Branch:
		return project.Step(n.Fork.First)
	case flow.Pool:
		return NodeOf(project, g, n.Children[0])
	case flow.BattleCard, flow.Relic:
		return itemNode(project, game.Item(n.Index))
	case flow.Ending, flow.Pick:
		if len(n.Callers) > 0 {
			return project.Step(n.Callers[0].Step)
		}
		return project.Input.Settings.Field("endings").Field(g.Key(id))
	}
	return project.Input.Settings
}

// reportRoots reports the impossible things whose kind and fault are wanted.
func (p *pass) reportRoots(wanted func(flow.Kind, flow.Fault) bool) {
	a := p.flow()
	for _, id := range p.roots {
		if kind, r := a.Nodes[id].Kind, a.Why(id); wanted(kind, r.Fault) {
			at := NodeOf(p.Project, a.Graph, id)
			if r.Term != nil && p.Term(r.Term).Place().Line > 0 {
				at = p.Term(r.Term)
			} else if kind == flow.Card && r.Fault == flow.Weightless {
				at = at.Field("weight")
			}
			p.report(at, a.Name(id)+" "+kind.Never()+": "+a.Explain(id), r.Hint, a.Explained(id)...)
		}
	}
}

// unreachable leaves a contradiction, a variable that nothing sets and a missing _keep to the findings of those names.
func unreachable(kinds ...flow.Kind) func(*pass) {
	return func(p *pass) {
		p.reportRoots(func(kind flow.Kind, fault flow.Fault) bool {
			return slices.Contains(kinds, kind) && (fault == flow.NeverHolds || fault == flow.NoWayIn)
		})
	}
}

func impossibleBy(wanted flow.Fault) func(*pass) {
	return func(p *pass) {
		p.reportRoots(func(kind flow.Kind, fault flow.Fault) bool { return kind != flow.Branch && fault == wanted })
	}
}

func findContradictions(p *pass) {
	a := p.flow()
	for _, written := range p.Conditions {
		var last *flow.Reason
		for _, group := range written.Rule {
			// A bearer's traits stand in every group, and are said once.
			if r := a.Contradiction(group); r != nil && (last == nil || last.Text != r.Text) {
				p.report(p.Term(r.Term), r.Text, r.Hint, r.Names...)
				last = r
			} else if r == nil {
				p.findOutOfRange(group)
			}
		}
	}
	impossibleBy(flow.Clashes)(p)
}

// findOutOfRange reports a term that always holds because its number is far from any that a pillar has.
func (p *pass) findOutOfRange(group rule.Group) {
	for i := range group {
		t := &group[i]
		c, isLimit := t.Limit()
		def := c.Subject.Def(p.content.Schema)
		if isLimit && def.Kind == world.Pillar && c.Op != rule.Multiple &&
			(c.Number < def.Min-1 || c.Number > def.Max+1) {
			p.report(p.Term(t), diag.Quote(t.Source)+" always holds, since "+flow.Limits(def),
				"compare it with a number in that range, or leave the term out")
		}
	}
}

func findEmptyPools(p *pass) {
	a := p.flow()
	for _, gap := range a.EmptyPools(!p.Broken()) {
		if p.isFaulty(gap.From) || slices.ContainsFunc(a.Nodes[gap.At].Children, p.isFaulty) {
			continue
		}
		p.report(NodeOf(p.Project, a.Graph, gap.At),
			fmt.Sprintf("%s can come up empty, and the chain from %s is then dropped: when %s", a.Name(gap.At), a.Name(a.Top(gap.From)), gap.When),
			"add a row of that name with no conditions, lock or weight: it shows only when no other does",
			a.Spellings(gap.At, gap.From)...)
	}
}

func findLoops(p *pass) {
	a := p.flow()
	for _, ring := range a.Loops() {
		members := lists.Map(ring, func(call flow.Call) flow.ID { return a.Top(call.From) })
		if slices.ContainsFunc(members, p.isFaulty) {
			continue
		}
		message := a.Names(members, "and") + " lead to each other for ever, whatever the player does"
		if len(members) == 1 {
			message = a.Name(members[0]) + " leads to itself for ever, whatever the player does"
		}
		p.report(p.Step(ring[len(ring)-1].Step), message, "let one answer lead elsewhere, or nowhere",
			a.Spellings(members...)...)
	}
	for _, cards := range p.repeating {
		if slices.ContainsFunc(cards, p.isFaulty) {
			continue
		}
		at := NodeOf(p.Project, a.Graph, cards[len(cards)-1]).Field("weight")
		if len(cards) == 1 {
			p.report(at, a.Name(cards[0])+" is forced and has no lock, "+
				"and no answer stops its conditions from holding, so it comes back again and again",
				"give it a lockturn, or let its answers undo one of its conditions", a.Spellings(cards...)...)
		} else {
			p.report(at, a.Names(cards, "and")+" are forced and have no lock, "+
				"and after any answer one of them is due, so they come back again and again",
				"give one of them a lockturn, or let an answer leave the conditions of all of them unmet",
				a.Spellings(cards...)...)
		}
	}
}

func findDryDeck(p *pass) {
	if p.Broken() {
		return
	}
	if gap := p.flow().DryDeck(); gap != nil {
		at, f := DryDeck(p.Project, p.analysis.Graph, gap)
		p.report(at, f.Message, f.Hint, f.Names...)
	}
}

// DryDeck words the finding of a state with nothing to draw.
func DryDeck(project *compile.Project, g *flow.Graph, gap *flow.Gap) (at input.Node, f diag.Finding) {
	f = diag.Finding{Code: NothingToDraw, Severity: diag.Warning}
	f.Hint = "add a card with no speaker, conditions or lock and a small weight, or end the game with end:"
	if gap.At == flow.None {
		at, f.Message = project.Card(0), "the game is stuck before any of its cards, with nothing to draw: "+gap.When
	} else {
		at, f.Names = NodeOf(project, g, g.Top(gap.At)), g.Spellings(gap.At)
		f.Message = fmt.Sprintf("the game can be stuck after %s, with nothing to draw: when %s",
			g.Name(gap.At), gap.When)
	}
	f.Place = at.Place()
	return at, f
}
