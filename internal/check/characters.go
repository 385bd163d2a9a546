package check

import (
	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/world"
)

// findNearCharacters finds those whom a slip has made, since a speaker or an add_ that the cast lacks makes a character.
func findNearCharacters(p *pass) {
	cast := p.content.Schema.Cast
	cards, asNames := make([]int, len(cast)), make([]*variable, len(cast))
	for row := range p.cards {
		if speaker := p.cards[row].Speaker; speaker >= 0 {
			cards[speaker]++
		}
	}
	for who := range cast {
		asNames[who] = &variable{name: cast[who].ID}
	}
	near := neighbours(asNames)
	for i, name := range asNames {
		who := world.Who(i)
		if p.IsListed(who) || p.Unsure(name.name) || cards[who]+len(p.arrivals[who]) == 0 {
			continue
		}
		message := diag.Quote(name.name) + " is not in the cast, so this makes a new character"
		if cards[who] == 0 {
			meant := p.nearest(name.name, p.castIDs())
			if other := p.content.Schema.Find(meant); meant != "" && !differInDigits(name.name, meant) && (p.IsListed(other) || cards[other] > 0) {
				for _, d := range p.arrivals[who] {
					p.report(p.Step(d.Step), message, didYouMean(meant, ""))
				}
			}
			continue
		}
		for _, other := range near[name] {
			// Loading has already compared each speaker with the cast's table.
			if meant := p.content.Schema.Find(other.name); !p.IsListed(meant) && cards[meant] >= cards[who] && isLikelySlip(name.name, other.name) {
				spot, _ := p.Character(who)
				p.report(spot, diag.Quote(name.name)+" and "+diag.Quote(other.name)+" speak as two characters", didYouMean(other.name, ""))
				break
			}
		}
	}
}
