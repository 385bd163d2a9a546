package battle

// Origin says which card an effect makes, if its author gave no id.
type Origin struct {
	Kinds  Kind    // that the effect can make
	Copy   Who     // unless there is a Pool
	Pool   *Filter // among the game's cards as printed
	Tokens bool    // are in the pool too
	Offer  int32   // so many different ones, of which the effect's owner picks one

	sifted *siftedPool
}

// cardFor returns the card that an effect makes now, and the entity that it is to be a copy of, if any.
func (s *State) cardFor(st *step) (def DefID, like ID, found bool) {
	if st.Manner&varies == 0 {
		return DefID(st.Arg), 0, true
	}
	e, in := s.running()
	if e.From.Pool != nil {
		def = s.rollCard(e.From, &in)
		return def, 0, def != 0
	}
	r := s.resolve(e.From.Copy, &in)
	card, left := s.lastKnown(r)
	if left == 0 && card.Zone == Board {
		like = r.ID
	}
	return card.Def, like, card.Def != 0 && card.Kind&e.From.Kinds != 0
}

// offer rolls the cards of an offer, and reports whether there are any.
func (s *State) offer() bool {
	e, in := s.running()
	for range e.From.Offer {
		if def := s.rollCard(e.From, &in); def != 0 {
			s.offers = append(s.offers, def)
		}
	}
	return len(s.offers) > 0
}

func (s *State) summon(st *step, player ID) {
	def, like, found := s.cardFor(st)
	if !found || !s.hasRoom(player, s.Defs[def].Slot) {
		return
	}
	id, place := s.create(def, player), s.placeBy(st.In.Self, player, s.Defs[def].Slot)
	s.imitate(id, like)
	if s.enter(id, place); like != 0 {
		s.recountBonuses()
	}
	s.note(s.ref(id), 0)
	s.open(OnEnter, s.ref(id), ref{}, 0)
}

// imitate gives a newly printed card all that has happened to an entity of its kind.
func (s *State) imitate(id, like ID) {
	if like == 0 {
		return
	}
	card, model := &s.Cards[id], &s.Cards[like]
	card.Own, card.OwnAttack, card.Health, card.MaxHealth = model.Own, model.OwnAttack, model.Health, model.MaxHealth
	card.Cost, card.Supply, card.Countdown, card.BonusHealth = model.Cost, model.Supply, model.Countdown,
		model.BonusHealth
	card.mark(silenced, model.Silenced())
	for _, st := range s.Stacks {
		if st.on(like) {
			st.Holder = id
			s.Stacks = append(s.Stacks, st)
		}
	}
	for _, c := range s.Changes {
		if c.Holder == like && c.Stat != ControlChange {
			c.Holder = id
			s.Changes = append(s.Changes, c)
		}
	}
}

// createIn is the effect Create. A full hand sends the card to the graveyard, and a full deck gets none.
func (s *State) createIn(st *step, player ID) {
	def, _, found := s.cardFor(st)
	zone := st.Zone
	if !found || zone == Deck && len(s.Side(player).Zones[Deck]) >= MaxDeck {
		return
	}
	if zone == Hand && !s.handHasRoom(player) {
		zone = Graveyard
	}
	id := s.create(def, player)
	zone = s.destination(id, zone)
	s.put(id, zone)
	s.stack(id, st.Manner)
	s.report(Created, id, 0, 0, int(zone))
	s.note(s.ref(id), 0)
}
