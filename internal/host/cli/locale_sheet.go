package cli

import (
	"cmp"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/author/locale"
	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

func (e *Env) exportSheetCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "export GAME FILE",
		Short: "Write a spreadsheet for a translator",
		Long: "Write the game's own text in one language as .xlsx or .csv, with any translations so far.\n\n" +
			"The translator fills in the column \"translation\", and locale import reads it back.",
		Example: "  cardloom locale export my-game french.xlsx --lang fr\n" +
			"  cardloom locale export my-game menus.csv --lang de --engine",
	})
	lang := command.Flags().String("lang", "", "the language's `code`, like fr or pt-BR")
	ofEngine := command.Flags().Bool("engine", false, "write the engine's words instead of the game's text")
	command.RunE = func(_ *cobra.Command, args []string) error {
		encoders := map[string]func(locale.Sheet) ([]byte, error){".csv": locale.Sheet.CSV, ".xlsx": locale.Sheet.XLSX}
		path, encode := args[1], encoders[strings.ToLower(filepath.Ext(args[1]))]
		switch _, err := os.Stat(path); {
		case encode == nil:
			return wrongCall("the name %q must end in .xlsx or .csv", path)
		case *lang == "":
			return wrongCall("say which language the sheet is for, as in --lang fr")
		case err == nil:
			return errors.New(path + " is there already, and may hold a translator's work; give another name")
		}
		codes, err := e.languageCodes([]string{*lang})
		if err != nil {
			return err
		}
		return e.withText(args[0], func(g *locale.Game, _ location, files fs.FS) error {
			sheet, err := g.Sheet(files, codes[0], *ofEngine)
			if err != nil {
				return err
			} else if len(sheet) == 1 {
				return wrongCall("the game is written in %s; for the engine's words, add --engine", codes[0])
			}
			data, err := encode(sheet)
			if err != nil {
				return err
			}
			if err := disk.WriteFiles(map[string][]byte{path: data}); err != nil {
				return err
			}
			e.say("Wrote %s, with %s.", path, diag.Counted(len(sheet)-1, "row"))
			return e.result(map[string]any{"file": path, "lang": codes[0], "rows": len(sheet) - 1})
		})
	}
	return command
}

func (e *Env) importSheetCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "import GAME FILE",
		Short: "Read a translator's spreadsheet back",
		Long: "Take into the game's catalogues what a translator changed in a sheet that locale export wrote.\n\n" +
			"Its rows may be sorted, filtered or out of date. An empty cell deletes nothing.",
		Example: "  cardloom locale import my-game french.xlsx",
	})
	lang := command.Flags().StringSlice("lang", nil, "the language's `code`, if the sheet's heading has lost it")
	command.RunE = func(_ *cobra.Command, args []string) error {
		codes, err := e.languageCodes(*lang)
		if err != nil || len(codes) > 1 {
			return cmp.Or(err, wrongCall("a sheet is in one language"))
		}
		var findings diag.List
		data, ok := source.ReadFile(os.DirFS(filepath.Dir(args[1])), filepath.Base(args[1]), &findings)
		if !ok {
			return errors.New(findings.Sorted()[0].String())
		}
		return e.withCatalogues(args[0], func(g *locale.Game, at location, draft *edit.Draft) error {
			imported, err := g.Import(draft, args[1], []byte(data), cmp.Or(codes...))
			if err != nil {
				return err
			}
			if e.showFindings(imported.Findings); slices.ContainsFunc(imported.Findings, diag.Finding.Blocks) {
				return cmp.Or(e.result(imported), errors.New("nothing was imported"))
			}
			if err := locale.Save(draft, imported.Files); err != nil {
				return err
			}
			e.sayCatalogues(at.folder(), imported.Files)
			e.say("Took %s into %s: %d fuzzy. Left out %d.",
				diag.Counted(imported.Taken, "translation"), imported.Lang, imported.Fuzzy, imported.LeftOut)
			return e.result(imported)
		})
	}
	return command
}
