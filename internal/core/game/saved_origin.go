package game

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// The reasons for which a save is refused.
var (
	ErrOtherGame = errors.New("it is a save of another game")
	ErrDamaged   = errors.New("it is damaged")
)

// Origin says which game wrote a save, and what it wrote. None of it is in the hash.
type Origin struct {
	Game string `json:"game,omitempty"` // the title
	ID   string `json:"id,omitempty"`
	// Landmarks are a few of the game's events and battle cards. With the deck's, they tell a game that has no id.
	Landmarks []string `json:"landmarks,omitempty"`
	// Parts lists those that held something, so that an emptied one is not taken for a game that had none.
	Parts []string `json:"parts,omitempty"`

	trusted bool
}

// Trusted returns the save for a caller that knows it to be the game's own, whatever has been edited since.
func (s Saved) Trusted() Saved {
	s.trusted = true
	return s
}

func (c *Content) origin(saved *Saved) Origin {
	origin := Origin{Game: c.Title.Source, ID: c.ID, Parts: saved.filledParts()}
	const each = 8
	for i := len(c.Events.Events) - 1; i >= 0; i -= 1 + len(c.Events.Events)/each {
		origin.Landmarks = append(origin.Landmarks, c.Events.Events[i].Name)
	}
	for i := len(c.Battle.Defs) - 1; i > 0; i -= 1 + len(c.Battle.Defs)/each {
		origin.Landmarks = append(origin.Landmarks, c.Battle.Defs[i].ID)
	}
	return origin
}

func (s *Saved) filledParts() (parts []string) {
	add := func(part string, filled bool) {
		if filled {
			parts = append(parts, part)
		}
	}
	w, d, e, b := &s.World, &s.Deck, orZero(s.Events), orZero(s.Battles)
	add("timers", len(w.Timers) > 0)
	add("cast", len(w.Cast) > 0)
	add("seen", len(w.Seen) > 0)
	add("done", len(w.Done) > 0)
	add("table", orZero(d.Table).Card != "")
	add("chain", d.Chain != "")
	add("postponed", len(d.Postponed) > 0)
	add("locks", len(d.Locks) > 0)
	add("effects", len(d.Effects) > 0)
	add("ran", len(e.Ran) > 0)
	add("open", orZero(e.Open).Event != "")
	add("waiting", len(e.Asked)+len(e.Waiting) > 0)
	add("loadout", b.Character != "" || len(b.Deck) > 0)
	add("relics", len(b.Relics) > 0)
	add("pick", s.Pick != nil)
	add("state", b.State != nil)
	add("ending", s.Ending != "")
	return parts
}

func orZero[T any](value *T) *T {
	if value == nil {
		return new(T)
	}
	return value
}

// checkWhole finds what a save must have had, and lacks.
func (s *Saved) checkWhole(content *Content) error {
	for _, builtIn := range content.Schema.Slots[world.Turn:world.FirstPillar] {
		if _, has := s.World.Vars.Find(builtIn.Name); !has && builtIn.Start != 0 {
			return fmt.Errorf("%w: its world has no %q", ErrDamaged, builtIn.Name)
		}
	}
	filled := s.filledParts()
	for _, part := range s.Parts {
		if !slices.Contains(filled, part) {
			return fmt.Errorf("%w: its %q is missing", ErrDamaged, part)
		}
	}
	return nil
}

// owns reports whether a save is this game's. Ids decide where both have one, and else a title that the author
// gave both. Failing those the game must still have a third of what the save names, as unrelated games seldom do.
func (c *Content) owns(s *Saved) bool {
	switch title := text.Fold(s.Game); {
	case s.trusted:
		return true
	case s.ID != "" && c.ID != "":
		return text.Fold(s.ID) == text.Fold(c.ID)
	case title != "" && title == text.Fold(c.ID), c.Titled && title == text.Fold(c.Title.Source):
		return true
	}
	names := s.names()
	// Every game has the built-in variables, many have the same pillars, and ids that are numbers say nothing.
	names = slices.DeleteFunc(names, func(name string) bool {
		slot, known := c.Schema.Named[name]
		return known && int(slot) < int(world.FirstPillar)+len(c.Schema.Pillars) || strings.Trim(name, "0123456789") == ""
	})
	// The rows that it names by key are most often enough, and the rest may be very many.
	var keyed []deck.Card
	for _, key := range s.Deck.Remembered() {
		if row, known := c.Deck.Keyed(key); known && int(row) < c.Deck.Authored {
			keyed = append(keyed, c.Deck.Cards[row])
		}
	}
	return c.hasAThird(names, keyed) || c.hasAThird(names, c.Deck.Cards[:c.Deck.Authored])
}

// names lists what a save says of its game.
func (s *Saved) names() []string {
	names := slices.Concat(s.Landmarks, s.World.Seen, s.World.Done)
	for _, fingerprint := range s.Deck.Fingerprints {
		names = append(names, fingerprint.Value)
	}
	for _, key := range s.Deck.Remembered() {
		names = append(append(names, key), strings.Split(s.Deck.Traits.Get(key), deck.TraitSeparator)...)
	}
	names = slices.Concat(names, s.World.Vars.Keys(), s.World.Cast.Keys())
	for _, card := range orZero(orZero(s.Battles).State).Cards {
		names = append(names, card.Card)
	}
	return slices.DeleteFunc(set(names), func(name string) bool {
		return slices.ContainsFunc(s.World.Added, func(n world.Naming) bool { return n.Variable == name || n.Character == name })
	})
}

// hasAThird reports whether a third of the names are the game's, counting only these rows of its deck.
func (c *Content) hasAThird(names []string, rows []deck.Card) bool {
	has := map[string]bool{}
	for i := range rows {
		card := &rows[i]
		has[card.Key], has[card.Name], has[card.Fingerprint] = true, true, true
		for trait := range strings.SplitSeq(card.Traits, deck.TraitSeparator) {
			has[trait] = true
		}
	}
	for i := range c.Battle.Defs {
		has[c.Battle.Defs[i].ID] = true
	}
	known := 0
	for _, name := range names {
		_, isVariable := c.Schema.Named[name]
		_, isEvent := c.Events.Named[name]
		if has[name] || isVariable || isEvent || c.Schema.HasMark(name) || c.Schema.Find(name) != world.Nobody {
			known++
		}
	}
	return 3*known >= len(names)
}
