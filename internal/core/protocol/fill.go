package protocol

import (
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// setting is what a text's placeholders refer to, beyond the world as it stands.
type setting struct {
	actors  rule.Actors
	roles   []string
	earlier []rule.Reading // values to show instead of the present ones
	pillar  *text.Message  // the {pillar} of a built-in epitaph
}

// fill translates a message and fills it in.
func (s *Session) fill(m text.Message, in setting) string { return s.fillText(s.catalog.Lookup(m), in) }

func (s *Session) fillText(translated string, in setting) string {
	w := s.game.World
	return s.content.Templates.Of(translated).Fill(func(n text.Node) (string, bool) {
		if in.pillar != nil && n.Name == "pillar" {
			return s.catalog.Lookup(*in.pillar), true
		}
		p, known := rule.FindPlaceholder(w.Schema, in.roles, n.Name)
		if !known {
			return "", false
		}
		if p.Actor != rule.Fixed {
			p.Who = in.actors.Who(p.Actor)
		}
		switch {
		case p.Shows == rule.ShowsNumber:
			return strconv.Itoa(int(in.read(w, p.Value))), true
		case p.Shows == rule.ShowsMonarch:
			return s.monarch(in.read(w, p.Value)), true
		case p.Who == world.Nobody:
			return "", true
		case p.Shows == rule.ShowsTitle:
			return s.catalog.Lookup(w.Cast[p.Who].Title), true
		}
		return s.catalog.Lookup(w.Cast[p.Who].Name), true
	})
}

func (in setting) read(w *world.State, o rule.Operand) int32 {
	slot := o.Locate(w.Schema, in.actors)
	if at := slices.IndexFunc(in.earlier, func(r rule.Reading) bool { return r.Slot == slot }); at >= 0 {
		return in.earlier[at].Value
	}
	return w.Values[slot]
}

func (s *Session) question(row deck.Row, speaker world.Who) string {
	return s.fill(s.game.Deck.Cards[row].Question, s.onTable(row, speaker))
}

// onTable is the setting of a row's question.
func (s *Session) onTable(row deck.Row, speaker world.Who) setting {
	in := setting{actors: rule.Actors{speaker}}
	if pillar := s.game.Deck.EpitaphPillar(row); pillar >= 0 {
		in.pillar = &s.game.World.Pillars[pillar].Label
	}
	return in
}

func (s *Session) reply() string {
	reply := &s.game.Reply
	if reply.Remark == nil {
		return ""
	}
	return s.fill(reply.Remark.Message, setting{actors: reply.Actors, roles: reply.Remark.Roles, earlier: reply.Values})
}

// monarch names the ruler of a reign: the next of the list, round and round, numbered among those of that name.
func (s *Session) monarch(dynasty int32) string {
	names := s.content.Monarchs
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
	return s.catalog.Format(text.Words.RegnalName, "name", s.catalog.Lookup(names[at]), "number", text.Roman(number))
}
