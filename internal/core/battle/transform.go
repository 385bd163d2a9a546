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
	s.amend(len(s.Events)-1, func(e *Event) { e.OtherCard = into })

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

// upgrade makes a card its better version. All that has happened to it stays, on top of what is now printed.
func (s *State) upgrade(_ *step, id ID) {
	card, old := &s.Cards[id], s.Def(id)
	def := &s.Defs[old.Upgrade]
	if def.Kind != old.Kind || def.Slot != old.Slot { // as it is with no upgrade
		return
	}
	s.report(Transformed, id, 0, 0, 0)
	s.amend(len(s.Events)-1, func(e *Event) { e.OtherCard = old.Upgrade })
	shift := func(stat *int32, from, to int32) { *stat = max(0, sum(*stat, to-from)) }
	shift(&card.Cost, old.Cost, def.Cost)
	shift(&card.OwnAttack, old.Attack, def.Attack)
	shift(&card.Supply, old.Supply, def.Supply)
	shift(&card.Countdown, old.Countdown, def.Countdown)
	card.Health, card.MaxHealth = sum(card.Health, def.Health-old.Health), sum(card.MaxHealth, def.Health-old.Health)
	card.Own = card.Own&^(old.Keywords&^def.Keywords) | def.Keywords&^old.Keywords
	card.Def = old.Upgrade
	card.mark(moving, len(def.Moves) > 0)
	if s.reactive.add(def); card.Zone == Board {
		s.dropPlan(id)
		s.beginMoves(id)
		s.recountBonuses()
		s.unsettled = s.unsettled || card.Doomed()
	}
}
