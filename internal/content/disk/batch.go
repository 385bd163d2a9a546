package disk

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/signal"
	"path/filepath"
	"slices"
	"syscall"
)

// Batch is changes to the files of one folder, which are made all together or not at all.
//
// Names are slash-separated, within the folder. Folders, that one included, are made as files need them, and go when
// their last file is removed. A file keeps its mode, and a new one gets what the umask leaves. Writing to a link
// writes to the file behind it, which must be in the folder too. Removing a link leaves that file.
type Batch struct {
	dir      string
	changes  []change
	expected map[string]string // sums, by name
}

type change struct {
	name    string
	content func(io.Writer) error // nil removes the file
}

// NewBatch returns a batch with no changes. Nothing touches the disk before Commit.
func NewBatch(dir string) *Batch { return &Batch{dir: dir, expected: map[string]string{}} }

// Write gives a file its content, whether or not it exists.
func (b *Batch) Write(name string, data []byte) {
	b.Stream(name, func(to io.Writer) error {
		_, err := to.Write(data)
		return err
	})
}

// Stream is Write for content that is too large to hold. Commit calls content once.
func (b *Batch) Stream(name string, content func(io.Writer) error) {
	b.changes = append(b.changes, change{name, content})
}

// Create is Write for a file that must not exist.
func (b *Batch) Create(name string, data []byte) {
	b.Write(name, data)
	b.expected[name] = absent
}

// Remove deletes a file, if it exists.
func (b *Batch) Remove(name string) { b.changes = append(b.changes, change{name: name}) }

// Expect makes Commit refuse to write or remove a file that no longer holds what was read from it.
func (b *Batch) Expect(name string, read []byte) { b.expected[name] = sumOf(read) }

// ErrInterrupted is why Commit gave up at Ctrl-C, or at another request to end the program.
var ErrInterrupted = errors.New("writing was interrupted")

// Commit makes every change, or returns an error that says why it made none. It refuses a file that is read-only or
// open in a spreadsheet. If the program is killed meanwhile, Recover sets the folder right.
func (b *Batch) Commit() error { return commitUnlessInterrupted(b) }

func commitUnlessInterrupted(batches ...*Batch) error {
	ctx := context.Background()
	if ends := slices.DeleteFunc([]os.Signal{os.Interrupt, syscall.SIGTERM}, signal.Ignored); len(ends) > 0 {
		var stop func()
		ctx, stop = signal.NotifyContext(ctx, ends...)
		defer stop()
	}
	return commit(ctx, batches...)
}

// commit makes every batch ready before it changes any folder.
func commit(ctx context.Context, batches ...*Batch) error {
	batches = slices.DeleteFunc(batches, func(b *Batch) bool { return len(b.changes) == 0 })
	stages, plans := make([]*stage, len(batches)), make([][]step, len(batches))
	for i, b := range batches {
		made, err := makeFolders(b.dir)
		defer removeIfEmpty(made)
		if err == nil {
			stages[i], err = openStage(b.dir)
		}
		if err != nil {
			return unchanged(err)
		}
		defer stages[i].close()
		if _, err := stages[i].recover(); err != nil {
			return err
		}
		if plans[i], err = stages[i].prepare(ctx, b); err != nil {
			return unchanged(err)
		}
	}
	for i, s := range stages {
		if err := s.carryOut(ctx, plans[i]); err != nil && i > 0 {
			return fmt.Errorf("in %s, %w there", s.root, err)
		} else if err != nil {
			return err
		}
		ctx = context.WithoutCancel(ctx) // one folder is new, so the others must follow
	}
	return nil
}

// WriteFiles writes files that a user named, by their paths. Those of one folder are a batch, and every batch is
// ready before the first is made. Only a kill or a failing disk can leave one folder new and another old.
func WriteFiles(files map[string][]byte) error {
	byFolder := map[string]*Batch{}
	for _, named := range slices.Sorted(maps.Keys(files)) {
		path, err := resolve(named)
		if err != nil {
			return unchanged(err)
		}
		dir := filepath.Dir(path)
		byFolder[dir] = cmp.Or(byFolder[dir], NewBatch(dir))
		byFolder[dir].Write(filepath.Base(path), files[named])
	}
	// Two programs that lock folders in one order cannot each wait for the other.
	inOrder := slices.SortedFunc(maps.Values(byFolder), func(a, b *Batch) int { return cmp.Compare(a.dir, b.dir) })
	return commitUnlessInterrupted(inOrder...)
}

// Replace writes a file in one step: a reader finds the old one or the new, never part of either. It leaves signals
// to its caller, who may be saving a game because of one. What a kill leaves is cleared by the next write beside it.
func Replace(path string, data []byte) error {
	path, err := resolve(path)
	if err != nil {
		return err
	}
	batch := NewBatch(filepath.Dir(path))
	batch.Write(filepath.Base(path), data)
	return commit(context.Background(), batch)
}
