package lsp

import (
	"cmp"
	"context"
	"io/fs"
	"slices"

	"go.lsp.dev/protocol"

	"github.com/cardloom/cardloom/internal/author/fix"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
)

// mostFixed is how many findings of one selection get their fixes worked out.
const mostFixed = 20

func (s *server) CodeAction(_ context.Context, in *protocol.CodeActionParams) ([]protocol.CommandOrCodeAction, error) {
	actions := []protocol.CommandOrCodeAction{}
	g, d := s.document(in.TextDocument.URI)
	// Some editors ask at every move of the cursor, and must not wait for a reading then.
	isAsked := in.Context.TriggerKind != protocol.CodeActionTriggerKindAutomatic
	if d == nil || !isAsked && len(in.Context.Diagnostics) == 0 {
		return actions, nil
	}
	r := g.current()
	if r == nil {
		return actions, nil
	}
	add := func(kind protocol.CodeActionKind, offer fix.Offer, answers ...protocol.Diagnostic) {
		if len(in.Context.Only) > 0 && !slices.Contains(in.Context.Only, kind) {
			return
		}
		if made := s.try(g, r, offer); made != nil {
			action := &protocol.CodeAction{Title: offer.Title, Kind: &kind, Diagnostics: answers, Edit: made}
			actions = append(actions, action)
		}
	}
	tried := 0
	for _, f := range r.findings {
		if f.File != d.name || !touches(r.rangeOf(f.Place), in.Range) || tried == mostFixed {
			continue
		}
		tried++
		for _, offer := range fix.For(r.project, f) {
			add(protocol.CodeActionKindQuickFix, offer, g.diagnostic(r, f))
		}
	}
	if isAsked {
		// It is not source.fixAll, which many have run on every save, and this adds columns.
		fixAll := func(d *edit.Draft) error {
			fix.All(d, r.project.Again(d), g.folder)
			return nil
		}
		add(protocol.CodeActionKindSource, fix.Offer{Title: "Make the edits of check --fix", Make: fixAll})
	}
	return actions, nil
}

// try returns nil for an offer that fails, changes nothing, or is more than the editor can do.
func (s *server) try(g *game, r *reading, offer fix.Offer) *protocol.WorkspaceEdit {
	var revisions []edit.Revision
	err := g.withFiles(r.open, func(files fs.FS, _ func(fs.FS) *compile.Project) error {
		draft := edit.NewDraft(files)
		err := offer.Make(draft)
		revisions = draft.Revisions()
		return err
	})
	if e := s.editOf(g, r, revisions); err == nil && len(revisions) > 0 && len(e.beyond) == 0 {
		return &e.WorkspaceEdit
	}
	return nil
}

func touches(a, b protocol.Range) bool {
	compare := func(p, q protocol.Position) int {
		return cmp.Or(cmp.Compare(p.Line, q.Line), cmp.Compare(p.Character, q.Character))
	}
	return compare(a.Start, b.End) <= 0 && compare(b.Start, a.End) <= 0
}
