package check

import (
	"regexp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// foreignMarkupStarts holds the first character of all that foreignMarkup matches.
const foreignMarkupStarts = "<[%$"

// foreignMarkup matches what other story tools and engines fill in or draw, apart from braces.
var foreignMarkup = regexp.MustCompile(strings.Join([]string{
	`<<\s*(?:/?(?:if|else|elseif|endif|set|print|jump|goto)\b|[=$]).*?>>`, // <<if $war>>
	`</?[a-zA-Z][\w-]*(?:(?:\s+[\w-]+)?=[^<>]+|\s*/)>|</[a-zA-Z][\w-]*>`,  // <color=red>, <br/>, </u>
	`\[(?:/[a-z_]+|[a-z_]+(?: [a-z_]+)?=[^\[\]]+)\]|\[\[[^\[\]]+\]\]`,     // [/b], [color=red], [[link]]
	`\B%(?:\d\$|\(\w+\))?[sd]\b`,                                          // %s, %1$d
	`\B\$[\pL_][\pL\pN_]*|\B%[\pL_][\pL\pN_]*%|\[[\pL_][\pL\pN_]*\]`,      // $gold, %gold%, [gold]
}, "|"))

var (
	markupWord = regexp.MustCompile(`[\pL_][\pL\pM\pN_]*`)
	// wrappedName matches the markup that is prose, as "[sighs]" is, unless it names a variable.
	wrappedName = regexp.MustCompile(`^(?:\$([\pL\pN_]+)|%([\pL\pN_]+)%|\[([\pL\pN_]+)\])$`)
)

// readMarkup keeps the first stretch of a text that is written for another tool. What any of them names counts as read.
func (n *nameIndex) readMarkup(p *pass, t *compile.Text, template text.Template) {
	var found []string
	for _, node := range template.Nodes {
		if written := template.Written(node); written[0] != '<' && !isPlaceholder(p, t, node) {
			found = append(found, written)
		}
	}
	isForeign := func(markup string) bool { return n.isForeign(markup, t) }
	found = append(found, lists.Filter(foreignMarkup.FindAllString(t.Source, -1), isForeign)...)
	if len(found) == 0 {
		return
	}
	n.unknownInText = append(n.unknownInText, strayPlaceholder{in: t, name: found[0], foreign: true})
	for _, word := range markupWord.FindAllString(text.Fold(strings.Join(found, " ")), -1) {
		for _, v := range []*variable{n.variables[word], n.stats[word]} {
			if v != nil && v.isSet() {
				v.meant = true
			}
		}
	}
}

// isPlaceholder reports whether a node is filled in, or has a finding already as a placeholder that is not.
func isPlaceholder(p *pass, t *compile.Text, node text.Node) bool {
	_, known := rule.FindPlaceholder(p.content.Schema, t.Roles, node.Name)
	return node.Kind == text.Placeholder && (known || placeholderLike.MatchString(node.Name))
}

// isForeign leaves out prose, the end of an emphasis, and the end of a mark whose start has a finding already.
func (n *nameIndex) isForeign(markup string, t *compile.Text) bool {
	if name := wrappedName.FindStringSubmatch(markup); name != nil {
		return n.variables[text.Fold(strings.Join(name[1:], ""))] != nil
	}
	rest, closes := strings.CutPrefix(markup, "</")
	return !closes || text.Unmarked(markup) != "" && !strings.Contains(t.Source, "<"+rest)
}
