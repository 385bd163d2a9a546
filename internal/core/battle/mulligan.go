package battle

import "slices"

// The phases of a mulligan.
const (
	unasked = iota
	swapping
)

// runMulligan reports whether it waits for its player, whose hand becomes its hits.
func (s *State) runMulligan(st *step) (waits bool) {
	if st.Phase == swapping {
		return true
	}
	zones := &s.Side(st.In.Owner).Zones
	if len(zones[Hand]) == 0 || len(zones[Deck]) == 0 {
		s.pop()
		return false
	}
	for _, id := range zones[Hand] {
		s.hits = append(s.hits, hit{To: s.ref(id)})
	}
	st.Phase = swapping
	return true
}

// eachSwap calls visit with the actions of a mulligan. No more can be put aside than the deck can replace.
func (s *State) eachSwap(visit func(Action) bool) {
	st := s.top()
	for _, h := range s.hits[st.Base:] {
		if !h.Chosen && int(st.Amount) < len(s.Side(st.In.Owner).Zones[Deck]) &&
			!visit(Action{Kind: Swap, Source: h.To.ID}) {
			return
		}
	}
	visit(Action{Kind: Keep})
}

func (s *State) putAside(id ID) {
	st := s.top()
	hits := s.hits[st.Base:]
	hits[slices.IndexFunc(hits, func(h hit) bool { return h.To.ID == id })].Chosen = true
	st.Amount++
}

// keep ends a mulligan. The new cards come before the old go back, so none is dealt twice. No trigger sees them.
func (s *State) keep() {
	st := s.top()
	side := s.Side(st.In.Owner)
	s.hits = s.hits[:int(st.Base)+len(slices.DeleteFunc(s.hits[st.Base:], func(h hit) bool { return !h.Chosen }))]
	for _, h := range s.hits[st.Base:] {
		s.report(Moved, h.To.ID, 0, 0, int(Deck))
		s.shift(h.To.ID, NoZone)
		drawn := side.Zones[Deck][len(side.Zones[Deck])-1]
		s.shift(drawn, Hand)
		s.report(Drew, drawn, 0, 0, 0)
	}
	for _, h := range s.hits[st.Base:] {
		s.put(h.To.ID, Deck)
	}
	s.pop()
}

// Swapping reports whether a player is asked for a mulligan, and which cards they have put aside so far.
func (s *State) Swapping() (aside []ID, asked bool) {
	if len(s.steps) == 0 || s.top().Kind != mulliganStep {
		return nil, false
	}
	for _, h := range s.hits[s.top().Base:] {
		if h.Chosen {
			aside = append(aside, h.To.ID)
		}
	}
	return aside, true
}

// soundMulligan reports whether a restored mulligan is of its player's hand, and has counted what is aside.
func (s *State) soundMulligan(st *step, hits []hit) bool {
	if !st.In.Owner.IsPlayer() || st.Phase > swapping {
		return false
	}
	zones, aside := &s.Side(st.In.Owner).Zones, int32(0)
	for _, h := range hits {
		aside += int32(oneIf(h.Chosen))
	}
	isHand := slices.EqualFunc(hits, zones[Hand], func(h hit, id ID) bool { return h.To.ID == id })
	return aside == st.Amount && int(aside) <= len(zones[Deck]) &&
		(st.Phase == unasked && len(hits) == 0 || st == s.top() && isHand)
}
