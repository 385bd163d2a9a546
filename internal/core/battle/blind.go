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
	}
	if source, _ := into.Choosing(); source != 0 {
		slices.SortFunc(into.hits[into.top().Base:], func(a, b hit) int { return cmp.Compare(a.To.ID, b.To.ID) })
	}
	return into
}

// Blank makes a card that is not on the board one of which nothing is known. It can be counted, moved and discarded.
func (s *State) Blank(id ID) {
	card := &s.Cards[id]
	*card = Card{Kind: Spell, Number: card.Number, Zone: card.Zone, owner: card.owner, movedAt: card.movedAt, leftAt: card.leftAt}
}

// IsBlank reports whether Blank has made the card.
func (c *Card) IsBlank() bool { return c.Def == 0 && c.Kind == Spell }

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
		sizes := len(side.Zones[Deck])<<16 ^ len(side.Zones[Hand])<<8 ^ len(side.Zones[Graveyard])
		sum = mix(sum^pair(side.Energy, side.MaxEnergy), pair(side.Fatigue, int32(sizes)))
		add(ID(i+1), 0)
		for _, id := range side.Zones[Board] {
			if s.reactive.listens == 0 || s.Def(id).listens == 0 {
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
		sum += mix(s.Cards[st.Holder].fingerprint(st.Turns), pair(st.Status, st.Stacks))
	}
	return sum
}

func (c *Card) fingerprint(place int32) uint64 {
	flags := uint64(c.Own&0xff) | uint64(c.Granted&0xff)<<8 | uint64(c.Zone)<<16 | uint64(c.owner)<<20 |
		uint64(c.Attacks>>1)<<27 | uint64(c.UsedAbilities)<<32 | uint64(c.UsedResponses)<<48
	flags |= oneIf(c.Fresh)<<24 | uint64(c.Attacks&1)<<25 | oneIf(c.Marked)<<26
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
