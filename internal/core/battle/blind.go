package battle

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/cardloom/cardloom/internal/core/rng"
)

// Blind copies s with everything that a player cannot know replaced. The other hand and deck become
// blanks. The player knows what their own deck holds, but not its order, nor which id is which card.
// Hidden cards that the player's legal actions offer as targets stay as they are, as they do in a view.
func (s *State) Blind(into *State, player ID, legal []Action, generator rng.Rand) *State {
	into = s.Clone(into)
	into.Rand = generator
	offered := func(id ID) bool { return slices.ContainsFunc(legal, func(a Action) bool { return a.Target == id }) }
	for _, zone := range into.Side(player.Opponent()).Zones[Deck : Hand+1] {
		slices.Sort(zone)
		for _, id := range zone {
			if !offered(id) {
				into.Blank(id)
			}
		}
	}
	for id := ID(3); int(id) < len(s.Cards); id++ {
		if card := &s.Cards[id]; card.Concealed() && card.Owner() != player {
			into.Blank(id)
		}
	}
	deck := into.Side(player).Zones[Deck]
	slices.Sort(deck)
	var buffer [32]ID
	ids := slices.DeleteFunc(append(buffer[:0], deck...), offered)
	var defs [32]DefID
	known := defs[:0]
	for _, id := range ids {
		known = append(known, s.Cards[id].Def)
	}
	slices.Sort(known)
	for i, id := range ids {
		card := &into.Cards[id]
		card.print(&s.Defs[known[i]], player, card.Number)
		card.Zone = Deck
		into.forgetAll(id)
	}
	if _, left := into.Choosing(); left > 0 {
		slices.SortFunc(into.hits[into.top().Base:], func(a, b hit) int { return cmp.Compare(a.To.ID, b.To.ID) })
	}
	return into
}

// Blank makes a card that is not open on the board one of which nothing is known.
// It can be counted, moved and discarded.
func (s *State) Blank(id ID) {
	s.Cards[id] = s.Cards[id].Blank()
	s.forgetAll(id)
}

// IsBlank reports whether Blank has made the card.
func (c *Card) IsBlank() bool { return c.Def == 0 && c.Kind&AnyCard != 0 }

// Fingerprint sums up what a player can see. Without ids, it is the same for states that differ only
// in which of two like cards is which, or in the order of cards whose order no trigger depends on.
func (s *State) Fingerprint(player ID, ids bool) uint64 {
	sum := mix(pair(int32(s.Active)|int32(s.Result)<<8, s.Turn), uint64(len(s.steps)))
	add := func(id ID, place int32) {
		if ids {
			place = int32(id)
		}
		sum += s.Cards[id].fingerprint(place)
	}
	for i := range s.Sides {
		side, listeners := &s.Sides[i], int32(0)
		sizes := len(side.Zones[Deck])<<16 ^ len(side.Zones[Hand])<<8 ^ len(side.Zones[Graveyard]) ^
			len(side.Zones[Exile])<<24
		sum = mix(sum^pair(side.Energy, side.MaxEnergy), pair(side.Fatigue, int32(sizes)))
		add(ID(i+1), 0)
		for _, id := range side.Zones[Board] {
			if card := &s.Cards[id]; card.Concealed() && card.Owner() != player {
				sum += mix(uint64(card.Slot()), uint64(i))
			} else if s.reactive.listens == 0 || s.Def(id).listens == 0 {
				add(id, 0)
			} else {
				listeners++
				add(id, listeners)
			}
		}
	}
	for _, id := range s.Side(player).Zones[Hand] {
		add(id, 0)
	}
	for _, st := range s.Stacks {
		sum += mix(s.seenOf(st.Holder, player, st.Turns), pair(st.Status, st.Stacks))
	}
	for _, c := range s.Changes {
		if !s.Cards[c.Holder].HiddenFrom(player) {
			sum += mix(s.Cards[c.Holder].fingerprint(int32(c.Until)), pair(int32(c.Stat), c.Amount))
		}
	}
	for i, counts := range s.tallies {
		sum += mix(uint64(i), pair(counts[0], counts[1]))
	}
	for _, p := range s.plans {
		sum += mix(s.Cards[p.holder].fingerprint(p.next), pair(p.last<<24^p.streak, int32(p.made)))
	}
	if len(s.steps) > 0 && s.top().Kind == mulliganStep && s.top().In.Owner == player {
		for _, h := range s.hits[s.top().Base:] {
			if h.Chosen {
				add(h.To.ID, -1)
			}
		}
	}
	for i, def := range s.offers {
		sum += mix(uint64(i), uint64(def))
	}
	return sum
}

// Likeness sums up a card with all that is on it. Two cards that would act alike have the same.
func (s *State) Likeness(id ID) uint64 {
	sum := s.Cards[id].fingerprint(0)
	if p := s.planOf(id); p != nil {
		sum += mix(pair(p.next, p.last), pair(p.streak, int32(p.made)))
	}
	for _, st := range s.Stacks {
		if st.Holder == id {
			sum += mix(uint64(st.Turns), pair(st.Status, st.Stacks))
		}
	}
	for _, c := range s.Changes {
		if c.Holder == id {
			sum += mix(^uint64(c.Until), pair(int32(c.Stat), c.Amount))
		}
	}
	return sum
}

func (s *State) seenOf(id, player ID, place int32) uint64 {
	if s.Cards[id].HiddenFrom(player) {
		return uint64(place)
	}
	return s.Cards[id].fingerprint(place)
}

func (c *Card) fingerprint(place int32) uint64 {
	flags := uint64(c.Own&0xff) | uint64(c.Granted&0xff)<<8 | uint64(c.Zone)<<16 | uint64(c.Owner())<<20 |
		uint64(c.Attacks>>1)<<27 | uint64(c.UsedAbilities)<<32 | uint64(c.UsedResponses)<<48
	flags |= oneIf(c.Fresh)<<24 | uint64(c.Attacks&1)<<25 | oneIf(c.marks&marked != 0)<<26 | oneIf(c.Silenced())<<23
	body := mix(pair(int32(c.Def), c.Attack()), pair(c.Health, c.MaxHealth))
	body ^= pair(int32(c.Own>>8), int32(c.Granted>>8)) // apart from flags, whose layout the plans in saves rely on
	return mix(body^pair(c.Cost, c.Supply), mix(flags, pair(c.Countdown, place<<16^int32(c.FiredOnce))))
}

func oneIf(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}

func pair(a, b int32) uint64 { return uint64(uint32(a))<<32 | uint64(uint32(b)) }

// mix folds a full product, which spreads each bit of either number over the result.
func mix(a, b uint64) uint64 {
	high, low := bits.Mul64(a^0xa0761d6478bd642f, b^0xe7037ed1a0b428db)
	return high ^ low
}
