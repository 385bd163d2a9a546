package cli

import (
	"cmp"
	"errors"
	"runtime"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

const maxWorkers = 1024

func workersFlag(command *cobra.Command, workers *int) {
	command.Flags().IntVar(workers, "workers", 0, "how many runs to play at once (default: one for each core)")
}

// settleWorkers checks --workers, and fills in its default.
func settleWorkers(workers *int) error {
	if *workers = cmp.Or(*workers, runtime.GOMAXPROCS(0)); *workers < 1 || *workers > maxWorkers {
		return wrongCall("--workers must be from 1 to %d", maxWorkers)
	}
	return nil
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

// labFlags adds the flags that sim, compare and tune share. They are checked before any play, which may take hours.
// By then e has a Runner.
func (e *Env) labFlags(command *cobra.Command) (planner, *outputs) {
	var local sim.Local
	if e.Runner == nil {
		workersFlag(command, &local.Workers)
	}
	out := e.outputFlags(command)
	command.PreRunE = func(_ *cobra.Command, games []string) error {
		err := cmp.Or(out.check(games), settleWorkers(&local.Workers))
		e.Runner = cmp.Or[sim.Runner](e.Runner, local)
		return err
	}
	return planFlags(command), out
}

// planner lays the flags that were given over a game's usual plan.
type planner func(*game.Content, target.Set) (sim.Plan, error)

func planFlags(command *cobra.Command) planner {
	var given sim.Plan
	flags := command.Flags()
	flags.IntVar(&given.Runs, "runs", sim.UsualRuns, "how many games to play")
	flags.IntVar(&given.Turns, "turns", sim.UsualTurns, "how many turns each lasts")
	flags.IntVar(&given.Fights, "fights", sim.UsualFights, "how many times each character meets each encounter, beside the runs")
	flags.BoolVar(&given.Trials, "trials", true,
		"play each run again with picks by chance, to measure cards and relics")
	flags.Uint64Var(&given.Seed, "seed", 1, "the seed from which every run's own follows")
	flags.StringVar(&given.Policy, "policy", target.Players[0], "how a story is played: "+strings.Join(target.Players, ", "))
	fight := fightFlags(command)
	flags.Var((*levelFlag)(&given.AI), "ai", "how the player fights: random, greedy or beam (default: beam)")
	flags.Var((*levelFlag)(&given.EnemyAI), "enemy-ai", "how the enemy fights (default: as its \"ai\" says)")
	return func(content *game.Content, targets target.Set) (sim.Plan, error) {
		if given.Runs < 1 || given.Turns < 1 {
			return given, wrongCall("--runs and --turns must be at least 1")
		}
		plan := sim.PlanFor(content, targets)
		plan.Seed, plan.AI, plan.EnemyAI = given.Seed, cmp.Or(given.AI, plan.AI), given.EnemyAI
		plan.Trials = plan.Trials && given.Trials
		if flags.Changed("runs") {
			plan.Runs = given.Runs
			plan.SetFights(min(plan.Fights, plan.Runs))
		}
		if flags.Changed("turns") {
			plan.Turns = given.Turns
		}
		if flags.Changed("policy") {
			plan.Policy = text.Fold(given.Policy)
		}
		if *fight != (engine.Fight{}) {
			plan.Fight = &sim.Matchup{Character: fight.Character, Encounter: fight.Encounter}
			plan.Matchups = []sim.Matchup{*plan.Fight}
			plan.SetFights(0)
		}
		if flags.Changed("fights") {
			plan.SetFights(given.Fights)
		}
		if err := plan.Check(content); err != nil {
			return plan, wrongCall("%w", err)
		}
		return plan, nil
	}
}
