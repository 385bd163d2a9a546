package export

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
)

// Program says where the source of a team's own main may be.
type Program struct {
	Package string // its import path
	File    string // that holds its main; a build with -trimpath does not say in what folder
}

// ThisProgram describes the running binary. It must be called from the main goroutine.
func ThisProgram() (program Program) {
	if info, known := debug.ReadBuildInfo(); known {
		program.Package = info.Path
	}
	calls := make([]uintptr, 256)
	frames := runtime.CallersFrames(calls[:runtime.Callers(0, calls)])
	for frame, more := frames.Next(); more; frame, more = frames.Next() {
		if frame.Function == "main.main" {
			program.File = frame.File
		}
	}
	return program
}

// Extended returns the engine with a team's extensions. It builds their main again, for
// WebAssembly, where cardloom.Main is the engine alone. Go's own cache makes that quick.
// The source is looked for in the module of each of dirs, and then where the program was built.
func (b Builder) Extended(program Program, dirs ...string) (Module, error) {
	dir, err := program.find(dirs)
	if err != nil {
		return Module{}, err
	}
	tool := goTool{dir: dir}
	if err := b.checkSameEngine(tool); err != nil {
		return Module{}, err
	}
	b.Say("Building the engine with the extensions in " + dir + ".")
	return tool.build(".")
}

func (p Program) find(dirs []string) (string, error) {
	for _, dir := range dirs {
		// A module that is not the team's must find nothing, and neither fetch nor change anything.
		found, err := goTool{dir, []string{"GOPROXY=off", "GOFLAGS=-buildvcs=false"}}.run("list", "-find", "-f", "{{.Dir}}", p.Package)
		if err == nil && found != "" || errors.Is(err, errNoGo) || errors.Is(err, errInterrupted) {
			return found, err
		}
	}
	// A main that was run by its file's name has no import path, and may have only that name.
	if _, err := os.Stat(p.File); err == nil {
		return filepath.Abs(filepath.Dir(p.File))
	}
	return "", fmt.Errorf("this game uses custom Go code, so its export builds the source of this program, %s\n"+
		"run the export from within that program's module", p.Package)
}

// checkSameEngine refuses source that has moved to another Cardloom, which could not unpack this one's content.
func (b Builder) checkSameEngine(tool goTool) error {
	listed, err := tool.run("list", "-deps", "-buildvcs=false", "-f", "{{.ImportPath}} {{.Dir}}", ".")
	if err != nil {
		return err
	}
	dirs := map[string]string{}
	for line := range strings.Lines(listed) {
		importPath, dir, _ := strings.Cut(strings.TrimSpace(line), " ")
		dirs[importPath] = dir
	}
	source, err := b.source()
	differs := func(file sourceFile) bool {
		folder, name := filepath.Split(file.name)
		dir, used := dirs[strings.TrimSuffix(modulePath+"/"+folder, "/")]
		if !used {
			return false
		}
		text, _ := os.ReadFile(filepath.Join(dir, name)) // one that is gone differs
		return !bytes.Equal(text, file.text)
	}
	if err == nil && slices.ContainsFunc(source, differs) {
		return fmt.Errorf("%s now uses another version of Cardloom than this program does; build the program again, and export with that", tool.dir)
	}
	return err
}
