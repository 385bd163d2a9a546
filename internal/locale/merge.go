package locale

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/po"
	"github.com/cardloom/cardloom/internal/text"
)

// entriesFor returns for each message the entry that translates it, or nil. One with no context serves all with its text.
func entriesFor(all []wanted, entries []*po.Entry) []*po.Entry {
	passages := make([]game.Passage, len(all))
	for i := range all {
		passages[i] = all[i].Passage
	}
	anywhere := map[string]*po.Entry{}
	for _, e := range entries {
		if e.Context == "" && !e.Obsolete && e.Begun() {
			anywhere[e.Source] = e
		}
	}
	found := po.Match(passages, entries)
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
	for i, from := range entriesFor(all, old) {
		e := entryFor(all[i], from, rule)
		carried[from], written[identity(e)], entries = true, e, append(entries, e)
	}
	for _, e := range old {
		if carried[e] || !holdsWork(e) {
			continue
		}
		// gettext allows one entry for a key and a text, obsolete or not.
		if twin := written[identity(e)]; twin != nil {
			twin.Comments = slices.Concat(twin.Comments, e.Comments, asComments(e.Forms, twin.Forms))
			continue
		}
		retired := *e
		retired.Obsolete, retired.References = true, nil
		written[identity(e)], entries = &retired, append(entries, &retired)
	}
	return entries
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
