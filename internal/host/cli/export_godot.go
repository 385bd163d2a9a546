package cli

import (
	"os"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/host/export"
	"github.com/cardloom/cardloom/internal/host/site"
)

type godotReport struct {
	Out       string   `json:"out"`
	Platforms []string `json:"platforms"` // for which it has an engine
	Outdated  []string `json:"outdated"`  // the team's files of which Cardloom has a newer version
}

func (e Env) exportGodotCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "godot GAME -o DIR",
		Short: "Write a Godot project, with the game and the engine inside",
		Long: "Writes a Godot project that opens and runs as it is. Exporting again updates the game, and keeps what you have changed there.\n" +
			"A Godot project of your own gets only the addon and the game.\n\n" +
			"The engine is this program. For another platform, add the same version's program for that platform with --engine.",
		Example: "  cardloom export godot my-game -o my-project\n  cardloom export godot my-game -o my-project --engine windows/cardloom.exe",
		Args:    takes("GAME"),
	}
	out := command.Flags().StringP("out", "o", "", "the project's `folder`")
	others := command.Flags().StringArray("engine", nil, "also include this `program`, a cardloom for another platform; may be repeated")
	asJSON := jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if *out == "" {
			return wrongCall("say where it goes, with -o DIR")
		}
		if err := e.recoverFolder(*out); err != nil {
			return err
		}
		project, err := export.OpenProject(*out)
		if err != nil {
			return wrongCall("%w", err)
		}
		engines, err := e.godotEngines(*others, project.EnginePaths())
		if err != nil {
			return err
		}
		game, err := e.openToShip(args[0])
		if err != nil {
			return err
		}
		files, err := e.godotFiles(game.Site, engines)
		if err != nil {
			return err
		}
		outdated, err := project.Write(game.ID(), files)
		if err != nil {
			return err
		}
		e.keepID(game)
		report := godotReport{Out: *out, Outdated: append([]string{}, outdated...)}
		for _, engine := range engines {
			report.Platforms = append(report.Platforms, engine.Platform())
		}
		if *asJSON {
			return e.sayJSON(report)
		}
		e.showGodotReport(report, project.AddonOnly())
		return nil
	}
	return command
}

// godotEngines returns one engine for each platform: one that is named, else this program, else an earlier one that still suits.
func (e Env) godotEngines(named, earlier []string) (engines []export.Engine, err error) {
	program, err := os.Executable()
	if err != nil {
		return nil, err
	}
	own, err := export.ReadEngine(program)
	if err != nil {
		return nil, err
	}
	for i, path := range slices.Concat(named, []string{program}, earlier) {
		engine, err := export.ReadEngine(path)
		if err == nil {
			err = engine.Matches(own)
		}
		switch {
		case err != nil && i < len(named):
			return nil, wrongCall("--engine: %w", err)
		case slices.ContainsFunc(engines, func(other export.Engine) bool { return other.Platform() == engine.Platform() }):
		case err == nil:
			engines = append(engines, engine)
		case engine.Path != "":
			e.warn("The project's engine for %s is of another version, so it is removed. Add this version's with --engine.", engine.Platform())
		}
	}
	slices.SortFunc(engines, func(a, b export.Engine) int { return strings.Compare(a.Platform(), b.Platform()) })
	return engines, nil
}

func (e Env) godotFiles(game site.Site, engines []export.Engine) ([]export.File, error) {
	for _, unfit := range export.UnfitForGodot(game) {
		e.warn("%s is left out: Godot reads pictures in PNG, JPEG, WebP and SVG, and sounds in MP3, Ogg Vorbis and WAV.", unfit)
	}
	licences, err := e.licences()
	if err != nil {
		return nil, err
	}
	return export.Godot(game, e.Bundled, engines, licences)
}

func (e Env) showGodotReport(report godotReport, addonOnly bool) {
	for _, name := range report.Outdated {
		e.warn("Kept your %s. The export has a newer one: to compare them, export to a new folder.", name)
	}
	platforms := strings.Join(report.Platforms, ", ")
	if addonOnly {
		e.say("Wrote the addon and the game into %s, with the engine for %s. Enable the Cardloom plugin in its project settings.", report.Out, platforms)
	} else {
		e.say("Wrote %s, with the engine for %s. Open it in Godot 4.6 or later.", report.Out, platforms)
	}
	if !strings.Contains(platforms, "windows") {
		e.warn("To ship it for Windows, export again with --engine and the cardloom.exe of this version.")
	}
}
