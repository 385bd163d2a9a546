package wording

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// A game whose enemies have moves deals a new hand of small cards in every turn, so its text is said as shortly as
// that kind of game says it. A piece whose key ends in "-short" stands in for its namesake there.

var shortPieces = []piece{
	{"exiles-short", "Exile.", ""},
	{"hand-retain-short", "Retain.", ""},
	{"hand-ethereal-short", "Ethereal.", ""},
	{"hand-innate-short", "Innate.", ""},
	{"term-exile", "Exile", ""},
	{"term-retain", "Retain", ""},
	{"term-ethereal", "Ethereal", ""},
	{"term-innate", "Innate", ""},
	{"kind-enemy", "enemy", "enemies"},
	{"AddStatus-short", "give {to} {n} {status}", sameForMany},
	{"AddStatus-timed-short", "give {to} {n} {status} {turns}", sameForMany},
	{"AddStatus-whole", "give {to} {status}", ""},
	{"AddStatus-whole-timed", "give {to} {status} {turns}", ""},
	{"AddStatus-whole-own", "{who} gains {status}", ""},
	{"AddStatus-whole-you", "gain {status}", ""},
	{"AddStatus-whole-timed-you", "gain {status} {turns}", ""},
	{"RemoveStatus-short", "remove {n} {status} from {to}", sameForMany},
	{"modify-percent-down", "reduced by {n}%", ""},
	{"modify-percent-up", "increased by {n}%", ""},
}

// CardTerms are the ids of the words that short text ends with. Each is explained beside it, as a keyword is.
var CardTerms = []string{"retain", "ethereal", "innate", "exile"}

// CardTermsOf returns those that a game's text may use.
func CardTermsOf(content *battle.Content) []string {
	if !content.HasFoes {
		return nil
	}
	return CardTerms
}

// OfCardTerm returns the name of one of CardTerms, and the sentence that it stands for.
func OfCardTerm(catalog *text.Catalog, id string) (name, meaning string) {
	w := writer{content: &battle.Content{}, catalog: catalog}
	return w.finish(w.say("term-" + id)), w.finish(w.say(cardTermKey(id)))
}

func cardTermKey(id string) string {
	if id == "exile" {
		return "exiles"
	}
	return "hand-" + id
}

// whereItGoes closes a text, since what a card does matters more.
func (w *writer) whereItGoes(def *battle.Def) (parts []string) {
	ids := battle.NamesOf(def.HandRules&^battle.Barred, battle.HandRuleNames)
	if def.Exiles {
		ids = append(ids, "exile")
	}
	for _, id := range ids {
		if parts = append(parts, w.say(cardTermKey(id))); w.content.HasFoes {
			w.note(HandTerm, int32(slices.Index(CardTerms, id)))
		}
	}
	return parts
}

// isFoes reports whether a group can simply be called enemies.
func (w *writer) isFoes(g group) bool {
	return w.content.AllClear && w.voice == toOwner && g.Side == battle.Enemy && g.place == "" &&
		g.Kinds&^battle.Player == battle.Creature && len(g.Any) == 0
}

// stacksMatter reports whether two stacks of a status do more than one.
func (w *writer) stacksMatter(id int32) bool {
	s := &w.content.Statuses[id]
	adds := func(m battle.Modification) bool { return m.Add.Times != 0 }
	return s.Counted || s.Absorbs || s.Resists || s.Attack|s.Health != 0 || slices.ContainsFunc(s.Modifies, adds) ||
		s.Fades.At != battle.Never && s.Fades.Stacks < battle.MaxNumber || slices.Contains(w.content.Tied, id)
}
