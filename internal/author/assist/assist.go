// Package assist helps an author who is typing a value: it completes the word at the cursor, and explains what is
// written. The text may be half typed, and the game may have errors.
package assist

import (
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/game"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/world"
)

// maxText is the most bytes that a value may have, and still get help. No cell may have more.
const maxText = source.MaxCellBytes

// Kind is what a field holds.
type Kind string

// The kinds of field.
const (
	Condition      = Kind(input.Condition)
	Outcome        = Kind(input.Outcome)
	Amount         = Kind(input.Amount)
	Change    Kind = "change"         // a pillar's cell: an amount that may roll
	Text           = Kind(input.Text) // with markup
	Bearer         = Kind(input.Bearer)
	Name      Kind = "name"
	Choice    Kind = "choice"
	Plain     Kind = "plain"
)

// Field says what a cell, an attribute or a key's value holds.
type Field struct {
	Kind Kind `json:"kind"`
	// Names is what a Name may name: the kinds that a rename takes, or action, ending, cue, art or template.
	Names []string `json:"names,omitempty"`
	// Words are those of a Choice. In any other field they may stand alone, as max may in a weight.
	Words []string `json:"words,omitempty"`
	List  bool     `json:"list,omitempty"`  // it takes several names or words
	Roles []string `json:"roles,omitempty"` // of the event that it is in
	About string   `json:"about,omitempty"` // what it is for, in a sentence
}

// Helper knows the names of one compiled game. Like its project, it is for one goroutine at a time.
type Helper struct {
	project *compile.Project
	content *game.Content
	schema  *world.Schema
	names   map[string][]string // by their kind, as far as they have been asked for
}

// New does no work: names are listed when they are first needed.
func New(p *compile.Project) *Helper {
	return &Helper{project: p, content: p.Content, schema: p.Content.Schema, names: map[string][]string{}}
}

func (h *Helper) parser(f Field) rule.Parser { return rule.Parser{Schema: h.schema, Roles: f.Roles} }

// expected is what may be typed at some place in a field.
type expected struct {
	offers []offer
	// anyVariable says that a word which is not on offer is a new variable, since none need be declared.
	anyVariable bool
}

// offer is one thing that may be typed.
type offer struct {
	word string // what is matched with the typed letters
	kind string
	// suffix follows the word when it is taken, and closing stands after the cursor then.
	suffix, closing string
	about           func() string // a sentence; most offers are never shown
	refused         func() bool   // if it is given, the offer may turn out not to fit
}

func said(sentence string) func() string { return func() string { return sentence } }

// expect returns what may stand at start, given the text before it.
func (h *Helper) expect(f Field, written string, start int) (e expected) {
	if len(written) > maxText {
		return e
	}
	before := written[:start]
	if len(f.Words) > 0 && (f.List || isBlank(before)) {
		for _, word := range f.Words {
			e.offers = append(e.offers, offer{word: word, kind: "value", about: said("")})
		}
	}
	var more expected
	switch f.Kind {
	case Condition, Outcome, Amount, Change:
		more = h.inRule(f, before)
	case Text:
		more = h.inText(f, written, start)
	case Bearer:
		more.offers = h.inBearer(before)
	case Name:
		if f.List || isBlank(before) {
			more.offers = h.offerNames("", f.Names...)
		}
	}
	return expected{append(e.offers, more.offers...), more.anyVariable}
}
