package looks

import (
	_ "embed"
	"encoding/json"
	"sort"
	"strings"
	"sync"
)

// icons is all of game-icons.net, as clients/web/scripts/icon-set.js writes it: a line of a name and an outline for each, in order.
//
//go:embed icons.txt
var icons string

// vocabularyFile names the icons that the clients carry, each with the English words that it stands for.
//
//go:embed vocabulary.json
var vocabularyFile []byte

// outline returns an icon as an SVG path on a grid of 512, or "". It searches the text as it is, so no load pays to index it.
func outline(name string) string {
	lineFrom := func(at int) string {
		if at > 0 {
			at += strings.IndexByte(icons[at-1:], '\n')
		}
		return icons[at:]
	}
	at := sort.Search(len(icons), func(at int) bool {
		key, _, _ := strings.Cut(lineFrom(at), " ")
		return key == "" || key >= name
	})
	line, _, _ := strings.Cut(lineFrom(at), "\n")
	if key, path, _ := strings.Cut(line, " "); key == name {
		return path
	}
	return ""
}

// Names returns every word that a look may hold: the colours, and then the icons.
var Names = sync.OnceValue(func() (names []string) {
	for _, colour := range palette {
		names = append(names, colour.name)
	}
	for line := range strings.Lines(icons) {
		name, _, _ := strings.Cut(line, " ")
		names = append(names, name)
	}
	return names
})

type lexicon struct {
	wordsOf map[string]string // by icon
	iconOf  map[string]string // by word
}

var vocabulary = sync.OnceValue(func() lexicon {
	v := lexicon{iconOf: map[string]string{}}
	if err := json.Unmarshal(vocabularyFile, &v.wordsOf); err != nil {
		panic(err)
	}
	for icon, words := range v.wordsOf {
		for word := range strings.FieldsSeq(strings.TrimSuffix(words, "*")) {
			v.iconOf[word] = icon
		}
	}
	return v
})

// iconNamed returns the icon of that name, or the one that the vocabulary has for that word, or "".
func iconNamed(word string) string {
	if outline(word) != "" {
		return word
	}
	return vocabulary().iconOf[word]
}
