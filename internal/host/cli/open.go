package cli

import (
	"fmt"
	"io/fs"
	"os"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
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

// locate finds the GAME of a command. One on disk comes before a bundled one of the same name.
func (e Env) locate(name string) (location, error) {
	// Tab completion on Windows writes "my game\", whose last backslash makes the mark after it part of the name.
	if folder, rest, marked := strings.Cut(name, `"`); marked && runtime.GOOS == "windows" {
		if name = folder; rest != "" {
			return location{}, wrongCall(`the last \ of "%s\" hides the quotation mark after it; leave that \ out`, folder)
		}
	}
	if _, err := os.Stat(name); err == nil {
		return location{path: name}, e.recoverFolder(name)
	}
	if found, is := e.bundledFolder(examplesFolder, name); is {
		return location{name, found}, nil
	}
	bundled := e.names(examplesFolder)
	if len(bundled) == 0 {
		return location{}, wrongCall(`there is no folder or file named "%s"`, name)
	}
	hint := diag.DidYouMean(name, slices.Values(bundled))
	if hint == "" {
		hint = "the bundled games are: " + strings.Join(bundled, ", ")
	}
	return location{}, wrongCall(`there is no folder, file or bundled game named "%s"; %s`, name, hint)
}

func (e Env) bundledFolder(parent, name string) (fs.FS, bool) {
	if !slices.Contains(e.names(parent), name) {
		return nil, false
	}
	folder, err := fs.Sub(e.Bundled, path.Join(parent, name))
	return folder, err == nil
}

// names lists the games in a bundled folder.
func (e Env) names(parent string) (names []string) {
	manifests, _ := fs.Glob(e.Bundled, parent+"/*/cardloom.toml")
	for _, manifest := range manifests {
		names = append(names, path.Base(path.Dir(manifest)))
	}
	return names
}

func (e Env) read(l location) *compile.Project {
	if l.bundled != nil {
		return compile.ReadFolder(l.bundled, l.path, e.Extensions...)
	}
	return compile.ReadPath(l.path, e.Extensions...)
}

func (e Env) compile(l location) (*game.Content, []diag.Finding) { return e.read(l).Playable() }

// open compiles the GAME of a command, and shows its findings.
func (e Env) open(name string) (*game.Content, location, error) {
	at, err := e.locate(name)
	if err != nil {
		return nil, at, err
	}
	content, err := e.openAt(at)
	return content, at, err
}

func (e Env) openAt(at location) (*game.Content, error) {
	return e.playable(e.read(at), at.path)
}

// playable shows a project's findings, and returns its content if it can start.
func (e Env) playable(project *compile.Project, name string) (*game.Content, error) {
	content, findings := project.Playable()
	e.showFindings(findings)
	if content == nil {
		return nil, fmt.Errorf("%s cannot start: %s", name, countFindings(findings))
	}
	return content, nil
}

func (e Env) showFindings(findings []diag.Finding) {
	for _, group := range check.Grouped(findings) {
		fmt.Fprintln(e.Stderr, group)
	}
}

func countFindings(findings []diag.Finding) string {
	errors := countErrors(findings)
	return diag.Counted(errors, "error") + ", " + diag.Counted(len(findings)-errors, "warning")
}

func countErrors(findings []diag.Finding) (errors int) {
	for _, finding := range findings {
		if finding.Severity == diag.Error {
			errors++
		}
	}
	return errors
}
