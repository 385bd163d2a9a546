package edit

import (
	"regexp"
	"strings"
)

// Lists and objects in brackets are written alike in JSON and TOML. A new item is laid out as its neighbours are.

var (
	gap = regexp.MustCompile(`^(?:\s|//.*|#.*|/\*(?s:.*?)\*/)*`)
	// remark is what may follow an item on its line.
	remark = regexp.MustCompile(`^(?:[ \t]|/\*.*?\*/)*(?://.*|#.*)?(?m:$)`)
)

// skipGap passes over blanks and comments.
func skipGap(text string, at int) int { return at + len(gap.FindString(text[at:])) }

// commaAfter returns where the comma after an item is, and whether it has one.
func commaAfter(text string, item *node) (at int, has bool) {
	at = skipGap(text, item.end)
	return at, strings.HasPrefix(text[at:], ",")
}

// insertItem puts one before that at an index, or last.
func insertItem(text string, parent *node, before int, item string) []Rewrite {
	if len(parent.nodes) == 0 {
		if indent, startsLine := indentAt(text, parent.end-1); startsLine {
			return []Rewrite{insertion(lineStart(text, parent.end-1), indent+indentStep(text)+item+"\n")}
		}
		return []Rewrite{insertion(parent.value+1, item)}
	}
	neighbour := parent.nodes[max(0, before-1)]
	space := " "
	if indent, startsLine := indentAt(text, neighbour.start); startsLine {
		space = "\n" + indent
	}
	if before == 0 {
		return []Rewrite{insertion(neighbour.start, item+","+space)}
	}
	pastRemark := func(at int) int {
		if space == " " {
			return at
		}
		return at + len(remark.FindString(text[at:]))
	}
	if comma, has := commaAfter(text, neighbour); has {
		return []Rewrite{insertion(pastRemark(comma+1), space+item+",")}
	}
	return []Rewrite{insertion(neighbour.end, ","), insertion(pastRemark(neighbour.end), space+item)}
}

// removeItem takes one out with a comma, and leaves the comments around it.
func removeItem(text string, parent *node, index int) []Rewrite {
	item := parent.nodes[index]
	comma, hasComma := commaAfter(text, item)
	switch {
	case hasComma && strings.TrimSpace(text[item.end:comma]) != "":
		return []Rewrite{erasure(text, item.start, item.end), Replace(nil, comma, comma+1, "")}
	case hasComma:
		return []Rewrite{erasure(text, item.start, len(text)-len(strings.TrimLeft(text[comma+1:], " \t")))}
	case index == 0:
		return []Rewrite{erasure(text, item.start, item.end)}
	}
	comma, _ = commaAfter(text, parent.nodes[index-1])
	if strings.TrimSpace(text[comma+1:item.start]) == "" && !endsInComment(text, item.end) {
		return []Rewrite{Replace(nil, comma, item.end, "")}
	}
	return []Rewrite{Replace(nil, comma, comma+1, ""), erasure(text, item.start, item.end)}
}

func endsInComment(text string, at int) bool {
	return strings.TrimSpace(remark.FindString(text[at:])) != ""
}
