package cli

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/disk"
	"github.com/cardloom/cardloom/internal/protocol"
	"github.com/cardloom/cardloom/internal/store"
	"github.com/cardloom/cardloom/internal/text"
	"github.com/cardloom/cardloom/internal/tui"
)

func (e Env) playCommand() *cobra.Command {
	command := &cobra.Command{
		Use:   "play [GAME]",
		Short: "Play in the terminal",
		Long: "Play in the terminal, or in plain lines when there is none. With no GAME, play the bundled " + defaultGame + ".\n\n" +
			"The game is saved after every answer, and resumes where it was left.",
		Example: "  cardloom play\n  cardloom play cards.xlsx\n  cardloom play skirmish --lang fr\n  cardloom play my-game --seed 7 --record session.json",
		Args:    takes("[GAME]"),
	}
	var p player
	flags := command.Flags()
	flags.Uint64Var(&p.seed, "seed", 0, "start a new game from this seed, leaving the usual save alone (default: a random one)")
	flags.StringVar(&p.slot.Path, "save", "", "resume from and save to this `file` (default: one for each game, among your settings)")
	flags.StringVar(&p.recordPath, "record", "", "write a recording to this `file`")
	p.languageFlag(command)
	afresh := flags.Bool("new", false, "start a new game, keeping the last one beside the save")
	command.RunE = func(_ *cobra.Command, args []string) (err error) {
		at := location{path: defaultGame}
		if at.bundled, _ = e.bundledFolder(examplesFolder, defaultGame); len(args) > 0 {
			if at, err = e.locate(args[0]); err != nil {
				return err
			}
		}
		content, err := e.openAt(at)
		if err != nil {
			return err
		}
		p.session, p.seeded = protocol.NewSession(content), flags.Changed("seed")
		if p.slot.Path == "" {
			// A seed asks for a particular game, which must not take the place of the player's own.
			p.slot = store.Slot{Path: at.usualSavePath(p.seeded), Own: true, Scratch: p.seeded}
			*afresh = *afresh || p.seeded
		} else {
			p.title = content.Title.Source
		}
		if !content.HasStory() && len(content.Battle.Encounters) == 0 {
			return fmt.Errorf("%s has only battle cards; to play it, add a character, an enemy and an encounter", at.path)
		}
		return e.play(&p, *afresh)
	}
	return command
}

func (e Env) play(p *player, afresh bool) (err error) {
	if err := checkRecordPath(p.recordPath, p.slot.Path); err != nil {
		return err
	}
	if err := p.chooseLanguage(); err != nil {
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
	game := tui.Game{
		Session: p.session, Notices: p.notices[:told].said, Opening: p.opening,
		Played: p.played, Restart: p.playAgain, Chose: rememberLanguage,
	}
	err = tui.Play(game, e.Stdin, e.Stdout)
	for _, notice := range p.notices[told:].said() {
		e.warn("%s", notice)
	}
	return errors.Join(err, p.record())
}

// checkRecordPath refuses, before anything is played, a --record that would destroy a file.
func checkRecordPath(record, save string) error {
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
	if errors.Is(err, store.ErrOtherFile) {
		return wrongCall("%w", err)
	}
	return err
}

// usualSavePath gives each game on a machine a save of its own, and another for its seeded runs.
func (l location) usualSavePath(seeded bool) string {
	name := l.path
	if absolute, err := disk.Abs(l.path); l.bundled == nil && err == nil {
		sum := sha256.Sum256([]byte(absolute))
		name = fmt.Sprintf("%s-%x", filepath.Base(absolute), sum[:4])
	}
	if seeded {
		name += ".seeded"
	}
	return filepath.Join(playerHome(), "saves", name+".json")
}

// player is a session with its files.
type player struct {
	session *protocol.Session
	slot    store.Slot
	title   string          // that a save must have, if it could be another game's
	fight   *protocol.Fight // if the game is one battle
	seed    uint64
	seeded  bool
	lang    string // as typed after --lang
	notices notices
	opening []protocol.Event

	recordPath string
	recordedAt time.Time
}

// notices are put into words when they are shown, since the language may have changed by then.
type notices []func() []string

func (n notices) said() (all []string) {
	for _, say := range n {
		all = append(all, say()...)
	}
	return all
}

func (p *player) notify(m text.Message, pairs ...string) {
	p.notices = append(p.notices, func() []string { return []string{p.session.Catalog().Format(m, pairs...)} })
}

func (p *player) resume() error {
	opened, err := p.slot.Open()
	if err != nil {
		return err
	}
	for _, file := range opened.SetAside {
		p.notify(tui.SaveWords.SetAside, "file", file)
	}
	if opened.Save == nil {
		if len(opened.SetAside) > 0 {
			p.notify(tui.SaveWords.Afresh)
		}
		p.start()
		return nil
	}
	if opened.FellBack {
		p.notify(tui.SaveWords.FellBack)
	}
	if p.seeded {
		p.notify(tui.SaveWords.SeedUnused)
	}
	losses, err := p.session.Load(opened.Save)
	if err != nil {
		return fmt.Errorf("%s: %w", p.slot.Path, err)
	}
	if len(losses) == 0 {
		return nil
	}
	// Another title alone is only a renamed game.
	if p.title != "" && opened.Save.Game != p.title {
		return wrongCall("%s is a save of %q, not of %q; name another file, or add --new", p.slot.Path, opened.Save.Game, p.title)
	}
	p.notices = append(p.notices, p.session.LoadNotices)
	_, err = p.slot.Retire() // the next answer would otherwise make the losses final
	return err
}

func (p *player) restart() error {
	kept, err := p.slot.Retire()
	if err != nil {
		return err
	}
	if kept != "" {
		p.notify(tui.SaveWords.Retired, "file", kept)
	}
	p.start()
	return nil
}

// playAgain saves at once, so that leaving before the first answer does not bring the finished game back.
func (p *player) playAgain() ([]protocol.Event, error) {
	if err := errors.Join(p.record(), p.restart()); err != nil {
		return nil, err
	}
	p.recordPath = "" // the recording is of the game that ended
	return p.opening, p.played()
}

func (p *player) start() {
	if !p.seeded || p.session.Started() {
		p.seed = rand.Uint64()
	}
	options := protocol.Options{Seed: p.seed, Lang: p.session.Language()}
	if p.fight != nil {
		p.opening, _ = p.session.StartFight(*p.fight, options) // its names were tried when the command began
		return
	}
	p.opening = p.session.Start(options)
}

func (p *player) played() (err error) {
	if p.slot.Path != "" {
		err = p.slot.Save(p.session.Save())
	}
	// A person's every answer is written; a script's flood of them is not written again and again.
	if time.Since(p.recordedAt) > 200*time.Millisecond {
		err = errors.Join(err, p.record())
	}
	return err
}

func (p *player) record() (err error) {
	if p.recordPath == "" {
		return nil
	}
	if p.recordedAt.IsZero() {
		err = store.StartRecording(p.recordPath, p.session.Recording())
	} else {
		err = store.Write(p.recordPath, p.session.Recording().File())
	}
	if err == nil {
		p.recordedAt = time.Now()
	}
	return err
}
