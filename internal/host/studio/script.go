package studio

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/core/world"
)

// scenarioStep is a step as `cardloom test` reads it, with its fields in the order in which people write them.
type scenarioStep struct {
	Op     string          `json:"op"`
	Seed   string          `json:"seed,omitempty"`
	Author bool            `json:"author,omitempty"`
	Battle *engine.Fight   `json:"battle,omitempty"`
	Action json.RawMessage `json:"action,omitempty"`
	Do     *string         `json:"do,omitempty"`
	Expect map[string]any  `json:"expect,omitempty"`
	Save   *save.Save      `json:"save,omitempty"`
}

// script plays requests through the protocol, and writes each down with what it sees as what it expects.
type script struct {
	*play
	order   scenarioRequest
	session *engine.Game
	steps   []scenarioStep
}

// scenario writes a stretch as it plays in the game as it now is.
func (p *play) scenario(order scenarioRequest) ([]scenarioStep, error) {
	moments, err := p.momentsOf(order.stepRange)
	if err != nil {
		return nil, err
	}
	s := &script{play: p, order: order, session: bridge.Open(p.content)}
	if err := s.open(moments[0]); err != nil {
		return nil, err
	}
	for i, m := range moments[1:] {
		step := scenarioStep{Op: "act", Action: m.chosen.Action}
		switch m.Kind {
		case wasSet:
			step = scenarioStep{Op: "set", Do: &m.chosen.Set}
		case amended:
			step = scenarioStep{Op: "load", Save: m.saved()}
		}
		err := stillAsked(m, s.session.View())
		if err == nil && (s.take(step) != nil || s.pinDraw(m) != nil) {
			err = errNotLegal
		}
		if err != nil {
			return nil, s.cannotWrite(order.From+i+1, err)
		}
	}
	if end, _, err := p.sessionAt(moments[len(moments)-1]); err == nil {
		if was, now := promptOf(end.View()).subject, promptOf(s.session.View()).subject; was != now {
			return nil, s.cannotWrite(order.To, fmt.Errorf("it led to %s, and would now lead to %s", was, now))
		}
	}
	return s.steps, nil
}

// cannotWrite says why a step cannot be written. A fight whose enemy the AI did not play may differ with no edit.
func (s *script) cannotWrite(step int, cause error) error {
	line := s.line()
	fought := func(step int) bool { return step < len(line) && line[step].Prompt.Kind == "encounter" }
	if !fought(step) && (step == 0 || !fought(step-1)) {
		return playsOtherwise(step, cause)
	}
	after := step
	for fought(after) {
		after++
	}
	return fmt.Errorf("a test lets the AI play the enemy, and by step %d the fight would go otherwise. Save a stretch that begins at step %d or later, or download a recording", step, after-1)
}

func (s *script) open(m *moment) error {
	// A seed reads better than a save, where it still leads to the same game.
	first := m.saved()
	if s.take(scenarioStep{Op: "start", Seed: m.seed, Author: true, Battle: fightIn(first)}) == nil && bridge.Session(s.session).Save().Hash == first.Hash {
		return s.pinDraw(m)
	}
	s.steps = []scenarioStep{{Op: "start", Author: true}}
	bridge.Session(s.session).SetAuthor(true)
	return s.take(scenarioStep{Op: "load", Save: first})
}

func (s *script) take(step scenarioStep) error {
	var before engine.View
	if step.Op == "act" || step.Op == "set" {
		before = s.session.View()
	}
	err := refusalIn(s.session.Serve(save.Encode(step)))
	if err == nil {
		step.Expect = map[string]any{"view": s.expectation(before, s.session.View(), s.order.Numbers)}
		s.steps = append(s.steps, step)
	}
	return err
}

// pinDraw takes the luck out of the draw that a moment ended with, if the order is for any shuffle.
func (s *script) pinDraw(m *moment) error {
	drawn := m.saved().Deck
	if !s.order.AnyShuffle || m.Kind == amended || !tableCameBy(drawn, deck.FromDeck) || s.session.View().Card == nil {
		return nil
	}
	key := drawn.Table.Card
	switch odds, err := s.session.Odds(engine.Query{}); {
	case err != nil || odds.Odds[key] == 0:
		return errors.New("it can no longer be drawn there")
	case odds.Odds[key] == 1:
		return nil
	}
	seen := s.steps[len(s.steps)-1].Expect["view"].(map[string]any)
	delete(seen, "card")
	seen["mode"] = engine.ModeDeck
	s.steps = append(s.steps, scenarioStep{Op: "odds", Expect: map[string]any{"why_not": map[string]any{key: nil}}})
	return s.take(scenarioStep{Op: "set", Do: new(">" + key)})
}

// fightIn returns what starts a save's fight, if that is the whole game.
func fightIn(saved *save.Save) *engine.Fight {
	if b := saved.Battles; b != nil && b.Alone {
		return save.Recast[engine.Fight](b)
	}
	return nil
}

// expectation names the prompt by key and quotes no text, so that rewording a card does not fail the test.
func (p *play) expectation(before, after engine.View, numbers bool) map[string]any {
	view := map[string]any{"mode": after.Mode}
	switch after.Mode {
	case engine.ModeDeck:
		view = map[string]any{"card": map[string]string{"key": after.Card.Key}}
	case engine.ModeEvent:
		view = map[string]any{"event": map[string]string{"name": after.Event.Name}}
	case engine.ModeOver:
		view = map[string]any{"ending": after.Ending}
	}
	if !numbers || before.Mode == "" {
		return view
	}
	changed := map[string]engine.Value{}
	for name, value := range after.Values {
		if slot := p.content.Schema.Named[name]; value != cmp.Or(before.Values[name], 0.0) && (slot == world.Nothing || slot >= world.Dynasty) {
			changed[name] = value
		}
	}
	if len(changed) > 0 {
		view["vars"] = changed
	}
	if b := after.Battle; b != nil {
		view["battle"] = map[string]any{"players": []map[string]int{{"health": b.Players[0].Health}, {"health": b.Players[1].Health}}}
	}
	return view
}
