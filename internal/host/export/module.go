package export

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/cardloom/cardloom/internal/host/store"
)

// Module is the engine in WebAssembly.
type Module struct {
	Code    []byte
	Support []byte // wasm_exec.js, from the Go that built Code
}

const (
	modulePath  = "github.com/cardloom/cardloom"
	codeName    = "engine.wasm"
	supportName = "wasm_exec.js"
)

// Builder makes modules.
type Builder struct {
	Bundled fs.FS // holds the engine's source
	// These folders hold built modules, each in a folder named for its source. Either may be "".
	Released, Cache string
	Say             func(progress string)
}

// Standard returns the engine with no extensions: one that is already built, or else one built with the user's Go and kept.
func (b Builder) Standard() (Module, error) {
	source, err := b.source()
	if err != nil {
		return Module{}, err
	}
	name := fingerprint(source)
	for _, shelf := range []string{b.Released, b.Cache} {
		if module, err := readModule(filepath.Join(shelf, name, codeName), filepath.Join(shelf, name, supportName)); err == nil && shelf != "" {
			return module, nil
		}
	}
	b.Say("Building the engine for the browser. Later exports reuse it.")
	module, err := buildSource(source)
	if err != nil || b.Cache == "" {
		return module, err
	}
	if err := module.keep(filepath.Join(b.Cache, name)); err != nil {
		b.Say("The engine could not be kept, so the next export will build it again: " + err.Error())
	}
	return module, nil
}

type sourceFile struct {
	name string
	text []byte
}

func (b Builder) source() (source []sourceFile, err error) {
	err = fs.WalkDir(b.Bundled, ".", func(name string, entry fs.DirEntry, err error) error {
		isSource := strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
		if err != nil || entry.IsDir() || !isSource || strings.HasPrefix(name, "examples/") {
			return err
		}
		text, err := fs.ReadFile(b.Bundled, name)
		source = append(source, sourceFile{name, text})
		return err
	})
	return source, err
}

func fingerprint(source []sourceFile) string {
	hash := sha256.New()
	for _, file := range source {
		fmt.Fprintf(hash, "%s %d\n%s", file.name, len(file.text), file.text)
	}
	return hex.EncodeToString(hash.Sum(nil))[:hashDigits]
}

func readModule(codePath, supportPath string) (Module, error) {
	code, noCode := os.ReadFile(codePath)
	support, noSupport := os.ReadFile(supportPath)
	return Module{code, support}, errors.Join(noCode, noSupport)
}

func (m Module) keep(folder string) error {
	return errors.Join(store.Write(filepath.Join(folder, supportName), m.Support), store.Write(filepath.Join(folder, codeName), m.Code))
}

// buildSource needs no network, since the engine uses only the standard library.
func buildSource(source []sourceFile) (Module, error) {
	dir, err := os.MkdirTemp("", "cardloom-source-")
	if err != nil {
		return Module{}, err
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system clears what is left
	for _, file := range append(source, sourceFile{"go.mod", []byte("module " + modulePath + "\n\ngo " + goVersion + ".0\n")}) {
		name := filepath.Join(dir, filepath.FromSlash(file.name))
		if err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, file.text, 0o644)); err != nil {
			return Module{}, err
		}
	}
	// The user's own flags are for their modules. An empty GOFLAGS would not override those in Go's settings file.
	return goTool{dir, []string{"GOWORK=off", "GOFLAGS=-mod=readonly", "GO111MODULE=on"}}.build("./cmd/cardloom")
}
