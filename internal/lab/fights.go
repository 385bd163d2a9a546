package lab

import (
	"github.com/cardloom/cardloom/internal/ai"
	"github.com/cardloom/cardloom/internal/battle"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/rng"
)

// Matchup is one fight to simulate. With a Character of 0 the player fights as the usual one.
type Matchup struct {
	Character battle.DefID
	Encounter int32
}

// fighter returns a function that makes one run of a fight, in a state that it reuses.
func (t *tally) fighter(content *game.Content, plan Plan) func(run uint64) {
	fight := &game.NewFight(content, 0, plan.Fight.Character, plan.Fight.Encounter).Fight
	var player ai.Player
	return func(run uint64) {
		s := fight.State
		fight.Restart(rng.Derive(plan.Seed, 2*run))
		player.Memory = ai.Memory{Rand: rng.Derive(plan.Seed, 2*run+1)}
		for s.Result == battle.Undecided && int(s.Turn) <= plan.Turns {
			s.Execute(player.Choose(s))
			t.actions++
		}
		turns := min(int(s.Turn), plan.Turns)
		t.turns += int64(turns)
		t.games[int32(turns)]++
		switch {
		case s.Result == battle.Undecided:
			t.results[battle.Drawn]++
			t.endings[Unfinished]++
		case len(s.Looping) > 0:
			t.endings[Looped]++
			fallthrough
		default:
			t.results[s.Result]++
		}
	}
}

// What a fight that counts as a draw is also reported under.
const (
	Unfinished = "unfinished"
	Looped     = "looped"
)
