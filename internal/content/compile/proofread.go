package compile

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/markup"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// Proofreader finds what is wrong with the translations of one language. It leaves the content as it is.
type Proofreader struct {
	linker   rule.Linker
	rule     po.Rule
	language text.Catalog
	cards    *battle.Content
}

// NewProofreader returns one for a translation of some content.
func NewProofreader(c *game.Content, t Translation) *Proofreader {
	anyTally := func(world.Tally) (int32, bool) { return 0, true } // loading keeps each that a translation asks for
	linker := rule.Linker{Schema: c.Schema, Shared: true, Content: c, Recall: anyTally}
	return &Proofreader{linker, t.Rule, *emptyCatalog(t.Code), &c.Battle}
}

// Flaw returns the worst flaw of an entry as it serves a passage, or nil.
func (p *Proofreader) Flaw(e *po.Entry, of text.Passage) *po.Flaw {
	fills := func(name string) bool {
		return of.IsOwn() || name == "to" && strings.HasPrefix(of.Owner, "handler:") ||
			p.cards.ShowsValue(of.Key, name) || markup.Fills(p.linker.Schema, of.Roles, name)
	}
	if flaw := e.FlawIn(of, p.rule, fills); flaw != nil || !of.Filled {
		return flaw
	}
	t := markup.Link(&p.linker, e.Forms[0], of.Roles)
	if t == nil {
		return nil
	}
	faults := t.FaultsIn(&p.language)
	if at := slices.IndexFunc(faults, func(f markup.Fault) bool { return !f.Harmless }); at >= 0 {
		return flawOf(t, faults[at])
	}
	// A stage direction such as <laughs> is translated with the rest.
	isAside := func(n text.Node) bool { return of.Source[n.Start] == '<' && !fills(n.Name) }
	for piece := range t.All() {
		if piece.Kind == markup.Unknown && (t.Source[piece.Start] == '{' ||
			!slices.ContainsFunc(slices.Collect(text.Parse(of.Source).Placeholders()), isAside)) {
			return flawOf(t, markup.Fault{Fault: rule.Fault{
				Span:    rule.Span(piece.Span),
				Message: "no variable, character or role is named " + diag.Quote(t.Name(piece)),
				Hint:    "names in brackets stay untranslated",
			}})
		}
	}
	if len(faults) > 0 {
		return flawOf(t, faults[0])
	}
	return nil
}

func flawOf(t *markup.Text, f markup.Fault) *po.Flaw {
	return &po.Flaw{Message: "in this translation, " + t.Explain(f), Hint: f.Hint, Shown: true, Harmless: f.Harmless}
}
