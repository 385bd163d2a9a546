package export

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"time"
)

// goVersion is that of go.mod.
const goVersion = "1.26"

var errNoGo = errors.New("this export needs Go " + goVersion + " or later to build the engine, and there is no go on the PATH\n" +
	"install it from https://go.dev/dl/ and export again; `cardloom serve` works without it")

var errInterrupted = errors.New("the export was interrupted, so nothing was changed")

// goTool is the user's Go, in one folder, aimed at browsers.
type goTool struct {
	dir string
	env []string
}

// run returns at Ctrl-C, and does not die of it, so that its callers remove their temporary folders.
func (g goTool) run(args ...string) (string, error) {
	stopped, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	defer stop()
	command := exec.CommandContext(stopped, "go", args...)
	command.WaitDelay = time.Second // for the compilers that it began
	var complaints bytes.Buffer
	command.Dir, command.Stderr = g.dir, &complaints
	command.Env = slices.Concat(command.Environ(), g.env, []string{"GOOS=js", "GOARCH=wasm"})
	out, err := command.Output()
	if stopped.Err() != nil {
		return "", errInterrupted
	}
	if errors.Is(err, exec.ErrNotFound) {
		return "", errNoGo
	}
	if err != nil {
		return "", fmt.Errorf("go %s, for WebAssembly: %w\n%s", args[0], err, &complaints)
	}
	return strings.TrimSpace(string(out)), nil
}

// build leaves out paths, build ids and version control, so that the same source and Go give the same bytes anywhere.
func (g goTool) build(mainPackage string) (Module, error) {
	root, err := g.run("env", "GOROOT")
	if err != nil {
		return Module{}, err
	}
	dir, err := os.MkdirTemp("", "cardloom-engine-")
	if err != nil {
		return Module{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system clears what is left
	code := filepath.Join(dir, codeName)
	g.env = append(slices.Clip(g.env), "GOTMPDIR="+dir) // an interrupted Go leaves its own behind
	// Without inlining the download is 7% smaller, and a player waits on nothing else.
	if _, err := g.run("build", "-gcflags=all=-l", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", code, mainPackage); err != nil {
		return Module{}, err
	}
	return readModule(code, filepath.Join(root, "lib", "wasm", supportName))
}
