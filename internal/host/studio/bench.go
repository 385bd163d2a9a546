package studio

import (
	"errors"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// benchBattle is kept by the page, and played again at each request, so it follows edits to the cards.
type benchBattle struct {
	Fight   engine.Fight `json:"fight,omitzero"`    // where it begins
	Save    *save.Save   `json:"save,omitempty"`    // in place of Fight: a game that is in a battle
	Renamed int          `json:"renamed,omitempty"` // the number of the last rename when Fight was written
	Seed    uint64
	Actions []engine.Action
}

type benchMove struct {
	Action engine.Action `json:"action"`
	Words  string        `json:"words"`
	Player int           `json:"player"`
}

type benchAnswer struct {
	Battle *engine.BattleView `json:"battle" as:"engine.BattleView"`
	Played []benchMove        `json:"played"` // the battle's actions, up to the first that is no longer legal
	Events []engine.Event     `json:"events"` // of the last of those
	Legal  []benchMove        `json:"legal"`
	// Position is what an edit starts from. There is none while something is being resolved.
	Position *engine.Position `json:"position,omitempty"`
}

const linesShown = 6

func (s *Studio) routeBench() {
	route(s, "bench", func(c call, b benchBattle) (*benchAnswer, error) {
		duel, played, err := b.play(c.edition.content)
		if err != nil {
			return nil, err
		}
		answer := &benchAnswer{Played: played, Legal: []benchMove{}, Position: duel.Position()}
		answer.Battle, answer.Events = duel.View(0)
		for _, action := range duel.LegalActions(nil) {
			answer.Legal = append(answer.Legal, benchMove{action, duel.Say(action), duel.ToAct()})
		}
		return answer, nil
	})
	route(s, "bench/lines", bestLines)
}

func (b benchBattle) begin(content *game.Content) (*engine.Battle, error) {
	if b.Save == nil {
		return engine.NewBattle(bridge.Content(content), fightAfter(content.Renames.Since(b.Renamed), b.Fight), b.Seed)
	}
	session := authorSession(content)
	b.Save.Saved = b.Save.Trusted() // the page had it from this studio
	if _, err := bridge.Session(session).Resume(b.Save); err != nil {
		return nil, err
	}
	if duel := session.Battle(); duel != nil {
		return duel, nil
	}
	return nil, errors.New("that game is no longer in a battle")
}

func (b benchBattle) play(content *game.Content) (duel *engine.Battle, played []benchMove, err error) {
	if duel, err = b.begin(content); err != nil {
		return nil, nil, err
	}
	played = []benchMove{}
	for _, action := range b.Actions {
		move := benchMove{action, duel.Say(action), duel.ToAct()}
		if !duel.Execute(action) {
			break
		}
		played = append(played, move)
	}
	return duel, played, nil
}

// bestLines asks the AI of whoever is to act: at a level, or for "" as their `ai` is written.
func bestLines(c call, in struct {
	benchBattle
	Level engine.Level
}) ([]engine.Plan, error) {
	duel, _, err := in.play(c.edition.content)
	if err != nil {
		return nil, err
	}
	plans, err := duel.Plans(in.Level, linesShown)
	return append([]engine.Plan{}, plans...), err
}
