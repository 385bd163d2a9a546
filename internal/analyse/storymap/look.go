package storymap

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"github.com/charmbracelet/x/ansi"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// nodeLook is how a kind of node is drawn. Shape and line tell kinds apart without colour.
type nodeLook struct {
	shape        string // in DOT
	open, close  string // in Mermaid
	fill, stroke string
}

var nodeLooks = map[Kind]nodeLook{
	Opening:   {"cds", ">", "]", "#e3f1df", "#3f7d3a"},
	Card:      {"box", "(", ")", "#ffffff", "#55524c"},
	Epitaph:   {"box", "[/", `\]`, "#dcdad5", "#33312e"},
	Unwritten: {"note", "[", "]", "#fde3e1", "#c0392b"},
	Event:     {"box", "(", ")", "#eef4fb", "#3d6491"},
	Action:    {"box3d", ">", "]", "#eef4fb", "#3d6491"},
	Battle:    {"hexagon", "{{", "}}", "#fbe5d6", "#b4531a"},
	Pick:      {"trapezium", `[\`, "/]", "#fdf0dc", "#8a5a12"},
	Variable:  {"ellipse", "([", "])", "#fff4cc", "#a67c00"},
	Character: {"ellipse", "([", "])", "#e2f3f0", "#22796b"},
	Effect:    {"component", "[[", "]]", "#f0e6f7", "#7a4a9c"},
	Objective: {"tab", "[/", "/]", "#e3f1df", "#3f7d3a"},
	Ending:    {"doubleoctagon", "(((", ")))", "#dcdad5", "#33312e"},
	Group:     {"folder", "[", "]", "#f4f1ea", "#55524c"},
}

// edgeLook is how a kind of edge is drawn.
type edgeLook struct {
	style, head string // in DOT
	arrow       string // in Mermaid
	colour      string
}

var edgeLooks = map[EdgeKind]edgeLook{
	Chains:    {"bold", "normal", "==>", "#33312e"},
	Postpones: {"bold,dashed", "normal", "-.->", "#33312e"},
	Calls:     {"bold", "normal", "==>", "#3d6491"},
	Offers:    {"dotted", "empty", "-.->", "#55524c"},
	Destroys:  {"solid", "box", "--x", "#c0392b"},
	Sets:      {"solid", "vee", "-->", "#a67c00"},
	Clears:    {"dashed", "odot", "-.-o", "#a67c00"},
	Unlocks:   {"solid", "vee", "-->", "#3f7d3a"},
	Blocks:    {"dashed", "tee", "-.-x", "#c0392b"},
	Sways:     {"dotted", "vee", "-.->", "#77736b"},
}

const (
	lineWidth  = 26 // of a node's text, in a terminal's cells
	mostLines  = 2
	labelWidth = 20
	mostLabels = 2
)

func isHash(name string) bool { return strings.HasPrefix(name, "#") }

// Title is what a node is called, which is nothing for a row that has only a hash.
func (n *Node) Title() string {
	switch name := shorten(n.Name, 2*lineWidth); {
	case isHash(n.Name) && n.Text != "":
		return ""
	case len(n.Keys) > 1:
		return fmt.Sprintf("%s ×%d", name, len(n.Keys))
	case n.Kind == Character:
		return "has_" + name
	case n.Kind == Unwritten:
		return name + " (not written)"
	case n.Kind == Ending || n.Kind == Action:
		return map[Kind]string{Ending: "end:", Action: "action:"}[n.Kind] + name
	default:
		return name
	}
}

func (n *Node) start(width int) string { return shorten(text.Unmarked(n.Text), width) }

// lines is the start of a node's text.
func (n *Node) lines() []string {
	start := n.start((mostLines + 1) * lineWidth)
	if start == "" {
		return nil
	}
	lines := strings.Split(ansi.Wrap(start, lineWidth, ""), "\n")
	if len(lines) > mostLines {
		lines = lines[:mostLines]
		lines[mostLines-1] = strings.TrimRight(lines[mostLines-1], ".,… ") + "…"
	}
	return lines
}

// Caption says when an edge applies. What follows either answer needs no label.
func (e *Edge) Caption() string {
	if slices.Contains(e.Labels, "yes") && slices.Contains(e.Labels, "no") {
		return ""
	}
	if len(e.Labels) == 2 && strings.HasPrefix(e.Labels[0], "yes ") && e.Labels[1] == "no "+e.Labels[0][len("yes "):] {
		return e.Labels[1][len("no "):]
	}
	short := func(label string) string { return shorten(label, labelWidth) }
	shown := lists.Map(e.Labels[:min(len(e.Labels), mostLabels)], short)
	if more := len(e.Labels) - mostLabels; more > 0 {
		shown = append(shown, fmt.Sprintf("and %d more", more))
	}
	return strings.Join(shown, "\n")
}

func shorten(s string, width int) string {
	return ansi.Truncate(printable(s), width, "…")
}

// printable returns an author's text on one line, with only characters that XML can hold.
func printable(s string) string {
	return strings.Join(strings.Fields(strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Noncharacter_Code_Point, r) {
			return unicode.ReplacementChar
		}
		return r
	}, text.Printable(s))), " ")
}

// groups returns the nodes of each group in turn. Those of no group are one, with the empty name.
func (m *Map) groups() (groups [][]*Node) {
	at := map[string]int{}
	for _, node := range m.Nodes {
		if _, known := at[node.Group]; !known {
			at[node.Group], groups = len(groups), append(groups, nil)
		}
		groups[at[node.Group]] = append(groups[at[node.Group]], node)
	}
	return groups
}
