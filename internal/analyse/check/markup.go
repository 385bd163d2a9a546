package check

import (
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/text"
)

// foreignMarkupStarts holds the first character of all that foreignMarkup matches.
const foreignMarkupStarts = "<[%$"

// foreignMarkup matches what other story tools and engines fill in or draw, apart from braces.
var foreignMarkup = source.Pattern(strings.Join([]string{
	`<<\s*(?:/?(?:if|else|elseif|endif|set|print|jump|goto)\b|[=$]).*?>>`, // <<if $war>>
	`</?[a-zA-Z][\w-]*(?:(?:\s+[\w-]+)?=[^<>]+|\s*/)>|</[a-zA-Z][\w-]*>`,  // <color=red>, <br/>, </u>
	`\[(?:/[a-z_]+|[a-z_]+(?: [a-z_]+)?=[^\[\]]+)\]|\[\[[^\[\]]+\]\]`,     // [/b], [color=red], [[link]]
	`\[\+[^\[\]]+\+\]|\[\? ?if .*?\?\]`,                                   // [+ gold +], [? if war: … ?]
	`\B%(?:\d\$|\(\w+\))?[sd]\b`,                                          // %s, %1$d
	`\B\$[\pL_][\pL\pN_]*|\B%[\pL_][\pL\pN_]*%|\[[\pL_][\pL\pN_]*\]`,      // $gold, %gold%, [gold]
}, "|"))

var (
	markupWord = source.Pattern(`[\pL_][\pL\pM\pN_]*`)
	// wrappedName matches the markup that is prose, as "[sighs]" is, unless it names a variable.
	wrappedName = source.Pattern(`^(?:\$([\pL\pN_]+)|%([\pL\pN_]+)%|\[([\pL\pN_]+)\])$`)
)

// readForeignMarkup keeps the first stretch of a text that is written for another tool.
func (n *nameIndex) readForeignMarkup(t *compile.Text) {
	isFirst := true
	for _, markup := range foreignMarkup().FindAllString(prose(t.Source), -1) {
		if !n.isForeign(markup, t) {
			continue
		}
		if n.meantIn(markup); isFirst {
			n.unknownInText = append(n.unknownInText, strayPlaceholder{in: t, name: markup, foreign: true})
			isFirst = false
		}
	}
}

// prose blanks out the conditions in a text, since {a<b=1: …} has no HTML and {turn %d: …} no %d.
func prose(source string) string {
	blanked := []byte(source)
	for n := range text.Parse(source).All() {
		if n.Kind == text.Branch && n.Head.End > 0 {
			copy(blanked[n.Head.Start:], strings.Repeat(" ", n.Head.End-n.Head.Start))
		}
	}
	return string(blanked)
}

// meantIn counts as read what is named in markup that is shown as written, so that one mistake has one finding.
func (n *nameIndex) meantIn(markup string) {
	for _, word := range markupWord().FindAllString(text.Fold(markup), -1) {
		for _, v := range []*variable{n.variables[word], n.stats[word]} {
			if v != nil && v.isSet() {
				v.meant = true
			}
		}
	}
}

// isForeign leaves out prose, the end of an emphasis, and the end of a mark whose start has a finding already.
func (n *nameIndex) isForeign(markup string, t *compile.Text) bool {
	if name := wrappedName().FindStringSubmatch(markup); name != nil {
		return n.variables[text.Fold(strings.Join(name[1:], ""))] != nil
	}
	rest, closes := strings.CutPrefix(markup, "</")
	return !closes || text.Unmarked(markup) != "" && !strings.Contains(t.Source, "<"+rest)
}
