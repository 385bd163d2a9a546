package po

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/text"
)

// owner is a card, an event or the like, as the game has it or as a catalogue does.
type owner struct {
	key          string // "card:12"
	version             // its chief text, such as a card's question, which a catalogue may lack
	whole        string // all its texts
	above, below string // its neighbours' chief texts
	obsolete     bool

	passages []int
	entries  []*Entry
	pair     *owner // the same one on the other side
}

// kind is all the cards, or all the events.
type kind struct{ inGame, inCatalogue []*owner }

// kinds groups passages and entries by owner, and owners by kind. The obsolete entries come last.
func (m *matcher) kinds(entries []*Entry) map[string]*kind {
	kinds := map[string]*kind{}
	kindOf := func(key string) *kind {
		name, _, _ := strings.Cut(key, ":")
		if kinds[name] == nil {
			kinds[name] = &kind{}
		}
		return kinds[name]
	}
	inGame, inCatalogue := map[string]*owner{}, map[string]*owner{}
	for i, original := range m.originals {
		key := original.Owner()
		if inGame[key] == nil {
			inGame[key] = &owner{key: key, version: m.version(i)}
			kindOf(key).inGame = append(kindOf(key).inGame, inGame[key])
		}
		inGame[key].passages = append(inGame[key].passages, i)
	}
	for _, e := range entries {
		key := e.Owner()
		if inCatalogue[key] == nil {
			inCatalogue[key] = &owner{key: key, obsolete: e.Obsolete}
			kindOf(key).inCatalogue = append(kindOf(key).inCatalogue, inCatalogue[key])
		}
		inCatalogue[key].entries = append(inCatalogue[key].entries, e)
	}
	for _, k := range kinds {
		k.describe(m.originals)
	}
	return kinds
}

// describe works out what each owner is known by.
func (k *kind) describe(originals []Original) {
	chief := map[string]bool{}
	for _, o := range k.inGame {
		var texts []string
		for _, i := range o.passages {
			texts = append(texts, originals[i].Source)
		}
		o.whole, chief[originals[o.passages[0]].Field()] = joinSorted(texts), true
	}
	for _, o := range k.inCatalogue {
		var texts []string
		for _, e := range o.entries {
			if e.Obsolete == o.obsolete {
				texts = append(texts, e.Source)
			}
		}
		// Tools leave out what is not translated, but an answer's notes still give its question.
		o.whole, o.version = joinSorted(texts), version{o.entries[0].note(QuestionNote), o.entries[0].note(SpeakerNote)}
		isChief := func(e *Entry) bool { return chief[e.Field()] && e.note(QuestionNote) == "" }
		if at := slices.IndexFunc(o.entries, isChief); at >= 0 {
			o.version = versionOf(o.entries[at])
		}
	}
	for _, side := range [][]*owner{k.inGame, k.inCatalogue} {
		for i := 1; i < len(side); i++ {
			side[i].above, side[i-1].below = side[i-1].text, side[i].text
		}
	}
}

func joinSorted(texts []string) string {
	slices.Sort(texts)
	return strings.Join(texts, "\x00")
}

// pairKey is what two owners must share to be paired.
type pairKey struct{ text, speaker, place string }

// pairOwners finds each owner in the catalogue: by the same text, then by a like one, and last by its place.
func (k *kind) pairOwners() {
	byKey := func(o *owner) pairKey { return pairKey{text: o.key} }
	if len(k.inGame) > 0 && k.inGame[0].key == text.Engine {
		k.pairBy(k.inCatalogue, byKey)
		return
	}
	live := slices.DeleteFunc(slices.Clone(k.inCatalogue), func(o *owner) bool { return o.obsolete })
	obsolete := k.inCatalogue[len(live):]
	// Owners that say the same are told apart by their keys, or if those have been dealt out anew, by their neighbours.
	place, samePlace := func(o *owner) string { return o.key }, byKey
	if renumbered(k.inGame, live) {
		place = func(o *owner) string { return o.above }
		samePlace = func(o *owner) pairKey { return pairKey{text: o.above, place: o.below} }
	}
	k.pairSame(live, place)
	k.pairSame(obsolete, place)
	k.pairAlike(live, place)
	k.pairBy(live, samePlace)
	k.pairAlike(obsolete, place)
	k.pairBy(slices.DeleteFunc(slices.Clone(obsolete), func(o *owner) bool { return o.text != "" }), byKey)
}

// renumbered reports whether a text has moved to a key that was another's, or from one that is now another's.
func renumbered(newer, older []*owner) bool {
	now, before := chiefTexts(newer), chiefTexts(older)
	left := map[string]bool{} // for each text that has left a key, whether that key is still in use
	for key, was := range before {
		if now[key] != was {
			left[was] = left[was] || now[key] != ""
		}
	}
	return slices.ContainsFunc(newer, func(o *owner) bool {
		reused, moved := left[o.text]
		return moved && before[o.key] != o.text && (reused || before[o.key] != "")
	})
}

func chiefTexts(owners []*owner) map[string]string {
	texts := make(map[string]string, len(owners))
	for _, o := range owners {
		texts[o.key] = o.text
	}
	return texts
}

// pairSame goes from those that agree in everything to those that share only their chief text.
func (k *kind) pairSame(older []*owner, place func(*owner) string) {
	for _, says := range []func(*owner) pairKey{
		func(o *owner) pairKey { return pairKey{text: o.whole, speaker: o.speaker} },
		func(o *owner) pairKey { return pairKey{text: o.whole} },
		func(o *owner) pairKey { return pairKey{text: o.text, speaker: o.speaker} },
		func(o *owner) pairKey { return pairKey{text: o.text} },
	} {
		k.pairBy(older, func(o *owner) pairKey { return pairKey{says(o).text, says(o).speaker, place(o)} })
		k.pairBy(older, says)
	}
}

// pairBy pairs those that are still alone and have the same pairKey, in order.
func (k *kind) pairBy(older []*owner, keyOf func(*owner) pairKey) {
	newer, older := alone(k.inGame), alone(older)
	if len(newer) == 0 || len(older) == 0 {
		return
	}
	waiting := make(map[pairKey][]*owner, len(older))
	for _, o := range older {
		waiting[keyOf(o)] = append(waiting[keyOf(o)], o)
	}
	for _, o := range newer {
		if queue := waiting[keyOf(o)]; len(queue) > 0 {
			o.pairWith(queue[0])
			waiting[keyOf(o)] = queue[1:]
		}
	}
}

// pairAlike pairs those whose chief text was edited. Of two that said the same, the one in the same place wins.
func (k *kind) pairAlike(older []*owner, place func(*owner) string) {
	newer, older := alone(k.inGame), alone(older)
	origins, inPlace := pairUp(versionsOf(newer), versionsOf(older)), map[string]*owner{}
	for _, o := range older {
		inPlace[place(o)] = o
	}
	for i, o := range newer {
		if rival := inPlace[place(o)]; origins[i] >= 0 && rival != nil && rival.version == older[origins[i]].version {
			o.pairWith(rival)
		}
	}
	for i, o := range newer {
		if origins[i] >= 0 {
			o.pairWith(older[origins[i]])
		}
	}
}

// pairWith does nothing if either has a pair.
func (o *owner) pairWith(other *owner) {
	if o.pair == nil && other.pair == nil {
		o.pair, other.pair = other, o
	}
}

func alone(owners []*owner) []*owner {
	return slices.DeleteFunc(slices.Clone(owners), func(o *owner) bool { return o.pair != nil })
}

func versionsOf(owners []*owner) (versions []version) {
	for _, o := range owners {
		versions = append(versions, o.version)
	}
	return versions
}
