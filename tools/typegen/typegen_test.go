package main

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

func TestGeneratedFilesAreUpToDate(t *testing.T) {
	root := testkit.Root(t, ".")
	files, err := generate(root)
	if err != nil {
		t.Fatal(err)
	}
	scripts, _ := filepath.Glob(filepath.Join(root, godotFolder, "*"))
	for _, script := range scripts {
		if path := godotFolder + "/" + filepath.Base(script); files[path] == "" {
			t.Errorf("%s is of a type that has gone; run go run ./tools/typegen", path)
		}
	}
	for path, want := range files {
		if got, _ := os.ReadFile(filepath.Join(root, path)); string(got) != want {
			t.Errorf("%s is out of date; run go run ./tools/typegen", path)
		}
	}
}
