package check

import (
	"regexp"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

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
func (n *nameIndex) readMarkup(p *pass, t *compile.Text) {
	found := append(braced(t.Source), foreignMarkup.FindAllString(t.Source, -1)...)
	found = slices.DeleteFunc(found, func(s string) bool {
		if name := wrappedName.FindStringSubmatch(s); name != nil {
			return n.variables[text.Fold(strings.Join(name[1:], ""))] == nil
		}
		return isPlaceholder(p, t, s)
	})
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

// isPlaceholder reports whether some markup is filled in, or has a finding already as a placeholder that is not.
func isPlaceholder(p *pass, t *compile.Text, markup string) bool {
	if name, closes := strings.CutPrefix(markup, "</"); closes {
		name = strings.TrimSuffix(name, ">")
		return name == "i" || name == "b" || strings.Contains(t.Source, "<"+name+">")
	}
	if len(markup) < 2 || markup[0] != '{' || markup[len(markup)-1] != '}' {
		return false
	}
	name := text.Fold(markup[1 : len(markup)-1])
	_, known := rule.FindPlaceholder(p.content.Schema, t.Roles, name)
	return known || placeholderLike.MatchString(name)
}

// braced lists the outermost pairs of braces in a text, and each brace that lacks its partner.
func braced(s string) (all []string) {
	start, depth := 0, 0
	for at, r := range s {
		switch {
		case r == '{':
			if depth++; depth == 1 {
				start = at
			}
		case r == '}' && depth == 0:
			all = append(all, "}")
		case r == '}':
			if depth--; depth == 0 {
				all = append(all, s[start:at+1])
			}
		}
	}
	if depth > 0 {
		all = append(all, s[start:])
	}
	return all
}
