package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

// eachMatch calls visit with the groups of each match in the manual, and fails if there is none.
func eachMatch(t *testing.T, pattern string, visit func(page string, groups []string)) {
	pages, _ := filepath.Glob("docs/*.md")
	matched := false
	for _, page := range append(pages, "README.md", "CONTRIBUTING.md") {
		text, err := os.ReadFile(page)
		if err != nil {
			t.Fatal(err)
		}
		for _, groups := range regexp.MustCompile(pattern).FindAllStringSubmatch(string(text), -1) {
			matched = true
			visit(page, groups[1:])
		}
	}
	if !matched {
		t.Errorf("nothing in the manual matches %s", pattern)
	}
}

func TestTheManualShowsWhatCommandsPrint(t *testing.T) {
	eachMatch(t, "(?s)```console\n\\$ cardloom ([^\n]*)\n(.*?)```", func(page string, groups []string) {
		if got := run(t, "", strings.Fields(groups[0])...); got != groups[1] {
			t.Errorf("%s: cardloom %s prints\n%s", page, groups[0], got)
		}
	})
}

func TestTheManualsGamesLoad(t *testing.T) {
	eachMatch(t, "(?s)```(csv|xml)\n(.*?)```", func(_ string, groups []string) {
		folder := "deck/a."
		if groups[0] == "xml" || strings.HasPrefix(groups[1], "event,") {
			folder = "events/a."
		}
		testkit.Files{folder + groups[0]: groups[1]}.Compile(t)
	})
}

func TestTheManualsLinksLeadSomewhere(t *testing.T) {
	headings, signs := regexp.MustCompile(`(?m)^#+ (.*)`), regexp.MustCompile(`[^\pL\pN _-]`)
	eachMatch(t, `\]\(([^):#]*)(?:#([^)]*))?\)`, func(page string, groups []string) {
		path := page
		if groups[0] != "" {
			path = filepath.Join(filepath.Dir(page), groups[0])
		}
		if _, err := os.Stat(path); err != nil {
			t.Errorf("%s: %v", page, err)
		}
		text, _ := os.ReadFile(path)
		if groups[1] != "" && !slices.ContainsFunc(headings.FindAllStringSubmatch(string(text), -1), func(heading []string) bool {
			return strings.ReplaceAll(signs.ReplaceAllString(strings.ToLower(heading[1]), ""), " ", "-") == groups[1]
		}) {
			t.Errorf("%s: %s has no heading for #%s", page, path, groups[1])
		}
	})
}

func TestTheReadmeListsEveryPage(t *testing.T) {
	readme, _ := os.ReadFile("README.md")
	pages, _ := filepath.Glob("docs/*.md")
	for _, page := range pages {
		if !strings.Contains(string(readme), "]("+filepath.ToSlash(page)+")") {
			t.Errorf("README.md has no link to %s", page)
		}
	}
}
