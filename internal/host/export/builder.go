package export

import (
	"fmt"
	"io/fs"
	"maps"
	"os/exec"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/cardloom/cardloom/internal/host/version"
)

// Builder finds or builds the engine of an export.
type Builder struct {
	Bundled fs.FS  // holds the engine's source
	Program string // the path of the running program, beside which a release has its engines
	Cache   string // the folder that keeps engines for browsers, or ""
	Team    *Team  // if the game uses a team's own Go code
	Say     func(progress string)
}

func (b Builder) source() (fstest.MapFS, error) {
	source, reader := fstest.MapFS{}, &builder{}
	for _, name := range reader.list(b.Bundled, ".") {
		isSource := strings.HasSuffix(name, ".go") && !strings.HasSuffix(name, "_test.go")
		if isSource && !strings.HasPrefix(name, "examples/") {
			source[name] = &fstest.MapFile{Data: reader.read(b.Bundled, name)}
		}
	}
	return source, reader.err
}

func fingerprint(source fstest.MapFS) string {
	var all []byte
	for _, name := range slices.Sorted(maps.Keys(source)) {
		all = fmt.Appendf(all, "%s %d\n%s", name, len(source[name].Data), source[name].Data)
	}
	return hashOf(all)
}

// inSource lends Go in the source of the engine: the team's main if there is one, and else standardMain in a copy of
// the bundled source. That needs no network, since the engine uses only the standard library.
func (b Builder) inSource(platform, standardMain string, build func(tool goTool, mainPackage string) error) error {
	if _, err := exec.LookPath("go"); err != nil {
		return errNoGo
	}
	source, err := b.source()
	if err != nil {
		return err
	}
	if b.Team != nil {
		var tool goTool
		if tool.dir, err = b.Team.folder(); err != nil {
			return err
		}
		if err := checkSameEngine(tool, source); err != nil {
			return err
		}
		b.Say("Building the engine for " + platform + ", with the extensions in " + tool.dir + ".")
		return build(tool, ".")
	}
	b.Say("Building the engine for " + platform + ". Later exports reuse it.")
	source["go.mod"] = &fstest.MapFile{Data: []byte("module " + version.Module + "\n\ngo " + goVersion + ".0\n")}
	// The user's own flags are for their modules. An empty GOFLAGS would not override those in Go's settings file.
	env := []string{"GOWORK=off", "GOFLAGS=-mod=readonly", "GO111MODULE=on", "CGO_ENABLED=0"}
	return inTemporary(source, func(dir string) error { return build(goTool{dir, env}, standardMain) })
}
