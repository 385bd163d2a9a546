package engine

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Hint is what the AI would do for the player to act.
type Hint struct {
	Action Action   `json:"action"`
	Line   []Action `json:"line"`  // that it has in mind, from Action on
	Steps  []string `json:"steps"` // each of Line in words
	// Brought names the cards that the line itself brings into play and then uses, by id.
	Brought map[int]string `json:"brought"`
	Open    bool           `json:"open"` // a draw or a chance may change the rest of the line
	Wins    bool           `json:"wins"`
	Score   float64        `json:"score"` // the line's gain in points over ending the turn now; 0 for one that wins
	Why     []Reason       `json:"why"`   // the parts of the score, the largest first
	Nodes   int            `json:"nodes"` // that the search tried
}

// Reason is one part of a hint's score.
type Reason struct {
	Term  string  `json:"term"`
	Label string  `json:"label"`
	Gain  float64 `json:"gain"`
}

// Level says how well the AI plays.
type Level string

// The levels of the AI.
const (
	LevelRandom Level = "random" // any legal action
	LevelGreedy Level = "greedy" // the best single action
	LevelBeam   Level = "beam"   // a search of the whole turn
)

// find gives ai.AsWritten for "".
func (l Level) find() (ai.Level, error) {
	found := ai.LevelNamed(text.Fold(string(l)))
	if found == ai.AsWritten && l != "" {
		return found, refuse(ErrBadRequest, "%s", diag.NoSuch("level", string(l), slices.Values(ai.LevelNames)))
	}
	return found, nil
}

// Hint asks a level of the AI, or for "" the best. It sees no more than the player does, and changes nothing.
func (g *Game) Hint(level Level) (Hint, error) {
	found, err := cmp.Or(level, LevelBeam).find()
	if err != nil {
		return Hint{}, err
	}
	if !g.inBattle() {
		return Hint{}, refuse(ErrNoBattle, "a hint is for a battle, and none is in progress")
	}
	r := g.reader()
	return r.hint(g.session().Advise(found), r.Sight()), nil
}

// Plan is one of the lines that the AI weighs.
type Plan struct {
	Hint
	Playable bool `json:"playable"` // it is so near the best that the AI might pick it
}

// Plans returns the best lines that the AI finds for whoever is to act, at most so many and the best first. A sure win
// comes alone, and a battle that is over has none. For the level "" the AI is as that fighter's files set it.
func (b *Battle) Plans(level Level, most int) ([]Plan, error) {
	plans := []Plan{}
	found, err := level.find()
	if err != nil || b.ToAct() == 0 || most < 1 {
		return plans, err
	}
	settings := ai.SettingsOf(b.state.Def(b.state.ToAct()).AI)
	if found != ai.AsWritten {
		settings.Level = found
	}
	if settings.Level == ai.Random {
		return nil, refuse(ErrBadRequest, "this fighter's AI plays at random, and so weighs nothing; choose another")
	}
	for _, line := range ai.Lines(&b.state, settings, most) {
		plans = append(plans, Plan{b.reader.hint(line.Advice, b.sight(0)), line.Playable})
	}
	return plans, nil
}

// hint puts into words and ids the advice that was given in a state.
func (r reader) hint(advice ai.Advice, sight session.Sight) Hint {
	state, narrator := sight.State, sight.Narrator(r.Catalog, len(sight.Log))
	hint := Hint{
		Brought: map[int]string{}, Open: advice.Open, Wins: advice.Wins,
		Score: advice.Score.Float(), Why: []Reason{}, Nodes: advice.Nodes,
	}
	for i, a := range advice.Line {
		hint.Line = append(hint.Line, battleAction(advice.End, a))
		hint.Steps = append(hint.Steps, instruction(narrator, advice.End, a, i == 0))
		for _, id := range [...]battle.ID{a.Source, a.Target} {
			if int(id) >= len(state.Cards) {
				hint.Brought[int(advice.End.Cards[id].Number)] = advice.End.Def(id).ID
			}
		}
	}
	hint.Action = hint.Line[0]
	for _, gain := range advice.Gains {
		hint.Why = append(hint.Why, Reason{gain.Name, r.Catalog.Lookup(gain.Label), gain.Points.Float()})
	}
	return hint
}
