package battle

import "slices"

// MaxMoves is how many moves one enemy or creature may have.
const MaxMoves = 32

// MoveID is a move's id, as its place in Content.MoveIDs from 1. Moves of different holders may share one.
type MoveID int32

// MoveName returns the id of a move as it was written, and "" for 0.
func (c *Content) MoveName(id MoveID) string {
	if id == 0 {
		return ""
	}
	return c.MoveIDs[id-1]
}

// Move is something that an enemy or a creature does by itself, as its side's turn ends.
type Move struct {
	ID         MoveID
	Name, Text Caption // with no Text, it is written from the data
	If         []Comparison
	Effects    ListID
	Weight     int32 // with 0 it is taken only as the first, when urgent, or when something else leads to it
	InARow     int32 // how often it may be made running; 0 for no limit
	First      bool  // it is the opening move
	Once       bool
	Urgent     bool // it goes before the others whenever it can be taken
	// Weights by the place of each of its holder's moves, or nil. They are followed whatever that move's limits say.
	Next    []int32 // for the move after this one
	Instead []int32 // for when this one comes up and cannot be taken

	Attacks bool // it may deal damage to the other side; Prepare sets it
}

// plan is where a holder stands among its moves, each known by its place from 1.
type plan struct {
	holder     ID
	next, last int32
	streak     int32  // how often it has made the last one running
	made       uint32 // a bit for each
}

func (s *State) planOf(holder ID) *plan {
	for i := range s.plans {
		if s.plans[i].holder == holder {
			return &s.plans[i]
		}
	}
	return nil
}

// NextMove returns the move that a player or a creature intends, or nil.
func (s *State) NextMove(holder ID) *Move {
	if p := s.planOf(holder); p != nil && p.next != 0 {
		return &s.Def(holder).Moves[p.next-1]
	}
	return nil
}

// placeOfMove returns where a move stands among a definition's, from 1, or 0.
func (d *Def) placeOfMove(id MoveID) int32 {
	return int32(1 + slices.IndexFunc(d.Moves, func(m Move) bool { return m.ID == id }))
}

// fitsPlan reports whether a holder intends one move and has made another. Either may be 0, for any.
func (s *State) fitsPlan(holder ID, intent, made MoveID) bool {
	p, def := s.planOf(holder), s.Def(holder)
	return p != nil && (intent == 0 || p.next != 0 && def.Moves[p.next-1].ID == intent) &&
		(made == 0 || p.made&moveBit(def.placeOfMove(made)) != 0)
}

// moveBit is 0 for the place 0.
func moveBit(place int32) uint32 { return uint32(uint64(1) << place >> 1) }

// beginMoves gives one that has come to the board its first intent, if it has moves.
func (s *State) beginMoves(holder ID) {
	if s.Cards[holder].hasMoves() {
		s.plans = append(s.plans, plan{holder: holder})
		s.intend(&s.plans[len(s.plans)-1])
	}
}

func (s *State) dropPlan(holder ID) {
	s.plans = slices.DeleteFunc(s.plans, func(p plan) bool { return p.holder == holder })
}

// renewIntents picks a move for each on a side that has none.
func (s *State) renewIntents(player ID) {
	for i := range s.plans {
		if p := &s.plans[i]; p.next == 0 && s.Cards[p.holder].Owner() == player {
			s.intend(p)
		}
	}
}

// intend picks a holder's next move, and leaves it none if there is none to take.
func (s *State) intend(p *plan) {
	def, in := s.Def(p.holder), s.contextOf(p.holder)
	var open [MaxMoves]bool
	for i := range def.Moves {
		m, place := &def.Moves[i], int32(i+1)
		usedUp := m.Once && p.made>>i&1 != 0 || m.InARow > 0 && p.last == place && p.streak >= m.InARow
		if open[i] = !usedUp && s.holds(m.If, &in); open[i] && m.First && p.last == 0 {
			p.next = place
			return
		}
	}
	for i := range def.Moves {
		if open[i] && def.Moves[i].Urgent {
			p.next = int32(i + 1)
			return
		}
	}
	if p.last != 0 && def.Moves[p.last-1].Next != nil {
		p.next = s.rollMove(def.Moves[p.last-1].Next)
	} else if p.next = s.usualMove(def, p.last, &open); p.next != 0 && !open[p.next-1] {
		p.next = s.rollMove(def.Moves[p.next-1].Instead)
	}
}

// usualMove returns the move that comes up, by weight or in order. It may be one that only has others instead.
func (s *State) usualMove(def *Def, last int32, open *[MaxMoves]bool) (place int32) {
	var weights [MaxMoves]int32
	for i := range def.Moves {
		if m := &def.Moves[i]; open[i] || m.Instead != nil {
			weights[i] = m.Weight
		}
	}
	count := int32(len(def.Moves))
	if def.ByWeight {
		return s.rollMove(weights[:count])
	}
	for ahead := range count {
		if at := (last + ahead) % count; weights[at] > 0 {
			return at + 1
		}
	}
	return 0
}

// rollMove picks a place by weight, or 0 if none has any.
func (s *State) rollMove(weights []int32) (place int32) {
	total := 0
	for _, weight := range weights {
		total += int(weight)
	}
	if total == 0 {
		return 0
	}
	for roll := s.Rand.Index(total); roll >= 0; place++ {
		roll -= int(weights[place])
	}
	return place
}

// setIntent is the effect SetIntent. It leaves alone one that has no such move.
func (s *State) setIntent(st *step, holder ID) {
	p, place := s.planOf(holder), s.Def(holder).placeOfMove(MoveID(st.Arg))
	if p != nil && (place != 0 || st.Arg == 0) {
		p.next = place
	}
}

// startMoves lines up the active side's moves: the player's, then those of their creatures from the left.
func (s *State) startMoves() {
	s.push(movesStep)
	for _, holders := range [...][]ID{{s.Active}, s.Side(s.Active).Zones[Board]} {
		for _, holder := range holders {
			if s.Cards[holder].hasMoves() {
				s.hits = append(s.hits, hit{To: s.ref(holder)})
			}
		}
	}
}

// runMoves starts the next move. The state settles after each.
func (s *State) runMoves(st *step) {
	for hits := s.hits[st.Base:]; int(st.Next) < len(hits); {
		mover := hits[st.Next].To
		card := &s.Cards[mover.ID]
		if st.Next++; s.unmoved(mover) && s.NextMove(mover.ID) != nil && (!card.Fresh || card.Has(charge)) {
			s.push(settleStep)
			s.makeMove(mover.ID)
			return
		}
	}
	s.pop()
}

func (s *State) makeMove(holder ID) {
	move, p := s.NextMove(holder), s.planOf(holder)
	if p.last != p.next {
		p.streak = 0
	}
	p.last, p.next, p.streak, p.made = p.next, 0, sum(p.streak, 1), p.made|moveBit(p.next)
	if move.Attacks {
		s.Cards[holder].Attacks = 1
	}
	at, in := len(s.Events), s.contextOf(holder)
	s.raise(Acted, holder, ref{}, 0)
	s.amend(at, func(e *Event) { e.Detail = p.last - 1 })
	s.startList(move.Effects, &in)
}

// attacks reports whether a list may deal damage to the other side.
func (c *Content) attacks(list ListID) bool {
	return c.AnyEffect(list, func(e *Effect, in *Scope) bool {
		to := c.Describe(e.To, in)
		return e.Impact().Raises.Has(Damaged) && (to == nil || to.Side != Ally)
	})
}
