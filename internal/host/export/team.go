package export

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"strings"
	"testing/fstest"

	"github.com/cardloom/cardloom/internal/host/version"
)

// Team says where the source of a team's own main may be. An export builds it again, in a way that
// makes cardloom.Main the engine alone. Go's own cache makes that quick.
type Team struct {
	Package string   // its import path
	File    string   // that holds its main; a build with -trimpath does not say in what folder
	Dirs    []string // whose modules are looked in first
}

// ThisTeam describes the running binary. It must be called from the main goroutine.
func ThisTeam(dirs ...string) *Team {
	team := &Team{Dirs: dirs}
	if info, known := debug.ReadBuildInfo(); known {
		team.Package = info.Path
	}
	calls := make([]uintptr, 256)
	frames := runtime.CallersFrames(calls[:runtime.Callers(0, calls)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if frame.Function == "main.main" {
			team.File = frame.File
		}
	}
	return team
}

// folder returns that of the team's main.
func (t *Team) folder() (string, error) {
	for _, dir := range t.Dirs {
		// A module that is not the team's must find nothing, and neither fetch nor change anything.
		tool := goTool{dir, []string{"GOPROXY=off", "GOFLAGS=-buildvcs=false"}}
		found, err := tool.run("list", "-find", "-f", "{{.Dir}}", t.Package)
		if err == nil && found != "" || errors.Is(err, errInterrupted) {
			return found, err
		}
	}
	// A main that was run by its file's name has no import path, and may have only that name.
	if _, err := os.Stat(t.File); err == nil {
		return filepath.Abs(filepath.Dir(t.File))
	}
	return "", fmt.Errorf("this game uses custom Go code, so its export builds the source of this program, %s\n"+
		"run the export from within that program's module", t.Package)
}

// checkSameEngine refuses source that has moved to another Cardloom, which could not unpack this one's content.
func checkSameEngine(tool goTool, source fstest.MapFS) error {
	const format = "{{.ImportPath}} {{.Dir}}"
	listed, err := tool.run("list", "-deps", "-tags="+playerTag, "-buildvcs=false", "-f", format, ".")
	if err != nil {
		return err
	}
	for line := range strings.Lines(listed) {
		importPath, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		for name, file := range source {
			if path.Join(version.Module, path.Dir(name)) != importPath {
				continue
			}
			text, _ := os.ReadFile(filepath.Join(dir, path.Base(name))) // one that is gone differs
			if !bytes.Equal(text, file.Data) {
				return fmt.Errorf("%s now uses another version of Cardloom than this program does; "+
					"build the program again, and export with that", tool.dir)
			}
		}
	}
	return nil
}
