package wording

import (
	"slices"
	"unicode"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/battle"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Term is a keyword, a status or a card that a text names.
type Term struct {
	Kind  TermKind
	Index int32 // in battle.KeywordTable, or in the content's Statuses or Defs
}

// TermKind says which of those a term is.
type TermKind uint8

const (
	KeywordTerm TermKind = iota
	StatusTerm
	CardTerm
	HandTerm // one of CardTerms
)

// MostTerms is how many are explained beside one text. More could not be read, and would grow with the game's square.
const MostTerms = 12

// note remembers that the text names a term.
func (w *writer) note(kind TermKind, index int32) { w.named = withTerm(w.named, Term{kind, index}) }

func withTerm(terms []Term, t Term) []Term {
	if len(terms) > MostTerms || slices.Contains(terms, t) { // one more than the most, as a text may name itself
		return terms
	}
	return append(terms, t)
}

func (w *writer) cardName(id battle.DefID) string {
	w.note(CardTerm, int32(id))
	return w.catalog.Lookup(w.content.Defs[id].Name)
}

// Glossary finds all that must be explained beside a text, in one language. It is for one goroutine at a time.
type Glossary struct {
	content *battle.Content
	catalog *text.Catalog
	named   map[Term][]Term // by the text of each that has been read
	moves   map[*battle.Move]Move
	live    map[liveKey]liveText

	// The keywords and the statuses, to look for in an author's own words. They are listed when first needed.
	byName  map[string]Term
	lengths []int // of their names, the longest first
}

// NewGlossary returns one that reads each text when it is first needed.
func NewGlossary(content *battle.Content, catalog *text.Catalog) *Glossary {
	return &Glossary{
		content: content, catalog: catalog,
		named: map[Term][]Term{}, moves: map[*battle.Move]Move{}, live: map[liveKey]liveText{},
	}
}

// Of returns the terms that a card, a fighter or a status names, and then those that their texts name, and so on.
func (g *Glossary) Of(t Term) []Term { return g.following([]Term{t}, 1) }

// following adds to terms all that they lead to, and leaves out the first few.
func (g *Glossary) following(terms []Term, skipped int) []Term {
	for i := 0; i < len(terms) && len(terms) < skipped+MostTerms; i++ {
		for _, t := range g.namedBy(terms[i]) {
			terms = withTerm(terms, t)
		}
	}
	return terms[skipped:min(len(terms), skipped+MostTerms)]
}

// Rules is the package's Of, and saves the glossary from writing that text again.
func (g *Glossary) Rules(id battle.DefID) Rules {
	def := &g.content.Defs[id]
	rules := Of(g.content, g.catalog, def)
	g.named[Term{CardTerm, int32(id)}] = g.withThoseIn(g.catalog.Lookup(def.Text), rules.named)
	return rules
}

// namedBy returns what a term's rules use, and what its author's own text names.
func (g *Glossary) namedBy(t Term) []Term {
	if _, read := g.named[t]; !read && t.Kind == CardTerm {
		g.Rules(battle.DefID(t.Index))
	} else if !read && t.Kind == StatusTerm {
		status, w := &g.content.Statuses[t.Index], writer{content: g.content, catalog: g.catalog, voice: ofHolder}
		w.statusRules(status)
		written := g.catalog.Lookup(status.Text)
		if written != "" { // a status is explained beside many cards, so what its author left out would be in the way
			w.named = slices.DeleteFunc(w.named, func(t Term) bool { return t.Kind == StatusTerm })
		}
		g.named[t] = g.withThoseIn(written, w.named)
	}
	return g.named[t]
}

// withThoseIn adds the keywords and statuses whose names stand in a text as whole words.
func (g *Glossary) withThoseIn(written string, terms []Term) []Term {
	if written != "" && g.byName == nil {
		g.listNames()
	}
	for start := range written {
		if !isWordEdge(written, start) {
			continue
		}
		for _, length := range g.lengths {
			end := min(start+length, len(written))
			if t, found := g.byName[written[start:end]]; found && isWordEdge(written, end) {
				terms = withTerm(terms, t)
				break
			}
		}
	}
	return terms
}

func (g *Glossary) listNames() {
	g.byName = map[string]Term{}
	add := func(name string, t Term) {
		if _, taken := g.byName[name]; name != "" && !taken {
			g.byName[name], g.lengths = t, append(g.lengths, len(name))
		}
	}
	for i, status := range g.content.Statuses {
		add(g.catalog.Lookup(status.Name), Term{StatusTerm, int32(i)})
	}
	for i, id := range battle.KeywordNames {
		name, _ := Keyword(g.content, g.catalog, id)
		add(name, Term{KeywordTerm, int32(i)})
	}
	slices.Sort(g.lengths)
	g.lengths = slices.Compact(g.lengths)
	slices.Reverse(g.lengths)
}

// isWordEdge takes a script with no capitals to have an edge anywhere, as most of them put no spaces between words.
func isWordEdge(s string, at int) bool {
	before, _ := utf8.DecodeLastRuneInString(s[:at])
	after, _ := utf8.DecodeRuneInString(s[at:])
	return !unicode.IsLower(before) && !unicode.IsUpper(before) || !unicode.IsLower(after) && !unicode.IsUpper(after)
}
