package storymap

import (
	"cmp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
)

const noGroup = "(no group)"

// overview returns a map with one node for each group, and for what is in none, such as the opening.
func (m *Map) overview() *Map {
	whole, nodes, edges := *m, m.byID(), newEdgeSet()
	whole.Nodes = []*Node{}
	standIns, groups, members := map[string]*Node{}, map[string]*Node{}, map[string][]*Node{}
	for _, node := range m.Nodes {
		if node.Group == "" && !node.Kind.isTold() {
			standIns[node.ID], whole.Nodes = node, append(whole.Nodes, node)
			continue
		}
		name := cmp.Or(node.Group, noGroup)
		if groups[name] == nil {
			groups[name] = &Node{ID: string(Group) + ":" + name, Kind: Group, Name: name, Outside: node.Outside}
			whole.Nodes = append(whole.Nodes, groups[name])
		}
		standIns[node.ID], members[name] = groups[name], append(members[name], node)
	}
	for name, group := range groups {
		group.Text = sizeOf(members[name])
	}
	for _, edge := range m.Edges {
		from, to, label := standIns[edge.From], standIns[edge.To], ""
		// A line names what it stands for: the variable that it passes through, or else where it leads.
		if first := nodes[edge.From]; from != first && !first.Kind.isTold() {
			label = first.Title()
		} else if last := nodes[edge.To]; to != last && from != first && !isHash(last.Name) {
			label = last.Name
		}
		if from != to && (nodes[edge.From].Kind != Objective || nodes[edge.To].Kind != Objective) {
			edges.add(from.ID, to.ID, edge.Kind, label)
		}
	}
	whole.Edges = edges.edges
	linked := whole.neighbours()
	whole.Nodes = slices.DeleteFunc(whole.Nodes, func(n *Node) bool { return n.Kind != Group && len(linked[n.ID]) == 0 })
	return &whole
}

// sizeOf says how much a group holds. A row can be in two nodes, its pool and its own.
func sizeOf(members []*Node) string {
	rows, events := map[string]bool{}, 0
	for _, node := range members {
		for _, key := range node.Keys {
			rows[key] = true
		}
		if node.Kind == Event {
			events++
		}
	}
	var parts []string
	for i, count := range []int{len(rows), events} {
		if count > 0 {
			parts = append(parts, diag.Counted(count, []string{"card", "event"}[i]))
		}
	}
	return strings.Join(parts, ", ")
}
