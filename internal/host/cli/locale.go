package cli

import (
	"fmt"
	"io/fs"
	"path/filepath"
	"slices"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/author/locale"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/text"
)

func (e *Env) localeCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "locale",
		Short:   "Translate a game",
		Long:    "Translate a game with the gettext catalogues in its folder locale/, or with spreadsheets.",
		Example: "  cardloom locale extract my-game --lang fr\n  cardloom locale status my-game\n  cardloom play my-game --lang fr",
		Args:    cobra.NoArgs,
		RunE: func(*cobra.Command, []string) error {
			return wrongCall("say what to do: extract, status, export or import")
		},
	}
	command.AddCommand(e.extractCommand(), e.statusCommand(), e.exportSheetCommand(), e.importSheetCommand())
	return command
}

func (e *Env) extractCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "extract GAME",
		Short: "Write and update the files that translators work in",
		Long: "Write locale/messages.pot, and bring each locale/*.po up to date with the game's text. " +
			"The engine's own words are kept apart, in locale/engine/.\n\n" +
			"A translation whose source has changed is kept and marked fuzzy. One whose source is gone is kept at the end of the file.",
		Example: "  cardloom locale extract my-game --lang fr,pt-BR\n  cardloom locale extract my-game",
	})
	typed := command.Flags().StringSlice("lang", nil, "start the languages with these `codes`, like fr or pt-BR, if the game lacks them")
	command.RunE = func(_ *cobra.Command, args []string) error {
		codes, err := e.languageCodes(*typed)
		if err != nil {
			return err
		}
		return e.withCatalogues(args[0], func(g *locale.Game, at location, draft *edit.Draft) error {
			changes, err := g.Extract(draft, codes)
			if err != nil {
				return err
			}
			if err := locale.Save(draft, changes); err != nil {
				return err
			}
			e.sayCatalogues(at.folder(), changes)
			if !e.asJSON && !slices.ContainsFunc(changes, func(c locale.Change) bool { return c.Lang != "" }) {
				e.warn("To start a language, add --lang and its code, as in --lang fr.")
			}
			return e.result(map[string]any{"files": changes})
		})
	}
	return command
}

func (e *Env) languageCodes(typed []string) (codes []string, err error) {
	for _, one := range typed {
		code := text.Tag(one)
		if code == "" {
			return nil, wrongCall("%q is not a language's code; write one like fr, pt-BR or zh-Hans", one)
		}
		if _, known := po.PluralForms(code); !known {
			e.warn("The plural rule of %s is not known, so a new catalogue gets that of English. Check its Plural-Forms.", code)
		}
		codes = append(codes, code)
	}
	return codes, nil
}

// withText calls use with a game's text and its files. A game with errors is refused, since part of its text may not have been read.
func (e *Env) withText(name string, use func(*locale.Game, location, fs.FS) error) error {
	g, err := e.open(name, "must be fixed first")
	if err != nil {
		return err
	}
	return g.withFiles(func(files fs.FS) error { return use(locale.Gather(g.Project), g.location, files) })
}

// withCatalogues is withText for a command that writes them.
func (e *Env) withCatalogues(name string, use func(*locale.Game, location, *edit.Draft) error) error {
	return e.withText(name, func(g *locale.Game, at location, files fs.FS) error {
		if at.bundled != nil {
			return wrongCall("%s is bundled, so it has no folder to write in", at.path)
		}
		return use(g, at, edit.NewDraft(files))
	})
}

func (e *Env) sayCatalogues(root string, changes []locale.Change) {
	for _, change := range changes {
		path := filepath.Join(root, filepath.FromSlash(change.File))
		if change.Filled > 0 {
			path += fmt.Sprintf(", with %d of the engine's words filled in (model-translated)", change.Filled)
		}
		e.say("%-9s  %s", change.Did, path)
	}
}
