package cli

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/cardloom/cardloom/clients/words"
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/host/store"
)

// terminalGame is a game in the terminal, with its files.
type terminalGame struct {
	game    *engine.Game
	session *session.Session // of game
	slot    store.Slot
	fight   *engine.Fight // if the game is one battle
	seed    uint64
	seeded  bool
	lang    string // as typed after --lang
	notices notices
	fresh   bool // it has begun here, and was not resumed

	recorder store.Recorder
}

func (p *terminalGame) open(content *game.Content, seeded bool) {
	p.game, p.seeded = bridge.Open(content), seeded
	p.session = bridge.Session(p.game)
}

// notices are put into words when they are shown, since the language may have changed by then.
type notices []func() []string

func (n notices) said() (all []string) {
	for _, say := range n {
		all = append(all, say()...)
	}
	return all
}

func (p *terminalGame) notify(key words.Key, pairs ...string) {
	p.notices = append(p.notices, func() []string { return []string{p.say(key, pairs...)} })
}

func (p *terminalGame) say(key words.Key, pairs ...string) string {
	return p.session.Catalog().Format(key.Message(), pairs...)
}

func (p *terminalGame) resume() error {
	var losses []string
	opened, err := p.slot.Open(func(saved *save.Save) (err error) {
		if p.slot.Own && saved.ID == "" {
			saved.Saved = saved.Trusted() // it was found by the game's own path
		}
		losses, err = p.session.Load(saved, nil)
		return err
	})
	if p.slot.Own && errors.Is(err, game.ErrOtherGame) {
		return p.restart() // the player did not choose this file, so cannot be asked for another
	}
	if errors.Is(err, save.ErrNewer) {
		return fmt.Errorf("%s: %w", p.slot.Path, p.session.Reader().Refusal(err))
	}
	if err != nil {
		return err
	}
	for _, file := range opened.SetAside {
		p.notify("save-set-aside", "file", file)
	}
	if opened.Save == nil {
		if len(opened.SetAside) > 0 {
			p.notify("save-afresh")
		}
		p.start()
		return nil
	}
	if opened.FellBack {
		p.notify("save-fell-back")
	}
	if p.seeded {
		p.notify("seed-unused")
	}
	if len(losses) == 0 {
		return nil
	}
	p.notices = append(p.notices, p.session.LoadNotices)
	_, err = p.slot.Retire() // the next answer would otherwise make the losses final
	return err
}

func (p *terminalGame) restart() error {
	kept, err := p.slot.Retire()
	if err != nil {
		return err
	}
	if kept != "" {
		p.notify("save-retired", "file", kept)
	}
	p.start()
	return nil
}

// playAgain saves at once, so that leaving before the first answer does not bring the finished game back.
func (p *terminalGame) playAgain() error {
	if err := errors.Join(p.record(), p.restart()); err != nil {
		return err
	}
	p.recorder.Path = "" // the recording is of the game that ended
	return p.played()
}

func (p *terminalGame) start() {
	if !p.seeded || p.game.Started() {
		p.seed = rand.Uint64()
	}
	options := engine.Options{Seed: p.seed, Lang: p.session.Reader().Language()}
	if p.fresh = true; p.fight != nil {
		_, _ = p.game.StartFight(*p.fight, options) // its names were tried when the command began
		return
	}
	p.game.Start(options)
}

func (p *terminalGame) played() (err error) {
	if p.slot.Path != "" {
		err = p.slot.Save(p.session.Save())
	}
	return errors.Join(err, p.recorder.Played(p.session))
}

// late tells, once, that the save has had to move.
func (p *terminalGame) late() (said []string) {
	if file := p.slot.Forked; file != "" {
		said, p.slot.Forked = []string{p.say("save-forked", "file", file)}, ""
	}
	return said
}

func (p *terminalGame) record() error { return p.recorder.Finish(p.session) }
