package battle

import "slices"

// Intent is what a holder's next move would do if it were made now, before anything answers it.
type Intent struct {
	Move     *Move
	Hits     []IntentHit
	Statuses []IntentStatus
	Cards    []DefID // that it makes or summons
	Does     Deeds
	Numbers  Numbers
	Varies   bool // chance or a choice has a part, so this is one way that it can go
}

// IntentHit is damage to one recipient, so many times running, before any of it is prevented.
type IntentHit struct {
	To           ID
	Amount, Most int32 // which differ if it is rolled
	Times        int32
}

// IntentStatus is stacks that are given, or below 0 taken.
type IntentStatus struct {
	To             ID
	Status, Stacks int32
}

// Deeds is a set of the sorts of thing that a move does, for a client to show as signs.
type Deeds uint8

const (
	Strikes Deeds = 1 << iota
	Defends
	Buffs
	Debuffs
	Heals
	Summons
	Leaves
)

// DeedNames are in the order of the deeds' bits.
var DeedNames = []string{"attack", "defend", "buff", "debuff", "heal", "summon", "leave"}

// forecast is a move that is being tried on a copy, where every roll of an amount gives one of its ends.
type forecast struct {
	hits         []forecastHit
	high, rolled bool
}

// forecastHit is a hit, and the effect that dealt it.
type forecastHit struct {
	IntentHit
	list ListID
	at   int32
}

// Intent tries a holder's next move on a copy, so its numbers come from the rules that will deal them.
// It rolls with a generator of its own, and so tells nothing of the battle's.
func (s *State) Intent(holder ID) (intent Intent, has bool) {
	if intent.Move = s.NextMove(holder); intent.Move == nil || s.Result != Undecided {
		return Intent{}, false
	}
	least, most := s.foresee(holder, false), s.foresee(holder, true)
	intent.Varies = least.Rand != 0 || least.forecast.rolled
	hits := least.forecast.hits
	for i := range hits {
		h := &hits[i]
		if highs := most.forecast.hits; i < len(highs) && highs[i].To == h.To {
			h.Amount, h.Most = min(h.Amount, highs[i].Amount), max(h.Amount, highs[i].Amount)
		}
		intent.addHit(h.IntentHit)
		if least.Cards[h.To].Owner() != s.Cards[holder].Owner() {
			intent.Does |= Strikes
		}
	}
	intent.Numbers = s.numbersOfHits(hits)
	for _, e := range least.Events {
		if s.has(e.Subject) || e.Kind == Created || e.Kind == Entered { // what the move brings has no id in s
			intent.addEvent(least, holder, e)
		}
	}
	intent.Hits = slices.DeleteFunc(intent.Hits, func(h IntentHit) bool { return !s.has(h.To) })
	return intent, true
}

func (s *State) foresee(holder ID, high bool) *State {
	trial := s.Clone(nil)
	trial.pending, trial.Rand, trial.forecast = pending{clock: s.clock}, 0, &forecast{high: high}
	if owner := s.Cards[holder].Owner(); owner != s.Active {
		trial.Active = owner
		trial.clearTurnTallies()
	}
	trial.makeMove(holder)
	for trial.ResolveUntilStable(); trial.Resolving(); trial.ResolveUntilStable() {
		trial.Rand.Next()
		trial.answer(trial.LegalActions(nil)[0])
	}
	return trial
}

func (f *forecast) roll(a *Amount) int32 {
	if f.rolled = true; f.high {
		return a.High
	}
	return a.Low
}

// forecastHits keeps the damage of the running effect, which then lands as usual.
func (s *State) forecastHits(hits []hit) {
	list := &s.steps[s.listBelow(len(s.steps))]
	for _, h := range hits {
		if s.canTakeDamage(h.To) {
			s.forecast.hits = append(s.forecast.hits,
				forecastHit{IntentHit{h.To.ID, h.Amount, h.Amount, 1}, list.List, list.Next - 1})
		}
	}
}

func (i *Intent) addHit(h IntentHit) {
	at := slices.IndexFunc(i.Hits, func(old IntentHit) bool {
		return old.To == h.To && old.Amount == h.Amount && old.Most == h.Most
	})
	if at < 0 {
		i.Hits = append(i.Hits, h)
	} else {
		i.Hits[at].Times++
	}
}

func (i *Intent) addEvent(trial *State, holder ID, e Event) {
	deed := Debuffs
	if trial.Cards[e.Subject].Owner() == trial.Cards[holder].Owner() {
		deed = Buffs
	}
	switch e.Kind {
	case StatusChanged:
		if e.Amount < 0 && trial.Statuses[e.Detail].Absorbs {
			return // its damage has spent them
		}
		i.Statuses = append(i.Statuses, IntentStatus{e.Subject, e.Detail, e.Amount})
		if deed == Buffs && trial.Statuses[e.Detail].Absorbs {
			deed = Defends
		}
		if deed == Debuffs || e.Amount > 0 {
			i.Does |= deed
		}
	case KeywordChanged:
		if e.Amount > 0 {
			i.Does |= deed
		}
	case Created:
		i.Cards, i.Does = append(i.Cards, e.Card), i.Does|deed
	case Entered:
		i.Cards, i.Does = append(i.Cards, e.Card), i.Does|Summons
	case Healed:
		i.Does |= Heals
	case Left:
		if e.Subject == holder {
			i.Does |= Leaves
		}
	case StatChanged, Transformed, Discarded, Silenced:
		if e.Kind != StatChanged || deed == Debuffs || e.Amount > 0 && Stat(e.Detail) != StatCounter {
			i.Does |= deed
		}
	}
}
