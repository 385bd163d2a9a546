package cli

import (
	"cmp"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/host/store"
)

type replayReport struct {
	OK         bool        `json:"ok"`
	Steps      int         `json:"steps"`   // in the recording
	Matched    int         `json:"matched"` // up to the last hash that agrees
	Hash       string      `json:"hash"`    // of the game where the replay stopped
	Difference *difference `json:"difference,omitempty"`
	Notices    []string    `json:"notices"`
}

type difference struct {
	Step    int `json:"step"` // from 1; where it showed, which is after Matched
	parting string
	Played  string `json:"played"`
	Message string `json:"message"`
}

func (e *Env) replayCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "replay GAME FILE",
		Short: "Play a recording again, and verify every step",
		Long: "Play a recording again, and verify every step.\n\n" +
			"After an edit to the game it plays up to the first hash that differs, and says where the game parted.",
		Example: "  cardloom play my-game --record bug.json\n  cardloom replay my-game bug.json --verbose",
	})
	verbose := command.Flags().BoolP("verbose", "v", false, "list each step")
	savePath := command.Flags().String("save", "", "write the game, where the replay stops, to this `file` for play --save")
	command.RunE = e.withGame(func(g opened, args []string) error {
		data, err := store.Read(args[1])
		if err != nil {
			return wrongCall("%w", err)
		}
		recording, err := save.DecodeRecording(data)
		if err != nil {
			return fmt.Errorf("%s cannot be replayed: %w", args[1], err)
		}
		played := bridge.Open(g.Content)
		report, err := e.replay(played, recording, *verbose)
		if err == nil && *savePath != "" {
			err = saveOver(*savePath, played)
		}
		if err != nil {
			return err
		}
		return e.showReplay(report)
	})
	return command
}

func saveOver(path string, played *engine.Game) error {
	slot := store.Slot{Path: path}
	if _, err := slot.Retire(); err != nil {
		return blameCall(err)
	}
	return slot.Save(bridge.Session(played).Save())
}

func (e *Env) replay(played *engine.Game, recording *save.Recording, verbose bool) (report replayReport, err error) {
	if report.Notices, err = bridge.Session(played).Resume(recording.Start); err != nil {
		return report, err
	}
	report.Steps = len(recording.Steps)
	for i, step := range recording.Steps {
		did := describeStep(played.View(), step)
		if verbose {
			e.say("%4d  %s", i+1, did)
		}
		if err := bridge.Session(played).Repeat(step); err != nil {
			report.Difference = &difference{i + 1, recording.Parting(i + 1), did, err.Error()}
			break
		}
		if step.Hash != "" {
			report.Matched = i + 1
		}
	}
	report.OK, report.Hash = report.Difference == nil, bridge.Session(played).Save().Hash
	return report, nil
}

func describeStep(before engine.View, step save.Step) string {
	if step.Action == nil {
		return "set " + step.Set
	}
	prompt := string(before.Mode)
	if before.Card != nil {
		prompt = before.Card.Key
	}
	return fmt.Sprintf("%s: %s", prompt, save.Encode(step.Action))
}

func (e *Env) showReplay(report replayReport) error {
	e.warnEach(report.Notices)
	if d := report.Difference; d == nil {
		e.say("%s replayed as recorded; hash %s", diag.Counted(report.Steps, "step"), report.Hash)
		if rest := report.Steps - report.Matched; rest > 0 {
			e.say("It ends with %s that no hash verifies, as when its program was killed.", diag.Counted(rest, "step"))
		}
	} else {
		e.say("%s", d.parting)
		e.say("  %s", d.Played)
		e.say("  %s", d.Message)
	}
	return cmp.Or(e.result(report), failIf(!report.OK))
}
