package check

import (
	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// findDeadBranches finds what is written for a case that never comes: in an outcome, a text or a locked choice.
func findDeadBranches(p *pass) {
	p.reportRoots(func(kind flow.Kind, fault flow.Fault) bool { return kind == flow.Branch && fault != flow.NeverSet })
	p.findUnusedLocks()
}

// findUnusedLocks finds the choices that give a reason for being locked, and never are.
func (p *pass) findUnusedLocks() {
	a := p.flow()
	for i := range p.content.Events.Events {
		event := a.Find(flow.Event, int32(i))
		for c, id := range a.Nodes[event].Children {
			choice := &p.content.Events.Events[i].Choices[c]
			if choice.Locked.Source == "" || len(choice.If) == 0 || !a.Possible(id) || p.isFaulty(id) ||
				choice.If.Reads(p.isExplained) {
				continue
			}
			if a.WhyNever(id, flow.Claim{Condition: choice.If, Fails: true}) != nil {
				p.report(NodeOf(p.Project, a.Graph, id).Field("locked"),
					"this choice is never locked, since "+diag.Quote(choice.If.String())+" always holds",
					"ask for more in its if, or remove the reason", choice.If.String())
			}
		}
	}
}

// isExplained reports whether an operand has a finding of its own, or a fault of loading may hide something about it.
func (p *pass) isExplained(o rule.Operand) bool { return p.isUnset(o) || p.isDoubtful(o) }
