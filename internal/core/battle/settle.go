package battle

import "slices"

// settle makes the state settle before the running step goes on, and reports whether there is anything to do.
func (s *State) settle() bool {
	return (s.unsettled || s.Uses&liveBonuses != 0 || len(s.waiting) > 0) && s.settleIfNeeded()
}

func (s *State) settleIfNeeded() bool {
	s.refreshLive()
	needed := s.unsettled || int(s.started) < len(s.waiting)
	if needed {
		s.push(settleStep)
	}
	return needed
}

// runSettle does the first that applies: end the battle, destroy the doomed, run the oldest trigger.
func (s *State) runSettle() {
	if s.refreshLive(); s.unsettled {
		if first, second := s.Cards[1].Health <= 0, s.Cards[2].Health <= 0 && !s.Clear; first || second {
			s.decide(first, second)
			return
		}
		base := len(s.hits)
		if s.gatherDoomed(); len(s.hits) > base {
			destroy := s.push(destroyStep)
			destroy.Base = int32(base)
			s.runDestroy(destroy)
			return
		}
		s.unsettled = false
	}
	if s.started == maxTriggers {
		// The next trigger's turn has come, and there was no room to keep it.
		for _, w := range s.waiting[maxTriggers-loopSample:] {
			s.blame(w.In.Self.ID)
		}
		s.endInLoop()
		return
	}
	switch {
	case int(s.started) < len(s.waiting):
		s.startOldestTrigger()
	case s.Clear && s.isCleared(): // only now, since a trigger of the last creature may bring more
		s.decide(false, true)
	default:
		s.pop()
	}
}

func (s *State) startOldestTrigger() {
	oldest := &s.waiting[s.started]
	s.started++
	s.startList(oldest.List, &oldest.In)
}

func (s *State) gatherDoomed() {
	cards := s.Cards
	for _, player := range s.inOrder() {
		for _, entity := range s.Side(player).Zones[Board] {
			if cards[entity].Doomed() {
				s.hits = append(s.hits, hit{To: s.ref(entity)})
			}
		}
	}
}

// runDestroy opens a window for each of the doomed. Then those still doomed go together, so that each sees the others die.
func (s *State) runDestroy(st *step) {
	stillDoomed := func(h hit) bool { return s.stands(h.To) && s.Cards[h.To.ID].Doomed() }
	hits, interrupted := s.hits[st.Base:], st.Next > 0
	for s.reactive.answers != 0 && int(st.Next) < len(hits) {
		h := hits[st.Next]
		if st.Next++; stillDoomed(h) && s.open(AboutToDestroy, h.To, ref{}, 0) {
			return
		}
	}
	s.unsettled = s.unsettled && interrupted // only a response can have doomed others so far
	for i, h := range hits {
		if hits[i].Chosen = stillDoomed(h); hits[i].Chosen {
			s.raise(Destroyed, h.To.ID, ref{}, 0)
			s.raise(Left, h.To.ID, ref{}, 0)
		}
	}
	s.clock++
	for _, h := range hits {
		if h.Chosen {
			s.leave(h.To.ID, Graveyard)
		}
	}
	s.pop()
	s.refreshBonuses()
}

// save is a cancel at AboutToDestroy.
func (s *State) save(entity ID) {
	card := &s.Cards[entity]
	if card.marks &^= marked; card.Kind == Creature {
		s.reportStat(entity, StatMaxHealth, max(0, 1-card.MaxHealth))
		s.reportStat(entity, StatHealth, max(0, 1-card.Health))
		card.Health, card.MaxHealth = max(card.Health, 1), max(card.MaxHealth, 1)
	}
}

// end finishes the battle: the doomed go with no window or trigger, and so does a card that was being played.
func (s *State) end(firstFalls, secondFalls bool) {
	switch {
	case firstFalls && secondFalls:
		s.Result = Drawn
	case firstFalls:
		s.Result = SecondWins
	default:
		s.Result = FirstWins
	}
	s.hits = s.hits[:0]
	s.gatherDoomed()
	s.clock++
	for _, h := range s.hits {
		s.report(Destroyed, h.To.ID, 0, 0, 0)
		s.report(Left, h.To.ID, 0, 0, 0)
		s.leave(h.To.ID, Graveyard)
	}
	for _, st := range s.steps {
		if id := st.In.Self.ID; st.Kind == playStep && s.Cards[id].Zone == NoZone {
			s.send(id, Graveyard)
		}
	}
	s.steps, s.unsettled = s.steps[:0], false
	s.refreshBonuses()
}

// loopSample is how many of the last effects before the limit say who is in the loop.
const loopSample = 200

// count counts one effect of a holder. Past the limit it ends the battle in a draw, and returns false.
func (s *State) count(holder ID) bool {
	if s.effects++; s.effects <= MaxEffects-loopSample {
		return true
	}
	if s.blame(holder); s.effects <= MaxEffects {
		return true
	}
	s.endInLoop()
	return false
}

func (s *State) blame(holder ID) {
	if !slices.Contains(s.Looping, holder) {
		s.Looping = append(s.Looping, holder)
	}
}

func (s *State) endInLoop() {
	s.effects = MaxEffects + 1
	slices.Sort(s.Looping)
	s.report(EndlessLoop, s.Looping[0], s.Looping[len(s.Looping)-1], 0, 0)
	s.end(true, true)
}
