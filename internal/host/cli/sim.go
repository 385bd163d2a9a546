package cli

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/host/store"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

func (e *Env) simCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "sim GAME",
		Short: "Play many times, and report what needs attention",
		Long: "Play many times, and report what needs attention: reigns, deaths, cards, events, objectives and fights.\n\n" +
			"A run lasts --turns turns, across reigns, unless the game ends first. Battles are fought by the AI.\n" +
			"With --character or --encounter, or in a game with only battles, each run is one fight.\n" +
			"The game's [targets] can give other defaults for --runs, --turns, --fights, --policy and --ai.\n" +
			"The same seed gives the same report with any number of workers. Ctrl-C reports what has been played.",
		Example: "  cardloom sim kingdom --policy careful --html report.html\n  cardloom sim my-game --strict --recordings odd\n" +
			"  cardloom sim my-game --character squire --encounter ambush --ai greedy",
	})
	planFor, out := e.labFlags(command)
	strict := command.Flags().Bool("strict", false, "fail if a target is missed or skipped, or if play gets stuck or loops")
	folder := command.Flags().String("recordings", "", "write the play that leads to each oddity into this `folder`, for replay")
	command.RunE = e.withGame(func(g opened, args []string) error {
		plan, err := planFor(g.Content, g.Targets)
		if err != nil {
			return err
		}
		if *folder != "" {
			if err := os.MkdirAll(*folder, 0o755); err != nil {
				return wrongCall("--recordings needs a folder: %w", err)
			}
		}
		reports, err := e.simulate(args[0], []*compile.Project{g.Project}, []sim.Plan{plan})
		if err != nil {
			return err
		}
		report := reports[0]
		unrecorded := out.recordOddities(*folder, g.Content, plan, report)
		if err = errors.Join(out.showReport(report), unrecorded); err != nil || !*strict {
			return err
		}
		return e.holdToTargets(report)
	})
	return command
}

// simulate plays some games side by side, under one progress bar. Being interrupted is no error, so long as each was played.
func (e *Env) simulate(label string, projects []*compile.Project, plans []sim.Plan) ([]*sim.Report, error) {
	ctx, stop := interruptible()
	defer stop()
	reports, errs, played, total := make([]*sim.Report, len(plans)), make([]error, len(plans)), make([]int, len(plans)), 0
	for _, plan := range plans {
		total += plan.Games()
	}
	var showing sync.Mutex
	sum, status, began := 0, e.statusLine(), time.Now()
	bar := func() string { return progressBar(label, sum, total, time.Since(began)) }
	status.draw(bar)
	runner, _ := sim.Divide(e.Runner, len(plans))
	sim.InParallel(len(plans), len(plans), func() func(int) bool {
		return func(i int) bool {
			progress := func(done, _ int) {
				showing.Lock()
				defer showing.Unlock()
				sum, played[i] = sum+done-played[i], done
				status.draw(bar)
			}
			if status.terminal == nil {
				progress = nil
			}
			reports[i], errs[i] = sim.Simulate(ctx, runner, projects[i].Content, plans[i], projects[i].Targets, progress)
			return true
		}
	})
	status.wipe()
	for i, report := range reports {
		switch {
		case ctx.Err() != nil && (report == nil || report.Runs == 0):
			return nil, errors.New("stopped before there was anything to report")
		case report == nil:
			return nil, errs[i]
		}
	}
	if last := len(reports) - 1; reports[0].Interrupted || reports[last].Interrupted {
		e.warn("Stopped after %s.", diag.Counted(int64(min(reports[0].Runs, reports[last].Runs)), "run"))
	}
	return reports, nil
}

// recordOddities adds a recording of each to the files to write, if there is a folder for them.
func (o *outputs) recordOddities(folder string, content *game.Content, plan sim.Plan, report *sim.Report) error {
	if folder == "" {
		return nil
	}
	for i, odd := range report.Oddities {
		path := filepath.Join(folder, odd.Kind+".json")
		if err := store.CheckRecording(path); err != nil {
			return blameCall(err)
		}
		recording, err := sim.Record(content, plan, odd)
		if err != nil {
			return err
		}
		o.files[path], report.Oddities[i].Recording = recording.File(), path
	}
	return nil
}

// holdToTargets is --strict.
func (e *Env) holdToTargets(report *sim.Report) error {
	if len(report.Targets) == 0 {
		e.warn("This game has no [targets], so only stuck and endless play was looked for.")
	}
	if report.Interrupted {
		return errors.New("--strict needs every run")
	}
	var failures []error
	faults := lists.Filter(report.Attention, func(c sim.Concern) bool { return c.Severity == sim.Fault })
	if len(faults) > 0 {
		failures = append(failures, fmt.Errorf("--strict found %s", diag.Counted(len(faults), "fault")))
	}
	if skipped := skippedTargets(report); len(skipped) > 0 {
		failures = append(failures, fmt.Errorf("--strict needs every target, and this play skips %s:\n  %s\n"+
			"leave out the flags that choose other play, or set [targets] to the play that measures them",
			diag.Counted(len(skipped), "target"), strings.Join(skipped, "\n  ")))
	}
	return errors.Join(failures...)
}

// skippedTargets names the targets that are about other play than a report's, each with its place.
func skippedTargets(report *sim.Report) []string {
	skipped := lists.Filter(report.Targets, func(v sim.Verdict) bool { return v.Status == sim.Skipped })
	return lists.Map(skipped, func(v sim.Verdict) string { return v.Place.String() + ": " + v.Label })
}
