package po

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/text"
)

// These start the notes that say who speaks an entry, and what it answers.
const SpeakerNote, QuestionNote = "Speaker: ", "Question: "

// unwritable replaces the two characters that gettext keeps for itself.
var unwritable = strings.NewReplacer("\x00", "␀", "\x04", "␄")

// OriginalOf returns a message as a catalogue holds it.
func OriginalOf(m text.Message) Original {
	return Original{unwritable.Replace(m.String()), unwritable.Replace(m.Source), unwritable.Replace(m.Plural)}
}

// Current reports whether the entry was made from a message as it is now worded.
// An author's text has no plural, so one in its entry is the translator's addition and no change of wording.
func (e *Entry) Current(m text.Message) bool {
	now := OriginalOf(m)
	return e.Source == now.Source && (e.Plural == now.Plural || !m.IsOwn())
}

// Owner returns the part of the key that names a card, an event or the like. An id may have a slash in it.
func (o Original) Owner() string {
	if strings.HasPrefix(o.Context, text.Engine+"/") {
		return text.Engine
	}
	if slash := strings.LastIndexByte(o.Context, '/'); slash >= 0 {
		return o.Context[:slash]
	}
	return o.Context
}

// Field returns the rest of the key, with its slash.
func (o Original) Field() string { return o.Context[len(o.Owner()):] }

// Match returns for each passage the entry that was written for it, or nil. No entry serves two.
//
// A key alone does not say: ids are renumbered, a choice's key is its position, and that of a row with no id is a hash
// of its text. So each owner is first found by what it says, and then its passages among that owner's entries alone.
func Match(passages []text.Passage, entries []*Entry) []*Entry {
	m := matcher{passages: passages, found: make([]*Entry, len(passages))}
	for _, p := range passages {
		m.originals = append(m.originals, OriginalOf(p.Message))
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return e.Context == "" })
	if m.inStep(entries) {
		return entries[:len(passages)]
	}
	slices.SortStableFunc(entries, func(a, b *Entry) int { return int(truth(a.Obsolete)) - int(truth(b.Obsolete)) })
	m.taken = make(map[*Entry]bool, len(entries))
	for _, k := range m.kinds(entries) {
		k.pairOwners()
		for _, o := range k.inGame {
			if o.pair != nil {
				m.matchWithin(o.passages, o.pair.entries)
			}
		}
	}
	return m.found
}

// inStep reports whether the entries start with one for each passage, as an extraction leaves them.
func (m *matcher) inStep(entries []*Entry) bool {
	for i, original := range m.originals {
		if i == len(entries) || entries[i].Original != original || entries[i].Obsolete ||
			versionOf(entries[i]) != m.version(i) {
			return false
		}
	}
	return true
}

type matcher struct {
	passages  []text.Passage
	originals []Original
	found     []*Entry
	taken     map[*Entry]bool
}

func (m *matcher) version(passage int) version {
	return version{m.originals[passage].Source, text.Printable(m.passages[passage].Speaker)}
}

func versionOf(e *Entry) version { return version{e.Source, e.note(SpeakerNote)} }

// note returns what follows the start of one of the entry's notes, or "".
func (e *Entry) note(start string) string {
	for _, note := range e.Notes {
		if rest, starts := strings.CutPrefix(note, start); starts {
			return rest
		}
	}
	return ""
}

// matchWithin pairs the passages and the entries of one owner.
func (m *matcher) matchWithin(passages []int, entries []*Entry) {
	byField := func(o Original) [2]string { return [2]string{o.Field()} }
	m.matchBy(passages, entries, func(o Original) [2]string { return [2]string{o.Field(), o.Source} })
	switch {
	case !slices.ContainsFunc(passages, func(i int) bool { return m.found[i] == nil }):
	case m.passages[passages[0]].IsOwn(): // the engine's keys are names, and many of its words are alike
		m.matchBy(passages, entries, byField)
	default:
		m.matchBy(passages, entries, func(o Original) [2]string { return [2]string{o.Source} })
		m.matchAlike(passages, entries)
		m.matchBy(passages, slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return e.Obsolete }), byField)
	}
}

// matchBy pairs what is still unmatched and has the same key, in order.
func (m *matcher) matchBy(passages []int, entries []*Entry, key func(Original) [2]string) {
	waiting := make(map[[2]string][]*Entry, len(entries))
	for _, e := range entries {
		if !m.taken[e] {
			waiting[key(e.Original)] = append(waiting[key(e.Original)], e)
		}
	}
	for _, i := range passages {
		if queue := waiting[key(m.originals[i])]; m.found[i] == nil && len(queue) > 0 {
			m.found[i], m.taken[queue[0]], waiting[key(m.originals[i])] = queue[0], true, queue[1:]
		}
	}
}

func (m *matcher) matchAlike(passages []int, entries []*Entry) {
	passages = slices.DeleteFunc(slices.Clone(passages), func(i int) bool { return m.found[i] != nil })
	entries = slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return m.taken[e] })
	var newer, older []version
	for _, i := range passages {
		newer = append(newer, m.version(i))
	}
	for _, e := range entries {
		older = append(older, versionOf(e))
	}
	for i, origin := range pairUp(newer, older) {
		if origin >= 0 {
			m.found[passages[i]], m.taken[entries[origin]] = entries[origin], true
		}
	}
}
