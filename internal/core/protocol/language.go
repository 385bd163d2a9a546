package protocol

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/text"
)

// LanguageDescription is the part of a Description that says what languages a game has.
type LanguageDescription struct {
	Languages []text.Language `json:"languages"` // the source first
	Lang      string          `json:"lang"`      // the code in force
	// Words are the browser client's own that are translated: one form, or one for each plural class.
	Words map[string][]string `json:"words"`
	// PluralForms is the index of the form for each count up to 199. A larger n takes that of 100 + n % 100.
	PluralForms []int `json:"plural_forms"`
	// TagNames says how each tag of the battle cards is shown.
	TagNames map[string]string `json:"tag_names"`
}

func (s *Session) describeLanguages() LanguageDescription {
	d := LanguageDescription{Languages: s.Languages(), Lang: s.Language(), Words: map[string][]string{}, TagNames: map[string]string{}}
	for i := range s.content.Battle.Defs {
		for _, tag := range s.content.Battle.Defs[i].Tags {
			d.TagNames[tag] = s.catalog.Lookup(text.CardTag(tag))
		}
	}
	catalog := cmp.Or(s.catalog, &text.Catalog{})
	for n := range text.PluralCounts {
		d.PluralForms = append(d.PluralForms, catalog.Plurals.Form(n))
	}
	byField := func(a, b text.Key) int { return cmp.Compare(a.Field, b.Field) }
	for _, key := range slices.SortedFunc(maps.Keys(catalog.Originals), byField) {
		if name, isWeb := strings.CutPrefix(key.Field, text.WebPrefix); isWeb {
			d.Words[name] = catalog.Forms[key]
		}
	}
	return d
}

// Languages lists those that the game can be played in, the source first.
func (s *Session) Languages() []text.Language { return s.content.Languages() }

// FindLanguage returns the code of the game's language that is nearest to what was typed, or "".
func (s *Session) FindLanguage(typed string) string { return s.content.FindLanguage(typed) }

// Language returns the code of the language in force.
func (s *Session) Language() string {
	if s.catalog == nil || s.catalog.Code == "" {
		return s.content.Language
	}
	return s.catalog.Code
}

// SetLanguage shows all text in another language from now on. One that the game lacks gives the source text.
func (s *Session) SetLanguage(lang string) { s.catalog = s.catalogFor(lang) }

func (s *Session) catalogFor(lang string) *text.Catalog { return s.content.Catalog(lang) }

func (s *Session) serveLanguage(in *request, out *reply) error {
	s.SetLanguage(in.Lang)
	out.Content = new(s.Describe())
	if s.justLoaded() {
		out.Notices = s.LoadNotices()
	}
	return nil
}

// LoadNotices says again, in the language in force, what the last load left out.
func (s *Session) LoadNotices() []string { return s.notices(s.lost) }

// justLoaded reports whether the caller has yet to act on a loaded game, and so may still be showing its notices.
func (s *Session) justLoaded() bool {
	return s.Started() && s.history.seed == "" && !slices.ContainsFunc(s.history.steps, func(st step) bool { return !st.byOpponent })
}
