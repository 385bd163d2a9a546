package main

import (
	"bytes"
	"crypto/sha256"
	"debug/buildinfo"
	"errors"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing/fstest"
)

const (
	mainPackage   = "./cmd/cardloom"
	playerPackage = "./cmd/cardloom-player"
	sweepPackage  = "./cmd/cardloom-sweep"
	checksumsName = "SHA256SUMS"
	host          = runtime.GOOS + "/" + runtime.GOARCH
)

// pinned keeps the settings of the machine out of a build. An empty one would not override Go's settings file.
var pinned = []string{"CGO_ENABLED=0", "GOFLAGS=-mod=readonly", "GOWORK=off", "GOAMD64=v1", "GOARM64=v8.0", "GOFIPS140=off"}

// shell runs programs in a folder, with more in their environment.
type shell struct {
	dir string
	env []string
}

func (s shell) run(args ...string) (string, error) {
	command := exec.Command(args[0], args[1:]...)
	var complaints bytes.Buffer
	command.Dir, command.Stderr = s.dir, &complaints
	command.Env = slices.Concat(command.Environ(), pinned, s.env)
	out, err := command.Output()
	if err != nil {
		return "", fmt.Errorf("%s: %w\n%s", strings.Join(args, " "), err, &complaints)
	}
	return string(out), nil
}

func aimedAt(platform, dir string) shell {
	system, arch, _ := strings.Cut(platform, "/")
	return shell{dir, []string{"GOOS=" + system, "GOARCH=" + arch}}
}

// release writes an archive for each platform into out, and their checksums there and to progress.
// It builds a fresh clone, so that no stray file is embedded and Go stamps the version from the tags.
func release(repository, out string, wanted []string, progress io.Writer) error {
	work, err := os.MkdirTemp("", "cardloom-release-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(work) }() // the system clears what is left
	source := filepath.Join(work, "source")
	if _, err := (shell{}).run("git", "clone", "--quiet", repository, source); err != nil {
		return err
	}
	if err := errors.Join(checkLicences(source), os.MkdirAll(out, 0o755)); err != nil {
		return err
	}
	own, err := build(source, mainPackage, host, work)
	if err != nil {
		return err
	}
	stamp, err := buildinfo.ReadFile(own)
	if err != nil {
		return err
	}
	common, err := commonFiles(source, own)
	if err != nil {
		return err
	}
	var checksums bytes.Buffer
	for _, platform := range wanted {
		files := maps.Clone(common)
		for _, main := range []string{playerPackage, sweepPackage, mainPackage} {
			program, err := build(source, main, platform, work)
			if err != nil {
				return err
			}
			code, err := os.ReadFile(program)
			if err != nil {
				return err
			}
			files[filepath.Base(program)] = &fstest.MapFile{Data: code, Mode: 0o755}
		}
		name, archive, err := archiveOf(stamp.Main.Version, platform, files)
		if err == nil {
			err = os.WriteFile(filepath.Join(out, name), archive, 0o644)
		}
		if err != nil {
			return err
		}
		fmt.Fprintf(io.MultiWriter(&checksums, progress), "%x  %s\n", sha256.Sum256(archive), name)
	}
	return os.WriteFile(filepath.Join(out, checksumsName), checksums.Bytes(), 0o644)
}

// build returns the path of a program for a platform, which it puts under work.
func build(source, main, platform, work string) (string, error) {
	program := filepath.Join(work, platform, filepath.Base(main))
	if strings.HasPrefix(platform, "windows/") {
		program += ".exe"
	}
	tool := aimedAt(platform, source)
	_, err := tool.run("go", "build", "-trimpath", "-buildvcs=true", "-ldflags=-s -w", "-o", program, main)
	return program, err
}
