package testkit

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Reworded returns a text with each stretch of its prose changed and its markup left alone, for a pseudo-language.
func Reworded(source string, change func(prose string) string) string {
	var out strings.Builder
	var write func(part text.Span, nodes []text.Node)
	write = func(part text.Span, nodes []text.Node) {
		for _, n := range nodes {
			out.WriteString(change(source[part.Start:n.Start]))
			from := n.Start
			for _, branch := range n.Inner {
				if branch.Kind == text.Branch {
					out.WriteString(source[from:branch.Body.Start])
					write(branch.Body, branch.InBody())
					from = branch.Body.End
				}
			}
			out.WriteString(source[from:n.End])
			part.Start = n.End
		}
		out.WriteString(change(part.Of(source)))
	}
	write(text.Span{End: len(source)}, text.Parse(source).Nodes)
	return out.String()
}

// AddCatalog gives content a language that no file of it has.
func AddCatalog(content *game.Content, code string, catalog *text.Catalog) {
	content.Catalogs[code] = catalog
	content.LinkTexts(&rule.Linker{Schema: content.Schema, Content: content})
}

// withTexts gives one in three random games questions and replies with markup. It has dice of its own.
func withTexts(files Files, seed uint64) Files {
	d, table := newDice(seed<<1|1), files["deck/cards.csv"]
	if d.IntN(3) > 0 || !strings.Contains(table, "answer_yes") {
		return files
	}
	amounts := []string{"gold", "gold/2", "turn*army", "bearer.vote", "count(it.vote>=0)", "since(ann)"}
	if strings.Contains(files["cardloom.toml"], "lover =") {
		amounts = append(amounts, "share", "share*3", "lover.vote")
	}
	files["deck/cards.csv"] = withColumn(table, "answer_no", func(_ int, cell cells) string {
		*cell("question") += " " + d.markup(amounts, 2)
		return d.markup(amounts, 3)
	})
	return files
}

func (d *dice) markup(amounts []string, depth int) string {
	if depth == 0 {
		return d.one("ah", "oh, well", "#", "{bearer}", `\{`)
	}
	amount, inner := d.one(amounts...), func() string { return d.markup(amounts, d.IntN(depth)) }
	switch d.IntN(5) {
	case 0:
		return "{" + amount + ">1: " + inner() + "|has_bob: " + inner() + "|" + inner() + "}"
	case 1:
		return "{~" + inner() + "|" + inner() + "}"
	case 2:
		return "{" + amount + ", plural, =0 {" + inner() + "} one {#} other {# " + inner() + "}}"
	case 3:
		return "{bearer, select, ann {" + inner() + "} other {" + inner() + "}}"
	}
	return "{" + amount + "}"
}
