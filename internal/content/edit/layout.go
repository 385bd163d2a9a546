package edit

import (
	"regexp"
	"strings"
)

// These find and keep the lines and indents of a text.

func insertion(at int, text string) Rewrite { return Replace(nil, at, at, text) }

func lineStart(text string, at int) int { return strings.LastIndexByte(text[:at], '\n') + 1 }

func lineEnd(text string, at int) int {
	line, _, _ := strings.Cut(text[at:], "\n")
	return at + len(line)
}

// indentAt returns the blanks that the line of an offset starts with, and whether only they stand before it.
func indentAt(text string, at int) (indent string, startsLine bool) {
	before := text[lineStart(text, at):at]
	rest := strings.TrimLeft(before, " \t")
	return before[:len(before)-len(rest)], rest == ""
}

// indentStep returns what a text indents each level by.
func indentStep(text string) string {
	for line := range strings.Lines(text) {
		if rest := strings.TrimLeft(line, " \t"); rest != line && strings.TrimSpace(rest) != "" {
			return line[:len(line)-len(rest)]
		}
	}
	return "  "
}

// erasure takes out some bytes, with their lines if nothing else is on them.
func erasure(text string, start, end int) Rewrite {
	past := lineEnd(text, end)
	if _, startsLine := indentAt(text, start); startsLine && strings.TrimSpace(text[end:past]) == "" {
		start, end = lineStart(text, start), min(past+1, len(text))
	}
	return Replace(nil, start, end, "")
}

var filledLine = regexp.MustCompile(`\n(.)`)

// indented puts an indent before each line after the first, but for empty ones.
func indented(text, indent string) string { return filledLine.ReplaceAllString(text, "\n"+indent+"$1") }

// outdented returns a node's text without the indent of the line that it starts on.
func outdented(text string, n *node) string {
	indent, _ := indentAt(text, n.start)
	return strings.ReplaceAll(text[n.start:n.end], "\n"+indent, "\n")
}
