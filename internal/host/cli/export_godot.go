package cli

import (
	"errors"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/host/export"
	"github.com/cardloom/cardloom/internal/host/site"
)

type godotReport struct {
	Out       string   `json:"out"`
	Platforms []string `json:"platforms"` // for which it has an engine
	Outdated  []string `json:"outdated"`  // the team's files of which Cardloom has a newer version
}

func (e *Env) exportGodotCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "godot GAME -o DIR",
		Short: "Write a Godot project, with the game and the engine inside",
		Long: "Writes a Godot project that opens and runs as it is.\n" +
			"Exporting again updates the game, and keeps what you have changed there.\n" +
			"A Godot project of your own gets only the addon and the game.\n\n" +
			"The engine is the small program cardloom-player, from beside this one or else built with Go.\n" +
			"For another platform, give --engine the player from its archive, or with Go the platform's name.",
		Example: "  cardloom export godot my-game -o my-project\n" +
			"  cardloom export godot my-game -o my-project --engine windows/cardloom-player.exe\n" +
			"  cardloom export godot my-game -o my-project --engine windows/amd64   # with Go",
	})
	out := command.Flags().StringP("out", "o", "", "the project's `folder`")
	others := command.Flags().StringArray("engine", nil, "also include this `program` or platform; may be repeated")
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
		named := make([]export.Engine, len(*others))
		for i, path := range *others {
			if named[i], err = export.ReadEngine(path); err != nil {
				return wrongCall("--engine: %w", err)
			}
		}
		game, err := e.openToShip(args[0])
		if err != nil {
			return err
		}
		engines, err := game.engines.Engines(named, project.EnginePaths())
		if errors.Is(err, export.ErrOtherBuild) {
			return wrongCall("--engine: %w", err)
		} else if err != nil {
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
		report := godotReport{*out, lists.Map(engines, export.Engine.Platform), append([]string{}, outdated...)}
		if e.asJSON {
			return e.sayJSON(report)
		}
		e.showGodotReport(report, project.AddonOnly())
		return nil
	}
	return command
}

func (e *Env) godotFiles(game site.Site, engines []export.Engine) ([]export.File, error) {
	for _, unfit := range export.UnfitForGodot(game) {
		e.warn("%s is left out: Godot reads pictures in PNG, JPEG, WebP and SVG, and sounds in MP3, Ogg Vorbis and WAV.", unfit)
	}
	licences, err := e.licences()
	if err != nil {
		return nil, err
	}
	return export.Godot(game, e.Bundled, engines, licences)
}

func (e *Env) showGodotReport(report godotReport, addonOnly bool) {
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
		e.warn("To ship it for Windows, export again with --engine: see cardloom export godot --help.")
	}
}
