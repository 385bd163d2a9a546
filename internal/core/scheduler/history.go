package scheduler

import (
	"math"
	"slices"

	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/wire"
)

// history is what has run, and when.
type history struct {
	turn     int64
	runs     []runs // by event
	inReign  []ID
	cooling  []ID
	nextCool int64 // no cooldown ends before this turn
}

func newHistory(events int) history {
	return history{runs: make([]runs, events), inReign: make([]ID, 0, events), cooling: make([]ID, 0, events)}
}

type runs struct {
	until   int64 // the turn in which its cooldown is over, or 0
	ever    bool
	inReign bool
}

// spent reports whether an event has used up its repeats.
func (r runs) spent(repeat Repeat) bool {
	return repeat == Once && r.ever || repeat == OncePerReign && r.inReign
}

func (r runs) bars(repeat Repeat) bool { return r.until > 0 || r.spent(repeat) }

// Spent reports whether an event has used up its repeats, for the reign or for good.
func (s *Scheduler) Spent(id ID) bool { return s.history.runs[id].spent(s.Events[id].Repeat) }

// MarkRun records that an event runs now, whether it was picked or called.
func (s *Scheduler) MarkRun(id ID) {
	event := &s.Events[id]
	s.world.Mark(event.Seen)
	s.world.TallyRun(event.Seen)
	now := runs{ever: true, inReign: true}
	if event.Cooldown != NoCooldown {
		now.until = s.history.turn + int64(event.Cooldown) + 1
	}
	s.record(id, now)
}

// record changes what is remembered of an event, and keeps the lists and the picker in step.
func (s *Scheduler) record(id ID, now runs) {
	h, repeat := &s.history, s.Events[id].Repeat
	before := h.runs[id]
	h.runs[id] = now
	if now.inReign && !before.inReign {
		h.inReign = append(h.inReign, id)
	}
	if now.until > 0 && before.until == 0 {
		h.cooling, h.nextCool = append(h.cooling, id), min(h.nextCool, now.until)
	}
	s.keepOut(id, rule.OneIf(now.bars(repeat))-rule.OneIf(before.bars(repeat)))
}

// PassTurn moves on to the next turn, in which cooldowns may be over.
func (s *Scheduler) PassTurn() {
	h := &s.history
	if h.turn++; h.turn < h.nextCool {
		return
	}
	h.nextCool = math.MaxInt64
	h.cooling = slices.DeleteFunc(h.cooling, func(id ID) bool {
		r := h.runs[id]
		if r.until > h.turn {
			h.nextCool = min(h.nextCool, r.until)
			return false
		}
		r.until = 0
		s.record(id, r)
		return true
	})
}

// NewReign lets the events that run once a reign run again.
func (s *Scheduler) NewReign() {
	h := &s.history
	for _, id := range h.inReign {
		r := h.runs[id]
		r.inReign = false
		s.record(id, r)
	}
	h.inReign = h.inReign[:0]
}

// Saved is what has run, by the event's name.
type Saved = wire.Object[SavedRuns]

// SavedRuns is what is remembered of an event that has run.
type SavedRuns struct {
	ThisReign bool  `json:"this_reign,omitempty"`
	Cooling   int32 `json:"cooling,omitempty"` // how many turns it sits out, counting this one
}

// Save returns the history by name, in the memory of an earlier one if there is any.
func (s *Scheduler) Save(earlier Saved) Saved {
	saved := earlier[:0]
	for _, id := range s.inOrder {
		if r := &s.history.runs[id]; r.ever {
			saved.Add(s.Events[id].Name, SavedRuns{r.inReign, int32(max(0, r.until-s.history.turn))})
		}
	}
	return saved
}

// Restore gives a new scheduler a saved history, and lists the events in it that no longer exist.
func (s *Scheduler) Restore(saved Saved) (dropped []string) {
	for name, ran := range saved.All() {
		id, known := s.Named[name]
		if !known {
			dropped = append(dropped, name)
			continue
		}
		// An edit may have shortened the cooldown since.
		cooling := min(max(0, ran.Cooling), s.Events[id].Cooldown+1)
		s.record(id, runs{until: int64(cooling), ever: true, inReign: ran.ThisReign})
	}
	return dropped
}
