package disk

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// prepare puts a batch's new contents on the stage, and returns the steps that change something, removals first.
func (s *stage) prepare(ctx context.Context, b *Batch) ([]step, error) {
	var removals, writes []change
	for _, c := range b.changes {
		if c.content == nil {
			removals = append(removals, c)
		} else {
			writes = append(writes, c)
		}
	}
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
		return next, fmt.Errorf("%s cannot be written: %w", c.name, cause(err))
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

// CheckClosed returns an error if a spreadsheet has a file of a folder open: saving there would undo a change to it.
func CheckClosed(dir, name string) error {
	folder, file := filepath.Split(filepath.FromSlash(name))
	for _, lock := range []string{folder + "~$" + file, folder + ".~lock." + file + "#"} { // Excel's and LibreOffice's
		if exists(filepath.Join(dir, lock)) {
			return &openError{name, filepath.ToSlash(lock)}
		}
	}
	return patiently(func() error { return held(filepath.Join(dir, folder, file)) })
}

type openError struct{ name, lock string }

func (e *openError) Error() string { return e.name + " is open in a spreadsheet" + e.advice() }

func (e *openError) advice() string { return "; close it, or if it is closed, delete " + e.lock }

// unchanged adds to the reason for a failure that the folder is as it was.
func unchanged(reason error) error {
	if open, is := errors.AsType[*openError](reason); is {
		return fmt.Errorf("%s is open in a spreadsheet, so nothing was changed%s", open.name, open.advice())
	}
	return fmt.Errorf("%w, so nothing was changed", reason)
}

func (s *stage) target(name string) string { return filepath.Join(s.root, filepath.FromSlash(name)) }

// within returns a file's name with the links on the way to it followed, and the file's own too if it is asked to.
// Nothing may lead out of the folder or into Git's, since a journal can come with a game that a stranger wrote.
func (s *stage) within(name string, follow bool) (string, error) {
	path, last := s.target(name), ""
	if !follow {
		path, last = filepath.Split(path)
	}
	path, err := resolve(path)
	if err != nil {
		return "", err
	}
	real, err := filepath.Rel(s.root, filepath.Join(path, last))
	parts := strings.Split(strings.ToLower(filepath.ToSlash(real)), "/")
	if err != nil || !filepath.IsLocal(real) || real == "." || slices.Contains(parts, ".git") || parts[0] == stageName {
		return "", fmt.Errorf("%s leads out of the folder", name)
	}
	return filepath.ToSlash(real), nil
}

// resolve returns an absolute path with no link in it, to a file that need not exist yet.
func resolve(path string) (string, error) {
	real, err := filepath.EvalSymlinks(path)
	switch parent := filepath.Dir(filepath.Clean(path)); {
	case err == nil && !filepath.IsAbs(real):
		here, err := os.Getwd()
		if err == nil {
			here, err = filepath.EvalSymlinks(here)
		}
		return filepath.Join(here, real), err
	case !errors.Is(err, fs.ErrNotExist) || parent == path:
		return real, err
	case exists(path):
		return "", fmt.Errorf("%s is a link that leads nowhere", path)
	default:
		real, err = resolve(parent)
		return filepath.Join(real, filepath.Base(path)), err
	}
}

// copyOf is the content of the file at a path.
func copyOf(path string) func(io.Writer) error {
	return func(to io.Writer) error {
		file, err := os.Open(path)
		if err != nil {
			return err
		}
		_, err = io.Copy(to, file)
		return errors.Join(err, file.Close())
	}
}
