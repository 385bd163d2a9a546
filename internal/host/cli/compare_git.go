package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/cardloom/cardloom/internal/content/compile"
)

// openVersions compiles the two sides of a comparison. A name that is a game is never taken for a revision.
func (e *Env) openVersions(names []string, path string) (projects [2]*compile.Project, err error) {
	var notGame [2]error
	var games [2]location
	for i, name := range names {
		if games[i], notGame[i] = e.locate(name); notGame[i] == nil && games[i].bundled == nil {
			path = cmp.Or(path, name)
		}
	}
	for i, name := range names {
		if notGame[i] == nil {
			projects[i] = e.read(games[i])
		} else if projects[i], err = e.readRevision(name, cmp.Or(path, ".")); errors.Is(err, errNoRevision) {
			return projects, wrongCall("%s\n%w", notGame[i].Error(), err)
		} else if err != nil {
			return projects, wrongCall("%w", err)
		}
		if err := e.refuseBroken(projects[i], name+" "+cannotStart); err != nil {
			return projects, err
		}
	}
	return projects, nil
}

var errNoRevision = errors.New("nor is it a git revision")

// readRevision compiles the game at a path as a revision has it. The work tree is not touched.
func (e *Env) readRevision(revision, path string) (*compile.Project, error) {
	info, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	tree, file := &gitTree{folder: path, files: fstest.MapFS{}}, ""
	if !info.IsDir() {
		tree.folder, file = filepath.Dir(path), filepath.Base(path)
	}
	commit, err := tree.git("rev-parse", "--verify", "--end-of-options", revision+"^{commit}")
	if err != nil {
		return nil, fmt.Errorf("%w of %s: %w", errNoRevision, path, err)
	}
	if err := tree.list(strings.TrimSpace(string(commit))); err != nil {
		return nil, err
	}
	switch absolute, _ := filepath.Abs(path); {
	case len(tree.files) == 0 || file != "" && tree.files[file] == nil:
		return nil, fmt.Errorf("%s is not in the revision %s", path, revision)
	case file != "":
		return compile.ReadFile(tree, file, e.Extensions...), nil
	default:
		return compile.ReadFolder(tree, filepath.Base(absolute), e.Extensions...), nil
	}
}

// gitTree is a folder as a commit has it. A file is fetched only when it is opened, since most of a game's bytes are art.
type gitTree struct {
	folder string
	files  fstest.MapFS // the Sys of each fetches its Data
}

func (t *gitTree) git(args ...string) ([]byte, error) {
	command := exec.Command("git", args...)
	command.Dir = t.folder
	out, err := command.Output()
	if failed, is := errors.AsType[*exec.ExitError](err); is {
		reason, _, _ := strings.Cut(strings.TrimPrefix(string(failed.Stderr), "fatal: "), "\n")
		return nil, fmt.Errorf("git says: %s", reason)
	}
	return out, err
}

func (t *gitTree) list(commit string) error {
	listing, err := t.git("ls-tree", "-r", "-z", commit)
	for entry := range strings.SplitSeq(string(listing), "\x00") {
		about, name, _ := strings.Cut(entry, "\t")
		fields := strings.Fields(about) // the mode, the type and the id
		if err != nil || len(fields) != 3 || fields[1] != "blob" {
			continue
		}
		file := &fstest.MapFile{}
		if t.files[name] = file; fields[0] == "120000" {
			file.Mode = fs.ModeSymlink
			file.Data, err = t.git("cat-file", "blob", fields[2])
		} else {
			file.Sys = sync.OnceValue(func() (err error) {
				file.Data, err = t.git("cat-file", "blob", fields[2])
				return err
			})
		}
	}
	return err
}

func (t *gitTree) Stat(name string) (fs.FileInfo, error) { return t.files.Stat(name) }

func (t *gitTree) Open(name string) (fs.File, error) {
	info, err := t.files.Stat(name)
	if err != nil {
		return nil, err
	}
	if fetch, is := info.Sys().(func() error); is {
		if err := fetch(); err != nil {
			return nil, err
		}
	}
	return t.files.Open(name)
}
