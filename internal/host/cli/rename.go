package cli

import (
	"fmt"
	"strings"
	"unicode/utf8"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/author/rename"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/diag"
)

func (e *Env) renameCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "rename GAME OLD NEW",
		Short: "Rename a card, a variable, a character or an event everywhere",
		Long: "Rename a card, a variable, a character or an event everywhere: in rules, text, tests, translations and the names of pictures.\n\n" +
			"It lists the changes, and makes them with --write. An alias in cardloom.toml keeps players' saves and recordings working.",
		Example: "  cardloom rename kingdom treasury purse\n  cardloom rename my-game miller baker --kind character --write",
	})
	write := writeFlag(command)
	kind := command.Flags().String("kind", "", "which `kind` of thing, if several have the old name: "+alias.Any.String())
	command.RunE = func(_ *cobra.Command, args []string) error {
		request := rename.Request{Kind: alias.KindNamed(strings.ReplaceAll(strings.ToLower(*kind), "_", "-")), From: args[1], To: args[2]}
		if *kind != "" && request.Kind == 0 {
			return wrongCall("--kind is one of: %s", alias.Any)
		}
		return e.withDraft(args[0], *write, func(game draft, project *compile.Project) error {
			report, err := rename.Run(game.Draft, project, game.read, request)
			if err == nil && *write {
				err = game.Save()
			}
			if err != nil {
				return err
			}
			if e.asJSON {
				return e.sayJSON(struct {
					rename.Report
					Written bool `json:"written"`
				}{report, *write})
			}
			e.showRename(report, *write)
			return nil
		})
	}
	return command
}

func (e *Env) showRename(report rename.Report, written bool) {
	files := map[string]bool{}
	for _, c := range report.Changes {
		files[c.File] = true
		e.say("%s: %s", placeInCell(c.Place), inContext(c))
	}
	for _, move := range report.Pictures {
		e.say("%s: %s %s", move.From, map[bool]string{false: "becomes", true: "is still in use, and is copied to"}[move.Copied], move.To)
	}
	if report.Alias != "" {
		e.say("%s: gains an alias, for older saves and recordings", report.Alias)
	}
	what := fmt.Sprintf("the %s %s to %s, in %s of %s", strings.ReplaceAll(report.Kind, "-", " "), diag.Quote(report.From), diag.Quote(report.To),
		diag.Counted(len(report.Changes), "place"), diag.Counted(len(files), "file"))
	if e.say(""); written {
		e.say("Renamed %s.", what)
	} else {
		e.say("--write renames %s.", what)
	}
	for _, note := range report.Notes {
		e.warn("note: %s", note)
	}
}

// inContext shows a change with a little of its line on each side.
func inContext(c edit.Change) string {
	const room = 20
	const enough = 2 * room * utf8.UTFMax // a line may be a whole file
	start := strings.TrimLeft(c.Before, " \t")
	before, after := []rune(start[max(0, len(start)-enough):]), []rune(c.After[:min(len(c.After), enough)])
	if len(before) > room {
		before = append([]rune("…"), before[len(before)-room:]...)
	}
	if len(after) > room {
		after = append(after[:room], '…')
	}
	return fmt.Sprintf("%s[%s → %s]%s", string(before), c.From, c.To, string(after))
}
