package po

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/lists"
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
	entries = lists.Filter(entries, func(e *Entry) bool { return e.Context != "" })
	if len(entries) >= len(passages) && slices.EqualFunc(passages, entries[:len(passages)], isWrittenFor) {
		return entries[:len(passages)] // as an extraction leaves them
	}
	slices.SortStableFunc(entries, func(a, b *Entry) int { return int(truth(a.Obsolete)) - int(truth(b.Obsolete)) })
	newer, older := make([]item, len(passages)), make([]item, len(entries))
	for i, p := range passages {
		o := OriginalOf(p.Message)
		newer[i] = item{owner: o.Owner(), key: o.Field(), version: version{o.Source, text.Printable(p.Speaker)}}
	}
	for i, e := range entries {
		said := version{e.Source, e.note(SpeakerNote)}
		older[i] = item{owner: e.Owner(), key: e.Field(), version: said, obsolete: e.Obsolete, entry: e}
	}
	inCatalogue := ownersByKind(older)
	for kind, owners := range ownersByKind(newer) {
		pairOwners(owners, inCatalogue[kind])
		for _, o := range owners {
			if o.pair != nil {
				pairTexts(o.texts, o.pair.texts)
			}
		}
	}
	found := make([]*Entry, len(passages))
	for i := range newer {
		if pair := newer[i].pair; pair != nil {
			found[i] = pair.entry
		}
	}
	return found
}

func isWrittenFor(p text.Passage, e *Entry) bool {
	return e.Original == OriginalOf(p.Message) && !e.Obsolete && e.note(SpeakerNote) == text.Printable(p.Speaker)
}

// item is a text, or an owner of texts such as a card, as the game has it or as a catalogue does.
type item struct {
	key      string // "card:12", or of a text "/question"
	version         // of an owner, its chief text, which a catalogue may lack
	obsolete bool
	pair     *item // the same one on the other side

	// Of a text:
	owner string
	entry *Entry // nil in the game

	// Of an owner:
	texts        []*item
	whole        string // all that they say
	above, below string // its neighbours' chief texts
}

// version is a text before or after an edit. Who says it tells apart two that are the same.
type version struct{ text, speaker string }

// note returns what follows the start of one of the entry's notes, or "".
func (e *Entry) note(start string) string {
	for _, note := range e.Notes {
		if rest, starts := strings.CutPrefix(note, start); starts {
			return rest
		}
	}
	return ""
}

// pairTexts pairs the passages and the entries of one owner.
func pairTexts(newer, older []*item) {
	pairBy(newer, older, func(t *item) pairKey { return pairKey{text: t.text, place: t.key} })
	switch {
	case !slices.ContainsFunc(newer, isAlone):
	case newer[0].owner == text.Engine: // the engine's keys are names, and many of its words are alike
		pairBy(newer, older, byKey)
	default:
		pairBy(newer, older, byText)
		pairEdits(lists.Filter(newer, isAlone), lists.Filter(older, isAlone))
		pairBy(newer, lists.Filter(older, isLive), byKey)
	}
}

// pairKey is what two items must share to be paired.
type pairKey struct{ text, speaker, place string }

func byKey(i *item) pairKey  { return pairKey{place: i.key} }
func byText(i *item) pairKey { return pairKey{text: i.text} }

// pairBy pairs those that are still alone and have the same pairKey, in order.
func pairBy(newer, older []*item, keyOf func(*item) pairKey) {
	if !slices.ContainsFunc(newer, isAlone) || !slices.ContainsFunc(older, isAlone) {
		return
	}
	waiting := make(map[pairKey][]*item, len(older))
	for _, o := range lists.Filter(older, isAlone) {
		waiting[keyOf(o)] = append(waiting[keyOf(o)], o)
	}
	for _, o := range newer {
		if queue := waiting[keyOf(o)]; isAlone(o) && len(queue) > 0 {
			o.pair, queue[0].pair, waiting[keyOf(o)] = queue[0], o, queue[1:]
		}
	}
}

func isAlone(i *item) bool { return i.pair == nil }
func isLive(i *item) bool  { return !i.obsolete }
