package protocol

import (
	"strconv"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// Record plays a game that has just started with a seed, and returns the recording of that.
// Each pick is a place in the game's Legal. The opponent's actions are among them.
func Record(g *game.Game, seed uint64, picks []int32) *save.Recording {
	s := &Session{content: g.Content, playthrough: playthrough{game: g}}
	r := &save.Recording{Format: save.Format, Game: g.Content.Title.Source, Seed: strconv.FormatUint(seed, 10), Start: s.Save()}
	var legal []game.Action
	for _, pick := range picks {
		legal = g.Legal(legal[:0])
		action := save.Encode(s.describeAction(legal[pick]))
		g.Act(legal[pick])
		r.Steps = append(r.Steps, save.Step{Action: action, Hash: save.Hash(g)[:save.ShortHash]})
	}
	return r
}
