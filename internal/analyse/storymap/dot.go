package storymap

import (
	"fmt"
	"html"
	"strings"
)

const dotSettings = `  graph [rankdir=LR, nodesep=0.18, ranksep=0.4, fontname="Helvetica", fontsize=16, labeljust=l, style="filled,rounded", color="#d9d4c7", fillcolor="#faf8f3"];
  node [fontname="Helvetica", fontsize=11, height=0.3, margin="0.08,0.03"];
  edge [fontname="Helvetica", fontsize=9, arrowsize=0.7];
`

// DOT returns the map in the language of Graphviz.
func (m *Map) DOT() string {
	var out strings.Builder
	fmt.Fprintf(&out, "digraph %s {\n%s", dotText(printable(m.Title)), dotSettings)
	numbers, clusters := m.numbers(), 0
	for _, nodes := range m.groups() {
		name, indent := nodes[0].Group, "  "
		if name != "" {
			clusters, indent = clusters+1, "    "
			fmt.Fprintf(&out, "  subgraph cluster_%d {\n    label=%s;\n", clusters, dotText(shorten(name, 2*lineWidth)))
		}
		for _, node := range nodes {
			fmt.Fprintf(&out, "%sn%d [%s];\n", indent, numbers[node.ID], dotNode(node))
		}
		if name != "" {
			out.WriteString("  }\n")
		}
	}
	for _, edge := range m.Edges {
		look := edgeLooks[edge.Kind]
		fmt.Fprintf(&out, "  n%d -> n%d [class=%s, style=%q, arrowhead=%s, color=%q", numbers[edge.From], numbers[edge.To], edge.Kind, look.style, look.head, look.colour)
		if label := edge.Caption(); label != "" {
			fmt.Fprintf(&out, ", fontcolor=%q, label=%s", look.colour, dotText(label))
		}
		out.WriteString("];\n")
	}
	return out.String() + "}\n"
}

// numbers names the nodes, so that no author's text is ever a name in a graph's language.
func (m *Map) numbers() map[string]int {
	numbers := make(map[string]int, len(m.Nodes))
	for i, node := range m.Nodes {
		numbers[node.ID] = i + 1
	}
	return numbers
}

func dotNode(node *Node) string {
	label, title := "", node.Title()
	if title != "" {
		label = "<tr><td><b>" + dotMarkup(title) + "</b></td></tr>"
	}
	if lines := node.lines(); len(lines) > 0 || title == "" {
		label += `<tr><td><font point-size="9">` + strings.ReplaceAll(dotMarkup(strings.Join(lines, "\n")), "\n", "<br/>") + " </font></td></tr>"
	}
	look, style, width := nodeLooks[node.Kind], "filled", 1
	if node.Kind == Card || node.Kind == Event {
		style += ",rounded"
	}
	if node.Outside {
		style += ",dashed"
	}
	if node.Drawn {
		width = 2
	}
	tooltip := node.ID
	if node.Place != nil {
		tooltip = node.Place.String()
	}
	// Graphviz reads a tooltip's backslashes twice over.
	tooltip = strings.ReplaceAll(printable(tooltip), `\`, "/")
	return fmt.Sprintf("class=%s, shape=%s, style=%q, penwidth=%d, color=%q, fillcolor=%q, tooltip=%s, label=<%s>",
		node.Kind, look.shape, style, width, look.stroke, look.fill, dotText(tooltip), `<table border="0" cellspacing="0" cellpadding="1">`+label+"</table>")
}

// Graphviz reads \N and &amp; in every label, quoted or not.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", "&amp;", "\n", `\n`)

func dotText(s string) string { return `"` + dotEscapes.Replace(s) + `"` }

func dotMarkup(s string) string { return html.EscapeString(strings.ReplaceAll(s, `\`, `\\`)) }
