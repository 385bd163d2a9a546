package input

import (
	"fmt"
	"hash/maphash"
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
)

// Shared drives and careful people leave stale copies beside a file, under any name. Only its content tells one.

// origin is a table or a file of events, with the range of all rows or events that it holds.
type origin struct {
	diag.Place
	from, to int
}

func (o *origin) size() int { return o.to - o.from }

// extend adds the next row or event to the origins.
func extend(origins []*origin, file, sheet string, at int) []*origin {
	if last := len(origins) - 1; last < 0 || origins[last].File != file || origins[last].Sheet != sheet {
		origins = append(origins, &origin{Place: diag.Place{File: file, Sheet: sheet}, from: at})
	}
	origins[len(origins)-1].to = at + 1
	return origins
}

// likeness is what a row or an event is known again by.
type likeness struct{ name, text, bearer, conditions string }

func (g *Game) warnOfCopies() {
	for kind, records := range g.Records[:EventRows] {
		var tables []*origin
		for i, r := range records {
			tables = extend(tables, r.Name, r.Table.Sheet, i)
		}
		g.warnOfCopiesAmong(tables, "rows", func(i int) likeness {
			cell := func(heading string) string { return records[i].Field(heading).Text }
			return likeness{cell("card"), cell(tableColumns[kind][0]), cell("bearer"), cell("conditions")}
		})
	}
	var files []*origin
	for i, e := range g.Events {
		file, sheet := e.Origin()
		files = extend(files, file, sheet, i)
	}
	g.warnOfCopiesAmong(files, "events", func(i int) likeness {
		return likeness{text: g.Events[i].Attribute("name").Value}
	})
}

// warnOfCopiesAmong takes two origins for versions of one if most of the smaller is also in the other.
func (g *Game) warnOfCopiesAmong(origins []*origin, things string, item func(int) likeness) {
	if len(origins) < 2 {
		return
	}
	count := origins[len(origins)-1].to
	seen := sightings{item, maphash.MakeSeed(), make(map[uint64]sighting, count), make(map[uint64]sighting, count)}
	for _, o := range origins {
		other, shared := seen.add(o)
		if other == nil {
			continue
		}
		fewer, more := min(o.size(), other.size()), max(o.size(), other.size())
		// One row in common with a large table says little.
		if 2*shared <= fewer || shared == 1 && more > 2 && !namedAlike(o, other) {
			continue
		}
		// A copy's name is most often the original's and more.
		if len(o.File+o.Sheet) < len(other.File+other.Sheet) {
			o, other = other, o
		}
		g.Findings.Add(diag.Ambiguous, o.Place,
			fmt.Sprintf("this looks like a copy of %s, and both are read", other.Place),
			fmt.Sprintf("they share %d of their %s; keep the right one, and move the other out of the game",
				min(shared, fewer), things))
	}
}

// sightings knows where each name was first seen, and each text with its bearer and conditions. They are kept as
// hashes, since every load of a game of several tables pays for this.
type sightings struct {
	item           func(int) likeness
	seed           maphash.Seed
	byText, byName map[uint64]sighting
}

type sighting struct {
	in *origin
	at int
}

// add returns the earlier origin that has most of the items of this one.
func (s sightings) add(o *origin) (closest *origin, shared int) {
	counts, counted := map[*origin]int{}, map[int]bool{}
	for i := o.from; i < o.to; i++ {
		item, here := s.item(i), sighting{o, i}
		whole := maphash.Comparable(s.seed, [...]string{item.text, item.bearer, item.conditions})
		text, name := firstSighting(s.byText, whole, here), here
		if item.name != "" {
			name = firstSighting(s.byName, maphash.String(s.seed, item.name), here)
		}
		var other *origin
		switch {
		// A text that stands in for many, such as "To do", counts once.
		case text.in != o && item.text != "" && !counted[text.at]:
			other, counted[text.at] = text.in, true
		// A name alone is not enough: the rows of a pool share one, and may well be in several tables.
		case name.in != o && (isRewording(item.text, s.item(name.at).text) || namedAlike(o, name.in)):
			other = name.in
		default:
			continue
		}
		if counts[other]++; counts[other] > shared {
			closest, shared = other, counts[other]
		}
	}
	return closest, shared
}

func firstSighting(seen map[uint64]sighting, key uint64, here sighting) sighting {
	if first, known := seen[key]; known {
		return first
	}
	seen[key] = here
	return here
}

// isRewording reports whether most of the shorter text starts or ends the other.
func isRewording(a, b string) bool {
	return 2*diag.SharedEnds([]byte(a), []byte(b)) > min(len(a), len(b))
}

// namedAlike reports whether one origin's name is within the other's, as cards is within cards_old.
func namedAlike(a, b *origin) bool {
	one, other := stem(a.File), stem(b.File)
	if a.File == b.File {
		one, other = a.Sheet, b.Sheet
	}
	return strings.Contains(one, other) || strings.Contains(other, one)
}
