package po

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Flaw is what is wrong with a translation.
type Flaw struct {
	Form          int
	Message, Hint string
	Shown         bool // players see it all the same, and not the source text
	Harmless      bool // and they see no markup in it
}

func newFlaw(form int, message, hint string) *Flaw {
	return &Flaw{Form: form, Message: message, Hint: hint}
}

// Flaw finds a missing plural form, a misplaced gender, or a placeholder that was dropped or invented. Of a name
// in brackets, filled says whether play replaces it; if it is nil, play replaces them all.
func (e *Entry) Flaw(rule Rule, filled func(name string) bool) *Flaw {
	if e.Plural != "" && len(e.Forms) != rule.Forms {
		return newFlaw(0, fmt.Sprintf("this translation has %d plural forms, and Plural-Forms says %d",
			len(e.Forms), rule.Forms), "")
	}
	isFilled := func(name string) bool { return filled == nil || filled(name) }
	one, many := e.placeholders(e.Source), e.placeholders(cmp.Or(e.Plural, e.Source))
	// A stage direction such as <laughs> is translated with the rest.
	hasAsides := slices.ContainsFunc(one, func(name string) bool { return !isFilled(name) })
	for form, translation := range e.Forms {
		if !e.shows(form, rule) {
			continue
		}
		if flaw := e.genderFlaw(form); flaw != nil {
			return flaw
		}
		if text.Parse(translation).HasForm() && !text.Parse(e.Source).HasForm() {
			return newFlaw(form,
				"this translation has a condition, a plural or the like, which only a story's own text can",
				"write one wording; until then players see the source text")
		}
		used := e.placeholders(translation)
		for _, name := range used {
			if !has(one, name) && !has(many, name) && (isFilled(name) || !hasAsides) {
				return newFlaw(form,
					"this translation has "+Written(name, translation)+", which the source text does not", e.keepHint(many))
			}
		}
		for _, name := range many {
			needed := has(one, name)
			if name == "n" && e.Plural != "" {
				needed = rule.needsNumber(form)
			}
			if needed && isFilled(name) && !has(used, name) {
				return newFlaw(form, "this translation leaves out "+Written(name, e.Source+e.Plural), e.keepHint(many))
			}
		}
	}
	return nil
}

// FlawIn is Flaw for the entry as it serves one passage, whatever key it was written under.
func (e *Entry) FlawIn(p text.Passage, rule Rule, filled func(name string) bool) *Flaw {
	if e.Plural != "" && p.Plural == "" && !p.IsOwn() {
		return newFlaw(0, "this translation has plural forms, which a game's own text cannot have",
			"write one msgstr with no msgid_plural, as in {gold, plural, one {# coin} other {# coins}}; "+
				"until then players see the source text")
	}
	serving := *e
	if serving.Context = p.String(); p.Filled {
		return cmp.Or(serving.genderFlaw(0), serving.droppedFlaw(filled))
	}
	return serving.Flaw(rule, filled)
}

// droppedFlaw finds a placeholder that the source always shows, and that the translation's markup does not name.
// Beyond that, a translation of a text that play fills in may use any markup, whatever its source does.
func (e *Entry) droppedFlaw(filled func(name string) bool) *Flaw {
	var needed []string
	for _, n := range text.Parse(e.Source).Nodes {
		if n.Kind == text.Placeholder && filled(n.Name) {
			needed = append(needed, n.Name)
		}
	}
	if needed == nil {
		return nil
	}
	named, translation := map[string]bool{}, e.Forms[0]
	for n := range text.Parse(translation).All() {
		if named[n.Name] = true; n.Kind == text.Broken {
			n.Head = n.Span
		}
		for _, word := range markupName().FindAllString(text.Fold(n.Head.Of(translation)), -1) {
			named[word] = true
		}
	}
	if at := slices.IndexFunc(needed, func(name string) bool { return !named[name] }); at >= 0 {
		return newFlaw(0, "this translation leaves out "+Written(needed[at], e.Source), e.keepHint(needed[at:at+1]))
	}
	return nil
}

var markupName = source.Pattern(`[\pL\pM\pN_.]+`)

// genderMark finds what was meant as a choice by gender, or as a noun's gender. Other square brackets are only text.
var genderMark = source.Pattern(`\[[^\[\]]*\|[^\[\]]*\]|\pL\pM*\[[mfn]\]\B`)

// genderFlaw holds genders to the pieces of battle cards' text, since anywhere else players would read the brackets.
func (e *Entry) genderFlaw(form int) *Flaw {
	switch isPiece := strings.HasPrefix(e.Context, text.Engine+"/"+text.RulesPrefix); {
	case isPiece && text.StrayBracket(e.Forms[form]):
		return newFlaw(form, "this translation has a square bracket that is neither a gender nor a choice by gender",
			"write créature[f], or [un|f:une]")
	case isPiece || e.Context == "" || !strings.Contains(e.Forms[form], "[") || genderMark().MatchString(e.Source):
		return nil
	}
	mark := genderMark().FindString(e.Forms[form])
	if mark == "" {
		return nil
	}
	mark = text.Printable(mark[strings.IndexByte(mark, '['):])
	return newFlaw(form, "this translation has "+mark+", but genders work only in the pieces of battle cards' text",
		"write one wording, or use round brackets; until then players see the source text")
}

func has(sorted []string, name string) bool {
	_, found := slices.BinarySearch(sorted, name)
	return found
}

// placeholders lists those of a text, sorted. In the engine's words, {^name} and {_name} are {name} with a change
// of case, and {a-name} is {name} with an article.
func (o Original) placeholders(s string) []string {
	names := text.Parse(s).Names()
	for i, name := range names {
		if o.Owner() == text.Engine {
			names[i] = strings.TrimPrefix(strings.TrimLeft(name, "^_"), "a-")
		}
	}
	slices.Sort(names)
	return slices.Compact(names)
}

// Written puts a placeholder in the brackets that it has in a text.
func Written(name, in string) string {
	for n := range text.Parse(in).Placeholders() {
		if n.Name == name && in[n.Start] == '<' {
			return "<" + text.Printable(name) + ">"
		}
	}
	return "{" + text.Printable(name) + "}"
}

func (o Original) keepHint(names []string) string {
	const most = 8
	written := lists.Map(names[:min(len(names), most)], func(n string) string { return Written(n, o.Source+o.Plural) })
	if len(written) == 0 {
		return "remove it; until then players see the source text"
	}
	return "keep " + strings.Join(written, ", ") + " untranslated; until then players see the source text"
}

// needsNumber reports whether a form serves more than one count above 0, so that it cannot say "one" or "two" instead.
func (r Rule) needsNumber(form int) bool {
	counts := r.Plurals[1:]
	first := slices.Index(counts, uint8(form))
	return first >= 0 && slices.Contains(counts[first+1:], uint8(form))
}
