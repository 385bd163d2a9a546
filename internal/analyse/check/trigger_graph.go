package check

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/battle"
)

// triggerGraph says which triggers can set off which. Its first nodes are the triggers. They are joined not
// pair by pair, which would be quadratic, but through a node for each distinct event and each distinct watch.
type triggerGraph struct {
	content  *battle.Content
	triggers int
	edges    [][]int
	events   map[raised]int
	watches  map[watch]int
	byEvent  map[battle.EventKind][]watch
	byCard   map[raised][]watch // under an event, with the card or one tag that the watch asks for
	tagged   map[string][]battle.DefID
}

// raised is an event, and whom it is about.
type raised struct {
	event battle.EventKind
	group
}

// watch is what a trigger waits for.
type watch struct {
	raised
	tags, withoutTags string // joined by line breaks
	keywords, without battle.Keywords
}

func newTriggerGraph(b *battle.Content, cards *cardPool, triggers []heldTrigger) *triggerGraph {
	g := &triggerGraph{
		content: b, triggers: len(triggers), edges: make([][]int, len(triggers)),
		events: map[raised]int{}, watches: map[watch]int{},
		byEvent: map[battle.EventKind][]watch{}, byCard: map[raised][]watch{}, tagged: cards.byTag,
	}
	for i, t := range triggers {
		g.join(g.watchOf(t), i)
	}
	for i, t := range triggers {
		effects := sureEffects(b, t.Effects)
		for e := range effects {
			t.causes(&effects[e], cards, func(event battle.EventKind, to group) {
				g.join(i, g.nodeOf(raised{event, to}))
			})
		}
	}
	return g
}

func (g *triggerGraph) addNode() int {
	g.edges = append(g.edges, nil)
	return len(g.edges) - 1
}

func (g *triggerGraph) join(from, to int) { g.edges[from] = append(g.edges[from], to) }

func (g *triggerGraph) watchOf(t heldTrigger) int {
	w := watch{raised: raised{t.On, t.groupOf(t.Of)}}
	if f := t.Of.Filter; t.Of.Who == battle.Filtered {
		w.tags, w.withoutTags, w.keywords, w.without = strings.Join(f.Tags, "\n"), strings.Join(f.WithoutTags, "\n"), f.Keywords, f.Without
	}
	if _, known := g.watches[w]; !known {
		key := raised{w.event, group{def: w.def}}
		if w.def == 0 {
			key.tag = w.tag
		}
		g.watches[w], g.byEvent[w.event], g.byCard[key] = g.addNode(), append(g.byEvent[w.event], w), append(g.byCard[key], w)
	}
	return g.watches[w]
}

func (g *triggerGraph) nodeOf(h raised) int {
	if node, known := g.events[h]; known {
		return node
	}
	node := g.addNode()
	g.events[h] = node
	if h.def == 0 && h.tag != "" {
		for _, id := range g.tagged[h.tag] {
			g.join(node, g.nodeOf(raised{h.event, group{sides: h.sides, kinds: h.kinds, def: id}}))
		}
		return node
	}
	watches, def := g.byEvent[h.event], &g.content.Defs[h.def]
	if h.def != 0 {
		h.kinds &= def.Kind
		watches = slices.Clone(g.byCard[raised{h.event, group{def: h.def}}])
		for _, tag := range append([]string{""}, def.Tags...) {
			watches = append(watches, g.byCard[raised{h.event, group{tag: tag}}]...)
		}
	}
	for _, w := range watches {
		if w.sides&h.sides != 0 && w.kinds&h.kinds != 0 && (h.def == 0 || w.takesIn(def)) {
			g.join(node, g.watches[w])
		}
	}
	return node
}

// takesIn reports whether a card, as it is printed, has the tags and keywords that a watch asks for.
func (w watch) takesIn(def *battle.Def) bool {
	split := func(tags string) []string { return strings.FieldsFunc(tags, func(r rune) bool { return r == '\n' }) }
	return w.keywords&^def.Keywords == 0 && w.without&def.Keywords == 0 && hasTags(def, split(w.tags), split(w.withoutTags))
}

// loops returns the triggers of each strongly connected part, by Tarjan's method.
func (g *triggerGraph) loops() (loops [][]int) {
	const done = -1
	order, count := make([]int, len(g.edges)), 0
	var stack []int
	var visit func(node int) (lowest int)
	visit = func(node int) int {
		count++
		order[node] = count
		lowest, base := count, len(stack)
		stack = append(stack, node)
		for _, next := range g.edges[node] {
			if order[next] == 0 {
				lowest = min(lowest, visit(next))
			} else if order[next] != done {
				lowest = min(lowest, order[next])
			}
		}
		if lowest == order[node] {
			part := stack[base:]
			for _, member := range part {
				order[member] = done
			}
			if stack = stack[:base]; len(part) > 1 {
				loops = append(loops, slices.DeleteFunc(slices.Clone(part), func(member int) bool { return member >= g.triggers }))
			}
		}
		return lowest
	}
	for node := range g.triggers {
		if order[node] == 0 {
			visit(node)
		}
	}
	return loops
}
