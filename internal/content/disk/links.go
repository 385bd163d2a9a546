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
)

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
