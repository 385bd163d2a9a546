package locale

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

const mostExplained = 20

// notesOnMarkup tells a translator what each piece of a passage's markup is, and which parts of it to keep.
func (g *Game) notesOnMarkup(p text.Passage) (notes []string) {
	t := g.content.Texts.Of(p.Source, p.Roles)
	if t == nil || !p.Filled {
		return nil
	}
	for piece := range t.All() {
		note := text.Printable(explain(t, piece))
		if note != "" && len(notes) < mostExplained && !slices.Contains(notes, note) {
			notes = append(notes, note)
		}
	}
	return notes
}

func explain(t *markup.Text, p *markup.Piece) string {
	keep := func(what string) string { return "Keep " + p.Of(t.Source) + ": " + what + "." }
	switch p.Kind {
	case markup.Value:
		return keep([...]string{
			world.Number: "a number", world.NamedValue: "a word that is translated apart",
			world.Person: "a character's name",
		}[p.Value.Type])
	case markup.Title:
		return keep("a character's title")
	case markup.Monarch:
		return keep("the ruler's name")
	case markup.Conditional:
		return "In {condition: text|text}, keep each condition and translate the texts."
	case markup.Variation:
		return "{~text|text} shows any one of its texts. Give as many as you like."
	case markup.Plural:
		return "In {" + p.Value.Source + ", plural, …}, # is the number. Use your language's own classes."
	case markup.Select:
		return "In {" + p.Value.Source + ", select, …}, keep the word before each text."
	}
	return ""
}
