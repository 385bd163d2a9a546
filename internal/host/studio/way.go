package studio

import (
	"errors"
	"fmt"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/analyse/reach"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

type wayAnswer struct {
	Moves int  `json:"moves"`
	Anew  bool `json:"anew"` // it starts from a new game
}

// takeThere finds real play that leads to a subject, and plays it into the timeline. The game can be played while it searches.
func (s *Studio) takeThere(c call, wanted subject) (*wayAnswer, error) {
	p := &s.play
	p.mutex.Lock()
	origin, content, start := p.present(), p.content, bridge.Session(p.now()).Save()
	p.mutex.Unlock()
	from, _, err := game.Restore(content, start.Saved)
	if err != nil {
		return nil, err
	}
	options := reach.Options{Seed: 1, Budget: reach.DefaultBudget, Progress: func(actions, _, _ int) { c.progress(actions) }}
	way, err := reach.WayTo(c.ctx, flow.Analyse(content), wanted.Kind, wanted.Key, from, options)
	if err != nil {
		return nil, fmt.Errorf("%s %w", wanted, err)
	}

	p.mutex.Lock()
	defer p.mutex.Unlock()
	if p.content != content || p.find(origin.ID) == nil {
		return nil, errors.New("the game was edited during the search; try again")
	}
	defer s.announce("")
	first := &moment{Kind: began, Did: "A new game, with the seed " + way.Seed, seed: way.Seed}
	if !way.Anew {
		p.goTo(origin)
		way.Start, first = start, nil // the search's own has no line of rulers
	}
	way.Steps = append(way.Steps, opponentsAnswer(content, way.Recording)...)
	played, err := p.follow(first, way.Recording)
	return &wayAnswer{played.Moves, way.Anew}, err
}

// opponentsAnswer returns what the enemy plays at the end of a recording, as it does when a way ends at a fight that it opens.
func opponentsAnswer(content *game.Content, recording *save.Recording) []save.Step {
	session := authorSession(content)
	_, err := bridge.Session(session).Resume(recording.Start)
	for i := 0; err == nil && i < len(recording.Steps); i++ {
		err = bridge.Session(session).Repeat(recording.Steps[i])
	}
	if err == nil {
		_, err = bridge.Session(session).Load(bridge.Session(session).Save(), nil)
	}
	if err != nil {
		return nil // following the recording reports it
	}
	return bridge.Session(session).Recording().Steps
}
