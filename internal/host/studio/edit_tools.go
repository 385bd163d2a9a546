package studio

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/author/fix"
	"github.com/cardloom/cardloom/internal/author/picture"
	"github.com/cardloom/cardloom/internal/author/rename"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/lab/tune"
)

// These are the author's commands, each as one step of Undo.

func (s *Studio) routeEditTools() {
	routeAlways(s, "edit/fix", s.applyFix)
	route(s, "edit/rename", s.renameThing)
	route(s, "edit/picture", s.givePicture)
	route(s, "edit/tune", s.findTuning)
}

type fixRequest struct {
	Finding diag.Finding `json:"finding"`
	Title   string       `json:"title"` // one of its fixes
}

func (s *Studio) applyFix(_ call, in fixRequest) (bool, error) {
	return true, s.changeGame(in.Title, func(w workspace) error {
		project, asked := w.compile(w.draft), in.Finding
		for _, f := range check.Run(project) {
			if f.Message != asked.Message || f.Compare(asked.Place) != 0 {
				continue
			}
			for _, offer := range fix.For(project, f) {
				if offer.Title == in.Title {
					return offer.Make(w.draft)
				}
			}
		}
		return errors.New("the files have changed, and that finding is no longer there")
	})
}

type renameRequest struct {
	Kind string `json:"kind"` // as Cards names it
	From string `json:"from"`
	To   string `json:"to"`
}

type renameResult struct {
	To     string   `json:"to"` // as the game now knows it
	Places int      `json:"places"`
	Notes  []string `json:"notes"`
}

var aliasKinds = strings.NewReplacer("fighter", "battle-character", "effect", "variable", "_", "-")

func (s *Studio) renameThing(_ call, in renameRequest) (result renameResult, err error) {
	request := rename.Request{Kind: alias.KindNamed(aliasKinds.Replace(in.Kind)), From: in.From, To: in.To}
	err = s.changeGame(fmt.Sprintf("Rename %s to %s", in.From, in.To), func(w workspace) error {
		report, err := rename.Run(w.draft, w.compile(w.draft), w.compile, request)
		result = renameResult{report.To, len(report.Changes), report.Notes}
		return err
	})
	return result, err
}

type pictureRequest struct {
	Character string `json:"character"`
	Name      string `json:"name"` // of the file that was dropped
	Data      []byte `json:"data"`
}

func (s *Studio) givePicture(_ call, in pictureRequest) (file string, err error) {
	err = s.changeGame("Give "+in.Character+" a picture", func(w workspace) error {
		file, err = picture.Give(w.draft, w.compile(w.draft), in.Character, in.Name, in.Data)
		return err
	})
	return file, err
}

// tuning is what `cardloom tune` would list.
type tuning struct {
	Met   bool        `json:"met"`
	Edits []tune.Edit `json:"edits"`
	Notes []string    `json:"notes"`
	Ops   []edit.Op   `json:"ops"` // that make the edits
}

func (s *Studio) findTuning(c call, order labSettings) (found tuning, err error) {
	err = s.withFolder(nil, func(w workspace) error {
		project := w.compile(w.draft)
		if project.Broken() {
			return errors.New("first fix the game's errors")
		}
		plan := order.planFor(c.edition)
		if err := plan.Check(project.Content); err != nil {
			return err
		}
		tuned, progress := w.draft.Fork(), c.occasionalProgress()
		result, err := tune.Run(c.ctx, tune.Request{
			Draft: tuned, Read: w.compile, Plan: plan, Runner: spareCores(), Steps: tune.UsualSteps,
			Say: func(status tune.Status) { progress(status.Tries) },
		})
		if errors.Is(err, tune.ErrNoTargets) || errors.Is(err, tune.ErrNoneFree) {
			return fmt.Errorf("this game cannot be tuned: %w. Its cardloom.toml needs both, like this:\n%s",
				err, tune.Example)
		} else if err != nil {
			return err
		}
		s.past.Keep(w.draft)
		found = tuning{Met: result.Met, Edits: result.Edits, Notes: result.Notes}
		found.Ops, err = opsBetween(w.draft, tuned, result.Edits)
		return err
	})
	return found, err
}

// opsBetween returns a tuning as operations, which still fit after other cells have been edited.
func opsBetween(before, after *edit.Draft, edits []tune.Edit) ([]edit.Op, error) {
	ops := []edit.Op{}
	for _, e := range edits {
		at, err := before.At(e.Place)
		if err != nil {
			return nil, err
		}
		was, _ := before.Read(at) // At has read the file
		now, err := after.Read(at)
		if err != nil {
			return nil, err
		}
		if !slices.ContainsFunc(ops, func(op edit.Op) bool { return op.At.Holds(at) }) {
			ops = append(ops, edit.Op{Do: edit.Set, At: at, Text: now.Text, Was: was.Text})
		}
	}
	return ops, nil
}
