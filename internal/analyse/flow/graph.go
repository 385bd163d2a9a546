package flow

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/scheduler"
	"github.com/cardloom/cardloom/internal/core/world"
)

// ID is a node's place in Graph.Nodes.
type ID int32

// None is the place of no node.
const None ID = -1

// Kind says what a node stands for.
type Kind uint8

const (
	Opening Kind = iota
	Card
	Event
	Objective
	Encounter
	Effect
	Action // a request; the last stands for all that no condition names
	Ending
	Pool    // a chain that looks at its rows' conditions: to several rows, or postponed
	Side    // of a card: 0 is yes, 1 is no
	Choice  // of an event
	Result  // of a choice
	Verdict // of an encounter: 0 is a win, 1 a loss
	Branch  // of an if in an outcome: 0 is its then, 1 its else
	Pick    // a reward, a shop or their like; all that are spelt alike are one
	// What a Pick may give. They are its Children, and their Index is a game.Item.
	BattleCard
	Relic
	kinds
)

// Node is something that can happen in a game.
type Node struct {
	Kind      Kind
	Index     int32 // in the content's list of its kind, or in its parent's; a Pool's is its target
	Parent    ID
	Children  []ID // a Pool's are its cards, though it is not their Parent
	Condition rule.Condition
	Tests     rule.Condition // the groups of all its other conditions, such as those of an event and its roles
	Amounts   []rule.Amount  // that stand by themselves, such as its weight
	Outcome   rule.Outcome
	Writes    []Write
	Calls     []Call
	Callers   []Call
	Pools     []ID  // that a card is in; of a BattleCard or a Relic, its Picks
	Branches  []ID  // whose Parent it is; they are not among its Children
	Fork      *Fork // of a Branch
}

// Write is a change to a slot, by an outcome or by the rules themselves.
type Write struct {
	By     ID
	If     ID    // the Branch that it is in, or else By
	Group  int32 // of the outcome, or everyGroup
	Target rule.Operand
	Amount rule.Amount
	Verb   rule.Verb // Set, Add or Clear
	Maybe  bool      // it is in a branch, so its group can run without it
}

const everyGroup = -1

// Call is a step of an outcome that asks for another node.
type Call struct {
	From, To     ID
	If           ID    // the Branch that it is in, or else From
	Group, Index int32 // where in the outcome its step stands, or the branch that holds it
	Maybe        bool  // it is in a branch, or asks for an event that is postponed
	Step         *rule.Step
	*rule.Intent
}

// Graph is a game's content as nodes, with what each reads, writes and asks for.
type Graph struct {
	Content *game.Content
	Nodes   []Node
	Endings []string
	picks

	first       [kinds]ID
	pools       map[int32]ID
	endings     map[string]ID
	writers     [][]*Write // by place
	destroyable []bool     // by row
	tallies     map[world.Slot][]world.Tally
}

// Find returns the node of a card, an event, an objective, an encounter or an effect.
func (g *Graph) Find(kind Kind, index int32) ID { return g.first[kind] + ID(index) }

// FindEnding returns the node of an ending, or None.
func (g *Graph) FindEnding(name string) ID {
	if id, known := g.endings[name]; known {
		return id
	}
	return None
}

// Top returns the card, event or encounter that a node is part of, or else the node.
func (g *Graph) Top(id ID) ID {
	for g.Nodes[id].Parent != None {
		id = g.Nodes[id].Parent
	}
	return id
}

// Card returns the card of a Card node.
func (g *Graph) Card(id ID) *deck.Card { return &g.Content.Deck.Cards[g.Nodes[id].Index] }

// Event returns the event of an Event node.
func (g *Graph) Event(id ID) *scheduler.Event { return &g.Content.Events.Events[g.Nodes[id].Index] }

// Writers returns what may change an operand: the writes to its slot, and to its field of whoever plays a part.
func (g *Graph) Writers(o rule.Operand) (named, cast []*Write) {
	if o.Actor == rule.Fixed {
		return g.writers[o.Slot], g.writers[g.placeOf(g.fieldOf(o.Slot))]
	}
	for who := range g.Content.Schema.Cast {
		named = append(named, g.writers[g.Content.Schema.SlotOf(world.Who(who), world.Field(o.Slot))]...)
	}
	return named, g.writers[g.placeOf(o)]
}

// placeOf numbers what an operand reads: the slots, and after them the fields of whoever plays a part.
func (g *Graph) placeOf(o rule.Operand) int {
	if o.Actor == rule.Fixed {
		return int(o.Slot)
	}
	return len(g.Content.Schema.Slots) + int(o.Slot)
}

var heroPresent = rule.Operand{Actor: rule.Bearer, Slot: world.Slot(world.FieldPresent)}

// fieldOf returns the operand by which a character's slot is known when they play a part.
func (g *Graph) fieldOf(slot world.Slot) rule.Operand {
	schema := g.Content.Schema
	switch def := &schema.Slots[slot]; def.Kind {
	case world.Presence:
		return heroPresent
	case world.Stat:
		return rule.Operand{Actor: rule.Bearer, Slot: world.Slot(schema.ByName[def.Name[len(schema.ID(def.Owner))+1:]])}
	case world.Seen:
		if schema.Find(def.MarkName()) != world.Nobody {
			return rule.Operand{Actor: rule.Bearer, Slot: world.Slot(world.FieldSeen)}
		}
	}
	return rule.Operand{}
}

func newGraph(c *game.Content) *Graph {
	g := &Graph{
		Content: c, pools: map[int32]ID{}, endings: map[string]ID{},
		destroyable: make([]bool, c.Deck.Authored), tallies: TalliesByMark(c.Schema),
	}
	counts := []int{
		Opening: 1, Card: c.Deck.Authored, Event: len(c.Events.Events), Objective: len(c.Deck.Objectives),
		Encounter: len(c.Battle.Encounters), Effect: len(c.Deck.Effects), Action: len(c.Events.Actions) + 1,
	}
	g.Nodes = make([]Node, 0, 3*(counts[Card]+counts[Event])+16)
	for kind, count := range counts {
		g.first[kind] = ID(len(g.Nodes))
		for index := range count {
			g.add(Kind(kind), index, None)
		}
	}
	for id := range g.first[Action] {
		g.fill(id)
	}
	for _, name := range slices.Sorted(maps.Keys(c.Endings)) {
		g.ending(name)
	}
	if !c.HasStory() && counts[Encounter] > 0 {
		g.ending(game.Won)
		g.ending(game.Lost)
	}
	g.writers = make([][]*Write, len(c.Schema.Slots)+len(c.Schema.Fields))
	for id := range g.Nodes {
		for i := range g.Nodes[id].Writes {
			w := &g.Nodes[id].Writes[i]
			g.writers[g.placeOf(w.Target)] = append(g.writers[g.placeOf(w.Target)], w)
		}
	}
	return g
}

func (g *Graph) add(kind Kind, index int, parent ID) ID {
	id := ID(len(g.Nodes))
	g.Nodes = append(g.Nodes, Node{Kind: kind, Index: int32(index), Parent: parent})
	if parent != None {
		g.Nodes[parent].Children = append(g.Nodes[parent].Children, id)
	}
	return id
}

func (g *Graph) ending(name string) ID {
	if _, known := g.endings[name]; !known {
		g.endings[name], g.Endings = g.add(Ending, len(g.Endings), None), append(g.Endings, name)
	}
	return g.endings[name]
}

func (g *Graph) pool(target int32) ID {
	if _, known := g.pools[target]; !known {
		pool := g.add(Pool, int(target), None)
		g.pools[target] = pool
		for _, row := range g.Content.Deck.Targets[target].Rows {
			card := g.Find(Card, int32(row))
			g.Nodes[pool].Children, g.Nodes[card].Pools = append(g.Nodes[pool].Children, card), append(g.Nodes[card].Pools, pool)
		}
	}
	return g.pools[target]
}

func (g *Graph) action(action scheduler.ActionID) ID {
	if action == scheduler.OtherAction {
		return g.Find(Action, int32(len(g.Content.Events.Actions)))
	}
	return g.Find(Action, int32(action))
}

// ofKind yields the nodes of a kind that the content lists.
func (g *Graph) ofKind(kind Kind) func(func(ID) bool) {
	return func(yield func(ID) bool) {
		for id := g.first[kind]; int(id) < len(g.Nodes) && g.Nodes[id].Kind == kind && yield(id); id++ {
		}
	}
}
