package importer

import "slices"

// Kind says how the game differs from its source.
type Kind string

// The kinds of note, in the order that they are listed.
const (
	Dropped Kind = "dropped"
	Changed Kind = "changed"
	Added   Kind = "added"
	Kept    Kind = "kept" // no difference, but perhaps not what its author meant
)

var kinds = []Kind{Dropped, Changed, Added, Kept}

// Heading is what stands above the notes of a kind.
func (k Kind) Heading() string {
	return map[Kind]string{Dropped: "Not carried over", Changed: "Changed or approximated", Added: "Added", Kept: "As in the source, but worth a look"}[k]
}

// Note is one difference, with every place that it applies to.
type Note struct {
	Kind    Kind     `json:"kind"`
	Message string   `json:"message"`
	Where   []string `json:"where"`
}

// notes gathers the places of each message.
type notes struct {
	list  []Note
	index map[string]int
	said  map[[2]string]bool
}

func (n *notes) add(kind Kind, message string, where ...string) {
	if n.index == nil {
		n.index, n.said = map[string]int{}, map[[2]string]bool{}
	}
	at, known := n.index[message]
	if !known {
		at = len(n.list)
		n.index[message], n.list = at, append(n.list, Note{kind, message, []string{}})
	}
	for _, place := range where {
		if key := [2]string{message, place}; place != "" && !n.said[key] {
			n.said[key], n.list[at].Where = true, append(n.list[at].Where, place)
		}
	}
}

func (n *notes) sorted() []Note {
	sorted := append([]Note{}, n.list...)
	slices.SortStableFunc(sorted, func(a, b Note) int { return slices.Index(kinds, a.Kind) - slices.Index(kinds, b.Kind) })
	return sorted
}
