package storymap

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/core/lists"
)

// What Mermaid draws unless the page around it says otherwise.
const (
	MermaidEdges = 500
	MermaidBytes = 50_000
)

// Mermaid returns the map as a Mermaid flowchart.
func (m *Map) Mermaid() string {
	var out strings.Builder
	out.WriteString("flowchart LR\n")
	numbers, groups, classes, links := m.numbers(), 0, map[string][]string{}, map[string][]string{}
	for _, nodes := range m.groups() {
		name, indent := nodes[0].Group, "  "
		if name != "" {
			groups, indent = groups+1, "    "
			fmt.Fprintf(&out, "  subgraph g%d[%s]\n", groups, mermaidLabel("", shorten(name, 2*lineWidth)))
			classes["theme"] = append(classes["theme"], "g"+strconv.Itoa(groups))
		}
		for _, node := range nodes {
			look, id := nodeLooks[node.Kind], "n"+strconv.Itoa(numbers[node.ID])
			label := mermaidLabel(node.Title(), node.start(mostLines*lineWidth)) // Mermaid wraps text itself
			fmt.Fprintf(&out, "%s%s%s%s%s\n", indent, id, look.open, label, look.close)
			for class, has := range map[string]bool{string(node.Kind): true, "drawn": node.Drawn, "outside": node.Outside} {
				if has {
					classes[class] = append(classes[class], id)
				}
			}
		}
		if name != "" {
			out.WriteString("  end\n")
		}
	}
	for i, edge := range m.Edges {
		look, label := edgeLooks[edge.Kind], edge.Caption()
		if label != "" {
			label = "|" + mermaidLabel("", label) + "|"
		}
		fmt.Fprintf(&out, "  n%d %s%s n%d\n", numbers[edge.From], look.arrow, label, numbers[edge.To])
		links[look.colour] = append(links[look.colour], strconv.Itoa(i))
	}
	for _, class := range slices.Sorted(maps.Keys(classes)) {
		look, members := nodeLooks[Kind(class)], strings.Join(classes[class], ",")
		style := cmp.Or(mermaidStyles[class], "fill:"+look.fill+",stroke:"+look.stroke+",color:#33312e")
		fmt.Fprintf(&out, "  classDef %[1]sStyle %s\n  class %[3]s %[1]sStyle\n", class, style, members)
	}
	for _, colour := range slices.Sorted(maps.Keys(links)) {
		fmt.Fprintf(&out, "  linkStyle %s stroke:%s\n", strings.Join(links[colour], ","), colour)
	}
	return out.String()
}

// mermaidStyles are those of the classes that are no kind of node.
var mermaidStyles = map[string]string{
	"theme":   "fill:#faf8f3,stroke:#d9d4c7,color:#33312e",
	"drawn":   "stroke-width:3px",
	"outside": "stroke-dasharray:4 3",
}

func mermaidLabel(title, text string) string {
	parts := lists.Map(strings.FieldsFunc(text, func(r rune) bool { return r == '\n' }), mermaidText)
	if title != "" {
		parts = slices.Insert(parts, 0, "<b>"+mermaidText(title)+"</b>")
	}
	return `"` + cmp.Or(strings.Join(parts, "<br>"), " ") + `"`
}

// mermaidText writes every sign as its number, but for a few that mean nothing to Mermaid, to Markdown or to HTML where they stand.
func mermaidText(s string) string {
	var out strings.Builder
	letters := []rune(s)
	isLetter := func(at int) bool { return 0 <= at && at < len(letters) && unicode.IsLetter(letters[at]) }
	for i, r := range letters {
		plain := unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) || strings.ContainsRune(",?!'…’“”×", r)
		switch r {
		case ' ':
			plain = !strings.HasSuffix(out.String(), "direction") // "direction TB" is obeyed even within quotation marks
		case '_', '-':
			plain = isLetter(i-1) && isLetter(i+1)
		case '.':
			plain = isLetter(i-1) && !isLetter(i+1)
		}
		if plain {
			out.WriteRune(r)
		} else {
			fmt.Fprintf(&out, "#%d;", r)
		}
	}
	return out.String()
}
