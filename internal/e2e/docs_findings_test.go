package e2e

import (
	"fmt"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/host/cli"
	"github.com/cardloom/cardloom/internal/testkit"
)

var (
	findingSection = regexp.MustCompile("(?s)### (\\S+)\n\n\\*\\*[^\n]*\n(.*?)```text\n(.*?)```\n\n```text\n.*?```\n")
	repeatedLine   = regexp.MustCompile(`(.*\n)… and (\d+) more of that line\n`)
	printedFinding = regexp.MustCompile(`(?m)^\S.*: (?:error|warning)\[(\S+)\]: .*\n((?: .*\n)*)`)
)

// With -update this writes each code's severity, summary and output into the page.
func TestEveryFindingHasAnExampleThatGivesIt(t *testing.T) {
	const path = "docs/findings.md"
	page, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	kinds := check.Kinds()
	written := findingSection.ReplaceAllStringFunc(string(page), func(section string) string {
		parts := findingSection.FindStringSubmatch(section)
		code, prose, example := diag.Code(parts[1]), parts[2], parts[3]
		at := slices.IndexFunc(kinds, func(kind diag.Kind) bool { return kind.Code == code })
		if at < 0 || !strings.Contains(string(page), fmt.Sprintf("[`%s`](#%[1]s)", code)) {
			t.Errorf("%s is no code, or has two sections, or is not in the table at the top", code)
			return section
		}
		kind := kinds[at]
		kinds = slices.Delete(kinds, at, at+1)
		severity := map[diag.Severity]string{diag.Error: "Error", diag.Warning: "Warning"}[kind.Severity]
		return fmt.Sprintf("### %s\n\n**%s.** %s\n%s```text\n%s```\n\n```text\n%s```\n", code, severity, kind.Summary, prose, example, printedFor(t, code, example))
	})
	for _, kind := range kinds {
		t.Errorf("%s has no section in %s", kind.Code, path)
	}
	testkit.Golden(t, path, written)
}

// printedFor checks an example, which must have findings of its code and, unless it is about having too many, no others.
func printedFor(t *testing.T, code diag.Code, example string) (printed string) {
	example = repeatedLine.ReplaceAllStringFunc(example, func(lines string) string {
		parts := repeatedLine.FindStringSubmatch(lines)
		more, _ := strconv.Atoi(parts[2])
		return strings.Repeat(parts[1], 1+more)
	})
	dir, files := t.TempDir(), testkit.Files{}
	for _, file := range txtar.Parse([]byte(example)).Files {
		files[file.Name] = string(file.Data)
	}
	if err := os.CopyFS(dir, files.FS()); err != nil {
		t.Fatal(err)
	}
	var stdout strings.Builder
	cli.Run(append([]string{"check", dir}, strings.Fields(files["flags"])...), cli.Env{Stdout: &stdout, Stderr: &strings.Builder{}, Bundled: bundled})
	for _, finding := range printedFinding.FindAllStringSubmatch(stdout.String(), -1) {
		switch suggests := regexp.MustCompile(`[\^=] \S`).MatchString(finding[2]); {
		case diag.Code(finding[1]) == code && suggests:
			printed += finding[0]
		case code != diag.MoreFindings:
			t.Errorf("the example of %s has a finding of another code, or with no suggestion:\n%s", code, finding[0])
		}
	}
	if printed == "" {
		t.Errorf("the example of %s does not give it", code)
	}
	return printed
}
