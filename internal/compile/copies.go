package compile

import (
	"fmt"
	"strings"

	"github.com/cardloom/cardloom/internal/diag"
)

// Shared drives and careful people leave stale copies beside a file, under any name. Only its content tells one.

// origin is a table or a file of events, as far as it takes to know it again.
type origin struct {
	file, sheet string
	items       []likeness
}

// likeness is a row or an event. Its setting is who says it and when.
type likeness struct{ name, text, setting string }

func (o *origin) place() diag.Place { return diag.Place{File: o.file, Sheet: o.sheet} }

func (c *compiler) warnOfCopies() {
	for kind, records := range c.records {
		if len(sheetsOf(records)) < 2 {
			continue
		}
		var tables []*origin
		for _, r := range records {
			item := likeness{text: r.field(tableColumns[kind][0]).Text}
			if r.kind == cardTable {
				item.name, item.setting = r.field("card").Text, r.field("bearer").Text+r.field("conditions").Text
			}
			tables = addItem(tables, r.Name, r.Sheet, item)
		}
		c.warnOfCopiesAmong(tables, "rows")
	}
	var files []*origin
	for _, e := range c.events {
		file, _ := e.Start()
		files = addItem(files, file.Name, "", likeness{text: attributeOf(e, "name").Value})
	}
	c.warnOfCopiesAmong(files, "events")
}

func addItem(origins []*origin, file, sheet string, item likeness) []*origin {
	if last := len(origins) - 1; last < 0 || origins[last].file != file || origins[last].sheet != sheet {
		origins = append(origins, &origin{file: file, sheet: sheet})
	}
	last := origins[len(origins)-1]
	last.items = append(last.items, item)
	return origins
}

// warnOfCopiesAmong takes two origins for versions of one if most of the smaller is also in the other.
func (c *compiler) warnOfCopiesAmong(origins []*origin, things string) {
	if len(origins) < 2 {
		return
	}
	index := likenesses{map[[2]string]*origin{}, map[string]namesake{}}
	for _, o := range origins {
		other, shared := index.closest(o)
		index.add(o)
		if other == nil {
			continue
		}
		fewer, more := min(len(o.items), len(other.items)), max(len(o.items), len(other.items))
		// One row in common with a large table says little.
		if 2*shared <= fewer || shared == 1 && more > 2 && !namedAlike(o, other) {
			continue
		}
		// A copy's name is most often the original's and more.
		if len(o.file+o.sheet) < len(other.file+other.sheet) {
			o, other = other, o
		}
		c.findings.Add(diag.Ambiguous, o.place(),
			fmt.Sprintf("this looks like a copy of %s, and both are read", other.place()),
			fmt.Sprintf("they share %d of their %s; keep the right one, and move the other out of the game",
				min(shared, fewer), things))
	}
}

// likenesses knows which origin first had each text in each setting, and each name.
type likenesses struct {
	byText map[[2]string]*origin
	byName map[string]namesake
}

type namesake struct {
	*origin
	text string
}

func (l likenesses) add(o *origin) {
	for _, item := range o.items {
		if key := [2]string{item.text, item.setting}; item.text != "" && l.byText[key] == nil {
			l.byText[key] = o
		}
		if item.name != "" && l.byName[item.name].origin == nil {
			l.byName[item.name] = namesake{o, item.text}
		}
	}
}

// closest returns the origin that has most of the items of another. A name alone is not enough, since the rows
// of a pool share one, and may well be in several tables.
func (l likenesses) closest(o *origin) (closest *origin, shared int) {
	counts, counted := map[*origin]int{}, map[[2]string]bool{}
	for _, item := range o.items {
		var other *origin
		// A text that stands in for many, such as "To do", counts once.
		if key := [2]string{item.text, item.setting}; l.byText[key] != nil && !counted[key] {
			other, counted[key] = l.byText[key], true
		}
		if same := l.byName[item.name]; other == nil && same.origin != nil &&
			(isRewording(item.text, same.text) || namedAlike(o, same.origin)) {
			other = same.origin
		}
		if counts[other]++; other != nil && counts[other] > shared {
			closest, shared = other, counts[other]
		}
	}
	return closest, shared
}

// isRewording reports whether most of the shorter text starts or ends the other.
func isRewording(a, b string) bool {
	shorter, start, end := min(len(a), len(b)), 0, 0
	for start < shorter && a[start] == b[start] {
		start++
	}
	for start+end < shorter && a[len(a)-1-end] == b[len(b)-1-end] {
		end++
	}
	return 2*(start+end) > shorter
}

// namedAlike reports whether one origin's name is within the other's, as cards is within cards_old.
func namedAlike(a, b *origin) bool {
	one, other := stem(a.file), stem(b.file)
	if a.file == b.file {
		one, other = a.sheet, b.sheet
	}
	return strings.Contains(one, other) || strings.Contains(other, one)
}
