package check

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// variable is a variable, a pillar, or a stat of whichever character, and all that is done with it.
type variable struct {
	name    string
	isStat  bool
	builtIn bool        // the game itself sets and reads it
	shown   bool        // the player reads it
	started bool        // it is given a starting value
	start   *input.Node // where, if in the settings
	raised  bool        // some step can make it other than 0
	expires bool        // it is the tag of an effect with a length
	meant   bool        // a misspelt placeholder is likely for it
	reads   []reading
	changes []stepAt
	given   []rule.Range // by those, once asked for

	fault   nameFault
	instead string // what it was likely meant to be
}

// reading is a term, the amount of a step, a placeholder or an effect's tag.
type reading struct {
	owner game.Owner
	term  *rule.Term
	group rule.Group
	step  *rule.Step
	text  *compile.Text
	cell  *compile.Written[*rule.Formula]

	isBearer bool // of the card that owns it
}

func (v *variable) isSet() bool  { return v.builtIn || v.started || v.raised }
func (v *variable) isRead() bool { return v.builtIn || v.shown || v.meant || len(v.reads) > 0 }
func (v *variable) uses() int    { return len(v.reads) + len(v.changes) }

// nameIndex finds the variable behind an operand or a name.
type nameIndex struct {
	all           []*variable
	bySlot        []*variable
	byField       []*variable
	variables     map[string]*variable
	stats         map[string]*variable
	unknownInText []strayPlaceholder
	markupFaults  []markupFault
}

func (n *nameIndex) of(o rule.Operand) *variable {
	if o.Actor != rule.Fixed {
		return n.byField[o.Slot]
	}
	return n.bySlot[o.Slot]
}

// sibling returns the variable of a name, or for a stat the stat of that name, or nil.
func (n *nameIndex) sibling(v *variable, name string) *variable {
	if v.isStat {
		return n.stats[name]
	}
	return n.variables[name]
}

func indexNames(p *pass) *nameIndex {
	n := declareNames(p)
	read := func(o rule.Operand, r reading) {
		if v := n.of(o); v != nil {
			v.reads = append(v.reads, r)
		}
	}
	for _, condition := range p.Conditions {
		for _, group := range condition.Rule {
			for i := range group {
				for o := range group[i].Operands {
					read(o, reading{owner: condition.Owner, term: &group[i], group: group})
				}
			}
		}
	}
	for _, outcome := range p.Outcomes {
		for _, group := range outcome.Rule {
			for i := range group {
				for o := range (rule.Outcome{group[i : i+1]}).Operands {
					read(o, reading{owner: outcome.Owner, step: &group[i]})
				}
			}
		}
	}
	for i, amount := range p.Amounts {
		for o := range amount.Rule.Operands {
			read(o, reading{owner: amount.Owner, cell: &p.Amounts[i]})
		}
	}
	for _, d := range p.steps {
		if d.Verb == rule.Shop {
			read(rule.Operand{Slot: d.Intent.Stock.Purse}, reading{owner: d.owner, step: d.Step})
		}
		if v := n.of(d.Target); v != nil {
			v.changes = append(v.changes, d)
			// Setting a timer to 0 starts it.
			v.raised = v.raised || d.Verb != rule.Clear &&
				(d.Amount != rule.Number(0) || strings.HasPrefix(v.name, "inc_"))
		}
	}
	for i, effect := range p.content.Deck.Effects {
		read(rule.Operand{Slot: effect.Variable}, reading{owner: game.Owner{Kind: game.OfEffect, Index: i}})
		if v := n.bySlot[effect.Variable]; v != nil {
			v.expires = effect.Length > 0
		}
	}
	for row := range p.cards {
		owner := game.Owner{Kind: game.OfCard, Index: row}
		read(rule.Operand{Slot: p.cards[row].Holder}, reading{owner: owner, isBearer: true})
	}
	n.readTexts(p, read)
	n.judge(p)
	return n
}

func declareNames(p *pass) *nameIndex {
	schema := p.content.Schema
	n := &nameIndex{
		bySlot: make([]*variable, len(schema.Slots)), byField: make([]*variable, len(schema.Fields)),
		variables: map[string]*variable{}, stats: map[string]*variable{},
	}
	starts := p.StartingValues()
	for i := range schema.Slots {
		if def, slot := &schema.Slots[i], world.Slot(i); def.Kind == world.Variable || def.Kind == world.Pillar {
			v := &variable{name: def.Name, builtIn: slot < world.FirstPillar || def.Kind == world.Pillar || slot == p.content.BattleWon}
			v.shown, v.builtIn = def.Shown, v.builtIn || def.IsHealth
			if at, given := starts[slot]; given {
				// A number that is only given its bounds or its label is still waiting to be set.
				v.started, v.start = def.Type != world.Number || def.Start != 0 || givesStart(at), &at
			}
			n.all, n.bySlot[slot], n.variables[v.name] = append(n.all, v), v, v
		}
	}
	for field := world.FieldVote; int(field) < len(schema.Fields); field++ {
		v := &variable{name: schema.Fields[field], isStat: true, builtIn: field == world.FieldVote}
		for i := range schema.Cast {
			slot := schema.Cast[i].Slots[field]
			n.bySlot[slot], v.started = v, v.started || schema.Slots[slot].Start != 0
		}
		n.all, n.byField[field], n.stats[v.name] = append(n.all, v), v, v
	}
	return n
}

// givesStart reports whether a setting under [variables] is a value, or a section that has one.
func givesStart(at input.Node) bool {
	setting, _ := at.Of.(source.Setting)
	fields, isSection := setting.Fields()
	return !isSection || slices.ContainsFunc(fields, func(f source.Setting) bool { return text.Fold(f.Key) == "start" })
}

// readNodes returns where a variable is read, once for each card, event or text.
func (p *pass) readNodes(v *variable) []input.Node {
	sameOwner := func(a, b reading) bool { return a.owner == b.owner && a.text == b.text }
	reads := slices.CompactFunc(slices.Clone(v.reads), sameOwner)
	return lists.Map(reads, func(r reading) input.Node { return p.readingNode(r).Find(v.name) })
}

func (p *pass) readingNode(r reading) input.Node {
	switch {
	case r.term != nil:
		return p.Term(r.term)
	case r.step != nil:
		return p.Step(r.step)
	case r.cell != nil:
		return r.cell.Node()
	case r.text != nil:
		return r.text.Node()
	case r.isBearer:
		return p.Card(r.owner.Index).Field("bearer")
	}
	return p.Effect(r.owner.Index).Field("tag")
}

// changeNodes returns where a variable is given a value, once for each card or event.
func (p *pass) changeNodes(v *variable) (nodes []input.Node) {
	sameOwner := func(a, b stepAt) bool { return a.owner == b.owner }
	for _, d := range slices.CompactFunc(slices.Clone(v.changes), sameOwner) {
		nodes = append(nodes, p.Step(d.Step).Find(v.name))
	}
	if v.start != nil {
		nodes = append(nodes, *v.start)
	}
	return nodes
}
