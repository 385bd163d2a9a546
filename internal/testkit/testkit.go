// Package testkit is what the tests of several packages share: games to play, and the paths of their data.
package testkit

import (
	"flag"
	"os"
	"path/filepath"
	"testing"
	"testing/fstest"

	"github.com/rogpeppe/go-internal/diff"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/game"
)

// Root returns a path within the repository.
func Root(t testing.TB, path string) string {
	t.Helper()
	dir, err := os.Getwd()
	for ; err == nil && dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, missing := os.Stat(filepath.Join(dir, "go.mod")); missing == nil {
			return filepath.Join(dir, filepath.FromSlash(path))
		}
	}
	t.Fatalf("the test runs outside the repository: %v", err)
	return ""
}

// Shared returns a path in ../shared, which holds other people's data. Without it the test is skipped.
func Shared(t testing.TB, path string) string {
	t.Helper()
	full := Root(t, "../shared/"+path)
	if _, err := os.Stat(full); err != nil {
		Missing(t, "../shared/"+path)
	}
	return full
}

// Missing skips a test for the lack of something, or fails it under CARDLOOM_REQUIRE_ALL.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CARDLOOM_REQUIRE_ALL") != "" {
		t.Fatalf("%s is missing, and CARDLOOM_REQUIRE_ALL is set", what)
	}
	t.Skipf("%s is missing", what)
}

// Files is a game's folder: each file's text by its path.
type Files map[string]string

// FS returns the files as a file system.
func (f Files) FS() fstest.MapFS {
	files := fstest.MapFS{}
	for name, text := range f {
		files[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return files
}

// Compile returns the content of a game that must start.
func (f Files) Compile(t testing.TB) *game.Content {
	t.Helper()
	content, findings := compile.Folder(f.FS(), "test")
	if content == nil {
		t.Fatalf("the game does not start: %v", findings)
	}
	return content
}

// Deck is Compile for a game that is one table.
func Deck(t testing.TB, table string) *game.Content {
	t.Helper()
	return Files{"deck/cards.csv": table}.Compile(t)
}

// Load returns the content of a game on disk, which must have no finding.
func Load(t testing.TB, path string) *game.Content {
	t.Helper()
	content, findings := compile.ReadPath(path).Playable()
	if len(findings) > 0 {
		t.Fatalf("%s has findings: %v", path, findings)
	}
	return content
}

var update = flag.Bool("update", false, "rewrite golden files with what the tests get")

// Golden compares got with a file, or under -update writes it there.
func Golden(t testing.TB, path, got string) {
	t.Helper()
	if *update {
		if err := os.WriteFile(path, []byte(got), 0o644); err != nil {
			t.Fatal(err)
		}
	}
	want, err := os.ReadFile(path)
	if difference := diff.Diff(path, want, "got", []byte(got)); err != nil || difference != nil {
		t.Errorf("%v\n%s\nIf the change is meant, run the test with -update.", err, difference)
	}
}
