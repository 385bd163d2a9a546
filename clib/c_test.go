package clib

import (
	"archive/zip"
	"bytes"
	"errors"
	"flag"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/testkit"
	"github.com/cardloom/cardloom/load"
)

var wine = flag.Bool("wine", false, "build for Windows with MinGW-w64, and run under Wine")

// buildWithLibrary builds a Go main as the library and a C program against it, in dir. It returns the command that runs that.
func buildWithLibrary(t *testing.T, dir, goMain, cProgram string) (command []string) {
	system, compiler := runtime.GOOS, strings.Fields(testkit.Program(t, ".", nil, "go", "env", "CC"))[0]
	// A library needs every package compiled anew, which takes a third less without the optimiser.
	optimising := "-gcflags=all=-N -l -dwarf=false"
	if *wine {
		system, compiler, command, optimising = "windows", "x86_64-w64-mingw32-gcc", []string{"wine"}, "-gcflags="
	}
	testkit.Need(t, compiler)
	name, linking := "libcardloom.so", []string{"-Wl,-rpath," + dir}
	switch system {
	case "windows":
		name, linking = "cardloom.dll", []string{"-Wl,-Bstatic", "-lpthread"}
	case "darwin":
		name = "libcardloom.dylib"
	}
	library, program := filepath.Join(dir, name), filepath.Join(dir, "program.exe")
	testkit.Program(t, ".", []string{"CGO_ENABLED=1", "GOOS=" + system, "CC=" + compiler}, "go", "build", "-buildmode=c-shared", optimising, "-ldflags=-s -w", "-o", library, goMain)
	testkit.Program(t, ".", nil, slices.Concat([]string{compiler, "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-pthread", "-I.", "-o", program, cProgram, library}, linking)...)
	return append(command, program)
}

func TestTheCExampleEndsOnTheHashThatGoDoes(t *testing.T) {
	dir := t.TempDir()
	play := buildWithLibrary(t, dir, "../cmd/libcardloom", "example/play.c")
	manifests, _ := filepath.Glob(testkit.Root(t, "examples/*/cardloom.toml"))
	for _, manifest := range manifests {
		lines := strings.Split(strings.TrimSpace(testkit.Program(t, dir, nil, append(play, filepath.Dir(manifest))...)), "\n")
		requests, hash := lines[:len(lines)-1], strings.TrimPrefix(lines[len(lines)-1], "hash ")
		content, _ := load.Path(filepath.Dir(manifest))
		game := engine.New(content, engine.Options{Seed: 7})
		for _, request := range requests {
			game.Serve([]byte(request)) // a line of the log is refused, and changes nothing
		}
		log := strings.ReplaceAll(strings.Join(requests, "\n"), "\r", "") // C ends its lines so on Windows
		if strings.Contains(manifest, "skirmish") && !strings.Contains(log, "\n  Your turn.\n    You draw ") {
			t.Errorf("%s: this is no log:\n%s", manifest, log)
		}
		if len(requests) < 10 || !bytes.Contains(game.Save(), []byte(`"hash":"`+hash+`"`)) {
			t.Errorf("%s: after %d actions C has the hash %s, and Go has\n%s", manifest, len(requests), hash, game.Save())
		}
	}
}

func TestATeamsLibrarySurvivesMisusePanicsAndThreads(t *testing.T) {
	dir := t.TempDir()
	checks := buildWithLibrary(t, dir, "./testdata/team", "testdata/checks.c")
	event := func(condition string) string {
		return `<event name="a"><conditions><condition type="` + condition + `"><successCondition score="1"/></condition></conditions><text>A.</text></event>`
	}
	games := testkit.Files{
		"café.csv": "question,yes_custom\nUn café ?,cups+1", "broken.csv": "question,weight\nWell?,heavy",
		"loading.xml": event("FailsToLoad"), "playing.xml": event("FailsInPlay"),
		"cockles.zip": string(zipOf(t, testkit.Root(t, "examples/extensions/game"))),
	}
	if err := errors.Join(os.CopyFS(dir, games.FS()), os.CopyFS(filepath.Join(dir, "fight"), os.DirFS(testkit.Root(t, "templates/battle")))); err != nil {
		t.Fatal(err)
	}
	if got := testkit.Program(t, dir, nil, checks...); strings.TrimSpace(got) != "all held" {
		t.Errorf("it printed %q", got)
	}
}

func zipOf(t *testing.T, folder string) []byte {
	var zipped bytes.Buffer
	out := zip.NewWriter(&zipped)
	if err := errors.Join(out.AddFS(os.DirFS(folder)), out.Close()); err != nil {
		t.Fatal(err)
	}
	return zipped.Bytes()
}

func TestAZipMayHoldTheGameOrItsFolder(t *testing.T) {
	const table = "question\nWell?"
	for _, files := range []testkit.Files{
		{"deck/a.csv": table},
		{"Deck/a.csv": table, "cardloom.toml": ""},
		{"my game/deck/a.csv": table, "__MACOSX/my game/deck/._a.csv": "junk", ".DS_Store": "junk"},
	} {
		dir := t.TempDir()
		if err := os.CopyFS(dir, files.FS()); err != nil {
			t.Fatal(err)
		}
		if opened, report := new(library).openZip(zipOf(t, dir)); opened == 0 || string(report) != `{"ok":true,"findings":[]}` {
			t.Errorf("%v gave %s", files, report)
		}
	}
}
