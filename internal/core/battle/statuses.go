package battle

import "slices"

// Stack is one addition of a status. Each keeps its own time.
type Stack struct {
	Holder         ID
	Status, Stacks int32
	Turns          int32 // 0 for a lasting one
	Giver          ID    // of a status that is ForGiver
	left           int32 // when its holder left the board; amounts can still read it until the action is over
}

func (st Stack) on(holder ID) bool { return st.Holder == holder && st.left == 0 }

// StacksOf returns how many stacks of a status a player or an entity has.
func (s *State) StacksOf(holder ID, status int32) int32 { return s.stacksAt(holder, status, 0) }

func (s *State) stacksAt(holder ID, status, left int32) (stacks int32) {
	for _, st := range s.Stacks {
		if st.Holder == holder && st.Status == status && st.left == left {
			stacks += st.Stacks
		}
	}
	return stacks
}

func (s *State) isFirstOfItsStatus(at int) bool {
	return at == slices.IndexFunc(s.Stacks, func(st Stack) bool { return st.on(s.Stacks[at].Holder) && st.Status == s.Stacks[at].Status })
}

func (s *State) addStatus(st *step, holder ID) {
	status, stacks, turns, giver := st.Arg, st.Amount, st.Turns, ID(0)
	if s.Statuses[status].ForGiver {
		giver = st.In.Owner
	}
	if stacks = min(stacks, MaxNumber-s.StacksOf(holder, status)); stacks <= 0 {
		return
	}
	newest := len(s.Stacks) - 1
	for newest >= 0 && !s.Stacks[newest].on(holder) {
		newest--
	}
	if newest >= 0 && s.Stacks[newest].Status == status && s.Stacks[newest].Turns == turns &&
		s.Stacks[newest].Giver == giver {
		s.Stacks[newest].Stacks += stacks
	} else {
		s.Stacks = append(s.Stacks, Stack{Holder: holder, Status: status, Stacks: stacks, Turns: turns, Giver: giver})
	}
	s.reactive.listens |= s.Statuses[status].listens
	s.report(StatusChanged, holder, 0, stacks, int(status))
	s.recountBonuses()
}

// spend takes up to so many of a holder's stacks, the oldest first: of one status, or with -1 of any that absorbs.
func (s *State) spend(holder ID, status, most int32) (spent int32) {
	for i := range s.Stacks {
		st := &s.Stacks[i]
		if taken := min(st.Stacks, most-spent); taken > 0 && st.on(holder) && (st.Status == status || status < 0 && s.Statuses[st.Status].Absorbs) {
			st.Stacks, spent = st.Stacks-taken, spent+taken
			s.report(StatusChanged, holder, 0, -taken, int(st.Status))
		}
	}
	if spent > 0 {
		s.dropEmptyStacks()
	}
	return spent
}

// ageStatuses takes a turn from the timed statuses on a player and their entities.
func (s *State) ageStatuses(player ID) {
	expired := false
	for i := range s.Stacks {
		if st := &s.Stacks[i]; st.Turns > 0 && st.left == 0 && s.Cards[st.Holder].Owner() == player {
			if st.Turns--; st.Turns == 0 {
				s.report(StatusChanged, st.Holder, 0, -st.Stacks, int(st.Status))
				st.Stacks, expired = 0, true
			}
		}
	}
	if expired {
		s.dropEmptyStacks()
	}
}

func (s *State) dropEmptyStacks() {
	s.Stacks = slices.DeleteFunc(s.Stacks, func(st Stack) bool { return st.Stacks == 0 })
	s.recountBonuses()
}
