package compile

import (
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Card returns the row of one of the author's cards. Its fields are named as the columns are.
func (p *Project) Card(row int) input.Node { return input.NodeOf(p.Input.Records[input.Cards][row]) }

// Effect returns the row of a lasting effect.
func (p *Project) Effect(i int) input.Node { return input.NodeOf(p.c.effectRows[i]) }

// Objective returns the row of an objective.
func (p *Project) Objective(i int) input.Node {
	return input.NodeOf(p.Input.Records[input.Objectives][i])
}

// Event returns an <event>.
func (p *Project) Event(i int) input.Node { return input.NodeOf(p.Input.Events[i]) }

// Character returns a character's row in the cast, or the bearer cell that made them, and whether there is either.
func (p *Project) Character(who world.Who) (input.Node, bool) {
	node, has := p.c.castNodes[who]
	return node, has
}

// IsListed reports whether a character has a row in the cast.
func (p *Project) IsListed(who world.Who) bool {
	_, is := p.c.castNodes[who].Of.(input.Record)
	return is
}

// Pillar returns a pillar's section of the settings, or the heading that made it.
func (p *Project) Pillar(i int) input.Node {
	name := p.Content.Schema.Pillars[i].Name
	if section, listed := p.c.manifest.sections[name]; listed {
		return input.NodeOf(section)
	}
	for _, col := range p.Input.Others[input.Cards] {
		if of, _ := input.PillarOfColumn(col.Heading); of == name {
			return input.NodeOf(col)
		}
	}
	return input.Node{}
}

// StartingValues returns the settings under [variables], by the slot that each gives a value.
func (p *Project) StartingValues() map[world.Slot]input.Node {
	nodes := map[world.Slot]input.Node{}
	for _, d := range p.c.declarations {
		nodes[d.slot] = input.NodeOf(d.Setting)
	}
	return nodes
}

// Things lists the rows, events and objects of the game in reading order.
func (p *Project) Things() input.Things {
	if p.things == nil {
		p.things = input.InOrder(p.c.things())
	}
	return p.things
}

var rowKinds = [...]string{"card", "cast", "effect", "objective"}

// things lists them in the content's order.
func (c *compiler) things() (all []input.Thing) {
	add := func(kind string, node input.Node, names ...string) {
		all = append(all, input.Thing{Kind: kind, Names: names, Node: node})
	}
	for kind, records := range c.input.Records[:len(rowKinds)] {
		for i, r := range records {
			if cards := c.content.Deck.Cards; r.Kind == input.Cards {
				add(rowKinds[kind], input.NodeOf(r), cards[i].Key, cards[i].Name)
			} else {
				add(rowKinds[kind], input.NodeOf(r), r.Required().Name())
			}
		}
	}
	for _, e := range c.input.Events {
		add("event", input.NodeOf(e), e.Attribute("name").AsName())
	}
	for kind, object := range c.battles.Written {
		id, _ := object.Member("id")
		name, _ := id.Text()
		add(kind, input.NodeOf(object), source.Name(name))
	}
	return all
}
