package session

import (
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Setting is what a text's placeholders refer to, beyond the world as it stands.
type Setting struct {
	Actors  rule.Actors
	Roles   []string
	earlier []rule.Reading // values to show instead of the present ones
	pillar  *text.Message  // the {pillar} of a built-in epitaph
}

// Fill translates a message and fills it in.
func (r Reader) Fill(m text.Message, in Setting) string { return r.fillText(r.Catalog.Lookup(m), in) }

func (r Reader) fillText(translated string, in Setting) string {
	w := r.Game.World
	return r.Content.Templates.Of(translated).Fill(func(n text.Node) (string, bool) {
		if in.pillar != nil && n.Name == "pillar" {
			return r.Catalog.Lookup(*in.pillar), true
		}
		p, known := rule.FindPlaceholder(w.Schema, in.Roles, n.Name)
		if !known {
			return "", false
		}
		if p.Actor != rule.Fixed {
			p.Who = in.Actors.Who(p.Actor)
		}
		switch {
		case p.Shows == rule.ShowsNumber:
			return strconv.Itoa(int(in.read(w, p.Value))), true
		case p.Shows == rule.ShowsMonarch:
			return r.Monarch(in.read(w, p.Value)), true
		case p.Who == world.Nobody:
			return "", true
		case p.Shows == rule.ShowsTitle:
			return r.Catalog.Lookup(w.Cast[p.Who].Title), true
		}
		return r.Catalog.Lookup(w.Cast[p.Who].Name), true
	})
}

func (in Setting) read(w *world.State, o rule.Operand) int32 {
	slot := o.Locate(w.Schema, in.Actors)
	if at := slices.IndexFunc(in.earlier, func(e rule.Reading) bool { return e.Slot == slot }); at >= 0 {
		return in.earlier[at].Value
	}
	return w.Values[slot]
}

// Question returns the question of a row, as that speaker would bring it.
func (r Reader) Question(row deck.Row, speaker world.Who) string {
	return r.Fill(r.Game.Deck.Cards[row].Question, r.onTable(row, speaker))
}

// onTable is the setting of a row's question.
func (r Reader) onTable(row deck.Row, speaker world.Who) Setting {
	in := Setting{Actors: rule.Actors{speaker}}
	if pillar := r.Game.Deck.EpitaphPillar(row); pillar >= 0 {
		in.pillar = &r.Game.World.Pillars[pillar].Label
	}
	return in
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
