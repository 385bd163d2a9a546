package cli

import (
	"cmp"
	"crypto/sha256"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/host/store"
	"github.com/cardloom/cardloom/internal/host/tui"
)

func (e *Env) playCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "play [GAME]",
		Short: "Play in the terminal",
		Long: "Play in the terminal, or in plain lines when there is none. With no GAME, play the bundled " + defaultGame + ".\n\n" +
			"The game is saved after every answer, and resumes where it was left.",
		Example: "  cardloom play\n  cardloom play cards.xlsx\n  cardloom play skirmish --lang fr\n  cardloom play my-game --seed 7 --record session.json",
	}
	var p terminalGame
	flags := command.Flags()
	flags.Uint64Var(&p.seed, "seed", 0, "start a new game from this seed, leaving the usual save alone (default: a random one)")
	flags.StringVar(&p.slot.Path, "save", "", "resume from and save to this `file` (default: one for each game, among your settings)")
	flags.StringVar(&p.recorder.Path, "record", "", "write a recording to this `file`")
	p.languageFlag(command)
	afresh := flags.Bool("new", false, "start a new game, keeping the last one beside the save")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		at := location{defaultGame, e.bundledGame(examplesFolder, defaultGame)}
		if len(args) > 0 {
			if at, err = e.locate(args[0]); err != nil {
				return err
			}
		}
		g := e.read(at)
		if err := e.refuseBroken(g, at.path+" "+cannotStart); err != nil {
			return err
		}
		p.open(g.Content, flags.Changed("seed"))
		if p.slot.Path == "" {
			// A seed asks for a particular game, which must not take the place of the player's own.
			if p.slot, err = at.usualSlot(g.Content.ID, p.seeded); err != nil {
				return err
			}
			*afresh = *afresh || p.seeded
		}
		if !g.Content.HasStory() && len(g.Content.Battle.Encounters) == 0 {
			return fmt.Errorf("%s has only battle cards; to play it, add a character, an enemy and an encounter", at.path)
		}
		return e.play(&p, *afresh)
	}
	return command
}

func (e *Env) play(p *terminalGame, afresh bool) (err error) {
	if err := cmp.Or(checkRecorder(p.recorder.Path, p.slot.Path), p.chooseLanguage()); err != nil {
		return err
	}
	switch {
	case p.slot.Path == "":
		p.start()
	case afresh:
		err = p.restart()
	default:
		err = p.resume()
	}
	if err != nil {
		return blameCall(err)
	}
	told := len(p.notices)
	if p.slot.Scratch {
		// What one seed prints must not depend on the runs before it, so its notices wait with the later ones.
		told = 0
	}
	table := tui.Game{
		Session: p.game, Notices: p.notices[:told].said, Fresh: p.fresh,
		Played: p.played, Restart: p.playAgain, Chose: rememberLanguage, Late: p.late,
	}
	if !p.session.Content().HasStory() || p.fight != nil {
		table.StartFight, table.Trophies = p.playFight, p.trophies()
	}
	err = tui.Play(table, e.Stdin, e.Stdout)
	e.warnEach(p.notices[told:].said())
	return errors.Join(err, p.record())
}

// checkRecorder refuses, before anything is played, a --record that would destroy a file.
func checkRecorder(record, save string) error {
	if record == "" {
		return nil
	}
	if save != "" && disk.Same(record, save) && !strings.EqualFold(record, os.DevNull) {
		return wrongCall("%s cannot hold both the save and the recording", record)
	}
	return blameCall(store.CheckRecording(record))
}

// blameCall makes a wrong call of naming a file of another kind.
func blameCall(err error) error {
	if errors.Is(err, store.ErrOtherFile) || errors.Is(err, game.ErrOtherGame) {
		return wrongCall("%w", err)
	}
	return err
}

// usualSlot gives each game on a machine a save of its own, and another for its seeded runs.
// The save goes by the game's id, so that it follows a folder that is moved, or else by the game's path.
func (l location) usualSlot(id string, seeded bool) (store.Slot, error) {
	file := func(name string) string {
		if seeded {
			name += ".seeded"
		}
		return filepath.Join(playerHome(), "saves", name+".json")
	}
	slot := store.Slot{Path: file(l.path), Own: true, Scratch: seeded}
	absolute, err := disk.Abs(l.path)
	if l.bundled != nil || err != nil {
		return slot, err
	}
	byPath := file(uniqueName(filepath.Base(absolute), absolute))
	if slot.Path = byPath; id == "" {
		return slot, nil
	}
	id = text.Fold(id)
	slot.Path = file(uniqueName(strings.Join(plainWords.FindAllString(id, 4), "-"), id))
	return slot, slot.Inherit(byPath)
}

var plainWords = regexp.MustCompile(`[\pL\pN]{1,12}`)

func uniqueName(readable, unique string) string {
	sum := sha256.Sum256([]byte(unique))
	return fmt.Sprintf("%s-%x", readable, sum[:4])
}
