package po

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"slices"
	"strings"
	"sync"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// move says that one of the engine's words used to have other keys, or another wording with the same meaning.
// It pins both wordings, so a later change to the word makes its translation fuzzy as usual.
type move struct {
	Key, Text, Plural string
	Was               [][2]string // each a key and its text, the one to prefer first
}

//go:embed moved.json
var movesJSON []byte

var moves = sync.OnceValue(func() (all []move) {
	_ = json.Unmarshal(movesJSON, &all) // a test holds it sound
	return all
})

// Moved returns a catalogue's entries with those that an earlier release wrote under their present keys.
// Where two became one it takes the better, and leaves the other as it is if that says something else.
func Moved(entries []*Entry, rule Rule) []*Entry {
	written := map[Original]*Entry{}
	for _, e := range entries {
		key := Original{Context: e.Context, Source: e.Source}
		isOwn := e.Context == "" || e.Owner() == text.Engine
		if isOwn && (written[key] == nil || written[key].Obsolete) {
			written[key] = e
		}
	}
	var arrived []*Entry
	gone := map[*Entry]bool{}
	for _, m := range moves() {
		now := Original{text.Engine + "/" + m.Key, m.Text, m.Plural}
		present := written[Original{Context: now.Context, Source: now.Source}]
		if present != nil && present.Plural != now.Plural {
			present = nil
		}
		olds, rivals := []*Entry{present}, []*Entry{present}
		for _, was := range m.Was {
			old := written[Original{Context: text.Engine + "/" + was[0], Source: was[1]}]
			if (old == nil || !old.Begun()) && was[1] != m.Text {
				old = written[Original{Source: was[1]}] // with no context, it served every message with that text
			}
			if old != nil && old != present && old.Begun() {
				olds, rivals = append(olds, old), append(rivals, old.reworded(now, rule))
			}
		}
		best := slices.MaxFunc(rivals, func(a, b *Entry) int { return cmp.Compare(a.fitness(rule), b.fitness(rule)) })
		for i, rival := range rivals {
			if rival != nil && olds[i].Context != "" && (rival != present || best != present) && best.covers(rival) {
				gone[olds[i]] = true
			}
		}
		if best != present {
			arrived = append(arrived, best)
		}
	}
	// What has arrived comes first, ahead of any entry with the same key and the old wording.
	return append(arrived, slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return gone[e] })...)
}

// fitness ranks rivals for one key: no entry, an empty one, an obsolete one, one that is not fit to show, one that is.
func (e *Entry) fitness(rule Rule) int {
	switch {
	case e == nil:
		return 0
	case !e.Begun():
		return 1
	case e.Obsolete:
		return 2
	case e.Fuzzy() || !e.Translated(rule) || e.Flaw(rule, nil) != nil:
		return 3
	}
	return 4
}

// covers reports whether nothing that a translator wrote would be lost with the other entry.
func (e *Entry) covers(other *Entry) bool {
	plain := func(form string) string { return strings.TrimSuffix(text.Unmarked(form), ".") }
	alike := slices.EqualFunc(e.Forms, other.Forms, func(a, b string) bool { return plain(a) == plain(b) })
	return (alike || !other.Begun()) &&
		lists.Every(other.Comments, func(comment string) bool { return slices.Contains(e.Comments, comment) })
}

// reworded returns the entry as a translation of another wording, or nil if that would spoil a sound one.
// The placeholders that only the old text has become, in order, those that only the new one has.
func (e *Entry) reworded(now Original, rule Rule) *Entry {
	before, after := text.Parse(e.Source+e.Plural).Names(), text.Parse(now.Source+now.Plural).Names()
	added := slices.DeleteFunc(slices.Clone(after), func(name string) bool { return slices.Contains(before, name) })
	var renames []string
	for _, name := range before {
		if !slices.Contains(after, name) && len(added) > 0 {
			renames, added = append(renames, name, "{"+added[0]+"}"), added[1:]
		}
	}
	moved, forms := *e, e.Forms
	if one := rule.Form(1); e.Plural != "" && now.Plural == "" && one < len(forms) {
		forms = forms[one : one+1]
	} else if e.Plural == "" && now.Plural != "" {
		forms = slices.Repeat(forms, rule.Forms)
	}
	moved.Original = now
	moved.Forms = lists.Map(forms, func(form string) string { return text.FillPairs(form, renames...) })
	if moved.Flaw(rule, nil) != nil && e.Flaw(rule, nil) == nil {
		return nil
	}
	return &moved
}
