package locale

import (
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// entriesFor returns for each message the entry that translates it, or nil. One with no context serves all with its text.
func entriesFor(all []wanted, entries []*po.Entry) []*po.Entry {
	anywhere := map[string]*po.Entry{}
	for _, e := range entries {
		if e.Context == "" && !e.Obsolete && e.Begun() {
			anywhere[e.Source] = e
		}
	}
	found := po.Match(lists.Map(all, func(w wanted) text.Passage { return w.Passage }), entries)
	for i, e := range found {
		if general := anywhere[all[i].Source]; general != nil && (e == nil || !holdsWork(e)) {
			found[i] = general
		}
	}
	return found
}

// holdsWork reports whether a translator wrote anything in an entry.
func holdsWork(e *po.Entry) bool { return e.Begun() || len(e.Comments) > 0 }

// merge returns an entry for each message, and after those, as obsolete, all other entries that hold a translator's work.
func merge(all []wanted, old []*po.Entry, rule po.Rule) (entries []*po.Entry) {
	carried, written := map[*po.Entry]bool{}, map[po.Original]*po.Entry{}
	identity := func(e *po.Entry) po.Original { return po.Original{Context: e.Context, Source: e.Source} }
	found := entriesFor(all, old)
	keys := newOwnerKeys(all, found, old)
	for i, from := range found {
		e := entryFor(all[i], from, rule)
		carried[from], written[identity(e)], entries = true, e, append(entries, e)
	}
	for _, e := range old {
		if carried[e] || !holdsWork(e) {
			continue
		}
		retired := *e
		retired.Obsolete, retired.References, retired.Context = true, nil, keys[e.Owner()]+e.Field()
		// gettext allows one entry for a key and a text, obsolete or not.
		if twin := written[identity(&retired)]; twin != nil {
			twin.Comments = slices.Concat(twin.Comments, e.Comments, asComments(e.Forms, twin.Forms))
			continue
		}
		written[identity(&retired)], entries = &retired, append(entries, &retired)
	}
	return entries
}

// newOwnerKeys says under which key each owner's obsolete entries are kept. They follow it when its id changes,
// and those of a deleted one get a key of their own, like card:7~1, once another has taken its id.
func newOwnerKeys(all []wanted, found, old []*po.Entry) map[string]string {
	keys, inGame, inUse := map[string]string{"": ""}, map[string]bool{}, map[string]bool{}
	for i, from := range found {
		key := po.OriginalOf(all[i].Message).Owner()
		if inGame[key], inUse[key] = true, true; from != nil && from.Context != "" {
			keys[from.Owner()] = key
		}
	}
	for _, e := range old {
		inUse[e.Owner()] = true
	}
	for _, e := range old {
		key := e.Owner()
		if _, settled := keys[key]; settled {
			continue
		}
		for n, taken := 1, inGame[key] && key != text.Engine; taken; n++ {
			key = e.Owner() + "~" + strconv.Itoa(n)
			taken = inUse[key]
		}
		keys[e.Owner()] = key
	}
	return keys
}

// entryFor carries over what a translator wrote, and asks them to look again if the text has changed since.
func entryFor(w wanted, from *po.Entry, rule po.Rule) *po.Entry {
	e := &po.Entry{Original: po.OriginalOf(w.Message), Notes: w.notes, References: reference(w.at), Forms: []string{""}}
	if e.Plural != "" {
		e.Forms = make([]string, rule.Forms)
	}
	if from == nil {
		return e
	}
	if e.Comments, e.Flags = from.Comments, from.Flags; !from.Begun() {
		return e
	}
	switch {
	case from.Plural != "" && !w.IsOwn():
		e.Plural, e.Forms = from.Plural, from.Forms // only the translator can make one text of them, as the checker asks
	case from.Plural == "":
		e.Forms = slices.Repeat(from.Forms, len(e.Forms))
	case e.Plural != "" && len(from.Forms) > len(e.Forms):
		e.Forms = from.Forms // it may be the header that is wrong, and the checker says so
	default:
		copy(e.Forms, from.Forms)
		e.Comments = slices.Concat(e.Comments, asComments(from.Forms, e.Forms))
	}
	if from.Fuzzy() {
		e.Previous = from.Previous
	}
	if !from.Current(w.Message) {
		if e.MarkFuzzy(); e.Previous.Source == "" {
			e.Previous = from.Original
		}
	}
	return e
}

// asComments keeps the translations that have lost their place.
func asComments(forms, kept []string) (comments []string) {
	for _, form := range forms {
		if form != "" && !slices.Contains(kept, form) {
			for line := range strings.Lines("Earlier translation: " + form) {
				comments = append(comments, text.Trim(text.Printable(line)))
			}
		}
	}
	return comments
}
