package studio

import (
	"cmp"
	"context"
	"io/fs"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// trialResult is what the checker would say of edits that are not saved.
type trialResult struct {
	Findings []trialFinding `json:"findings"` // within the edited parts
	Others   []shownFinding `json:"others"`   // elsewhere, that the files do not have now
}

type trialFinding struct {
	shownFinding
	Op int `json:"op"` // which of the operations it is in
	// Range is the part of that one's text that it marks, in units of UTF-16.
	Range *[2]int `json:"range,omitempty"`
}

// try lends what the latest reading would compile to after some edits, and saves nothing. Trials take turns, so one
// whose page has moved on to a newer keystroke ends before it has cost much.
func (s *Studio) try(ctx context.Context, makeEdits func(*edit.Draft) error,
	use func(*edit.Draft, *compile.Project) error,
) error {
	select {
	case s.trying <- struct{}{}:
		defer func() { <-s.trying }()
	case <-ctx.Done():
		return ctx.Err()
	}
	return s.withFolder(s.reading(), func(w workspace) error {
		if err := makeEdits(w.draft); err != nil || ctx.Err() != nil {
			return cmp.Or(err, ctx.Err())
		}
		project := w.compile(untranslated{w.draft})
		if ctx.Err() != nil {
			return ctx.Err()
		}
		return use(w.draft, project)
	})
}

// untranslated is a game without its catalogues. They take long to read, and no finding in its own files needs them.
type untranslated struct{ *edit.Draft }

func (u untranslated) ReadDir(name string) ([]fs.DirEntry, error) {
	entries, err := u.Draft.ReadDir(name)
	isLocale := func(entry fs.DirEntry) bool { return name == "." && strings.EqualFold(entry.Name(), "locale") }
	return slices.DeleteFunc(entries, isLocale), err
}

func (s *Studio) tryEdit(c call, in editRequest) (result trialResult, err error) {
	var made []edit.Address
	before := s.reading().findings()
	err = s.try(c.ctx, func(d *edit.Draft) error {
		d.Author = in.Page
		ops, err := s.follow(d, in.Ops)
		if ops != nil { // a conflict is told of on saving
			made, err = d.Apply(ops...)
		}
		return err
	}, func(d *edit.Draft, project *compile.Project) error {
		// A rule that cannot be read is told of at once, since the checker takes as long again.
		t := trial{d, project, in.Ops, made, before}
		if first := t.sort(project.Findings()); len(first.Findings) > 0 {
			c.progress(first)
		}
		result = t.sort(check.RunUntil(c.ctx, project))
		return c.ctx.Err()
	})
	return result, err
}

// trial is some operations, and what they have made.
type trial struct {
	draft   *edit.Draft
	project *compile.Project
	ops     []edit.Op
	made    []edit.Address
	before  []diag.Finding
}

// opAt returns which operation a place is in, or -1.
func (t trial) opAt(place diag.Place) int {
	if !slices.ContainsFunc(t.made, func(a edit.Address) bool { return a.File == place.File }) {
		return -1
	}
	var at edit.Address
	isIt := func(s *input.Sheet) bool { return s.Name == place.File && s.Sheet == place.Sheet }
	if sheet := lists.Find(slices.Concat(t.project.Input.Sheets[:]...), isIt); sheet != nil {
		at = edit.InSheet(sheet, place)
	} else {
		at, _ = t.draft.At(place) // without a path it is in no part
	}
	return slices.IndexFunc(t.made, func(a edit.Address) bool { return a.Holds(at) })
}

func (t trial) sort(after []diag.Finding) trialResult {
	type sameFinding struct {
		code          diag.Code
		file, message string
	}
	result, old := trialResult{[]trialFinding{}, []shownFinding{}}, map[sameFinding]int{}
	for _, f := range t.before {
		old[sameFinding{f.Code, f.File, f.Message}]++
	}
	for _, f := range after {
		within, key := t.opAt(f.Place), sameFinding{f.Code, f.File, f.Message}
		if old[key]--; within >= 0 && t.ops[within].Do != edit.Remove {
			marked := markedIn(t.ops[within].Text, f.Place)
			result.Findings = append(result.Findings, trialFinding{showFinding(f), within, marked})
		} else if old[key] < 0 {
			result.Others = append(result.Others, showFinding(f))
		}
	}
	return result
}

// markedIn is edit.MarkedIn in the units that a page counts.
func markedIn(typed string, place diag.Place) *[2]int {
	found := edit.MarkedIn(typed, place)
	if found == nil {
		return nil
	}
	return &[2]int{source.LengthInUTF16(typed[:found[0]]), source.LengthInUTF16(typed[:found[1]])}
}
