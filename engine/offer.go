package engine

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/alias"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/narrate"
	"github.com/cardloom/cardloom/internal/core/session"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Offer is the cards among which the player picks: a reward, a shop's stock, or their own, to remove or upgrade.
type Offer struct {
	Title string        `json:"title"`
	Text  string        `json:"text"`  // what to ask of the player
	Cards []OfferedCard `json:"cards"` // all different
	// Leave is the caption of the action Leave, or "" if that is not legal.
	Leave string `json:"leave"`
	// Purse is what a shop is paid from, as it stands now.
	Purse *Resource `json:"purse,omitempty"`
}

// OfferedCard is one card of an offer, or a relic.
type OfferedCard struct {
	// Card is what the action Pick takes: the id of a card, or for a relic "relic:" and then its id.
	Card    string   `json:"card"`
	Relic   string   `json:"relic,omitempty"`   // the id of a status, if it is a relic
	Caption string   `json:"caption"`           // of that action, such as "Buy for 40 Coins"
	Owned   int      `json:"owned"`             // how many the player's deck holds
	Upgrade string   `json:"upgrade,omitempty"` // in ModeUpgrade: the card that it becomes
	Price   *int     `json:"price,omitempty"`   // in ModeShop
	Sold    bool     `json:"sold,omitempty"`    // it was bought, and keeps its place so that the others do not move
	Refusal *Refusal `json:"refusal,omitempty"` // why it cannot be picked, if it cannot
}

// relicPrefix starts what stands for a relic in the action Pick, since a card may have the same id.
const relicPrefix = "relic:"

func itemName(content *game.Content, item game.Item) string {
	if item.IsRelic() {
		return relicPrefix + content.ItemID(item)
	}
	return content.ItemID(item)
}

// renamedItem returns the present form of what itemName once gave.
func renamedItem(name string, renames alias.History) string {
	if relic, is := strings.CutPrefix(name, relicPrefix); is {
		return relicPrefix + renames.Of(alias.Status, relic)
	}
	return renames.Of(alias.BattleCard, name)
}

func (r reader) offer() *Offer {
	g, mode := r.Game, session.OfferName(r.Game.Mode)
	said, deck := narrate.OfferOf(r.Catalog, mode), g.BattleDeck(nil)
	offer := &Offer{Title: said.Title, Text: said.Question, Leave: said.Leave}
	if g.Mode == game.ModeShop {
		offer.Purse = new(r.purse())
	}
	owned := tally(deck)
	for at, item := range g.Pick.Items {
		c := OfferedCard{Card: itemName(r.Content, item), Caption: said.Pick, Refusal: r.unsold(at)}
		if item.IsRelic() {
			c.Relic = r.Content.ItemID(item)
		} else {
			c.Owned = owned[item.Card()]
		}
		switch defs := r.Content.Battle.Defs; g.Mode {
		case game.ModeUpgrade:
			c.Upgrade = defs[defs[item.Card()].Upgrade].ID
		case game.ModeShop:
			price, _ := r.Content.Price(item)
			c.Price, c.Caption = new(int(price)), narrate.OfferOf(r.Catalog, mode, r.priceOf(item)...).Pick
			if c.Sold = g.Pick.IsSold(at); c.Sold {
				c.Caption = narrate.Sold(r.Catalog)
			}
		}
		offer.Cards = append(offer.Cards, c)
	}
	if g.Mode == game.ModeRemove || g.Mode == game.ModeUpgrade {
		order, cards := r.byCostAndName, r.Content.Battle.Cards
		slices.SortFunc(offer.Cards, func(a, b OfferedCard) int { return order(cards[a.Card], cards[b.Card]) })
	}
	return offer
}

// purse is what the open shop is paid from: a resource, a pillar, or a variable that is shown nowhere else.
func (r reader) purse() Resource {
	w, slot := r.Game.World, r.Game.Pick.Stock.Purse
	def := lists.Find(w.Resources, func(def world.Resource) bool { return def.Slot == slot })
	if w.Slots[slot].Kind == world.Pillar {
		pillar := &w.Pillars[slot-world.FirstPillar]
		def.Label, def.Art = pillar.Label, pillar.Art
	}
	def.Slot = slot
	purse := r.resource(def, w.Values[slot])
	if slot == w.Health.Now {
		purse.Label = narrate.Health(r.Catalog)
	}
	purse.Label = cmp.Or(purse.Label, purse.Name)
	return purse
}

// priceOf returns the values for a sentence about a price, as pairs with their names.
func (r reader) priceOf(item game.Item) []string {
	price, _ := r.Content.Price(item)
	purse := r.purse()
	return []string{"price", r.Show(world.Form{}, price), "purse", purse.Label, "have", purse.Text}
}

// unsold says why the item at a place of the open offer cannot be picked, or returns nil.
func (r reader) unsold(at int) *Refusal {
	switch g, item := r.Game, r.Game.Pick.Items[at]; {
	case g.Mode != game.ModeShop:
	case g.Pick.IsSold(at):
		return r.refusal(narrate.IsSold)
	case g.Affords(item):
	case g.Cost(item) > int64(g.World.Values[g.Pick.Stock.Purse]):
		return r.refusal(narrate.TooDear, r.priceOf(item)...)
	default:
		return r.refusal(narrate.PurseShut, r.priceOf(item)...)
	}
	return nil
}

// offerRefusal explains an action that is not legal at an offer.
func (r reader) offerRefusal(action Action) *Refusal {
	isMeant := func(item game.Item) bool { return itemName(r.Content, item) == action.Card }
	switch at := slices.IndexFunc(r.Game.Pick.Items, isMeant); {
	case action == Action{Type: ActionLeave}:
		return r.refusal(narrate.MustPick)
	case action != Action{Type: ActionPick, Card: action.Card}:
		return r.refusal(narrate.PickFirst)
	case at >= 0:
		return r.unsold(at)
	}
	return r.refusal(narrate.NotOffered)
}
