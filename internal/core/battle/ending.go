package battle

import "slices"

// WinNames are the ways to win an encounter: the usual one, and Clear.
var WinNames = []string{"kill", "clear"}

// isNobody reports whether id is the enemy's player in a fight that is only against their creatures.
func (s *State) isNobody(id ID) bool { return s.Clear && id == 2 }

func (s *State) isCleared() bool {
	return !slices.ContainsFunc(s.Side(2).Zones[Board], func(id ID) bool { return s.Cards[id].Kind == Creature })
}

// decide ends the battle, once the triggers of any victory have run. Those that were waiting never do.
func (s *State) decide(firstFalls, secondFalls bool) {
	if firstFalls == secondFalls || !s.reactive.listens.Has(Victory) {
		s.end(firstFalls, secondFalls)
		return
	}
	winner := ID(1 + oneIf(firstFalls))
	s.waiting = s.waiting[:s.started]
	s.push(victoryStep).In.Owner = winner
	s.wake(Victory, Usually, context{Subject: s.ref(winner)})
	s.top().Amount = int32(len(s.waiting)) - s.started
}

// runVictory runs the next of those triggers. Nothing settles between them, and they set off no others.
func (s *State) runVictory(st *step) {
	if st.Amount <= 0 || int(s.started) == len(s.waiting) {
		s.end(st.In.Owner != 1, st.In.Owner != 2)
		return
	}
	st.Amount--
	s.startOldestTrigger()
}

// HealthAfter returns what a player takes from a fight: their health, and its maximum without passing changes.
func (s *State) HealthAfter(player ID) (health, maxHealth int32) {
	maxHealth = s.Cards[player].MaxHealth
	for _, c := range s.Changes {
		if c.Holder == player && c.Stat == StatHealth {
			maxHealth = sum(maxHealth, -c.Amount)
		}
	}
	maxHealth = max(maxHealth, 1)
	return min(max(s.Cards[player].Health, 0), maxHealth), maxHealth
}
