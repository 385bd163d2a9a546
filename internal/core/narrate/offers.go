package narrate

import (
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Offer is what is said at a prompt that shows cards to pick from.
type Offer struct{ Title, Question, Pick, Leave string }

// offers are by the protocol's name for the mode. nothing is the news of one that had no card to show.
var offers = []struct {
	mode                                  string
	title, question, pick, leave, nothing word
}{
	{
		"reward", word{"offer-reward", "A reward"}, word{"offer-reward-ask", "Take one, or none."}, take,
		word{"offer-skip", "Skip"}, word{"offer-no-reward", "There is nothing left to win."},
	},
	{
		"shop", word{"offer-shop", "For sale"}, word{"offer-shop-ask", "Buy what you like, and then leave."},
		word{"offer-buy", "Buy for {price} {purse}"}, word{"offer-leave", "Leave"},
		word{"offer-no-shop", "There is nothing left to buy."},
	},
	{
		"remove", word{"offer-remove", "Remove a card"},
		word{"offer-remove-ask", "Choose a card to take out of your deck."},
		word{"offer-do-remove", "Remove"}, word{}, word{"offer-no-remove", "You have no card that can be removed."},
	},
	{
		"upgrade", word{"offer-upgrade", "Upgrade a card"},
		word{"offer-upgrade-ask", "Choose a card of your deck to improve."},
		word{"offer-do-upgrade", "Upgrade"}, word{}, word{"offer-no-upgrade", "You have no card that can be upgraded."},
	},
	{
		"relic", word{"offer-relic", "A relic"}, word{"offer-relic-ask", "It will be with you in every fight."}, take,
		word{}, word{"offer-no-relic", "There is no relic left to find."},
	},
}

var (
	take = word{"offer-take", "Take"}
	sold = word{"offer-sold", "Sold"}
)

// The reasons that an offer has.
var (
	PickFirst  = Reason{notNow.Code, word{"refused-pick-first", "Choose among the cards on offer first."}}
	MustPick   = Reason{"must_pick", word{"refused-must-take", "One of these must be chosen."}}
	NotOffered = Reason{"not_offered", word{"refused-not-offered", "That is not on offer."}}
	IsSold     = Reason{"sold", word{"refused-sold", "You have bought it already."}}
	TooDear    = Reason{"price", word{"refused-price", "It costs {price} {purse}, and you have {have}."}}
	PurseShut  = Reason{"price", word{"refused-purse", "You cannot spend that much {purse} now."}}
)

// OfferOf words the prompt of a mode. A shop's Pick is filled from pairs of name and value: price and purse.
func OfferOf(catalog *text.Catalog, mode string, pairs ...string) (said Offer) {
	for _, o := range offers {
		if o.mode == mode {
			said.Title, said.Question = o.title.in(catalog), o.question.in(catalog)
			said.Pick = o.pick.in(catalog, pairs...)
			if o.leave.key != "" {
				said.Leave = o.leave.in(catalog)
			}
		}
	}
	return said
}

// Sold is the caption of what was bought.
func Sold(catalog *text.Catalog) string { return sold.in(catalog) }

func nothingToPick(mode string) (m word) {
	for _, o := range offers {
		if o.mode == mode {
			m = o.nothing
		}
	}
	return m
}

func offerWords() []word {
	all := []word{sold, PickFirst.word, MustPick.word, NotOffered.word, IsSold.word, TooDear.word, PurseShut.word}
	for _, o := range offers {
		all = lists.AddOnce(append(all, o.title, o.question, o.leave, o.nothing), o.pick)
	}
	return all
}
