package reach

import (
	"slices"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/world"
)

// lacks reports whether a battle card or a relic is a goal that has not been reached.
func (s *search) lacks(item game.Item) bool {
	id := s.FindItem(item)
	return id != flow.None && s.goalOf[id] != nil && s.goalOf[id].Status == NotFound
}

// upgradeOf returns what a card becomes. For a relic, and for a card with no upgrade, that is no item of any pick.
func (s *search) upgradeOf(item game.Item) game.Item {
	if item.IsRelic() {
		return game.CardItem(0)
	}
	return game.CardItem(s.Content.Battle.Defs[item.Card()].Upgrade)
}

// observeGain notes the card or the relic that an event gave, if it gave one.
func (s *search) observeGain(st *state, e world.Event) {
	item := game.RelicItem(e.Subject)
	if e.Kind == world.DeckChanged {
		item = game.Item(e.Subject)
	}
	if id := s.FindItem(item); id != flow.None && (e.Kind == world.RelicGained || e.To > e.From) {
		s.arrive(id, st)
	}
}

// observePick notes the open pick, and tries on a copy each of its actions that gives what is still sought.
// It reports whether the pick is new.
func (s *search) observePick(st *state) (isNew bool) {
	if id := s.FindPick(&st.Pick); id != flow.None {
		isNew = s.arrive(id, st)
	}
	callers, legal := s.legal, st.Legal(nil) // the caller may try more of its own
	defer func() { s.legal = callers }()
	for at, a := range legal {
		gift := a.Item()
		if st.Mode == game.ModeUpgrade {
			gift = s.upgradeOf(gift)
		}
		if a.Kind == game.Take && st.Mode != game.ModeRemove && s.lacks(gift) && !s.spent() {
			tried := s.clone(st)
			s.legal = legal
			s.act(tried, at)
			s.giveBack(tried)
		}
	}
	return isNew
}

// draft picks a card whose upgrade is still sought if there is one, and else at random. s.legal must be the state's.
func (s *search) draft(st *state) int {
	at := slices.IndexFunc(s.legal, func(a game.Action) bool {
		return a.Kind == game.Take && s.lacks(s.upgradeOf(a.Item()))
	})
	if at >= 0 && (st.Mode == game.ModeReward || st.Mode == game.ModeShop) {
		return at
	}
	return s.rand.Index(len(s.legal))
}

// wounds is how much of its carried health a state lacks, as a danger.
func wounds(g *game.Game) int64 {
	now, most := g.Health()
	return 4 * step * int64(most-now) / int64(max(most, 1))
}
