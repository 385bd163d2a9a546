package main

import (
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

const (
	owner       = "github.com/cardloom"
	module      = owner + "/cardloom"
	testVersion = "v0.0.1-test"
)

// snapshot commits the files of this checkout, as they are now, to a new repository, and tags it.
func snapshot(t *testing.T) string {
	testkit.Need(t, "git")
	repository := t.TempDir()
	own := []string{"GIT_CONFIG_GLOBAL=" + os.DevNull, "GIT_CONFIG_NOSYSTEM=1"}
	for _, args := range [][]string{
		{"init", "--quiet"},
		{"--work-tree", testkit.Root(t, "."), "add", "--all"},
		{"-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "--message", "Snapshot"},
		{"tag", testVersion},
	} {
		testkit.Program(t, repository, own, append([]string{"git"}, args...)...)
	}
	return repository
}

func fileURL(path string) string { return "file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/") }

func TestReleaseInstallsFromAnArchive(t *testing.T) {
	needRelease(t)
	program, version := unpack(t, *archives, host)
	sweep := filepath.Join(filepath.Dir(program), "cardloom-sweep"+filepath.Ext(program))
	newUser(t, sweep).withoutGo().expect(version, "", "--version")
	// A link in a folder of the PATH is the usual way to install one.
	if link := filepath.Join(t.TempDir(), "cardloom"); runtime.GOOS != "windows" && os.Symlink(program, link) == nil {
		program = link
	}
	newUser(t, program).withoutGo().makesAGame(version)
}

func TestReleaseInstallsByGoFromAGitURL(t *testing.T) {
	needRelease(t)
	// The module comes from the snapshot, and those that it needs from this machine's cache. Nothing can reach the network.
	repository, root, bin := snapshot(t), testkit.Root(t, "."), t.TempDir()
	testkit.Program(t, root, nil, "go", "mod", "download")
	cache := filepath.Join(strings.TrimSpace(testkit.Program(t, root, nil, "go", "env", "GOMODCACHE")), "cache", "download")
	env := append(slices.Clone(pinned),
		"GOFLAGS=-trimpath -modcacherw", "GOMODCACHE="+t.TempDir(), "GOBIN="+bin, "GOPROXY="+fileURL(cache), "GONOPROXY="+owner, "GOSUMDB=off",
		"GIT_ALLOW_PROTOCOL=file", "GIT_CONFIG_COUNT=1", "GIT_CONFIG_KEY_0=url."+fileURL(repository)+".insteadOf", "GIT_CONFIG_VALUE_0=https://"+module)

	t.Run("the command", func(t *testing.T) {
		testkit.Program(t, bin, env, "go", "install", "-ldflags=-s -w", module+"/cmd/cardloom@"+testVersion)
		newUser(t, filepath.Join(bin, "cardloom")).makesAGame(testVersion)
	})

	t.Run("the packages, in another module", func(t *testing.T) {
		team := t.TempDir()
		if err := os.CopyFS(team, os.DirFS("testdata/team")); err != nil {
			t.Fatal(err)
		}
		testkit.Program(t, team, env, "go", "mod", "init", "team.test/game")
		testkit.Program(t, team, env, "go", "get", module+"/load@"+testVersion)
		testkit.Golden(t, "testdata/team.txt", testkit.Program(t, team, env, "go", "run", "."))
	})
}
