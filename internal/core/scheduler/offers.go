package scheduler

import (
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Offer is a choice as it is put to the player.
type Offer struct {
	Choice int32     // its place in the event
	Who    world.Who // for a choice that is offered for each character; else 0
}

// MaxChoicesWithEach is how many choices an event may have if one is offered for each character.
const MaxChoicesWithEach = 1000

// continueChoice is what an event offers, in the place of its first choice, when it can offer nothing else.
var continueChoice = Choice{Text: text.Words.Continue}

// onward is the offer of continueChoice. Nobody tells it from that of a first choice for the first character.
func (e *Event) onward() Offer {
	if len(e.Choices) > 0 && e.Choices[0].Each {
		return Offer{Who: world.Nobody}
	}
	return Offer{}
}

// Number returns what the protocol calls an offer: the choice's place, and a thousand for each place in the cast.
// Every offer has its own, so a client needs to know nothing of characters.
func (e *Event) Number(o Offer) int {
	if int(o.Choice) < len(e.Choices) && e.Choices[o.Choice].Each {
		return int(o.Choice) + MaxChoicesWithEach*(int(o.Who)+1)
	}
	return int(o.Choice)
}

// Seat gives an offer's character their part in a company. It follows the event's own roles.
func (e *Event) Seat(o Offer, company *Company) {
	if int(o.Choice) < len(e.Choices) && e.Choices[o.Choice].Each {
		company[1+len(e.Roles)] = o.Who
	}
}

// EachOffer calls visit for every choice whose ShowIf holds, once or for each present character, and says whether its
// If does.
func (e *Event) EachOffer(w *world.State, company Company, visit func(o Offer, holds bool)) {
	for i := range e.Choices {
		choice := &e.Choices[i]
		if !choice.Each {
			if choice.ShowIf.Holds(w, company[:]) {
				visit(Offer{Choice: int32(i)}, choice.If.Holds(w, company[:]))
			}
			continue
		}
		for who := range world.Who(len(w.Cast)) {
			if company[1+len(e.Roles)] = who; w.Present(who) && choice.ShowIf.Holds(w, company[:]) {
				visit(Offer{int32(i), who}, choice.If.Holds(w, company[:]))
			}
		}
	}
}

// Offers appends what the player may choose now, which is never nothing.
func (e *Event) Offers(into []Offer, w *world.State, company *Company) []Offer {
	start := len(into)
	for i := range e.Choices {
		if choice := &e.Choices[i]; choice.Each {
			into = e.appendForEach(into, int32(i), w, *company)
		} else if choice.isOpen(w, company) {
			into = append(into, Offer{Choice: int32(i)})
		}
	}
	if len(into) == start {
		return append(into, e.onward())
	}
	return into
}

func (e *Event) appendForEach(into []Offer, choice int32, w *world.State, company Company) []Offer {
	for who := range world.Who(len(w.Cast)) {
		if company[1+len(e.Roles)] = who; w.Present(who) && e.Choices[choice].isOpen(w, &company) {
			into = append(into, Offer{choice, who})
		}
	}
	return into
}

func (c *Choice) isOpen(w *world.State, company *Company) bool {
	return len(c.ShowIf)+len(c.If) == 0 || c.ShowIf.Holds(w, company[:]) && c.If.Holds(w, company[:])
}

// Offered returns the choice of an offer, or nil if Offers would not list it.
func (e *Event) Offered(o Offer, w *world.State, company *Company) *Choice {
	if uint(o.Choice) < uint(len(e.Choices)) {
		switch choice := &e.Choices[o.Choice]; {
		case !choice.Each && o.Who == 0 && choice.isOpen(w, company):
			return choice
		case choice.Each && uint(o.Who) < uint(len(w.Cast)) && w.Present(o.Who):
			seated := *company
			if e.Seat(o, &seated); choice.isOpen(w, &seated) {
				return choice
			}
		}
	}
	isLast := o == e.onward()
	if isLast {
		e.EachOffer(w, *company, func(_ Offer, holds bool) { isLast = isLast && !holds })
	}
	if isLast {
		return &continueChoice
	}
	return nil
}
