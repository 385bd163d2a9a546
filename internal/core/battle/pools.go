package battle

import (
	"fmt"
	"slices"
)

// siftedPool is the definitions that a pool may give, in order, so that a roll need not try every card of the game.
type siftedPool struct {
	defs  []DefID
	exact bool // they all fit, whatever the battle
}

// mostSifting bounds the different pools times the definitions. A pool past it tries them all at each roll.
const mostSifting = 10_000_000

// siftPools gives each pool of random cards its list. Pools that ask the same share one.
func (c *Content) siftPools() {
	known, unsifted := map[string]*siftedPool{}, &siftedPool{defs: make([]DefID, len(c.Defs))}
	for id := range unsifted.defs {
		unsifted.defs[id] = DefID(id)
	}
	for _, list := range c.Lists {
		for i := range list.Effects {
			from := list.Effects[i].From
			if from == nil || from.Pool == nil {
				continue
			}
			asked, exact := *from.Pool, from.Pool.comparesOnlyNumbers()
			if !exact {
				asked.Where, asked.Any, asked.None = nil, nil, nil
			}
			key := fmt.Sprintf("%#v", []any{from.Kinds, from.Tokens, exact, asked})
			if known[key] == nil {
				if known[key] = unsifted; len(known)*len(c.Defs) <= mostSifting {
					known[key] = &siftedPool{c.sift(from, &asked, unsifted.defs), exact}
				}
			}
			from.sifted = known[key]
		}
	}
}

// comparesOnlyNumbers reports whether a filter reads no amount. Nothing else of a battle bears on a printed card.
func (f *Filter) comparesOnlyNumbers() bool {
	readsAmount := func(inner Filter) bool { return !inner.comparesOnlyNumbers() }
	return !slices.ContainsFunc(f.Where, func(w Where) bool { return w.Value.Source != Number }) &&
		!slices.ContainsFunc(f.Any, readsAmount) && !slices.ContainsFunc(f.None, readsAmount)
}

func (c *Content) sift(from *Origin, f *Filter, among []DefID) []DefID {
	var empty State
	empty.reset(c, 0, 0, 0)
	in := empty.contextOf(1)
	return slices.Clip(empty.appendFitting(nil, from, f, among, &in))
}

func (s *State) appendFitting(into []DefID, from *Origin, f *Filter, among []DefID, in *context) []DefID {
	for _, id := range among {
		def := &s.Defs[id]
		if def.Kind&from.Kinds != 0 && (from.Tokens || !def.Token) && s.fits(f, 0, &def.printed, in) {
			into = append(into, id)
		}
	}
	return into
}

// rollCard returns one of a pool that is not on offer yet, or 0.
func (s *State) rollCard(from *Origin, in *context) DefID {
	defs := from.sifted.defs
	if !from.sifted.exact {
		s.fitting = s.appendFitting(s.fitting[:0], from, from.Pool, defs, in)
		defs = s.fitting
	}
	if len(defs) <= len(s.offers) {
		return 0
	}
	rolled := s.Rand.Index(len(defs) - len(s.offers))
	for at := rolled; ; { // it moves on by one for each card up to there that is on offer
		next := rolled
		for _, offered := range s.offers {
			next += int(oneIf(offered <= defs[at]))
		}
		if next == at {
			return defs[at]
		}
		at = next
	}
}
