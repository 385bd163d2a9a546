package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// NodeOf returns the node of a card, an event or the like. Any other owner's texts can show from the Opening on.
func (g *Graph) NodeOf(owner game.Owner) ID {
	if kind := slices.Index(ownerKinds[:], owner.Kind); kind >= 0 {
		return g.Find(Kind(kind), int32(owner.Index))
	}
	return g.Find(Opening, 0)
}

// WhyNeverShown says why claims are never true together as a text of a node is filled in, or else returns nil.
// A prompt's text shows before any answer, so what the node needs still holds.
func (a *Analysis) WhyNeverShown(id ID, isPrompt bool, claims []Claim) *Reason {
	bearer := deck.Anyone
	if a.Nodes[id].Kind == Card {
		bearer = a.Card(id).Speaker
	}
	castAs := func(who world.Who) []Claim {
		return lists.Map(claims, func(c Claim) Claim {
			return Claim{c.Condition.For(a.schema, rule.Actors{who}), c.Fails}
		})
	}
	if bearer != deck.Anyone {
		claims = castAs(bearer)
	} else if partsOf(claims)>>rule.Bearer != 0 && (!a.isPlayed(id) || a.canHold(id, castAs(world.Nobody)...)) {
		return nil // it may show with nobody to be its bearer
	}
	if isPrompt && !slices.ContainsFunc(claims, func(c Claim) bool { return a.mayAlterAny(id, c.Condition) }) {
		claims = slices.Concat(claims, a.premises(id))
	}
	if a.canHold(id, claims...) {
		return nil
	}
	return a.whyNot(id, failingFirst(claims))
}

// isPlayed reports whether a node is a card or an event, of which it is known who can play the parts.
func (g *Graph) isPlayed(id ID) bool { return g.Nodes[id].Kind == Card || g.Nodes[id].Kind == Event }

// noteTextsReadAtDeath keeps what an epitaph sets among the values of all that a text's condition reads.
func (a *Analysis) noteTextsReadAtDeath() {
	for _, text := range a.Content.Texts {
		for piece := range text.All() {
			for o := range piece.Operands {
				a.readAtDeath[o.Slot] = a.readAtDeath[o.Slot] || piece.Branches != nil
			}
		}
	}
}
