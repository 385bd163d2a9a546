package cli

import (
	"cmp"
	"errors"
	"io"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/ai"
	"github.com/cardloom/cardloom/internal/lab"
	"github.com/cardloom/cardloom/internal/text"
)

const maxWorkers = 1024

// workersFlag adds --workers, and returns a function that checks and reads it.
func workersFlag(command *cobra.Command) func() (int, error) {
	workers := command.Flags().Int("workers", 0, "how many runs to play at once (default: one for each core)")
	return func() (int, error) {
		if *workers < 0 || *workers > maxWorkers {
			return 0, wrongCall("--workers must be from 1 to %d", maxWorkers)
		}
		return cmp.Or(*workers, runtime.GOMAXPROCS(0)), nil
	}
}

// levelFlag is a flag that names a level of the AI.
type levelFlag ai.Level

func (l *levelFlag) String() string { return ai.Level(*l).String() }
func (*levelFlag) Type() string     { return "level" }

func (l *levelFlag) Set(name string) error {
	if *l = levelFlag(ai.LevelNamed(text.Fold(name))); ai.Level(*l) == ai.AsWritten {
		return errors.New("the levels are " + strings.Join(ai.LevelNames, ", "))
	}
	return nil
}

func (e Env) simCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "sim GAME",
		Short: "Play many times, and report reigns, deaths, endings and fights",
		Long: "Play many times, and report reigns, deaths, endings and fights.\n\n" +
			"A story is answered at random, and battles are fought by the AI.\n" +
			"With --character or --encounter, or in a game with only battles, each run is one fight.\n" +
			"A run lasts --turns turns, across reigns, unless the game ends first.\nThe same seed gives the same report with any number of workers.",
		Example: "  cardloom sim kingdom\n  cardloom sim my-game --runs 1 --turns 10000 --json\n  cardloom sim my-game --character squire --encounter ambush --ai greedy",
		Args:    takes("GAME"),
	}
	var plan lab.Plan
	flags := command.Flags()
	flags.IntVar(&plan.Runs, "runs", 1000, "how many games to play")
	flags.IntVar(&plan.Turns, "turns", 1000, "how many turns each lasts")
	flags.Uint64Var(&plan.Seed, "seed", 1, "the seed from which every run's own follows")
	workers := workersFlag(command)
	policy := flags.String("policy", "random", "how the player chooses: random")
	fight := fightFlags(command)
	flags.Var((*levelFlag)(&plan.AI), "ai", "how the player fights: random, greedy or beam (default: beam)")
	flags.Var((*levelFlag)(&plan.EnemyAI), "enemy-ai", "how the enemy fights (default: as its \"ai\" says)")
	asJSON := jsonFlag(command)
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		if plan.Workers, err = workers(); err != nil {
			return err
		}
		switch {
		case plan.Runs < 1 || plan.Turns < 1:
			return wrongCall("--runs and --turns must be at least 1")
		case *policy != "random":
			return wrongCall("no policy is named %q; there is: random", *policy)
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
