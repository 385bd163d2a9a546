package disk

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// prepare puts a batch's new contents on the stage, and returns the steps that change something, removals first.
func (s *stage) prepare(ctx context.Context, b *Batch) ([]step, error) {
	removals := lists.Filter(b.changes, func(c change) bool { return c.content == nil })
	writes := lists.Filter(b.changes, func(c change) bool { return c.content != nil })
	var steps []step
	asked, removed := map[string]string{}, map[string]string{}
	for i, c := range append(removals, writes...) {
		if ctx.Err() != nil {
			return nil, ErrInterrupted
		}
		next, err := s.prepareStep(i, c, b.expected)
		if err != nil {
			return nil, err
		}
		if other, twice := asked[next.Name]; twice {
			return nil, fmt.Errorf("%s and %s are one file", other, c.name)
		}
		asked[next.Name] = c.name
		// Where letter case is ignored, a file that is only spelt anew will be gone by the time that it is written.
		if folded := strings.ToLower(next.Name); c.content == nil {
			removed[folded] = next.Name
		} else if old := removed[folded]; old != "" && Same(s.target(old), s.target(next.Name)) {
			next.Old = absent
		}
		if next.Old != next.New {
			steps = append(steps, next)
		}
	}
	return steps, nil
}

func (s *stage) prepareStep(number int, c change, expected map[string]string) (next step, err error) {
	next = step{Number: number, asked: c.name}
	if next.Name, err = s.within(c.name, c.content != nil); err != nil {
		return next, err
	}
	target := s.target(next.Name)
	if next.Old, err = sumAt(target); err != nil {
		return next, fmt.Errorf("%s cannot be written: %w", c.name, Cause(err))
	}
	if want, has := expected[c.name]; has && next.Old != want && !strings.HasPrefix(next.Old, linkSum) {
		return next, changedError(c.name)
	}
	if c.content != nil {
		if next.New, err = create(s.fresh(number), target, c.content); err != nil {
			return next, fmt.Errorf("%s cannot be written: %w", c.name, err)
		}
	}
	if next.Old == absent || next.Old == next.New {
		return next, nil
	}
	// Version control marks a file that is not checked out so, and a rename would not mind it.
	if info, err := os.Lstat(target); err == nil && info.Mode()&0o200 == 0 {
		return next, fmt.Errorf("%s is read-only", c.name)
	}
	for _, name := range slices.Compact([]string{c.name, next.Name}) {
		if err := CheckClosed(s.root, name); err != nil {
			return next, err
		}
	}
	return next, nil
}

func changedError(name string) error { return fmt.Errorf("%s has changed since it was read", name) }

// unchanged adds to the reason for a failure that the folder is as it was.
func unchanged(reason error) error {
	if open, is := errors.AsType[*openError](reason); is {
		return fmt.Errorf("%s is open in a spreadsheet, so nothing was changed%s", open.name, open.advice())
	}
	return fmt.Errorf("%w, so nothing was changed", reason)
}
