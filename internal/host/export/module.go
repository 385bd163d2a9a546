package export

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/cardloom/cardloom/internal/host/store"
)

// Module is the engine in WebAssembly.
type Module struct {
	Code    []byte // in Zstandard
	Support []byte // wasm_exec.js, from the Go that built Code
}

const (
	modulesFolder = "engines"    // has a folder for each module, named for its source
	codeName      = "engine.bin" // not .zst, which some hosts would unpack on the way
	supportName   = "wasm_exec.js"
)

// Module returns the engine for browsers. The standard one is built only if neither the release nor the cache has it.
func (b Builder) Module() (Module, error) {
	source, err := b.source()
	if err != nil {
		return Module{}, err
	}
	name := fingerprint(source)
	for _, folder := range []string{filepath.Dir(b.Program), b.Cache} {
		module, err := readModule(filepath.Join(folder, modulesFolder, name))
		if err == nil && folder != "" && b.Team == nil {
			return module, nil
		}
	}
	var module Module
	err = b.inSource("the browser", "./cmd/cardloom", func(tool goTool, mainPackage string) (err error) {
		module, err = buildModule(tool, mainPackage)
		return err
	})
	if errors.Is(err, errNoGo) {
		err = fmt.Errorf("%w; `cardloom serve` works without it", err)
	}
	if err != nil || b.Cache == "" || b.Team != nil {
		return module, err
	}
	if err := module.keep(filepath.Join(b.Cache, modulesFolder, name)); err != nil {
		b.Say("The engine could not be kept, so the next export will build it again: " + err.Error())
	}
	return module, nil
}

func readModule(folder string) (Module, error) {
	code, noCode := os.ReadFile(filepath.Join(folder, codeName))
	support, noSupport := os.ReadFile(filepath.Join(folder, supportName))
	return Module{code, support}, errors.Join(noCode, noSupport)
}

func (m Module) keep(folder string) error {
	err := store.Write(filepath.Join(folder, supportName), m.Support)
	return errors.Join(err, store.Write(filepath.Join(folder, codeName), m.Code))
}

func buildModule(tool goTool, mainPackage string) (module Module, err error) {
	root, err := tool.run("env", "GOROOT")
	if err != nil {
		return module, err
	}
	// Without inlining the download is 7% smaller, and a player waits on nothing else.
	code, err := tool.with("GOOS=js", "GOARCH=wasm").build(mainPackage, "-gcflags=all=-l")
	if err != nil {
		return module, err
	}
	if module.Code, err = compressModule(code); err == nil {
		module.Support, err = os.ReadFile(filepath.Join(root, "lib", "wasm", supportName))
	}
	return module, err
}
