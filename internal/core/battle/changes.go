package battle

import "slices"

// Until is when a change wears off.
type Until uint8

const (
	Lasting Until = iota
	TurnEnd
	NextTurn // as that of the player who made it begins
)

// UntilNames are in the order of the ends, from TurnEnd.
var UntilNames = []string{"turn_end", "next_turn"}

// Change is what has to be undone on a card when it wears off. A lasting one holds the card's counter.
// All go when the card leaves the board.
type Change struct {
	Holder ID
	Stat   Stat // or KeywordChange or ControlChange
	Until  Until
	Player ID    // who made one that lasts until their next turn
	Amount int32 // added to the stat; the keyword; or the player who had the card before
}

// What a Change can be to, beside a stat.
const (
	KeywordChange = Stats + iota
	ControlChange
)

// record adds a change, or adds to one of a stat that ends when it does.
func (s *State) record(c Change) {
	at := slices.IndexFunc(s.Changes, func(old Change) bool {
		return old == c || c.Stat < Stats && old == Change{c.Holder, c.Stat, c.Until, c.Player, old.Amount}
	})
	switch {
	case at < 0 && c.Amount != 0:
		s.Changes = append(s.Changes, c)
	case at >= 0 && c.Stat < Stats:
		if s.Changes[at].Amount = sum(s.Changes[at].Amount, c.Amount); s.Changes[at].Amount == 0 {
			s.Changes = slices.Delete(s.Changes, at, at+1)
		}
	}
}

// recordUntil notes what an effect has done, if it is to wear off.
func (s *State) recordUntil(st *step, holder ID, stat Stat, amount int32) {
	switch st.Until {
	case TurnEnd:
		s.record(Change{holder, stat, TurnEnd, 0, amount})
	case NextTurn:
		s.record(Change{holder, stat, NextTurn, st.In.Owner, amount})
	}
}

func (s *State) forget(holder ID, which func(Change) bool) {
	s.Changes = slices.DeleteFunc(s.Changes, func(c Change) bool { return c.Holder == holder && which(c) })
}

func (s *State) forgetAll(holder ID) {
	if len(s.Changes) > 0 {
		s.forget(holder, func(Change) bool { return true })
	}
}

// Counter returns a card's or a player's own number.
func (s *State) Counter(id ID) int32 {
	for _, c := range s.Changes {
		if c.Holder == id && c.Stat == StatCounter && c.Until == Lasting {
			return c.Amount
		}
	}
	return 0
}

func (s *State) isBorrowed(holder ID, keyword Keywords) bool {
	return slices.ContainsFunc(s.Changes, func(c Change) bool {
		return c.Holder == holder && c.Stat == KeywordChange && Keywords(c.Amount) == keyword
	})
}

// wearOff undoes the changes that end now, the latest first.
func (s *State) wearOff(until Until, player ID) {
	for at := len(s.Changes) - 1; at >= 0; at = min(at, len(s.Changes)) - 1 {
		c := s.Changes[at]
		if c.Until != until || c.Player != player {
			continue
		}
		switch s.Changes = slices.Delete(s.Changes, at, at+1); c.Stat {
		case ControlChange:
			if back := ID(c.Amount); s.Cards[c.Holder].Owner() != back && !s.give(c.Holder, back) {
				s.doom(c.Holder)
			}
		case KeywordChange:
			if keyword := Keywords(c.Amount); !s.isBorrowed(c.Holder, keyword) {
				s.setKeywords(c.Holder, s.Cards[c.Holder].Own&^keyword)
			}
		case StatHealth:
			s.shiftMaxHealth(c.Holder, -c.Amount)
		default:
			s.modify(c.Holder, c.Stat, -c.Amount)
		}
	}
}

func (s *State) modifyStat(st *step, to ID) {
	s.recordUntil(st, to, Stat(st.Arg), s.modify(to, Stat(st.Arg), st.Amount))
}

func (s *State) setStat(st *step, to ID) {
	switch card, stat := &s.Cards[to], Stat(st.Arg); {
	case st.Manner&KeepsMax != 0 && s.canModify(card, stat):
		s.setHealth(to, st.Amount, max(st.Amount, card.MaxHealth))
	case st.Until == Lasting:
		s.setForGood(to, stat, st.Amount)
	default:
		s.recordUntil(st, to, stat, s.set(to, stat, st.Amount))
	}
}

// setForGood leaves nothing of an earlier change to wear off.
func (s *State) setForGood(id ID, stat Stat, value int32) {
	s.forget(id, func(c Change) bool { return c.Stat == stat && c.Until != Lasting })
	s.set(id, stat, value)
}

func (s *State) swapStats(_ *step, to ID) {
	attack, health := s.Cards[to].Attack(), s.Cards[to].Health
	s.setForGood(to, StatAttack, health)
	s.setForGood(to, StatHealth, attack)
}

func (s *State) addKeyword(st *step, to ID) {
	card, keyword := &s.Cards[to], Keywords(st.Arg)
	if card.Kind == Player && keyword&s.PlayerKeywords() == 0 {
		return
	}
	if st.Until == Lasting {
		s.forget(to, func(c Change) bool { return c.Stat == KeywordChange && Keywords(c.Amount) == keyword })
	} else if card.Own&keyword == 0 || s.isBorrowed(to, keyword) {
		s.recordUntil(st, to, KeywordChange, st.Arg)
	}
	s.setKeywords(to, card.Own|keyword)
}

func (s *State) takeControl(st *step, to ID) {
	was := s.Cards[to].Owner()
	if was != st.In.Owner && !s.give(to, st.In.Owner) {
		return
	}
	if st.Until == Lasting {
		s.forget(to, func(c Change) bool { return c.Stat == ControlChange })
	}
	if was != st.In.Owner {
		s.Cards[to].Attacks = 0
		s.recordUntil(st, to, ControlChange, int32(was))
	}
}

// silence leaves a card its printed numbers, its wounds, its countdown and the auras of others.
func (s *State) silence(_ *step, id ID) {
	card, def := &s.Cards[id], s.Def(id)
	s.report(Silenced, id, 0, 0, 0)
	s.forget(id, func(c Change) bool { return c.Stat != ControlChange })
	for i := range s.Stacks {
		if st := &s.Stacks[i]; st.on(id) {
			s.report(StatusChanged, id, 0, -st.Stacks, int(st.Status))
			st.Stacks = 0
		}
	}
	card.mark(silenced, true)
	s.setKeywords(id, 0)
	s.set(id, StatAttack, def.Attack)
	s.set(id, StatCost, def.Cost)
	s.set(id, StatSupply, def.Supply)
	if card.Kind == Creature {
		s.shiftMaxHealth(id, def.Health+card.BonusHealth-card.MaxHealth)
	}
	s.dropEmptyStacks()
}
