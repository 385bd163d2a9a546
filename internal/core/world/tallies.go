package world

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/wire"
)

// Tally is something that the game keeps count of because a rule or a text asks: times, since, last or cards.
type Tally struct {
	Counts    Counting
	OfSpeaker bool   // Of is a character, and no card or event
	Of        string // a card, an event, a character or a battle card
}

// Counting says what a tally holds.
type Counting uint8

const (
	Times       Counting = iota // how often it was answered, or ran
	LastTurn                    // what turn was while its outcomes last ran
	WasLast                     // 1 if it is the card that was answered last
	LastSpeaker                 // who spoke the card that was answered last; it is Of nothing
	Copies                      // how many of it the player's battle deck holds
	Tagged                      // how many cards with that tag it holds
	Upgradable                  // how many of those have an upgrade
	Relics                      // how many relics of that id or tag the player holds
	FightsAs                    // 1 if the player fights as that battle character
)

// OfLoadout reports whether the count follows from what the player fights with, and so needs no saving.
func (c Counting) OfLoadout() bool { return c >= Copies }

// Tallies are the tallies of a schema. Their slots are of the kind Internal.
type Tallies struct {
	Slots  map[Tally]Slot
	Listed []Tally // in the order of their slots

	byMark  map[Slot]markTallies
	speaker Slot
}

// markTallies are the tallies of what one Seen slot remembers. One that nothing asks for is Nothing.
type markTallies struct {
	slots     [WasLast + 1]Slot
	ofSpeaker bool
}

// TallySlot returns the slot of a tally, adding it if it is new. That must not happen once a game has started.
func (s *Schema) TallySlot(tally Tally) Slot {
	t := &s.Tallies
	if slot, known := t.Slots[tally]; known {
		return slot
	}
	def := SlotDef{Max: MaxValue, Keep: true, Owner: Nobody}
	switch tally.Counts {
	case Times:
		def.Name = "times(" + tally.Of + ")"
	case LastTurn:
		def.Name, def.Min = "the last turn of "+tally.Of, -MaxValue
	case WasLast:
		def.Name, def.Max = "last("+tally.Of+")", 1
	case LastSpeaker:
		def.Name, def.Type = "the last speaker", Person
	case Copies, Tagged:
		def.Name = "cards(" + tally.Of + ")"
	case Upgradable:
		def.Name = "upgradable(" + tally.Of + ")"
	case Relics:
		def.Name = "relic(" + tally.Of + ")"
	case FightsAs:
		def.Name, def.Max = "character("+tally.Of+")", 1
	}
	if t.Slots == nil {
		t.Slots, t.byMark = map[Tally]Slot{}, map[Slot]markTallies{}
	}
	slot := s.add(def)
	t.Slots[tally], t.Listed = slot, append(t.Listed, tally)
	if mark := s.SeenSlot(tally.Of); tally.Counts <= WasLast {
		kept := t.byMark[mark]
		kept.slots[tally.Counts], kept.ofSpeaker = slot, tally.OfSpeaker
		t.byMark[mark] = kept
	} else if tally.Counts == LastSpeaker {
		t.speaker = slot
	}
	return slot
}

// SeenSlot returns the slot that remembers a card, an event or a speaker, or Nothing if there is none of that name.
func (s *Schema) SeenSlot(name string) Slot { return s.Named[seenPrefix+name] }

// TallyAnswer counts a card as answered, given its Seen slots. It is called before the turn passes.
func (w *State) TallyAnswer(marks [2]Slot, speaker Who) {
	if len(w.Tallies.Listed) > 0 {
		w.tallyAnswer(marks, speaker)
	}
}

func (w *State) tallyAnswer(marks [2]Slot, speaker Who) {
	if marks[0] == marks[1] {
		marks[1] = Nothing
	}
	before, turn := w.wasLast, int64(w.Values[Turn])+1
	for i, mark := range marks {
		kept := w.Tallies.byMark[mark]
		w.count(kept, turn)
		w.wasLast[i] = kept.slots[WasLast]
	}
	for i := range marks {
		if !slices.Contains(w.wasLast[:], before[i]) {
			w.Set(before[i], 0)
		}
		w.Set(w.wasLast[i], 1)
	}
	if kept := w.Tallies.byMark[w.SlotOf(speaker, FieldSeen)]; kept.ofSpeaker {
		w.count(kept, turn)
	}
	w.Set(w.Tallies.speaker, int64(StoredWho(speaker)))
}

// TallyRun counts an event as run, given its Seen slot.
func (w *State) TallyRun(mark Slot) {
	if len(w.Tallies.Listed) > 0 {
		w.count(w.Tallies.byMark[mark], int64(w.Values[Turn]))
	}
}

func (w *State) count(kept markTallies, turn int64) {
	w.Add(kept.slots[Times], 1)
	w.Set(kept.slots[LastTurn], turn)
}

// SavedTallies are the tallies by name. The copies of battle cards are not among them: they follow from the deck.
type SavedTallies struct {
	Times       wire.Object[int32] `json:"times,omitempty"`
	LastTurns   wire.Object[int32] `json:"last_turns,omitempty"`
	LastCard    []string           `json:"last_card,omitempty"` // its name and its id, as far as rules ask for them
	LastSpeaker string             `json:"last_speaker,omitempty"`
}

// IsZero reports whether there is nothing to save, so that a game with no tallies has no trace of them in its hash.
func (s SavedTallies) IsZero() bool {
	return len(s.Times)+len(s.LastTurns)+len(s.LastCard) == 0 && s.LastSpeaker == ""
}

func (w *State) saveTallies(order *Order) (saved SavedTallies) {
	for _, tally := range order.tallies {
		switch value := w.Values[tally.slot]; {
		case value == 0:
		case tally.Counts == Times:
			saved.Times.Add(tally.Of, value)
		case tally.Counts == LastTurn:
			saved.LastTurns.Add(tally.Of, value)
		case tally.Counts == WasLast:
			saved.LastCard = append(saved.LastCard, tally.Of)
		case tally.Counts == LastSpeaker:
			saved.LastSpeaker = w.ID(WhoIn(value))
		}
	}
	return saved
}

// restoreTallies runs once the Seen slots are restored. What was seen before the game counted it was played once.
func (w *State) restoreTallies(saved SavedTallies) {
	lit := w.wasLast[:0]
	for _, tally := range w.Tallies.Listed {
		switch slot := w.Tallies.Slots[tally]; tally.Counts {
		case Times:
			w.Set(slot, int64(max(saved.Times.Get(tally.Of), w.Values[w.SeenSlot(tally.Of)])))
		case LastTurn:
			w.Set(slot, int64(saved.LastTurns.Get(tally.Of)))
		case WasLast:
			if len(lit) < cap(lit) && slices.Contains(saved.LastCard, tally.Of) {
				w.Set(slot, 1)
				lit = append(lit, slot)
			}
		case LastSpeaker:
			w.Set(slot, int64(StoredWho(w.Find(saved.LastSpeaker))))
		}
	}
}
