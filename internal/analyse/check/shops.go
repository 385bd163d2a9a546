package check

import (
	"fmt"
	"math"

	"github.com/cardloom/cardloom/internal/analyse/flow"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
)

var runRules = []checkRule{
	{"empty-offer", diag.Warning, "A reward, a shop, a removal, an upgrade or a relic never has anything to show.",
		impossibleBy(flow.Empty)},
	{"no-price", diag.Warning, "A shop's tag takes in a card or a relic that has no price.", findUnpriced},
	{"cannot-pay", diag.Warning, "What a shop is paid from never comes to the price of anything in it.",
		findEmptyPurses},
}

func itemNode(project *compile.Project, item game.Item) input.Node {
	if item.IsRelic() {
		return project.Status(int(item.Relic()))
	}
	return project.Def(item.Card())
}

func (p *pass) shops() []stepAt {
	return lists.Filter(p.steps, func(d stepAt) bool { return d.Verb == rule.Shop })
}

// findUnpriced leaves a shop in which nothing has a price to empty-offer.
func findUnpriced(p *pass) {
	shops := p.shops()
	if len(shops) == 0 {
		return
	}
	c, characters := p.content, p.content.Playable()
	looked, told := map[string]bool{}, map[game.Item]bool{}
	for _, shop := range shops {
		spelt := shop.Intent.Spelt()
		if looked[spelt] {
			continue
		}
		if looked[spelt] = true; len(c.Stocked(shop.Intent, characters)) == 0 {
			continue
		}
		asReward := &rule.Intent{Verb: rule.Reward, Stock: shop.Intent.Stock}
		for _, item := range c.Stocked(asReward, characters) {
			if _, priced := c.Price(item); !priced && !told[item] && !p.Unsure(c.ItemID(item)) {
				told[item] = true
				p.report(itemNode(p.Project, item),
					diag.Quote(c.ItemID(item))+" has no price, so "+diag.Quote(spelt)+" never sells it",
					`give it a "price", or take away the tag that the shop asks for`, spelt)
			}
		}
	}
}

func findEmptyPurses(p *pass) {
	shops := p.shops()
	if len(shops) == 0 || p.Broken() {
		return
	}
	a, characters, cheapest := p.values(), p.content.Playable(), map[string]int64{}
	for _, shop := range shops {
		spelt, purse := shop.Intent.Spelt(), rule.Operand{Slot: shop.Intent.Stock.Purse}
		if _, known := cheapest[spelt]; !known {
			cheapest[spelt] = math.MaxInt32
			for _, item := range p.content.Stocked(shop.Intent, characters) {
				price, _ := p.content.Price(item)
				cheapest[spelt] = min(cheapest[spelt], int64(price))
			}
		}
		def, most, least := purse.Def(p.content.Schema), a.Values(purse.Slot).High, cheapest[spelt]
		if most < least*int64(def.Unit()) && least < math.MaxInt32 && !p.isUnset(purse) {
			message := fmt.Sprintf("nothing in this shop can be bought: the least price is %d, and %s is "+
				"never above %s", least, diag.Quote(def.Name), def.Digits(most))
			p.report(p.Step(shop.Step), message, "let the story give more, or lower a price", def.Name)
		}
	}
}
