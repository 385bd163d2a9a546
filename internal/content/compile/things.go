package compile

import (
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/content/tunable"
)

// Things lists the rows, events and objects of the game in reading order.
func (p *Project) Things() input.Things {
	if p.things == nil {
		p.things = input.InOrder(p.c.things())
	}
	return p.things
}

var rowKinds = [input.Kinds]string{"card", "cast", "effect", "objective"}

// things lists them in the content's order.
func (c *compiler) things() (all []input.Thing) {
	add := func(kind string, node input.Node, names ...string) {
		all = append(all, input.Thing{Kind: kind, Names: names, Node: node})
	}
	for kind, records := range c.input.Records {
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
	return append(all, c.battles.Things()...)
}

// readTune needs a game without errors, since it goes through whatever is written.
func (c *compiler) readTune() {
	if len(c.manifest.tune) == 0 || c.findings.Blocked() {
		return
	}
	things := c.things()
	for i, pillar := range c.schema.Pillars {
		start := c.project.Pillar(i).Field("start")
		things = append(things, input.Thing{Kind: "pillar", Names: []string{pillar.Name}, Node: start})
	}
	for _, s := range c.manifest.variables {
		things = append(things, input.Thing{Kind: "variable", Names: []string{source.Name(s.Key)}, Node: input.NodeOf(s)})
	}
	c.project.Free = tunable.Read(c.manifest.tune, things, c.schema, c.project.Names)
}
