package cli

import (
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/check"
	"github.com/cardloom/cardloom/internal/diag"
)

func (e Env) checkCommand() *cobra.Command {
	command := &cobra.Command{
		Use:     "check GAME",
		Short:   "List the faults in a game's files",
		Example: "  cardloom check my-game\n  cardloom check cards.xlsx --json",
		Args:    takes("GAME"),
	}
	asJSON := jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		at, err := e.locate(args[0])
		if err != nil {
			return err
		}
		findings := check.Run(e.read(at))
		if *asJSON {
			err = e.sayJSON(map[string]any{"findings": append([]diag.Finding{}, findings...)})
		} else {
			for _, finding := range findings {
				fmt.Fprintln(e.Stdout, finding)
			}
			e.say("%s", countFindings(findings))
		}
		if err == nil && countErrors(findings) > 0 {
			return errReported
		}
		return err
	}
	return command
}
