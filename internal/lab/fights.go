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

// fighters play the two sides of a battle.
type fighters [2]ai.Player

func (f *fighters) reseed(seed uint64) {
	f[0].Memory, f[1].Memory = ai.Memory{Rand: rng.Derive(seed, 1)}, ai.Memory{Rand: rng.Derive(seed, 2)}
}

func (f *fighters) choose(s *battle.State) battle.Action { return f[(s.ToAct()-1)&1].Choose(s) }

// fight plays until the battle is decided or has outlasted so many turns.
func (f *fighters) fight(s *battle.State, turns int) (actions int64) {
	for ; s.Result == battle.Undecided && int(s.Turn) <= turns; actions++ {
		s.Execute(f.choose(s))
	}
	return actions
}

// fighter returns a function that makes one run of a fight, in a state that it reuses.
func (t *tally) fighter(content *game.Content, plan Plan, players *fighters) func(run int) {
	fight := &game.NewFight(content, 0, plan.Fight.Character, plan.Fight.Encounter).Fight
	return func(run int) {
		s, number := fight.State, uint64(run+1)
		fight.Restart(rng.Derive(plan.Seed, 2*number))
		players.reseed(rng.Derive(plan.Seed, 2*number+1))
		t.actions += players.fight(s, plan.Turns)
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
