package importer

import (
	"slices"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/source"
	core "github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

var lineBreaks = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// keepTextReadable fixes the text that a table could not hold, or would read as something else.
func (g *game) keepTextReadable() {
	for _, c := range g.cards {
		for _, shown := range c.texts() {
			if *shown = g.cellText(*shown, c.name); *shown == "" {
				*shown = blank
				g.notes.add(Added, "An ellipsis stands for text and captions that were empty.", c.name)
			}
			if text.Unmarked(*shown) != *shown {
				g.notes.add(Changed, "<i> and <b> are shown as emphasis.", c.name)
			}
		}
		c.group, c.remark = g.cellText(c.group, c.name), g.cellText(c.remark, c.name)
	}
	for i := range g.cast {
		g.cast[i].name = g.cellText(g.cast[i].name, g.cast[i].id)
	}
}

func (g *game) cellText(s, where string) string {
	s = lineBreaks.Replace(s)
	kept := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && r != '\n' && r != '\t' {
			return -1
		}
		return r
	}, s)
	if kept != s {
		g.notes.add(Dropped, "Control characters in text.", where)
	}
	kept = text.Trim(kept)
	// A space would not do for these: the reader trims it before it looks.
	if (source.Cell{Text: kept}).IsErrorValue() || strings.HasPrefix(kept, `="`) {
		g.notes.add(Changed, "Text that reads like a spreadsheet's formula or error starts with an invisible U+200C.", where)
		return "\u200c" + kept
	}
	return kept
}

// escapePlaceholders keeps text as the source shows it, where Cardloom would fill in a value.
func (g *game) escapePlaceholders(schema *world.Schema) {
	for _, c := range g.cards {
		for _, shown := range c.texts() {
			*shown = g.asWritten(*shown, schema, c.name)
		}
	}
}

func (g *game) asWritten(shown string, schema *world.Schema, card string) string {
	template := text.Parse(shown)
	shown = template.Fill(func(n text.Node) (string, bool) {
		if !markup.Fills(schema, nil, n.Name) {
			return "", false
		}
		written := template.Written(n)
		g.notes.add(Changed, "A <word> or {word} that Cardloom would replace by a value is written ‹word›.",
			card+": "+written)
		return "‹" + written[1:len(written)-1] + "›", true
	})
	linked := markup.Link(&rule.Linker{Schema: schema, Shared: true, Content: &core.Content{}}, shown, nil)
	isFilled := func(p markup.Piece) bool { return p.Kind != markup.Unknown }
	if linked == nil || !slices.ContainsFunc(linked.Pieces, isFilled) {
		return shown
	}
	g.notes.add(Changed, "A brace that Cardloom would read as markup has a backslash before it.", card)
	return escapeBraces.Replace(shown)
}

var escapeBraces = strings.NewReplacer("{", `\{`, "}", `\}`, `\{`, `\\\{`, `\}`, `\\\}`)
