package battle

// Tally is a kind of event that some amount counts. A battle keeps a count of it for each player.
type Tally struct {
	Key     string // names it in a save
	On      EventKind
	Of      Selector // Owner or Opponent, for a player and their cards; a filter; or Anything
	PerTurn bool
}

func (s *State) startTallies() {
	for i := range s.Tallies {
		s.tallies = append(s.tallies, [2]int32{})
		s.reactive.listens |= 1 << s.Tallies[i].On
	}
}

func (s *State) tally(kind EventKind, subject ID) {
	for i := range s.Tallies {
		for player := ID(1); player <= 2 && s.Tallies[i].On == kind; player++ {
			of, in := s.Tallies[i].Of, s.contextOf(player)
			counted := subject
			if of.Who != Filtered {
				counted = s.Cards[subject].Owner()
			}
			if s.takesIn(of, counted, &in) {
				s.tallies[i][player-1] = sum(s.tallies[i][player-1], 1)
			}
		}
	}
}

func (s *State) clearTurnTallies() {
	for i := range s.tallies {
		if s.Tallies[i].PerTurn {
			s.tallies[i] = [2]int32{}
		}
	}
}
