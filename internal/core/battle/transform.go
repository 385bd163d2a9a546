package battle

import "slices"

// transform makes a card another one, as printed. It does not move, so whatever is aimed at it still is,
// and it is as fresh and has attacked as often as before.
func (s *State) transform(st *step, id ID) {
	into, like, found := s.cardFor(st)
	card, def := &s.Cards[id], &s.Defs[into]
	if !found || like == id || card.Zone == NoZone ||
		card.Zone == Board && (def.Kind == Spell || def.Slot != card.Slot()) {
		return
	}
	s.report(Transformed, id, 0, 0, 0)
	s.Events[len(s.Events)-1].OtherCard = into

	was := *card
	card.print(def, was.Owner(), was.Number)
	card.Zone, card.Fresh, card.Attacks = was.Zone, was.Fresh, was.Attacks
	card.movedAt, card.leftAt = was.movedAt, was.leftAt
	if was.Def == into {
		// Else a card that renews itself could use its powers without end.
		card.UsedAbilities, card.UsedResponses, card.FiredOnce = was.UsedAbilities, was.UsedResponses, was.FiredOnce
	}
	s.reactive.add(def)
	s.dropPlan(id)
	s.forget(id, func(c Change) bool { return c.Stat != ControlChange })
	if card.Zone == Board {
		s.Stacks = slices.DeleteFunc(s.Stacks, func(st Stack) bool { return st.on(id) })
		s.imitate(id, like)
		s.beginMoves(id)
		s.recountBonuses()
		s.unsettled = s.unsettled || card.Doomed()
	}
}

// canTakeDamage reports whether r's card is still there, and has not been transformed into a field.
func (s *State) canTakeDamage(r ref) bool {
	return s.stands(r) && s.Cards[r.ID].Kind != Field && !s.isNobody(r.ID)
}
