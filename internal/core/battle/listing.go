package battle

import "slices"

// Listing a turn's actions is a third of all that a search does, so the usual cases have loops of their own. Those
// named write put every candidate into room that was made before, and keep one by counting it: a branch on each card
// would often be guessed wrong. The random-play suite holds each list equal to the actions that WhyNot allows.

func (s *State) appendTurn(into []Action) []Action {
	side := s.Side(s.Active)
	if s.uses(costAuras) || !s.hasFreePlace() {
		into = s.appendEachPlay(into, side.Zones[Hand]...)
	} else {
		into = s.appendPlays(into, side.Zones[Hand], side.Energy)
	}
	if into = s.appendAttacks(into, side.Zones[Board]); s.reactive.powers {
		into = s.appendActivations(into)
	}
	return append(into, Action{Kind: EndTurn})
}

func (s *State) appendActivations(into []Action) []Action {
	s.eachActivation(s.Active, appendTo(&into))
	for _, entity := range s.Side(s.Active).Zones[Board] {
		s.eachActivation(entity, appendTo(&into))
	}
	return into
}

func (s *State) appendEachPlay(into []Action, hand ...ID) []Action {
	for _, id := range hand {
		if s.Cost(id) <= s.Side(s.Active).Energy {
			s.eachPlay(id, appendTo(&into))
		}
	}
	return into
}

// appendPlays is appendEachPlay, for a player who has room and whose cards cost what they say.
func (s *State) appendPlays(into []Action, hand []ID, energy int32) []Action {
	for {
		into = slices.Grow(into, len(hand))
		kept, passed := s.writePlainPlays(into[:cap(into)], len(into), hand, energy)
		if into = into[:kept]; passed == len(hand) {
			return into
		}
		if id := hand[passed]; s.Def(id).played == plainlyAimed {
			into = s.appendAims(into, id)
		} else {
			into = s.appendEachPlay(into, id)
		}
		hand = hand[passed+1:]
	}
}

// writePlainPlays goes through a hand, up to the first card that can be afforded and is not played plainly.
func (s *State) writePlainPlays(room []Action, kept int, hand []ID, energy int32) (_, passed int) {
	cards, defs := s.Cards, s.Defs
	for i, id := range hand {
		card := &cards[id]
		affordable := oneIf(card.Cost <= energy)
		if affordable > oneIf(defs[card.Def].played == plainly) {
			return kept, i
		}
		room[kept] = Action{Kind: PlayCard, Source: id}
		kept += int(affordable)
	}
	return kept, len(hand)
}

// appendAims is eachAim, for a card that is plainly aimed.
func (s *State) appendAims(into []Action, id ID) []Action {
	def, from, play := s.Def(id), len(into), Action{Kind: PlayCard, Source: id}
	hiding := elusive * Keywords(oneIf(def.Kind == Spell))
	if def.Target.Side != Enemy {
		into = s.appendAimsAt(into, play, s.Active, def.Target.Kinds, hiding)
	}
	if def.Target.Side != Ally {
		into = s.appendAimsAt(into, play, s.Active.Opponent(), def.Target.Kinds, hiding|stealth)
	}
	if len(into) == from && def.Kind != Spell {
		into = append(into, play)
	}
	return into
}

// appendAimsAt aims a play at each on a player's side that is of some kinds, and has none of the hiding keywords.
func (s *State) appendAimsAt(into []Action, play Action, player ID, kinds Kind, hiding Keywords) []Action {
	cards := s.Cards
	if play.Target = player; kinds&Player != 0 && !cards[player].Has(hiding) && !s.isNobody(player) {
		into = append(into, play)
	}
	for _, play.Target = range s.Side(player).Zones[Board] {
		if card := &cards[play.Target]; card.Kind&kinds != 0 && !card.Has(hiding) {
			into = append(into, play)
		}
	}
	return into
}

// appendEachAttack lists the attacks by asking of each whether it is refused.
func (s *State) appendEachAttack(into []Action) []Action {
	into = s.appendAttacksBy(into, s.Active)
	for _, attacker := range s.Side(s.Active).Zones[Board] {
		into = s.appendAttacksBy(into, attacker)
	}
	return into
}

func (s *State) appendAttacksBy(into []Action, attacker ID) []Action {
	card, enemy := &s.Cards[attacker], s.Active.Opponent()
	if !card.CanAttack() {
		return into
	}
	for _, defenders := range [...][]ID{{enemy}, s.Side(enemy).Zones[Board]} {
		for _, defender := range defenders {
			if s.defenceRefusal(card, defender) == Allowed {
				into = append(into, Action{Kind: Attack, Source: attacker, Target: defender})
			}
		}
	}
	return into
}

// appendAttacks is appendEachAttack, made quick for creatures that all have the same targets.
func (s *State) appendAttacks(into []Action, board []ID) []Action {
	if len(s.ready) < len(board) {
		s.ready = make([]ID, max(len(board), int(s.BoardSize)))
	}
	ready, keywords := s.writeReady(board)
	switch player := &s.Cards[s.Active]; {
	case keywords&(cannotAttack|doubleAttack|rush) != 0, player.OwnAttack|player.BonusAttack != 0, s.Clear:
		return s.appendEachAttack(into)
	case ready == 0:
		return into
	}
	defenders := s.Side(s.Active.Opponent()).Zones[Board]
	into = slices.Grow(into, ready*(1+len(defenders)))
	return into[:s.writeAttacks(into[:cap(into)], len(into), ready, defenders)]
}

// writeReady gathers the creatures that could attack, were Charge the only keyword. It also returns all that they have.
func (s *State) writeReady(board []ID) (kept int, all Keywords) {
	cards, room := s.Cards, s.ready
	for _, id := range board {
		card := &cards[id]
		has := card.Keywords()
		waits := uint8(oneIf(card.Fresh)) &^ uint8(has&charge)
		room[kept] = id
		kept += int(oneIf(uint8(card.Kind^Creature)|card.Attacks|waits|uint8(card.marks&moving) == 0))
		all |= has
	}
	return kept, all
}

// writeAttacks finds the targets of the first creature that is ready, and gives the others the same.
func (s *State) writeAttacks(room []Action, from, ready int, defenders []ID) (kept int) {
	enemy, cards, attacker := s.Active.Opponent(), s.Cards, s.ready[0]
	wanted := guard * Keywords(oneIf(anyGuards(cards, defenders)))
	room[from] = Action{Kind: Attack, Source: attacker, Target: enemy}
	kept = from + int(oneIf(cards[enemy].Keywords()&stealth|wanted == 0))
	for _, id := range defenders {
		card := &cards[id]
		room[kept] = Action{Kind: Attack, Source: attacker, Target: id}
		kept += int(oneIf(card.Kind == Creature) & oneIf(card.Keywords()&(guard|stealth) == wanted))
	}
	first := room[from:kept]
	for _, attacker := range s.ready[1:ready] {
		for _, a := range first {
			room[kept] = Action{Kind: Attack, Source: attacker, Target: a.Target}
			kept++
		}
	}
	return kept
}
