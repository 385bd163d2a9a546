package export

import (
	"debug/buildinfo"
	"fmt"
	"io"
	"os"
	"runtime/debug"
)

// Engine is a cardloom program for one platform.
type Engine struct {
	Path     string
	OS, Arch string // as Go names them
	build    string // the program and its version
}

// These turn Go's names for a platform into Godot's feature tags.
var (
	godotSystems       = map[string]string{"windows": "windows", "linux": "linux", "darwin": "macos"}
	godotArchitectures = map[string]string{"amd64": "x86_64", "arm64": "arm64", "386": "x86_32", "arm": "arm32"}
)

const enginesFolder = gameFolder + "engines/"

// ReadEngine finds out what a program is, without running it.
func ReadEngine(path string) (Engine, error) {
	if _, err := os.Stat(path); err != nil {
		return Engine{}, err
	}
	info, err := buildinfo.ReadFile(path)
	if err != nil {
		return Engine{}, fmt.Errorf("%s is not a cardloom program; if it is an archive, unpack it and name the program inside", path)
	}
	engine := engineOf(path, info)
	if godotSystems[engine.OS] == "" || godotArchitectures[engine.Arch] == "" {
		return Engine{}, fmt.Errorf("%s is for %s, where a Godot game cannot run it", path, engine.Platform())
	}
	return engine, nil
}

func engineOf(path string, info *debug.BuildInfo) Engine {
	engine := Engine{Path: path, build: info.Path + " " + info.Main.Version}
	for _, module := range info.Deps {
		if module.Path == modulePath {
			engine.build += " on Cardloom " + module.Version
		}
	}
	for _, setting := range info.Settings {
		switch setting.Key {
		case "GOOS":
			engine.OS = setting.Value
		case "GOARCH":
			engine.Arch = setting.Value
		}
	}
	return engine
}

// Platform is as in windows/amd64.
func (e Engine) Platform() string { return e.OS + "/" + e.Arch }

// Matches refuses another program or version, since packed content suits only the build that wrote it.
func (e Engine) Matches(exporter Engine) error {
	if e.build != exporter.build {
		return fmt.Errorf("%s is %s, and this program is %s; they must be the same", e.Path, e.build, exporter.build)
	}
	return nil
}

func (e Engine) file() File {
	name := enginesFolder + e.OS + "-" + e.Arch + "/cardloom"
	if e.OS == "windows" {
		name += ".exe"
	}
	return File{Name: name, Open: func() (io.ReadCloser, error) { return os.Open(e.Path) }}
}
