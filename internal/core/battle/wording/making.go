package wording

import "github.com/cardloom/cardloom/internal/core/battle"

// made speaks of an effect that makes cards. Where it makes one, {name} has all that a language needs before it.
func (w *writer) made(p phrase, e *battle.Effect, to mention) string {
	size := e.Amount
	if e.Type.Row().DefaultAmount == battle.NoAmount {
		size = battle.Amount{Times: 1}
	}
	p.vary("-weapon", e.From == nil && w.content.Defs[e.Arg].Slot == battle.Weapon)
	addressed := p.vary("-you", w.addressed(to))
	return w.told(w.scaled(size, func(n string, count int32) string {
		var name, one string
		switch from := e.From; {
		case from == nil:
			name, one = w.printed(battle.DefID(e.Arg))
		case from.Pool == nil:
			name = w.object(w.refer(from.Copy))
			if one = w.say("copy-of", "who", name); count == 1 {
				name = one
			}
		default:
			if name = w.pool(from, n, count); from.Offer == 0 {
				count = 1 // each is rolled for, so they are not copies
			}
			one = name
		}
		return w.inflect(p.key, count, append(p.pairs, "name", name, "a-name", one, "n", n)...)
	}), addressed)
}

// printed gives a card's name with its body and keywords: with no article, and as one of its kind.
func (w *writer) printed(id battle.DefID) (name, one string) {
	def, name := &w.content.Defs[id], w.cardName(id)
	if def.Kind != battle.Creature && def.Slot != battle.Weapon || def.Foe {
		return name, w.indefinite(name)
	}
	body := w.say("body", "attack", digits(def.Attack), "health", digits(def.Health))
	one = w.indefinite(w.say("body-first", "body", body, "name", name))
	if keywords := w.list("and", w.keywords(def.Keywords)); keywords != "" {
		body, one = w.say("with", "noun", body, "with", keywords), w.say("with", "noun", one, "with", keywords)
	}
	return w.say("body-last", "name", name, "body", body), one
}

// pool speaks of so many random cards, or of the one that is picked from an offer.
func (w *writer) pool(from *battle.Origin, n string, count int32) (cards string) {
	g := w.narrowed(from.Pool, from.Kinds)
	switch g.Pick = battle.Random; {
	case g.Kinds == 0:
		return w.word("nothing").text
	case from.Offer > 0:
		cards = w.count("offer", from.Offer, "noun", w.noun(g, from.Offer, "or"))
	case count == 1:
		cards = w.indefinite(w.noun(g, 1, "or"))
	default:
		cards = w.say("so-many", "n", n, "noun", w.noun(g, count, "or"))
	}
	if from.Tokens {
		return w.say("with-tokens", "cards", cards)
	}
	return cards
}
