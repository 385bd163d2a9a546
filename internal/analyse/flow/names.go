package flow

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (k Kind) String() string {
	return [kinds]string{
		Opening: "opening", Card: "card", Event: "event", Objective: "objective", Encounter: "encounter", Effect: "lasting effect",
		Action: "action", Ending: "ending", Pool: "pool", Side: "answer", Choice: "choice", Result: "result", Verdict: "verdict",
		Branch: "branch", Pick: "prompt", BattleCard: "battle card", Relic: "relic",
	}[k]
}

// Never completes a sentence that starts with the name of an impossible node.
func (k Kind) Never() string {
	return cmp.Or([kinds]string{
		Card: "can never show", Event: "can never run", Objective: "can never be achieved",
		Choice: "is never offered", Effect: "is never in force", Branch: "can never run",
		Pick: "never shows",
	}[k], "can never happen")
}

// Key returns what a node, or the card or event that it is part of, is known by in saves and the protocol.
func (g *Graph) Key(id ID) string {
	id = g.Top(id)
	switch c, n := g.Content, &g.Nodes[id]; {
	case n.Kind == Card:
		return g.Card(id).Key
	case n.Kind == Event:
		return g.Event(id).Name
	case n.Kind == Objective:
		return c.Deck.Objectives[n.Index].Name
	case n.Kind == Encounter:
		return c.Battle.Encounters[n.Index].ID
	case n.Kind == Effect:
		return c.Deck.Effects[n.Index].Tag
	case n.Kind == Action && int(n.Index) < len(c.Events.Actions):
		return c.Events.Actions[n.Index].Name
	case n.Kind == Ending:
		return g.Endings[n.Index]
	case n.Kind == Pick:
		return g.Picks[n.Index].Spelt()
	case n.Kind == BattleCard || n.Kind == Relic:
		return c.ItemID(game.Item(n.Index))
	case n.Kind == Pool:
		return c.Deck.Targets[n.Index].Name
	}
	return ""
}

// Name returns a node as a sentence names it.
func (g *Graph) Name(id ID) string {
	switch n := &g.Nodes[id]; n.Kind {
	case Opening:
		return "the opening"
	case Side:
		return [...]string{"yes", "no"}[n.Index] + " to " + g.Name(n.Parent)
	case Verdict:
		return [...]string{"winning ", "losing "}[n.Index] + g.Name(n.Parent)
	case Branch:
		return [...]string{"a then", "an else"}[n.Index] + "-branch of " + g.Name(g.Top(id))
	case Choice, Result:
		return fmt.Sprintf("%s %d of %s", n.Kind, n.Index+1, g.Name(n.Parent))
	case Card:
		// A key that is a hash or a number tells a designer nothing.
		if card := g.Card(id); strings.HasPrefix(card.Key, "#") && card.Name == card.Key {
			return "the card " + diag.Quote(card.Question.Source)
		} else if strings.HasPrefix(card.Key, "#") {
			return fmt.Sprintf("the card %s (%s)", diag.Quote(card.Name), diag.Quote(card.Question.Source))
		} else if strings.Trim(card.Key, "0123456789") == "" && card.Name != card.Key &&
			!strings.HasPrefix(card.Name, "#") {
			return fmt.Sprintf("the card %s (id %s)", diag.Quote(card.Name), diag.Quote(card.Key))
		}
	}
	return "the " + g.Nodes[id].Kind.String() + " " + diag.Quote(g.Key(id))
}

// Spellings returns all the words by which Name may call some nodes.
func (g *Graph) Spellings(ids ...ID) (words []string) {
	for _, id := range ids {
		if words = append(words, g.Key(id)); g.Nodes[g.Top(id)].Kind == Card {
			words = append(words, g.Card(g.Top(id)).Name, g.Card(g.Top(id)).Question.Source)
		}
	}
	return words
}

const mostNamed = 3

// Names lists the first few of some nodes.
func (g *Graph) Names(ids []ID, last string) string {
	names := lists.Map(ids[:min(len(ids), mostNamed)], g.Name)
	if len(ids) > mostNamed {
		names = append(names, "others")
	}
	return list(names, last)
}

// quote puts a name or a rule in quotation marks for the reason's text, and lists it among its Names.
func (r *Reason) quote(written string) string {
	r.Names = append(r.Names, written)
	return diag.Quote(written)
}

func (r *Reason) quoteTerms(terms []*rule.Term) string {
	return list(lists.Map(terms, func(t *rule.Term) string { return r.quote(t.Source) }), "and")
}

func (r *Reason) quoteClaim(c Claim) string {
	r.Names = append(r.Names, c.Condition.String())
	return c.String()
}

// failingFirst orders claims for a message, so that "to fail" plainly belongs to the one before it.
func failingFirst(claims []Claim) []Claim {
	return slices.SortedStableFunc(slices.Values(claims), func(c, other Claim) int {
		return int(rule.OneIf(other.Fails) - rule.OneIf(c.Fails))
	})
}

// String writes a claim as its author would recognise it.
func (c Claim) String() string {
	if c.Fails {
		return diag.Quote(c.Condition.String()) + " to fail"
	}
	return diag.Quote(c.Condition.String())
}

// spell is Values.String for what a slot stores: decimals, named values and characters are as a rule spells them.
func (a *Analysis) spell(def *world.SlotDef, values Values) string {
	if def.Type == world.Number {
		return values.spelt(def.Digits)
	}
	var names []string
	none := map[world.Type]string{world.NamedValue: "empty", world.Person: world.NobodyWord}[def.Type]
	for rest := values; !rest.Empty() && len(names) < mostListed; rest = rest.without(rest.Low) {
		names = append(names, cmp.Or(a.schema.Spell(def.Form, int32(rest.Low)), none))
		if len(names) == mostListed && rest.Low < rest.High {
			names = append(names, "others")
		}
	}
	return list(names, "or")
}

// describe says that a slot has some values; how is "always " or nothing.
func (a *Analysis) describe(def *world.SlotDef, values Values, how string) string {
	if def.Kind != world.Presence && def.Kind != world.Seen && def.Kind != world.Done || !values.single() {
		if how != "" && !values.single() {
			how = "only ever "
		}
		return def.Name + " is " + how + a.spell(def, values)
	}
	if values.Low == 0 && how == "" {
		how = "not "
	} else if values.Low == 0 {
		how = "never "
	}
	switch def.Kind {
	case world.Presence:
		return strings.TrimPrefix(def.Name, "has_") + " is " + how + "present"
	case world.Done:
		return def.MarkName() + " is " + how + "achieved"
	}
	return def.MarkName() + " is " + how + "seen"
}
