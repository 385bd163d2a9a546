package lsp

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"slices"
	"strings"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"

	"github.com/cardloom/cardloom/internal/author/rename"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/diag"
)

var errNoName = errors.New("nothing that can be renamed is written here; " +
	"roles, actions, endings and cues are changed by hand")

func (s *server) PrepareRename(
	_ context.Context,
	in *protocol.PrepareRenameParams,
) (protocol.PrepareRenameResult, error) {
	if g := s.gameOf[in.TextDocument.URI]; g == nil || g.current() == nil {
		return nil, nil //nolint:nilnil // another server may know the file
	}
	n, err := s.renamable(in.TextDocumentPositionParams)
	if err != nil {
		return nil, refusal(err)
	}
	return &protocol.PrepareRenamePlaceholder{Range: n.document.rangeOf(n.Span()), Placeholder: n.Span().Text()}, nil
}

func (s *server) renamable(at protocol.TextDocumentPositionParams) (*name, error) {
	n := s.nameAt(at)
	switch {
	case n == nil || n.kinds == 0:
		return nil, errNoName
	case len(n.kinds.Names()) > 1:
		return nil, fmt.Errorf("%s could be any of these here: %s; rename it where it is declared",
			diag.Quote(n.Name), n.kinds)
	}
	return n, n.game.renamed.check(n)
}

// Rename gives the editor all of it as one edit. If it cannot make all, it makes none, and the files are written.
func (s *server) Rename(ctx context.Context, in *protocol.RenameParams) (*protocol.WorkspaceEdit, error) {
	n, err := s.renamable(in.TextDocumentPositionParams)
	if err != nil {
		return nil, refusal(err)
	}
	request := rename.Request{Kind: n.kinds, From: n.Name, To: in.NewName}
	var revisions []edit.Revision
	report, err := n.game.rename(n.open, request, func(d *edit.Draft) error {
		revisions = d.Revisions()
		return nil
	})
	if err != nil {
		return nil, refusal(err)
	}
	e := s.editOf(n.game, n.reading, revisions)
	if len(e.beyond) > 0 {
		e = &editorsEdit{beyond: e.beyond}
		if report, err = s.renameOnDisk(ctx, n, request, e.beyond); err != nil {
			return nil, refusal(err)
		}
	} else {
		n.game.renamed = unsavedRename{report.To, revisions}
	}
	for _, note := range report.Notes {
		s.say(protocol.MessageTypeWarning, note)
	}
	return &e.WorkspaceEdit, nil
}

// rename makes one in a draft of the files, with some documents in place of theirs.
func (g *game) rename(
	open documents,
	r rename.Request,
	then func(*edit.Draft) error,
) (report rename.Report, err error) {
	err = g.withFiles(open, func(files fs.FS, read func(fs.FS) *compile.Project) error {
		draft := edit.NewDraft(files)
		if report, err = rename.Run(draft, read(draft), read, r); err != nil {
			return err
		}
		return then(draft)
	})
	return report, err
}

// renameOnDisk asks first, since an editor may want a rename only to show it, and cannot undo this one.
func (s *server) renameOnDisk(ctx context.Context, n *name, r rename.Request, beyond []string) (rename.Report, error) {
	const write = "Write the files"
	g, codePage := n.game, n.project.Input.CodePage
	why := "this rename changes " + strings.Join(beyond, ", ") + ", which the editor cannot do"
	checkSaved := func() error {
		g.mutex.Lock()
		defer g.mutex.Unlock()
		for _, name := range slices.Sorted(maps.Keys(g.open)) {
			data, _ := os.ReadFile(g.path(name)) // one that is not there differs
			decode := codePage.Decode
			if input.Extension(name) == ".xml" {
				decode = codePage.DecodeXML
			}
			typed, _ := g.open[name].file(protocol.Position{})
			saved := decode(name, string(data), &diag.List{})
			if saved == nil || strings.TrimRight(saved.Text, "\n") != strings.TrimRight(typed.Text, "\n") {
				return fmt.Errorf("%s, so Cardloom must write the files; first save or close %s", why, name)
			}
		}
		return nil
	}
	if err := checkSaved(); err != nil {
		return rename.Report{}, err
	}
	jsonrpc2.Async(ctx) // the answer is a message too. From here on, the server's own state is not ours.
	answer, err := s.client.ShowMessageRequest(ctx, &protocol.ShowMessageRequestParams{
		Type:    protocol.MessageTypeInfo,
		Actions: []protocol.MessageActionItem{{Title: write}},
		Message: "T" + why[1:] + ". Cardloom can write all the files itself. The editor's undo will not take that back.",
	})
	if err != nil || answer == nil || answer.Title != write {
		return rename.Report{}, fmt.Errorf("nothing was renamed: %s; cardloom rename can", why)
	}
	if err := checkSaved(); err != nil {
		return rename.Report{}, err
	}
	report, err := g.rename(nil, r, (*edit.Draft).Save)
	if err == nil {
		s.say(protocol.MessageTypeInfo, fmt.Sprintf("Renamed %s to %s in %s. Open files may need to be loaded again.",
			diag.Quote(report.From), diag.Quote(report.To), diag.Counted(len(report.Changes), "place")))
	}
	return report, err
}

// unsavedRename is the last that the editor was given. An editor tells only of some of the files that it then holds
// unsaved, so a second rename could be worked out from a text that is gone.
type unsavedRename struct {
	to        string
	revisions []edit.Revision
}

func (u unsavedRename) check(n *name) error {
	if rename.Names(n.uses())[u.to] == 0 {
		return nil // it was not made, or has been undone
	}
	for _, r := range u.revisions {
		if saved, err := os.ReadFile(n.game.path(r.Name)); n.open[r.Name] == nil && r.Before != nil && r.After != nil &&
			err == nil && string(saved) == *r.Before {
			return fmt.Errorf("first save %s, which the last rename changed", r.Name)
		}
	}
	return nil
}
