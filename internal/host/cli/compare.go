package cli

import (
	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/lab/report"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

func (e *Env) compareCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "compare A B",
		Short: "Show what a change did to a game's balance",
		Long: "Play two versions of a game on the same seeds, and show what differs by more than chance.\n\n" +
			"A and B are each a GAME or a git revision. A revision means the other one's folder as it was then;\n" +
			"if both are revisions, it means --game, or else the present folder.\n" +
			"Both are played as sim would play B. Two that play alike show any change at most one time in twenty.",
		Example: "  cardloom compare old-game my-game\n  cardloom compare HEAD my-game --policy careful\n  cardloom compare v1.0 main --game my-game",
	})
	planFor, out := e.labFlags(command)
	folder := command.Flags().String("game", "", "the game's `path`, for a revision")
	command.RunE = func(_ *cobra.Command, args []string) error {
		projects, err := e.openVersions(args, *folder)
		if err != nil {
			return err
		}
		var plans [2]sim.Plan
		for i, project := range projects {
			if plans[i], err = planFor(project.Content, projects[1].Targets); err != nil {
				return err
			}
		}
		reports, err := e.simulate(args[0]+" and "+args[1], projects[:], plans[:])
		if err != nil {
			return err
		}
		comparison := sim.Compare(reports[0], reports[1])
		if comparison.Looked == 0 && (e.asJSON || out.takesStdout()) {
			e.warn("Nothing could be compared: the two have no figure in common, or there were fewer than %d runs.", sim.FewestGroups)
		}
		return out.showComparison(comparison, report.Names{A: args[0], B: args[1]})
	}
	return command
}
