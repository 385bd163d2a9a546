package sim

import "github.com/cardloom/cardloom/internal/core/battle"

// earlyDraws is how many cards from the top of a deck count as early, with the opening hand.
//
// Whether a card is early is the shuffle's doing alone, so a difference in the win rate is the card's doing. Whether
// it is drawn at all is not: long fights draw more, and would lend every card the luck of whoever wins long fights.
const earlyDraws = 3

// What has become of a kind of card in one deck, in one fight.
const (
	wasHeld uint8 = 1 << iota
	wasEarly
	wasDrawn
	wasPlayed
)

// handWatch follows the cards of both decks through a fight.
type handWatch struct {
	kinds  []heldKind
	kindOf []int32 // by battle.ID: its place in kinds. The first is for whatever is not followed.
	found  []int32 // by battle.DefID: its place in kinds, while a deck is looked through
}

type heldKind struct {
	at      counter
	def     battle.DefID
	owner   uint8
	history uint8
}

func (h *handWatch) begin(l *layout, s *battle.State) {
	if h.found == nil {
		h.found = make([]int32, len(s.Defs))
	}
	h.kinds, h.kindOf = append(h.kinds[:0], heldKind{}), append(h.kindOf[:0], make([]int32, len(s.Cards))...)
	for owner := battle.ID(1); owner <= 2; owner++ {
		zones, counters, first := &s.Side(owner).Zones, l.holdingAt[s.Cards[owner].Def], len(h.kinds)
		follow := func(cards []battle.ID, history uint8) {
			for _, id := range cards {
				def := s.Cards[id].Def
				if h.found[def] == 0 && counters[def] != 0 {
					h.found[def] = int32(len(h.kinds))
					h.kinds = append(h.kinds, heldKind{at: counters[def], def: def, owner: uint8(owner)})
				}
				h.kindOf[id] = h.found[def]
				h.kinds[h.found[def]].history |= history
			}
		}
		late := max(0, len(zones[battle.Deck])-earlyDraws)
		follow(zones[battle.Hand], wasHeld|wasEarly|wasDrawn)
		follow(zones[battle.Deck][late:], wasHeld|wasEarly)
		follow(zones[battle.Deck][:late], wasHeld)
		for _, kind := range h.kinds[first:] {
			h.found[kind.def] = 0
		}
	}
}

func (h *handWatch) mark(id battle.ID, history uint8) {
	if int(id) < len(h.kindOf) {
		h.kinds[h.kindOf[id]].history |= history
	}
}

// before sees an action that is about to be executed.
func (h *handWatch) before(s *battle.State, a battle.Action) {
	if a.Kind == battle.PlayCard || a.Kind == battle.Respond && s.Cards[a.Source].Zone == battle.Hand {
		h.mark(a.Source, wasDrawn|wasPlayed)
	}
}

// after sees what it did.
func (h *handWatch) after(s *battle.State) {
	for i := range s.Events {
		if e := &s.Events[i]; e.Kind == battle.Drew || e.Kind == battle.Moved && battle.Zone(e.Detail) == battle.Hand {
			h.mark(e.Subject, wasDrawn)
		}
	}
}

func (h *handWatch) end(counts []int64, result battle.Result) {
	for _, kind := range h.kinds[1:] {
		var won int64
		if int(kind.owner) == result.Winner() {
			won = 1
		}
		block, early := counts[kind.at:][:holdingCounters], int64(kind.history/wasEarly&1)
		block[fightsHeld]++
		block[winsHeld] += won
		block[fightsEarly] += early
		block[winsEarly] += early & won
		block[fightsDrawn] += int64(kind.history / wasDrawn & 1)
		block[fightsPlayed] += int64(kind.history / wasPlayed & 1)
	}
}
