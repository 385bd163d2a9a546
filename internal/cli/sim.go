package cli

import (
	"io"
	"runtime"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/lab"
)

const maxWorkers = 1024

func (e Env) simCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "sim GAME",
		Short: "Play many times at random, and report reigns, deaths, endings and fights",
		Long: "Play many times at random, and report reigns, deaths, endings and fights.\n\n" +
			"With --character or --encounter, or in a game with only battles, each run is one fight.\n" +
			"A run lasts --turns turns, across reigns, unless the game ends first.\nThe same seed gives the same report with any number of workers.",
		Example: "  cardloom sim kingdom\n  cardloom sim my-game --runs 1 --turns 10000 --json\n  cardloom sim my-game --character squire --encounter ambush",
		Args:    takes("GAME"),
	}
	var plan lab.Plan
	flags := command.Flags()
	flags.IntVar(&plan.Runs, "runs", 1000, "how many games to play")
	flags.IntVar(&plan.Turns, "turns", 1000, "how many turns each lasts")
	flags.Uint64Var(&plan.Seed, "seed", 1, "the seed from which every run's own follows")
	flags.IntVar(&plan.Workers, "workers", 0, "how many runs to play at once (default: one for each core)")
	policy := flags.String("policy", "random", "how the player chooses: random")
	fight := fightFlags(command)
	players := []*string{
		flags.String("ai", "random", "how the player fights: random"),
		flags.String("enemy-ai", "random", "how the enemy fights: random"),
	}
	asJSON := jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		switch {
		case plan.Runs < 1 || plan.Turns < 1:
			return wrongCall("--runs and --turns must be at least 1")
		case plan.Workers < 0 || plan.Workers > maxWorkers:
			return wrongCall("--workers must be from 1 to %d", maxWorkers)
		case *policy != "random":
			return wrongCall("no policy is named %q; there is: random", *policy)
		case *players[0] != "random" || *players[1] != "random":
			return wrongCall("--ai and --enemy-ai can be: random")
		case plan.Workers == 0:
			plan.Workers = runtime.GOMAXPROCS(0)
		}
		content, _, err := e.open(args[0])
		if err != nil {
			return err
		}
		if fight.Character+fight.Encounter != "" || !content.HasStory() {
			plan.Fight = &lab.Matchup{}
			if plan.Fight.Character, plan.Fight.Encounter, err = fight.Find(&content.Battle); err != nil {
				return wrongCall("%w", err)
			}
		}
		report := lab.Simulate(content, plan)
		if *asJSON {
			return e.sayJSON(report)
		}
		_, err = io.WriteString(e.Stdout, report.Summary())
		return err
	}
	return command
}
