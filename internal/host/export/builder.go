package export

import (
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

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
		tool, err := b.Team.find(source)
		if err != nil {
			return err
		}
		b.Say("Building the engine for " + platform + ", with the extensions in " + tool.dir + ".")
		return build(tool, ".")
	}
	b.Say("Building the engine for " + platform + ". Later exports reuse it.")
	dir, err := os.MkdirTemp("", "cardloom-source-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }() // the system clears what is left
	goMod := sourceFile{"go.mod", []byte("module " + version.Module + "\n\ngo " + goVersion + ".0\n")}
	for _, file := range append(source, goMod) {
		name := filepath.Join(dir, filepath.FromSlash(file.name))
		err := errors.Join(os.MkdirAll(filepath.Dir(name), 0o755), os.WriteFile(name, file.text, 0o644))
		if err != nil {
			return err
		}
	}
	// The user's own flags are for their modules. An empty GOFLAGS would not override those in Go's settings file.
	env := []string{"GOWORK=off", "GOFLAGS=-mod=readonly", "GO111MODULE=on", "CGO_ENABLED=0"}
	return build(goTool{dir, env}, standardMain)
}
