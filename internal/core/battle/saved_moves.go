package battle

import "slices"

// SavedPlan is where a holder stands among its moves, each by its id.
type SavedPlan struct {
	Holder ID       `json:"holder"`
	Intent string   `json:"intent,omitempty"`
	Last   string   `json:"last,omitempty"`
	Streak int32    `json:"streak,omitempty"`
	Made   []string `json:"made,omitempty"`
}

// moveAt returns the id of a holder's move at a place from 1, and "" for 0.
func (s *State) moveAt(holder ID, place int32) string {
	if place == 0 {
		return ""
	}
	return s.MoveName(s.Def(holder).Moves[place-1].ID)
}

func (s *State) placeOfMove(holder ID, name string) int32 {
	return s.Def(holder).placeOfMove(MoveID(1 + slices.Index(s.MoveIDs, name)))
}

func (s *State) savePlans() (all []SavedPlan) {
	for _, p := range s.plans {
		saved := SavedPlan{p.holder, s.moveAt(p.holder, p.next), s.moveAt(p.holder, p.last), p.streak, nil}
		for i, move := range s.Def(p.holder).Moves {
			if p.made>>i&1 != 0 {
				saved.Made = append(saved.Made, s.MoveName(move.ID))
			}
		}
		all = append(all, saved)
	}
	return all
}

// restorePlans rolls nothing: one whose intent an edit has taken away has none until its turn has passed.
func (s *State) restorePlans(all []SavedPlan) {
	lacksPlan := func(id ID) bool {
		return s.has(id) && s.Cards[id].hasMoves() && s.Cards[id].Zone == Board && s.planOf(id) == nil
	}
	for _, saved := range all {
		if holder := saved.Holder; lacksPlan(holder) {
			p := plan{holder: holder, streak: sum(0, saved.Streak)}
			p.next, p.last = s.placeOfMove(holder, saved.Intent), s.placeOfMove(holder, saved.Last)
			for _, name := range saved.Made {
				p.made |= moveBit(s.placeOfMove(holder, name))
			}
			s.plans = append(s.plans, p)
		}
	}
	for id := range ID(len(s.Cards)) {
		if lacksPlan(id) {
			s.plans = append(s.plans, plan{holder: id})
		}
	}
}
