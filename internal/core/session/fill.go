package session

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Setting is what a text's markup refers to, beyond the world as it stands.
type Setting struct {
	Actors  rule.Actors
	Roles   []string
	earlier []rule.Reading // values to show instead of the present ones
}

// Fill translates a message and fills it in. With no game in play, it shows the world as it starts.
func (r Reader) Fill(m text.Message, in Setting) string {
	if translated := r.Catalog.Lookup(m); !text.MayHaveMarkup(translated) {
		return translated
	}
	f := r.filler()
	defer putBack(f.World, showEarlier(f, in.earlier))
	return f.Fill(m, in.Actors, in.Roles)
}

func (r Reader) filler() *markup.Filler {
	c := r.Content
	f := &markup.Filler{Texts: c.Texts, Catalog: r.Catalog, Source: c.Catalogs[c.Language], Monarch: r.Monarch}
	if r.Game == nil {
		f.World = world.New(c.Schema)
	} else {
		f.World, f.Seed = r.Game.World, r.Game.Seed
	}
	return f
}

// showEarlier puts earlier values in a filler's world, and returns the present ones for putBack.
// To copy the world instead would cost as much as the game is large.
func showEarlier(f *markup.Filler, earlier []rule.Reading) (present []rule.Reading) {
	values := f.World.Values
	for _, reading := range earlier {
		if now := values[reading.Slot]; now != reading.Value {
			present, values[reading.Slot] = append(present, rule.Reading{Slot: reading.Slot, Value: now}), reading.Value
		}
	}
	if present != nil {
		f.World = world.Of(f.World.Schema, values) // without what it has worked out from them
	}
	return present
}

func putBack(w *world.State, present []rule.Reading) {
	for _, reading := range slices.Backward(present) {
		w.Values[reading.Slot] = reading.Value
	}
}

// Show returns what a player reads for a stored value: a number, a named value or a character's name.
func (r Reader) Show(form world.Form, stored int32) string {
	return r.filler().Show(form, int64(stored), r.Content.Catalogs[r.Language()].OfNumbers())
}

// OfCharacter fills in a character's name or title.
func (r Reader) OfCharacter(m text.Message, who world.Who) string {
	if translated := r.Catalog.Lookup(m); !text.MayHaveMarkup(translated) {
		return translated
	}
	return r.filler().OfCharacter(m, who)
}

// Question returns the question of a row, as that speaker would bring it.
func (r Reader) Question(row deck.Row, speaker world.Who) string {
	return r.question(row, Setting{Actors: rule.Actors{speaker}})
}

func (r Reader) question(row deck.Row, in Setting) string {
	question, pillar := r.Game.Deck.Cards[row].Question, r.Game.Deck.EpitaphPillar(row)
	if pillar < 0 {
		return r.Fill(question, in)
	}
	f := r.filler()
	defer putBack(f.World, showEarlier(f, in.earlier))
	return r.Catalog.Format(question, "pillar", f.Fill(f.World.Pillars[pillar].Label, nil, nil),
		markup.MonarchWord, r.Monarch(f.World.Values[world.Dynasty]))
}

// Reply returns what the last action brought, or "".
func (r Reader) Reply() string {
	reply := &r.Game.Reply
	if reply.Remark == nil {
		return ""
	}
	return r.Fill(reply.Remark.Message, Setting{Actors: reply.Actors, Roles: reply.Remark.Roles, earlier: reply.Values})
}

// Monarch names the ruler of a reign: the next of the list, round and round, numbered among those of that name.
func (r Reader) Monarch(dynasty int32) string {
	names := r.Content.Monarchs
	if len(names) == 0 {
		names = []text.Message{text.Words.Ruler}
	}
	reign := int(max(dynasty, 1)) - 1
	rounds, at := reign/len(names), reign%len(names)
	number := 0
	for i, name := range names {
		if name.Source != names[at].Source {
			continue
		}
		if number += rounds; i <= at {
			number++
		}
	}
	return r.Catalog.Format(text.Words.RegnalName, "name", r.Catalog.Lookup(names[at]), "number", text.Roman(number))
}
