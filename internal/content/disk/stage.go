package disk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/rogpeppe/go-internal/lockedfile"
)

// What a folder holds while a batch is written to it.
const (
	stageName   = ".cardloom-writing"
	lockName    = "lock"
	journalName = "journal.json"
)

// stage is the hidden folder in which a batch is made ready, and in which what it replaces is kept until it is whole.
// One program has it at a time, so whatever the next one finds there was left by one that died.
type stage struct {
	root string // the folder that is written to, with no link in its path
	lock *lockedfile.File
}

// openStage waits for any other program that is writing to the folder. The caller closes it.
func openStage(dir string) (*stage, error) {
	root, err := resolve(dir)
	if err != nil {
		return nil, err
	}
	s := &stage{root: root}
	for s.lock == nil {
		if err := retry(s.tryLock); err != nil {
			return nil, fmt.Errorf("%s cannot be written to: %w", dir, Cause(err))
		}
	}
	return s, nil
}

// tryLock leaves s.lock nil if the program before this one took the stage away meanwhile.
func (s *stage) tryLock() error {
	if err := os.Mkdir(s.path(""), 0o777); err != nil && !errors.Is(err, fs.ErrExist) {
		return err
	}
	for _, path := range []string{s.path(""), s.path(lockName)} {
		if info, err := os.Lstat(path); err == nil && info.Mode()&fs.ModeSymlink != 0 {
			return fmt.Errorf("%s is a link, and is in the way", path)
		}
	}
	lock, err := lockedfile.OpenFile(s.path(lockName), os.O_RDWR|os.O_CREATE, 0o666)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return err
	}
	locked, _ := lock.Stat()
	if named, _ := os.Stat(s.path(lockName)); !os.SameFile(locked, named) {
		return lock.Close()
	}
	s.lock = lock
	return nil
}

func (s *stage) path(name string) string { return filepath.Join(s.root, stageName, name) }

// fresh is where a step's new content waits, and backup is where the old is kept.
func (s *stage) fresh(step int) string  { return s.path(fmt.Sprint(step, ".new")) }
func (s *stage) backup(step int) string { return s.path(fmt.Sprint(step, ".old")) }

// clear empties the stage, unless a journal still needs what is there.
func (s *stage) clear() {
	if exists(s.path(journalName)) {
		return
	}
	entries, _ := os.ReadDir(s.path(""))
	for _, entry := range entries {
		if entry.Name() != lockName {
			_ = remove(s.path(entry.Name())) // the next program tries again
		}
	}
}

// close takes the stage away. If that fails, another program has it now, or clears it later.
func (s *stage) close() {
	s.clear()
	// A lock must lose its name while it is held. Windows refuses, but also keeps one that another holds.
	stillNamed := os.Remove(s.path(lockName)) != nil
	_ = s.lock.Close()
	if stillNamed {
		_ = os.Remove(s.path(lockName))
	}
	_ = os.Remove(s.path(""))
}

func (s *stage) target(name string) string { return filepath.Join(s.root, filepath.FromSlash(name)) }

// within returns a file's name with the links on the way to it followed, and the file's own too if it is asked to.
// Nothing may lead out of the folder or into Git's, since a journal can come with a game that a stranger wrote.
func (s *stage) within(name string, follow bool) (string, error) {
	path, last := s.target(name), ""
	// Only a link is resolved, since Windows would also give back the letter case that the file has now.
	if info, err := os.Lstat(path); !follow || err != nil || info.Mode()&fs.ModeSymlink == 0 {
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
		if runtime.GOOS == "windows" { // where a path may be relative to a drive
			return Abs(real)
		}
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
