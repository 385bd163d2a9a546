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
	standIns, groups, told := map[string]*Node{}, map[string]*Node{}, map[*Node]*size{}
	for _, node := range m.Nodes {
		if node.Group == "" && !node.Kind.isTold() {
			standIns[node.ID], whole.Nodes = node, append(whole.Nodes, node)
			continue
		}
		name := cmp.Or(node.Group, noGroup)
		if groups[name] == nil {
			groups[name] = &Node{ID: string(Group) + ":" + name, Kind: Group, Name: name, Outside: node.Outside}
			whole.Nodes, told[groups[name]] = append(whole.Nodes, groups[name]), &size{rows: map[string]bool{}}
		}
		standIns[node.ID] = groups[name]
		told[groups[name]].add(node)
	}
	for group, size := range told {
		group.Text = size.String()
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

// size is how much a group holds. A row can be in two nodes, its pool and its own.
type size struct {
	rows   map[string]bool
	events int
}

func (s *size) add(node *Node) {
	for _, key := range node.Keys {
		s.rows[key] = true
	}
	if node.Kind == Event {
		s.events++
	}
}

func (s *size) String() string {
	var parts []string
	for i, count := range []int{len(s.rows), s.events} {
		if count > 0 {
			parts = append(parts, diag.Counted(count, []string{"card", "event"}[i]))
		}
	}
	return strings.Join(parts, ", ")
}
