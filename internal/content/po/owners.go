package po

import (
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// ownersByKind groups texts by owner, and owners by kind, such as all the cards. Both keep their order.
func ownersByKind(texts []item) map[string][]*item {
	kinds, owners := map[string][]*item{}, map[string]*item{}
	for i, t := range texts {
		if owners[t.owner] == nil {
			owners[t.owner] = &item{key: t.owner, version: t.version, obsolete: t.obsolete}
			kind, _, _ := strings.Cut(t.owner, ":")
			kinds[kind] = append(kinds[kind], owners[t.owner])
		}
		owners[t.owner].texts = append(owners[t.owner].texts, &texts[i])
	}
	return kinds
}

// describe works out what the owners of a kind are known by.
func describe(inGame, inCatalogue []*item) {
	chief := map[string]bool{}
	for _, o := range inGame {
		chief[o.texts[0].key] = true
	}
	isChief := func(t *item) bool { return chief[t.key] && t.entry.note(QuestionNote) == "" }
	for _, o := range inCatalogue {
		// Tools leave out what is not translated, but an answer's notes still give its question.
		o.text = o.texts[0].entry.note(QuestionNote)
		if at := slices.IndexFunc(o.texts, isChief); at >= 0 {
			o.version = o.texts[at].version
		}
	}
	for _, side := range [][]*item{inGame, inCatalogue} {
		for i, o := range side {
			if o.whole = o.allTexts(); i > 0 {
				o.above, side[i-1].below = side[i-1].text, o.text
			}
		}
	}
}

// allTexts leaves out the obsolete ones of an owner that is not.
func (i *item) allTexts() string {
	var texts []string
	for _, t := range i.texts {
		if t.obsolete == i.obsolete {
			texts = append(texts, t.text)
		}
	}
	slices.Sort(texts)
	return strings.Join(texts, "\x00")
}

// pairOwners finds each owner of a kind in the catalogue, where the obsolete come last:
// by the same text, then by a like one, and last by its place.
func pairOwners(newer, older []*item) {
	if newer[0].key == text.Engine {
		pairBy(newer, older, byKey)
		return
	}
	describe(newer, older)
	live := lists.Filter(older, isLive)
	obsolete := older[len(live):]
	// Owners that say the same are told apart by their keys, or if those have been dealt out anew, by their neighbours.
	place, samePlace := func(o *item) string { return o.key }, byKey
	if renumbered(newer, live) {
		place = func(o *item) string { return o.above }
		samePlace = func(o *item) pairKey { return pairKey{text: o.above, place: o.below} }
	}
	pairSame(newer, live, place)
	pairSame(newer, obsolete, place)
	pairAlike(newer, live, place)
	pairBy(newer, live, samePlace)
	pairAlike(newer, obsolete, place)
	pairBy(newer, lists.Filter(obsolete, func(o *item) bool { return o.text == "" }), byKey)
}

// renumbered reports whether a text has moved to a key that was another's, or from one that is now another's.
func renumbered(newer, older []*item) bool {
	now, before := chiefTexts(newer), chiefTexts(older)
	left := map[string]bool{} // for each text that has left a key, whether that key is still in use
	for key, was := range before {
		if now[key] != was {
			left[was] = left[was] || now[key] != ""
		}
	}
	return slices.ContainsFunc(newer, func(o *item) bool {
		reused, moved := left[o.text]
		return moved && before[o.key] != o.text && (reused || before[o.key] != "")
	})
}

func chiefTexts(owners []*item) map[string]string {
	texts := make(map[string]string, len(owners))
	for _, o := range owners {
		texts[o.key] = o.text
	}
	return texts
}

// pairSame goes from those that agree in everything to those that share only their chief text.
func pairSame(newer, older []*item, place func(*item) string) {
	for _, says := range []func(*item) pairKey{
		func(o *item) pairKey { return pairKey{text: o.whole, speaker: o.speaker} },
		func(o *item) pairKey { return pairKey{text: o.whole} },
		func(o *item) pairKey { return pairKey{text: o.text, speaker: o.speaker} },
		byText,
	} {
		pairBy(newer, older, func(o *item) pairKey { return pairKey{says(o).text, says(o).speaker, place(o)} })
		pairBy(newer, older, says)
	}
}

// pairAlike pairs those whose chief text was edited. Of two that said the same, the one in the same place wins.
func pairAlike(newer, older []*item, place func(*item) string) {
	newer, older = lists.Filter(newer, isAlone), lists.Filter(older, isAlone)
	pairEdits(newer, older)
	origins, inPlace := make([]*item, len(newer)), map[string]*item{}
	for _, o := range older {
		inPlace[place(o)], o.pair = o, nil
	}
	for i, o := range newer {
		origins[i], o.pair = o.pair, nil
		if rival := inPlace[place(o)]; origins[i] != nil && rival != nil && rival.version == origins[i].version {
			o.pairWith(rival)
		}
	}
	for i, o := range newer {
		o.pairWith(origins[i])
	}
}

// pairWith does nothing unless both are there, and alone.
func (i *item) pairWith(other *item) {
	if other != nil && isAlone(i) && isAlone(other) {
		i.pair, other.pair = other, i
	}
}
