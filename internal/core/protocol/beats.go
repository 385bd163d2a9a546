package protocol

import (
	"cmp"
	"slices"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Beat is one move of a battle, by either side, and the battle as it left it. With these a client can
// animate the opponent's turn, and the last blows of a fight that the story has already moved on from.
type Beat struct {
	Opening bool    `json:"opening"` // the battle began with it
	Events  []Event `json:"events"`  // the battle's own
	Battle  *Battle `json:"battle"`
}

// reel collects the beats of one request. A nil reel collects nothing.
type reel struct {
	beats   []Beat
	pending Beat
}

// play plays a legal action, and adds to the reel what it did to a battle.
func (s *Session) play(action game.Action) {
	replaced := s.act(action)
	if s.reel != nil && action.Kind == game.InBattle {
		s.reel.add(cmp.Or(replaced, s))
	}
	s.filmOpening()
}

func (s *Session) battleStarted() bool {
	return slices.ContainsFunc(s.game.World.Events, func(e world.Event) bool { return e.Kind == world.BattleStarted })
}

// filmOpening adds to the reel the start of a battle, if the last step started one.
func (s *Session) filmOpening() {
	if s.reel != nil && s.battleStarted() {
		s.reel.pending.Opening = true
		s.reel.add(s)
	}
}

// add ends a beat with the last events of a session's battle. It does not end one while the opponent is asked
// for a response or a choice: that they were asked at all would tell what they hold.
func (r *reel) add(s *Session) {
	r.pending.Events = append(r.pending.Events, s.battleEvents()...)
	b := s.battleView()
	if s.game.Fight.Position == nil && b.ToAct != nil && *b.ToAct == 2 && (b.Window != nil || b.Choosing != nil) {
		return
	}
	r.beats = append(r.beats, Beat{r.pending.Opening, append([]Event{}, r.pending.Events...), b})
	r.pending = Beat{}
}
