package po

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/text"
)

// SpeakerNote starts the note that says who speaks an entry.
const SpeakerNote = "Speaker: "

// unwritable replaces the two characters that gettext keeps for itself.
var unwritable = strings.NewReplacer("\x00", "␀", "\x04", "␄")

// OriginalOf returns a message as a catalogue holds it.
func OriginalOf(m text.Message) Original {
	return Original{unwritable.Replace(m.String()), unwritable.Replace(m.Source), unwritable.Replace(m.Plural)}
}

// Current reports whether the entry was made from a message as it is now worded.
func (e *Entry) Current(m text.Message) bool {
	now := OriginalOf(m)
	return e.Source == now.Source && e.Plural == now.Plural
}

func (o Original) owner() string {
	owner, _, _ := strings.Cut(o.Context, "/")
	return owner
}

func (o Original) field() string { return o.Context[len(o.owner()):] }

// Match returns for each passage the entry that was written for it, or nil. No entry serves two.
//
// A key alone does not say: a choice's key is its position, and that of a row with no id is a hash of its text.
// So an entry is looked for by key and text, and then among those of the same owner, even one that has changed its key.
func Match(passages []game.Passage, entries []*Entry) []*Entry {
	m := matcher{passages: passages, found: make([]*Entry, len(passages)), taken: map[*Entry]bool{}}
	wanted := make([]int, len(passages))
	for i, p := range passages {
		wanted[i], m.originals = i, append(m.originals, OriginalOf(p.Message))
	}
	entries = slices.DeleteFunc(slices.Clone(entries), func(e *Entry) bool { return e.Context == "" })
	slices.SortStableFunc(entries, func(a, b *Entry) int { return int(truth(a.Obsolete)) - int(truth(b.Obsolete)) })
	m.matchBy(wanted, entries, func(o Original) [2]string { return [2]string{o.Context, o.Source} })
	if !slices.Contains(m.found, nil) || len(m.taken) == len(entries) {
		return m.found
	}
	for _, o := range m.owners(entries) {
		if len(o.entries) > 0 {
			m.matchWithin(o)
		}
	}
	return m.found
}

type matcher struct {
	passages  []game.Passage
	originals []Original
	found     []*Entry
	taken     map[*Entry]bool
}

// owner is a card, an event or the like, as the game has it and as the catalogue does.
type owner struct {
	kind     string // "card"
	passages []int
	entries  []*Entry
}

// owners groups passages and entries, giving the entries of an owner that is gone to the new one that is most like it.
func (m *matcher) owners(entries []*Entry) (all []*owner) {
	named := map[string]*owner{}
	of := func(o Original) *owner {
		if name := o.owner(); named[name] == nil {
			kind, _, _ := strings.Cut(name, ":")
			named[name] = &owner{kind: kind}
			all = append(all, named[name])
		}
		return named[o.owner()]
	}
	for i, original := range m.originals {
		of(original).passages = append(of(original).passages, i)
	}
	for _, e := range entries {
		of(e.Original).entries = append(of(e.Original).entries, e)
	}
	arrived, gone := map[string][]*owner{}, map[string][]*owner{}
	for _, o := range all {
		if len(o.entries) == 0 {
			arrived[o.kind] = append(arrived[o.kind], o)
		} else if len(o.passages) == 0 {
			gone[o.kind] = append(gone[o.kind], o)
		}
	}
	for kind := range gone {
		m.inherit(arrived[kind], gone[kind])
	}
	return all
}

// inherit knows an owner by its chief text: a card's question, or a character's name.
func (m *matcher) inherit(arrived, gone []*owner) {
	var newer, older []version
	chief := map[string]bool{}
	for _, o := range arrived {
		first := o.passages[0]
		newer, chief[m.originals[first].field()] = append(newer, m.version(first)), true
	}
	for _, o := range gone {
		older = append(older, versionOf(o.entries[max(0, slices.IndexFunc(o.entries, func(e *Entry) bool { return chief[e.field()] }))]))
	}
	for i, origin := range pairUp(newer, older) {
		if origin >= 0 {
			arrived[i].entries = gone[origin].entries
		}
	}
}

func (m *matcher) version(passage int) version {
	return version{m.originals[passage].Source, text.Printable(m.passages[passage].Speaker)}
}

func versionOf(e *Entry) version {
	for _, note := range e.Notes {
		if speaker, says := strings.CutPrefix(note, SpeakerNote); says {
			return version{e.Source, speaker}
		}
	}
	return version{text: e.Source}
}

func (m *matcher) matchWithin(o *owner) {
	byField := func(o Original) [2]string { return [2]string{o.field()} }
	m.matchBy(o.passages, o.entries, func(o Original) [2]string { return [2]string{o.field(), o.Source} })
	if o.kind == text.Engine { // its keys are names, and many of its words are alike
		m.matchBy(o.passages, o.entries, byField)
		return
	}
	m.matchBy(o.passages, o.entries, func(o Original) [2]string { return [2]string{o.Source} })
	m.matchAlike(o)
	m.matchBy(o.passages, slices.DeleteFunc(slices.Clone(o.entries), func(e *Entry) bool { return e.Obsolete }), byField)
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

func (m *matcher) matchAlike(o *owner) {
	passages := slices.DeleteFunc(slices.Clone(o.passages), func(i int) bool { return m.found[i] != nil })
	entries := slices.DeleteFunc(slices.Clone(o.entries), func(e *Entry) bool { return m.taken[e] })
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
