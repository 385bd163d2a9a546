package cli

import (
	"cmp"
	"fmt"
	"text/tabwriter"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/lab/selfplay"
	"github.com/cardloom/cardloom/internal/lab/stats"
)

// fitReport is the JSON of fit.
type fitReport struct {
	Weights map[string]float64 `json:"weights"` // as an enemy's ai takes them
	WinRate stats.Estimate     `json:"win_rate"`
}

func (e *Env) fitCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "fit GAME...",
		Short: "Fit the battle AI's weights to a game's cards, by self-play",
		Long: "Fit the battle AI's weights to the cards of one game or several, by self-play over every character and encounter.\n\n" +
			"The result is then played against the usual weights on fresh deals, a twentieth as many times.\nIt changes no file: copy the weights into an enemy's \"ai\".",
		Example: "  cardloom fit my-game\n  cardloom fit my-game --runs 200000 --json",
	})
	var contest selfplay.Contest
	runs := command.Flags().Int("runs", 40_000, "how many fights to learn from")
	command.Flags().Uint64Var(&contest.Seed, "seed", 1, "the seed from which every fight's own follows")
	workersFlag(command, &contest.Workers)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if err := settleWorkers(&contest.Workers); err != nil {
			return err
		}
		if *runs < 1 {
			return wrongCall("--runs must be at least 1")
		}
		for _, name := range args {
			g, err := e.open(name, cannotStart)
			if err != nil {
				return err
			}
			if len(g.Content.Battle.Encounters) == 0 {
				return wrongCall("%s has no encounters", name)
			}
			contest.Games = append(contest.Games, g.Content)
		}
		fitted, tenths := ai.Usual, 0
		fitted.Weights = contest.Fit(ai.Usual.Weights, *runs, func(played int) {
			if now := played * 10 / *runs; now > tenths {
				tenths = now
				e.warn("%s played", diag.Counted(played, "fight"))
			}
		})
		report := fitReport{map[string]float64{}, contest.Rate(fitted, ai.Usual, max(*runs/20, 2))}
		for term, weight := range fitted.Weights {
			report.Weights[ai.Terms[term].Name] = float64(weight*100/ai.Usual.Weights[term]) / 100
		}
		return cmp.Or(e.showFit(report, fitted.Weights), e.result(report))
	}
	return command
}

func (e *Env) showFit(report fitReport, fitted ai.Weights) error {
	table := tabwriter.NewWriter(e.Stdout, 0, 0, 2, ' ', 0)
	fmt.Fprintln(table, "term\tusual\tfitted\tin \"weights\"")
	for term, weight := range fitted {
		name := ai.Terms[term].Name
		fmt.Fprintf(table, "%s\t%.3f\t%.3f\t%g\n", name, float64(ai.Usual.Weights[term])/battle.Whole, float64(weight)/battle.Whole, report.Weights[name])
	}
	fmt.Fprintf(table, "\nAgainst the usual weights these won %s.\n", report.WinRate.Percent())
	if report.WinRate.Low <= 0.5 {
		fmt.Fprintln(table, "That may be chance, so there is no reason to change them.")
	}
	return table.Flush()
}
