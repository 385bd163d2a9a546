package protocol

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/battle/price"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Hint is what the AI would do for the player to act.
type Hint struct {
	Action Action   `json:"action"`
	Line   []Action `json:"line"` // that it has in mind, from Action on
	// Brought names the cards that the line itself brings into play and then uses, by id.
	Brought map[int]string `json:"brought"`
	Open    bool           `json:"open"` // a draw or a chance may change the rest of the line
	Wins    bool           `json:"wins"`
	Score   price.Points   `json:"score"` // the line's gain over ending the turn now; 0 for one that wins
	Why     []Reason       `json:"why"`   // the parts of the score, the largest first
	Nodes   int            `json:"nodes"` // that the search tried
}

// Reason is one part of a hint's score.
type Reason struct {
	Term  string       `json:"term"`
	Label string       `json:"label"`
	Gain  price.Points `json:"gain"`
}

// Hint asks a level of the AI, or for "" the best. It sees no more than the player does, and changes nothing.
func (s *Session) Hint(level string) (Hint, error) {
	asked := ai.LevelNamed(text.Fold(level))
	switch {
	case level == "":
		asked = ai.Beam
	case asked == ai.AsWritten:
		return Hint{}, refuse("bad_request", "%s", diag.NoSuch("level", level, slices.Values(ai.LevelNames)))
	}
	if s.game.Mode != game.ModeBattle {
		return Hint{}, refuse("no_battle", "a hint is for a battle, and none is in progress")
	}
	state := s.game.Fight.State
	return HintOf(s.opponent.Advise(state, asked), state, s.catalog), nil
}

// HintOf puts into words and ids the advice that was given in a state.
func HintOf(advice ai.Advice, state *battle.State, catalog *text.Catalog) Hint {
	hint := Hint{Brought: map[int]string{}, Open: advice.Open, Wins: advice.Wins, Score: advice.Score, Why: []Reason{}, Nodes: advice.Nodes}
	for _, a := range advice.Line {
		hint.Line = append(hint.Line, battleAction(advice.End, a))
		for _, id := range [...]battle.ID{a.Source, a.Target} {
			if int(id) >= len(state.Cards) {
				hint.Brought[int(advice.End.Cards[id].Number)] = advice.End.Def(id).ID
			}
		}
	}
	hint.Action = hint.Line[0]
	for _, gain := range advice.Gains {
		hint.Why = append(hint.Why, Reason{gain.Name, catalog.Lookup(gain.Label), gain.Points})
	}
	return hint
}

func (s *Session) serveHint(in *request, out *reply) error {
	hint, err := s.Hint(in.Level)
	out.Hint = &hint
	return err
}

// ChoiceOf returns what an AI of the caller's own would play in the battle that is in progress.
func (s *Session) ChoiceOf(player *ai.Player) Action {
	return battleAction(s.game.Fight.State, player.Choose(s.game.Fight.State))
}
