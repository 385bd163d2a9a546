package reach

import (
	"math/bits"
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/battle/ai"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/world"
)

// fightAim is an encounter, and the player who is meant to win it.
type fightAim struct {
	encounter int32
	favoured  battle.ID
}

const (
	longestFight = 3000 // in actions
	longestTurn  = 40
)

// fight plays a battle to its end, with both sides working for one of them: that one attacks, and the other lets it.
// The AI is dear, so it takes over only after that has failed, and ever more seldom.
func (s *search) fight(st *state, toWin bool) {
	aim := fightAim{st.Fight.Encounter, 2}
	if toWin {
		aim.favoured = 1
	}
	var clever *ai.Player
	defeats := s.defeats[aim]
	if bits.OnesCount64(defeats) == 1 && defeats > 1 {
		clever = &ai.Player{Level: ai.Beam, Memory: ai.Memory{Rand: s.rand.Next()}}
	}
	// A side that does nothing may still win, or never lose. It may have a card that hurts itself.
	yields := defeats%3 != 2
	inTurn := 0
	for range longestFight {
		b := st.Fight.State
		s.legal = st.Legal(s.legal[:0])
		pick, turn := len(s.legal)-1, b.Turn // EndTurn, or a pass
		switch inTurn++; {
		case inTurn > longestTurn:
		case b.ToAct() == aim.favoured && clever != nil:
			pick = slices.Index(s.legal, game.Action{Kind: game.InBattle, Battle: clever.Choose(b)})
		case b.ToAct() == aim.favoured:
			pick = s.eagerly(aim.favoured)
		case !yields:
			pick = s.rand.Index(len(s.legal))
		}
		s.act(st, pick)
		if at := slices.IndexFunc(st.World.Events, func(e world.Event) bool { return e.Kind == world.BattleEnded }); at >= 0 {
			if s.defeats[aim] = defeats + 1; battle.Result(st.World.Events[at].From).Winner() == int(aim.favoured) {
				s.defeats[aim] = 0
			}
			return
		}
		if s.spent() {
			return
		} else if b.Turn != turn {
			inTurn = 0
		}
	}
	s.defeats[aim]++
}

// eagerly picks an action at the other player if there is one, or else any but the last.
func (s *search) eagerly(player battle.ID) int {
	if at := slices.IndexFunc(s.legal, func(a game.Action) bool {
		return a.Battle.Kind == battle.Attack && a.Battle.Target == player.Opponent()
	}); at >= 0 {
		return at
	}
	return s.rand.Index(len(s.legal) - 1)
}
