package cli

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// findingFilter is which findings check is to show. An empty list allows all.
type findingFilter struct{ codes, files []string }

func filterFlags(command *cobra.Command) *findingFilter {
	f := &findingFilter{}
	command.Flags().StringSliceVar(&f.codes, "code", nil,
		"show only the findings with this `CODE`, each in full; separate several with commas")
	command.Flags().StringArrayVar(&f.files, "file", nil,
		"show only the findings in this `FILE`, folder or pattern of the game; may be given again")
	return f
}

// checkCodes refuses a code that does not exist, which would otherwise look like a clean game.
func (f *findingFilter) checkCodes() error {
	known := lists.Map(check.Kinds(), func(kind diag.Kind) string { return string(kind.Code) })
	for i, code := range f.codes {
		if f.codes[i] = strings.TrimSpace(code); !slices.Contains(known, f.codes[i]) {
			return wrongCall("--code: %s", diag.NoSuch("kind of finding", f.codes[i], slices.Values(known)))
		}
	}
	return nil
}

// apply returns the findings that pass. It refuses a file that the game lacks.
func (f *findingFilter) apply(findings []diag.Finding, project *compile.Project, at location) ([]diag.Finding, error) {
	var patterns []string
	for _, file := range f.files {
		exists := func(pattern string) bool {
			within := func(finding diag.Finding) bool { return input.IsWithin(finding.File, pattern) }
			return project.Input.HasFile(pattern) || slices.ContainsFunc(findings, within)
		}
		// A shell completes the path from the working folder, not from the game's.
		readings := []string{filepath.ToSlash(filepath.Clean(file)), relative(at.folder(), file)}
		found := slices.IndexFunc(readings, exists)
		if found < 0 {
			return nil, wrongCall("--file: the game has no file %s", diag.Quote(file))
		}
		patterns = append(patterns, readings[found])
	}
	return slices.DeleteFunc(slices.Clone(findings), func(finding diag.Finding) bool {
		within := func(pattern string) bool { return pattern == "." || input.IsWithin(finding.File, pattern) }
		// That there are more findings than were kept is true of any part of them.
		return finding.Code != diag.MoreFindings &&
			(len(f.codes) > 0 && !slices.Contains(f.codes, string(finding.Code)) ||
				len(patterns) > 0 && !slices.ContainsFunc(patterns, within))
	}), nil
}

// relative returns the way from a folder to a path on disk, with slashes, or "" if there is none.
func relative(folder, path string) string {
	folder, _ = filepath.Abs(folder) // without a present folder, neither will be found anyway
	path, _ = filepath.Abs(path)
	path, _ = filepath.Rel(folder, path)
	return filepath.ToSlash(path)
}
