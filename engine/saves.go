package engine

import (
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/session"
)

// Save returns the game as JSON.
func (g *Game) Save() []byte {
	if !g.Started() {
		return nil
	}
	return g.room().text.Bytes(g.session().LendSave().AppendJSON)
}

// Load resumes a save, with notices for the player of what in it the content no longer has.
func (g *Game) Load(saved []byte) (notices []string, err error) { return g.load(saved, nil) }

func (g *Game) load(saved []byte, watch session.Watcher) (notices []string, err error) {
	decoded, err := save.Decode(saved)
	if err != nil {
		return nil, coded(ErrBadSave, g.reader().Refusal(err))
	}
	notices, err = g.session().Load(decoded, watch)
	return notices, coded(ErrBadSave, err)
}

// Recording returns all that was played since the last start or load, as the file that `cardloom replay` reads.
func (g *Game) Recording() []byte {
	if !g.Started() {
		return nil
	}
	return g.session().Recording().File()
}

// Replay plays a recording apart from any game in play, verifies each step, and returns the hash at its end.
func (g *Game) Replay(recording []byte) (hash string, err error) {
	decoded, err := save.DecodeRecording(recording)
	if err != nil {
		return "", refuse(ErrBadRecording, "that cannot be replayed: %w", err)
	}
	apart := g.session().Clone()
	if _, err := apart.Resume(decoded.Start); err != nil {
		return "", coded(ErrBadRecording, err)
	}
	for i, step := range decoded.Steps {
		if err := apart.Repeat(step); err != nil {
			return "", refuse(ErrBadRecording, "%s: %v", decoded.Parting(i+1), err)
		}
	}
	return save.Hash(apart.Game()), nil
}
