package battle

import "slices"

// Numbers holds copies of lists, in which amounts are what they would come to now. Rules text can be written from them.
type Numbers map[ListID][]Effect

func (n Numbers) set(c *Content, list ListID, at int, amount Amount) {
	if c.Lists[list].Effects[at].Amount == amount {
		return
	}
	if n[list] == nil {
		n[list] = slices.Clone(c.Lists[list].Effects)
	}
	n[list][at].Amount = amount
}

// numbersOfHits gives each effect of Damage the amount that it dealt, if that was the same every time.
func (s *State) numbersOfHits(hits []forecastHit) Numbers {
	type place struct {
		list ListID
		at   int32
	}
	numbers, first, differs := Numbers{}, map[place]IntentHit{}, map[place]bool{}
	for _, h := range hits {
		if other, seen := first[place{h.list, h.at}]; !seen {
			first[place{h.list, h.at}] = h.IntentHit
		} else if other.Amount != h.Amount || other.Most != h.Most {
			differs[place{h.list, h.at}] = true
		}
	}
	for _, h := range hits {
		if h.at < 0 || differs[place{h.list, h.at}] {
			continue
		}
		amount := Amount{Times: h.Amount}
		if h.Most != h.Amount {
			amount = Amount{Source: Rolled, Times: 1, Low: h.Amount, High: h.Most}
		}
		if e := &s.Lists[h.list].Effects[h.at]; e.Impact().Raises.Has(Damaged) && e.Manner&Splits == 0 {
			numbers.set(s.Content, h.list, int(h.at), amount)
		}
	}
	return numbers
}

// HasModifications reports whether anything in the game can change the numbers that NumbersOf gives.
func (s *State) HasModifications() bool { return s.uses(modifications) }

// NumbersOf returns the plain amounts of a card's damage and stacks as modifications would change them, were it played
// now at a target, which may be 0. It is empty if they change none.
func (s *State) NumbersOf(card, target ID) Numbers {
	if !s.uses(modifications) {
		return nil
	}
	numbers, in := Numbers{}, s.contextOf(card)
	in.Target = s.ref(target)
	var walk func(list ListID)
	walk = func(list ListID) {
		for at := range s.Lists[list].Effects {
			e := &s.Lists[list].Effects[at]
			if now := s.modifiedAmount(e, &in); now != e.Amount.Times {
				numbers.set(s.Content, list, at, Amount{Times: now})
			}
			if walk(e.Else); e.Type.Row().Arg == ListArg {
				walk(ListID(e.Arg))
			}
			for _, option := range e.Options {
				walk(option.Effects)
			}
		}
	}
	walk(s.Def(card).Effects)
	return numbers
}

func (s *State) modifiedAmount(e *Effect, in *context) int32 {
	var to ID
	if e.To.Who <= Target {
		to = s.resolve(e.To.Who, in).ID
	}
	switch impact, amount := e.Impact(), e.Amount.Times; {
	case e.Amount.Source != Number || e.By != nil:
	case impact.Raises.Has(Damaged) && e.Manner&Splits == 0:
		return s.modifiedDamage(in.Self, to, amount, e.Manner)
	case impact.AddsStacks && amount > 0 && to != 0 && e.Manner&Fixed == 0:
		return s.modifiedFor(StacksGained, in.Self, to, amount, e.Arg)
	}
	return e.Amount.Times
}
