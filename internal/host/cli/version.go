package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"maps"
	"runtime"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/host/version"
)

type versionReport struct {
	Version         string   `json:"version"`
	Go              string   `json:"go"`
	OS              string   `json:"os"`
	Arch            string   `json:"arch"`
	GameFormat      int      `json:"game_format"`
	SaveFormat      int      `json:"save_format"`
	RecordingFormat int      `json:"recording_format"`
	Conditions      []string `json:"conditions"`
	Handlers        []string `json:"handlers"`
}

func (e *Env) versionCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:     "version",
		Short:   "Say which Cardloom this is",
		Long:    "Prints the version, the platform, the newest formats that it reads, and any custom Go code that is built in.",
		Example: "  cardloom version\n  cardloom version --licences > licences.txt",
	})
	licences := command.Flags().Bool("licences", false, "print the licences of Cardloom and of all that is inside it")
	command.RunE = func(*cobra.Command, []string) error {
		switch {
		case *licences && e.asJSON:
			return wrongCall("choose one of --json and --licences")
		case *licences:
			all, err := e.licences()
			fmt.Fprint(e.Stdout, all)
			return err
		}
		return e.showVersion()
	}
	return command
}

func (e *Env) showVersion() error {
	all := game.Merge(e.Extensions)
	v := versionReport{
		version.String(), runtime.Version(), runtime.GOOS, runtime.GOARCH,
		compile.Format, save.Format, save.SparseFormat,
		append([]string{}, slices.Sorted(maps.Keys(all.Conditions))...),
		append([]string{}, slices.Sorted(maps.Keys(all.Handlers))...),
	}
	e.say("cardloom %s for %s/%s, built with %s", v.Version, v.OS, v.Arch, v.Go)
	e.say("It reads games up to format %d, saves up to format %d, and recordings up to format %d.",
		v.GameFormat, v.SaveFormat, v.RecordingFormat)
	if len(v.Conditions)+len(v.Handlers) > 0 {
		e.say("Custom conditions: %s. Custom effects: %s.", cmp.Or(strings.Join(v.Conditions, ", "), "none"), cmp.Or(strings.Join(v.Handlers, ", "), "none"))
	}
	return e.result(v)
}

// licences returns what must go with a copy of this program: the licences of its Go code, then those of its browser pages.
func (e *Env) licences() (string, error) {
	credits, _ := fs.Glob(e.Bundled, "clients/web/dist*/credits.txt") // the pattern is well formed
	var parts []string
	for _, name := range append([]string{"licences.txt"}, credits...) {
		part, err := fs.ReadFile(e.Bundled, name)
		if err != nil {
			return "", err
		}
		parts = append(parts, string(part))
	}
	return strings.Join(parts, "\n"+strings.Repeat("=", 72)+"\n\n"), nil
}
