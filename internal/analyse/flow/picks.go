package flow

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// picks is the part of a graph that only a game with rewards, shops and their like has.
type picks struct {
	Picks  []*rule.Intent // by the Index of a Pick: the first that is spelt so
	byPick map[string]ID
	byItem map[game.Item]ID
	purses []world.Slot

	// Worked out for the first pick.
	playable, holdable []battle.DefID
}

// FindPick returns the node of the pick that a game has open, or None.
func (g *Graph) FindPick(open *game.Pick) ID {
	if id, known := g.byPick[(&rule.Intent{Verb: open.Verb, Stock: open.Stock}).Spelt()]; known {
		return id
	}
	return None
}

// FindItem returns the node of a battle card or a relic, or None if no pick gives it.
func (g *Graph) FindItem(item game.Item) ID {
	if id, known := g.byItem[item]; known {
		return id
	}
	return None
}

// pick returns the node of a pick, adding it with what it may give if it is new.
func (g *Graph) pick(intent *rule.Intent) ID {
	if g.byPick == nil {
		g.byPick, g.byItem = map[string]ID{}, map[game.Item]ID{}
		g.playable, g.holdable = g.Content.Playable(), g.Content.Holdable()
	}
	if id, known := g.byPick[intent.Spelt()]; known {
		return id
	}
	id := g.add(Pick, len(g.Picks), None)
	g.byPick[intent.Spelt()], g.Picks = id, append(g.Picks, intent)
	for _, item := range g.gifts(intent) {
		gift := g.item(item)
		g.Nodes[id].Children, g.Nodes[gift].Pools = append(g.Nodes[id].Children, gift), append(g.Nodes[gift].Pools, id)
	}
	return id
}

// gifts lists what a pick may give the player.
func (g *Graph) gifts(intent *rule.Intent) (items []game.Item) {
	if intent.Verb != rule.Upgrade {
		return g.Content.Stocked(intent, g.playable)
	}
	for _, card := range g.Content.Changeable(intent, g.holdable, g.playable) {
		items = append(items, game.CardItem(g.Content.Battle.Defs[card].Upgrade))
	}
	slices.Sort(items)
	return slices.Compact(items)
}

// item returns the node of a battle card or a relic, adding it if it is new.
func (g *Graph) item(item game.Item) ID {
	if id, known := g.byItem[item]; known {
		return id
	}
	id := g.add([...]Kind{BattleCard, Relic}[rule.OneIf(item.IsRelic())], int(item), None)
	g.byItem[item] = id
	tallies := &g.Content.Schema.Tallies
	for _, tally := range tallies.Listed {
		if g.Content.MayCount(tally, item, g.playable) {
			g.mayAdd(id, tallies.Slots[tally], rule.Number(1))
		}
	}
	return id
}

// mayAdd adds a write that the rules make, some of the times that a node happens.
func (g *Graph) mayAdd(id ID, slot world.Slot, amount rule.Amount) {
	target := rule.Operand{Slot: slot}
	g.write(Write{By: id, If: id, Group: everyGroup, Target: target, Amount: amount, Verb: rule.Add, Maybe: true})
}

// anyLoss is what a shop may take from a purse, and a fight from health.
var anyLoss = rule.Rolled(-world.MaxValue, world.MaxValue)

// pay adds what a shop does to its purse.
func (w *outcomeWalk) pay(purse world.Slot) Write {
	w.purses = lists.AddOnce(w.purses, purse)
	target := rule.Operand{Slot: purse}
	return Write{By: w.holder, If: w.in, Group: w.group, Target: target, Amount: anyLoss, Verb: rule.Add, Maybe: true}
}

// hasStock reports whether a pick may ever have anything to show.
func (g *Graph) hasStock(pick ID) bool {
	intent := g.Picks[g.Nodes[pick].Index]
	return len(g.Nodes[pick].Children) > 0 ||
		intent.Verb == rule.Remove && len(g.Content.Changeable(intent, g.holdable, g.playable)) > 0
}

func (a *Analysis) whyNoPick(id ID) *Reason {
	if a.hasStock(id) {
		return a.whyUncalled(a.Nodes[id].Callers, "no outcome leads to it", "write it in an outcome")
	}
	intent, tagged := a.Picks[a.Nodes[id].Index], 0
	for _, shelf := range intent.Stock.Shelves {
		for _, character := range a.playable {
			tagged += len(a.Content.Tagged(nil, intent.Verb, shelf, character))
		}
	}
	r := &Reason{Fault: Empty}
	switch {
	case tagged == 0:
		r.Text, r.Hint = "nothing has those tags", "with + a thing needs both tags, and with / either"
		if intent.Stock.NamesCharacter() {
			r.Hint = `"character" stands for a tag that is the id of the player's battle character: give cards that tag`
		}
	case intent.Verb == rule.Remove:
		r.Text, r.Hint = "no deck ever holds such a card", "put one in a deck, or let the story give one"
	case intent.Verb == rule.Upgrade:
		r.Text, r.Hint = "no such card that a deck can hold has an upgrade", `give one an "upgrade"`
	case intent.Verb == rule.Shop:
		r.Text, r.Hint = "nothing that it names has both a price and a chance", `give them a "price"`
	default:
		r.Text, r.Hint = "all that it names have a rarity that is never offered", `change their "rarity"`
	}
	return r
}

func (a *Analysis) whyNoItem(id ID) *Reason {
	picks := a.Nodes[id].Pools
	return &Reason{
		Fault: NoWayIn, Causes: slices.Clone(picks), Text: "it comes only from " + a.Names(picks, "or"),
		Hint: "offer it in a reward or a shop that can happen",
	}
}
