package cli

import (
	"cmp"
	"fmt"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/author/importer"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// placesShown keeps a note to a line or two. README.md and --json have every place.
const placesShown = 6

func (e *Env) importCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "import FILE DIR",
		Short: "Make a game out of another tool's deck",
		Long: "Make a game out of a Swipe For Future workbook, a ReignsAgent file or a DeckSwipe folder.\n" +
			"Whatever is dropped, changed or added is listed, and kept in the game's README.md.",
		Example: "  cardloom import scenario.xlsx my-game\n  cardloom import court.cards.json my-game --json\n  cardloom import Assets/Resources/Collection my-game",
	})
	command.RunE = func(_ *cobra.Command, args []string) error {
		from, dir := args[0], args[1]
		if _, err := os.Stat(from); err != nil {
			return wrongCall(`there is no file or folder named "%s"`, from)
		}
		result, findings := importer.Import(from)
		if result == nil {
			if !e.asJSON {
				e.showFindings(findings)
			}
			failure := fmt.Errorf("%s cannot be imported, and nothing was written: %s", from, countFindings(findings))
			return cmp.Or(e.result(map[string]any{"findings": findings}), failure)
		}
		written, err := e.writeGame(dir, result.Game)
		if err != nil {
			return err
		}
		e.say("Imported %q from %s: %s.", result.Title, result.Format, diag.Counted(result.Cards, "card"))
		e.sayNotes(result.Notes)
		e.say("")
		e.say("Wrote %s to %s. README.md has this list in full.", strings.Join(written, ", "), dir)
		e.say("Play it with: cardloom play %s", shellWord(dir))
		return e.result(struct {
			*importer.Result
			Dir     string   `json:"dir"`
			Written []string `json:"files"`
		}{result, dir, written})
	}
	return command
}

func (e *Env) sayNotes(notes []importer.Note) {
	for i, note := range notes {
		if i == 0 || notes[i-1].Kind != note.Kind {
			e.say("")
			e.say("%s:", note.Kind.Heading())
		}
		e.say("  - %s", note.Message)
		if len(note.Where) > 0 {
			e.say("      %s", diag.Some(note.Where, placesShown))
		}
	}
}
