package check

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// findNearCharacters finds those whom a slip has made, since a speaker or an add_ that the cast lacks makes a character.
func findNearCharacters(p *pass) {
	cast := p.content.Schema.Cast
	cards := p.cardCounts
	asNames := lists.Map(cast, func(c world.Character) *variable { return &variable{name: c.ID} })
	near := neighbours(asNames)
	for i, name := range asNames {
		who := world.Who(i)
		if p.IsListed(who) || p.Unsure(name.name) || cards[who]+len(p.arrivals[who]) == 0 {
			continue
		}
		message := diag.Quote(name.name) + " is not in the cast, so this makes a new character"
		if cards[who] == 0 {
			if meant := p.characterMeant(who); meant != "" {
				for _, d := range p.arrivals[who] {
					p.report(p.Step(d.Step), message, didYouMean(meant, ""), name.name)
				}
			}
			continue
		}
		for _, other := range near[name] {
			// Loading has already compared each speaker with the cast's table.
			if meant := p.content.Schema.Find(other.name); !p.IsListed(meant) && cards[meant] >= cards[who] && isLikelySlip(name.name, other.name) {
				at, _ := p.Character(who)
				p.report(at, diag.Quote(name.name)+" and "+diag.Quote(other.name)+" speak as two characters",
					didYouMean(other.name, ""), name.name, other.name)
				break
			}
		}
	}
}

// characterMeant returns the id that an add_ of someone with no card was likely meant for, or "".
func (p *pass) characterMeant(who world.Who) string {
	id := p.content.Schema.ID(who)
	meant := p.nearest(id, p.castIDs())
	other := p.content.Schema.Find(meant)
	if meant == "" || differInDigits(id, meant) || !p.IsListed(other) && p.cardCounts[other] == 0 {
		return ""
	}
	return meant
}

// findStrayCharacters finds the things, such as a rope, that add_ has made into people whom the game may then pick.
func findStrayCharacters(p *pass) {
	named := map[world.Who]bool{} // an event is asked for them, so they are meant as people
	for _, d := range p.steps {
		if d.Intent != nil && d.Intent.Named {
			named[d.Intent.Who] = true
		}
	}
	parts := p.openParts()
	for who := range world.Who(len(p.content.Schema.Cast)) {
		id := p.content.Schema.ID(who)
		if p.IsListed(who) || p.cardCounts[who] > 0 || len(p.arrivals[who]) == 0 || named[who] || p.Unsure(id) {
			continue
		}
		at := slices.IndexFunc(parts, func(part openPart) bool { return p.mayPlay(who, part.actor, part.test) })
		if at >= 0 && p.characterMeant(who) == "" {
			p.report(p.Step(p.arrivals[who][0].Step),
				"this makes "+diag.Quote(id)+" a character, "+
					"who has no card of their own and may be picked to "+parts[at].words,
				"for a thing, use a flag: "+id+" and !"+id+"; for a person, add a row to cast.csv",
				append(parts[at].names, id)...)
		}
	}
}

// openPart is a part that the game gives to whoever is present and passes a test.
type openPart struct {
	actor rule.Actor
	test  rule.Condition
	words string
	names []string // that the words give
}

// mostPartsTried bounds the parts that are tried on each character.
const mostPartsTried = 256

func (p *pass) openParts() (parts []openPart) {
	for row := 0; row < len(p.cards) && len(parts) < mostPartsTried; row++ {
		if card := &p.cards[row]; card.Speaker == deck.Anyone && card.Holder == world.Nothing {
			owner := game.Owner{Kind: game.OfCard, Index: row}
			words, names := "speak "+p.ownerWords(owner), []string{p.ownerName(owner)}
			parts = append(parts, openPart{rule.Bearer, card.Condition, words, names})
		}
	}
	events := p.content.Events.Events
	for i := 0; i < len(events) && len(parts) < mostPartsTried; i++ {
		for r, role := range events[i].Roles {
			words := "play " + diag.Quote(events[i].RoleNames[r]) + " in the event " + diag.Quote(events[i].Name)
			names := []string{events[i].RoleNames[r], events[i].Name}
			parts = append(parts, openPart{rule.FirstRole + rule.Actor(r), role.Test, words, names})
		}
		for _, choice := range events[i].Choices {
			if choice.Each {
				part := rule.FirstRole + rule.Actor(len(events[i].Roles))
				words := "be a choice in the event " + diag.Quote(events[i].Name)
				parts = append(parts, openPart{part, choice.If, words, []string{events[i].Name}})
			}
		}
	}
	isHero := func(c world.Character) bool { return c.Hero }
	if len(events) > 0 && !slices.ContainsFunc(p.content.Schema.Cast, isHero) {
		parts = append(parts, openPart{rule.Bearer, nil, "be the hero of an event", nil})
	}
	return parts
}
