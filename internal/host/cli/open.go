package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

const (
	examplesFolder  = "examples"
	templatesFolder = "templates"
	defaultGame     = "siege"
)

// location is where a game is: on disk at path, or else bundled.
type location struct {
	path    string
	bundled fs.FS
}

// isOneFile reports whether the game is a table or an XML file, and no folder.
func (l location) isOneFile() bool {
	info, err := os.Stat(l.path)
	return l.bundled == nil && err == nil && !info.IsDir()
}

// folder returns the game's own, or that in which its one file is.
func (l location) folder() string {
	if l.isOneFile() {
		return filepath.Dir(l.path)
	}
	return l.path
}

// withFiles lends the game's files, for more than compiling.
func (l location) withFiles(use func(fs.FS) error) error {
	if l.bundled != nil {
		return use(l.bundled)
	}
	folder, err := source.OpenFolder(l.path)
	if err != nil {
		return err
	}
	defer folder.Close()
	return use(folder)
}

// locate finds the GAME of a command. One on disk comes before a bundled one of the same name.
func (e *Env) locate(name string) (location, error) {
	// Tab completion on Windows writes "my game\", whose last backslash makes the mark after it part of the name.
	if folder, rest, marked := strings.Cut(name, `"`); marked && runtime.GOOS == "windows" {
		if name = folder; rest != "" {
			return location{}, wrongCall(`the last \ of "%s\" hides the quotation mark after it; leave that \ out`, folder)
		}
	}
	if _, err := os.Stat(name); err == nil {
		return location{path: name}, e.recoverFolder(name)
	}
	if found := e.bundledGame(examplesFolder, name); found != nil {
		return location{name, found}, nil
	}
	bundled := e.names(examplesFolder)
	if len(bundled) == 0 {
		return location{}, wrongCall(`there is no folder or file named "%s"`, name)
	}
	hint := cmp.Or(diag.DidYouMean(name, slices.Values(bundled)), "the bundled games are: "+strings.Join(bundled, ", "))
	return location{}, wrongCall(`there is no folder, file or bundled game named "%s"; %s`, name, hint)
}

// bundledGame returns nil if the bundled folder has no game of that name.
func (e *Env) bundledGame(parent, name string) fs.FS {
	if !slices.Contains(e.names(parent), name) {
		return nil
	}
	return e.bundledFolder(path.Join(parent, name))
}

func (e *Env) bundledFolder(name string) fs.FS {
	folder, _ := fs.Sub(e.Bundled, name) // it fails only for a malformed name
	return folder
}

// names lists the games in a bundled folder.
func (e *Env) names(parent string) []string {
	manifests, _ := fs.Glob(e.Bundled, parent+"/*/cardloom.toml")
	return lists.Map(manifests, func(manifest string) string { return path.Base(path.Dir(manifest)) })
}

func (e *Env) read(l location) *compile.Project {
	if l.bundled != nil {
		return compile.ReadFolder(l.bundled, l.path, e.Extensions...)
	}
	return compile.ReadPath(l.path, e.Extensions...)
}

// opened is the GAME of a command, compiled and fit to start.
type opened struct {
	*compile.Project
	location
}

// cannotStart is the usual refusal of a game with errors.
const cannotStart = "cannot start"

// open compiles the GAME of a command, and shows its findings. The refusal follows the name of one that is broken.
func (e *Env) open(name, refusal string) (opened, error) {
	at, err := e.locate(name)
	if err != nil {
		return opened{}, err
	}
	project := e.read(at)
	return opened{project, at}, e.refuseBroken(project, at.path+" "+refusal)
}

// withGame makes the RunE of a command that begins by opening its GAME.
func (e *Env) withGame(run func(g opened, args []string) error) func(*cobra.Command, []string) error {
	return func(_ *cobra.Command, args []string) error {
		g, err := e.open(args[0], cannotStart)
		if err != nil {
			return err
		}
		return run(g, args)
	}
}

// refuseBroken shows a project's findings, and fails if one keeps it from starting.
func (e *Env) refuseBroken(project *compile.Project, refusal string) error {
	findings := project.Findings()
	if e.showFindings(findings); project.Broken() {
		return fmt.Errorf("%s: %s", refusal, countFindings(findings))
	}
	return nil
}

func (e *Env) showFindings(findings []diag.Finding) {
	for _, group := range check.Grouped(findings) {
		fmt.Fprintln(e.Stderr, group)
	}
}

func countFindings(findings []diag.Finding) string {
	errors := countErrors(findings)
	return diag.Counted(errors, "error") + ", " + diag.Counted(len(findings)-errors, "warning")
}

func countErrors(findings []diag.Finding) int {
	return len(lists.Filter(findings, func(f diag.Finding) bool { return f.Severity == diag.Error }))
}
