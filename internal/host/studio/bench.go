package studio

import (
	"errors"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/save"
)

// bout is a battle on the bench. The page keeps it, and it is played again at each request, so it follows edits to the cards.
type bout struct {
	Fight   engine.Fight // where it begins,
	Save    *save.Save   // unless that is a game's battle
	Renamed int          // the number of the last rename when Fight was written
	Seed    uint64
	Actions []engine.Action
}

type benchMove struct {
	Action engine.Action `json:"action"`
	Words  string        `json:"words"`
	Player int           `json:"player"`
}

type benchAnswer struct {
	Battle *engine.BattleView `json:"battle"`
	Played []benchMove        `json:"played"` // the bout's actions, up to the first that is no longer legal
	Events []engine.Event     `json:"events"` // of the last of those
	Legal  []benchMove        `json:"legal"`
	// Position is what an edit starts from. There is none while something is being resolved.
	Position *engine.Position `json:"position,omitempty"`
}

type benchLine struct {
	engine.Plan
	Words []string `json:"words"`
}

const linesShown = 6

func (s *Studio) routeBench() {
	route(s, "bench", func(c call, b bout) (any, error) {
		duel, played, err := b.play(c.edition.content)
		if err != nil {
			return nil, err
		}
		answer := benchAnswer{Played: played, Legal: []benchMove{}, Position: duel.Position()}
		answer.Battle, answer.Events = duel.View(0)
		names := battleNames{content: c.edition.content, battle: answer.Battle}
		for _, action := range duel.LegalActions(nil) {
			answer.Legal = append(answer.Legal, benchMove{action, names.say(action), *answer.Battle.ToAct})
		}
		return answer, nil
	})
	route(s, "bench/lines", bestLines)
}

func (b bout) begin(content *game.Content) (*engine.Battle, error) {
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

func (b bout) play(content *game.Content) (duel *engine.Battle, played []benchMove, err error) {
	if duel, err = b.begin(content); err != nil {
		return nil, nil, err
	}
	played = []benchMove{}
	for _, action := range b.Actions {
		before, _ := duel.View(0)
		if before.ToAct == nil || !duel.Execute(action) {
			break
		}
		played = append(played, benchMove{action, battleNames{content: content, battle: before}.say(action), *before.ToAct})
	}
	return duel, played, nil
}

// bestLines asks the AI of whoever is to act: at a level, or for "" as their `ai` is written.
func bestLines(c call, in struct {
	bout
	Level engine.Level
}) (any, error) {
	duel, _, err := in.play(c.edition.content)
	if err != nil {
		return nil, err
	}
	lines := []benchLine{}
	view, _ := duel.View(0)
	plans, err := duel.Plans(in.Level, linesShown)
	for _, plan := range plans {
		line := benchLine{Plan: plan}
		for _, action := range line.Line {
			line.Words = append(line.Words, battleNames{c.edition.content, view, line.Brought}.say(action))
		}
		lines = append(lines, line)
	}
	return lines, err
}
