package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing/fstest"
	"time"
)

// goVersion is that of go.mod.
const goVersion = "1.26"

var errNoGo = errors.New("building the engine needs Go " + goVersion + " or later, and there is no go on the PATH\n" +
	"install it from https://go.dev/dl/ and export again")

var errInterrupted = errors.New("the export was interrupted, so nothing was changed")

// goTool is the user's Go, in one folder.
type goTool struct {
	dir string
	env []string
}

func (g goTool) with(env ...string) goTool { return goTool{g.dir, slices.Concat(g.env, env)} }

// run returns at Ctrl-C, and does not die of it, so that its callers remove their temporary folders.
func (g goTool) run(args ...string) (string, error) {
	stopped, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	command := exec.CommandContext(stopped, "go", args...)
	command.WaitDelay = time.Second // for the compilers that it began
	var complaints bytes.Buffer
	command.Dir, command.Stderr = g.dir, &complaints
	command.Env = append(command.Environ(), g.env...)
	out, err := command.Output()
	if stopped.Err() != nil {
		return "", errInterrupted
	}
	if err != nil {
		return "", fmt.Errorf("go %s: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

// build returns a program. It leaves out paths, build ids and version control,
// so that the same source and Go give the same bytes anywhere.
func (g goTool) build(mainPackage, flag string) (program []byte, err error) {
	err = inTemporary(fstest.MapFS{}, func(dir string) error {
		out := filepath.Join(dir, "program")
		g = g.with("GOTMPDIR=" + dir) // an interrupted Go leaves its own behind
		_, err := g.run("build", flag, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=",
			"-o", out, mainPackage)
		if err == nil {
			program, err = os.ReadFile(out)
		}
		return err
	})
	return program, err
}

// inTemporary lends a folder with a copy of some files.
func inTemporary(files fs.FS, use func(dir string) error) error {
	dir, err := os.MkdirTemp("", "cardloom-engine-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system clears what is left
	if err := os.CopyFS(dir, files); err != nil {
		return err
	}
	return use(dir)
}
