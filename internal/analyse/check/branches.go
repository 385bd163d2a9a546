package check

import (
	"slices"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// findDeadBranches finds what is written for a case that never comes: in an outcome, a text or a locked choice.
func findDeadBranches(p *pass) {
	p.reportRoots(func(kind flow.Kind, fault flow.Fault) bool { return kind == flow.Branch && fault != flow.NeverSet })
	p.findDeadTexts()
	p.findUnusedLocks()
}

func (p *pass) findDeadTexts() {
	if len(p.content.Texts) == 0 || !p.content.HasStory() {
		return
	}
	for t := range p.Texts() {
		linked, id := p.content.Texts.Of(t.Source, t.Roles), p.flow().NodeOf(t.Owner)
		if linked != nil && t.Filled && p.flow().Possible(id) && !p.isFaulty(id) {
			p.findDeadPieces(t, id, linked.Pieces, nil)
		}
	}
}

// mostBranchesTried is how many of the branches before and around one it is tried against.
const mostBranchesTried = 16

// findDeadPieces looks at pieces that show only while some claims are true.
func (p *pass) findDeadPieces(t compile.Text, id flow.ID, pieces []markup.Piece, around []flow.Claim) {
	for i := range pieces {
		piece, before := &pieces[i], slices.Clip(around)
		for _, branch := range inTurn(piece) {
			claims, why := before, (*flow.Reason)(nil)
			when, possible := piece.When(&branch, p.content.Schema)
			if len(when) > 0 {
				claims = slices.Concat([]flow.Claim{{Condition: when}}, before)
			}
			if !possible {
				subject := piece.Value.Source
				why = &flow.Reason{Text: diag.Quote(subject) + " has fewer decimals", Names: []string{subject}}
			} else if p.mustShow(piece, branch) {
				why = p.whyNeverShown(t, id, claims)
			}
			if why == nil {
				p.findDeadPieces(t, id, branch.Pieces, claims)
			} else if isOwnFault(why) {
				p.reportDeadWords(t, piece, branch, why)
			}
			if len(when) > 0 && possible && len(before) < mostBranchesTried {
				before = append(slices.Clip(before), flow.Claim{Condition: when, Fails: true})
			}
		}
	}
}

// inTurn lists a piece's branches in the order in which play tries them: a case for one value before any class.
func inTurn(piece *markup.Piece) []markup.Branch {
	return slices.Concat(
		lists.Filter(piece.Branches, func(b markup.Branch) bool { return b.Exact }),
		lists.Filter(piece.Branches, func(b markup.Branch) bool { return !b.Exact }))
}

// mustShow reports whether it is a mistake for a branch never to show. It is none for a class or "other", which
// translators' tools ask for, nor for a word of the cast: {cook.gender, select, …} still fits after a change of cook.
func (p *pass) mustShow(piece *markup.Piece, branch markup.Branch) bool {
	isOfCast := piece.Value.Type == world.NamedValue && p.content.Schema.ValueLists[piece.Value.List].IsStat
	return branch.End > branch.Start && (piece.Kind == markup.Conditional || branch.Exact && !isOfCast)
}

func (p *pass) whyNeverShown(t compile.Text, id flow.ID, claims []flow.Claim) *flow.Reason {
	if slices.ContainsFunc(claims, func(c flow.Claim) bool { return c.Condition.Reads(p.isExplained) }) {
		return nil
	}
	isPrompt := !t.Reply && (t.Owner.Kind == game.OfCard || t.Owner.Kind == game.OfEvent)
	return p.flow().WhyNeverShown(id, isPrompt, claims)
}

func (p *pass) reportDeadWords(t compile.Text, piece *markup.Piece, branch markup.Branch, why *flow.Reason) {
	words, hint := branch.Of(t.Source), "change the condition, or remove these words"
	if branch.Exact {
		hint = "give it a value that can come up, or remove this case"
	}
	// The same words may stand before it, in its condition.
	at := t.Node().Find(piece.Of(t.Source)).Find(t.Source[branch.Start:piece.End]).Find(words)
	p.report(at, diag.Quote(words)+" is never shown: "+why.Text, hint, append(why.Names, words)...)
}

// isOwnFault reports whether a reason does not follow from something impossible, which has its own finding.
func isOwnFault(r *flow.Reason) bool { return len(r.Causes) == 0 && r.Fault != flow.NeverSet }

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
