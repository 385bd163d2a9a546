package source

import (
	"strings"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Element is an XML element, or with no Name a run of text that is not all blank.
type Element struct {
	Name string

	in         *tree
	last, next *Element // its last child, and the next of its parent's. They form a ring.
	at         stretch  // of its name or its text; in a table, its row and its column
	attributes stretch  // of the tree's
}

// stretch is the indexes from start up to end.
type stretch struct{ start, end int32 }

func stretchOf(start, end int) stretch { return stretch{int32(start), int32(end)} }

// tree is what the elements of one file, or of a part of a table, share. It holds no copy of the text.
type tree struct {
	file    *File
	written []writtenAttribute
	decoded map[int32]string // the values and texts that have escapes, by where they start

	table *Table // instead
	taken []takenAttribute

	spare []Element
}

type writtenAttribute struct{ name, value stretch }

// Attribute is one attribute of an element.
type Attribute struct {
	Name, Value string
	Given       bool

	index int32 // among its tree's
	of    *Element
}

// add returns a new element. They are allocated in blocks, each about as large as all before it.
func (t *tree) add(name string, at stretch) *Element {
	const fewest, most = 16, 512
	if len(t.spare) == cap(t.spare) {
		t.spare = make([]Element, 0, min(max(2*cap(t.spare), fewest), most))
	}
	t.spare = append(t.spare, Element{Name: name, in: t, at: at})
	return &t.spare[len(t.spare)-1]
}

func (t *tree) textAt(s stretch) string { return t.file.Text[s.start:s.end] }

// meantAt is textAt without its escapes.
func (t *tree) meantAt(s stretch) string {
	if meant, has := t.decoded[s.start]; has {
		return meant
	}
	return t.textAt(s)
}

// Text returns that of a run of text, and nothing for any other element.
func (e *Element) Text() string {
	switch {
	case e.Name != "" || e.in == nil:
		return ""
	case e.InTable():
		return e.cell().Text
	}
	return e.in.meantAt(e.at)
}

// bounds returns where the name stands in an XML file, or the text without the blanks before it.
func (e *Element) bounds() (start, end int) {
	return int(e.at.end) - len(strings.TrimLeftFunc(e.in.textAt(e.at), text.IsBlank)), int(e.at.end)
}

// Place returns where the element's name, or the text, stands.
func (e *Element) Place() diag.Place {
	if e.InTable() {
		return e.in.table.Place(e.cell())
	}
	return e.in.file.Place(e.bounds())
}

// Origin returns the names of the file and of any sheet that the element is from.
func (e *Element) Origin() (file, sheet string) {
	if e.InTable() {
		return e.in.table.Name, e.in.table.Sheet
	}
	return e.in.file.Name, ""
}

// Start returns the element's XML file, and the offset there of its <, or of the text.
func (e *Element) Start() (*File, int) {
	start, _ := e.bounds()
	if e.Name != "" {
		start--
	}
	return e.in.file, start
}

// Attributes yields those that are given, in the order written.
func (e *Element) Attributes(yield func(Attribute) bool) {
	for i := e.attributes.start; i < e.attributes.end && yield(e.attributeAt(i)); {
		i++
	}
}

// Attribute returns the attribute of that name, which is empty if the element has none.
func (e *Element) Attribute(name string) Attribute {
	for i := e.attributes.start; i < e.attributes.end; i++ {
		if e.in.nameAt(i) == name {
			return e.attributeAt(i)
		}
	}
	return Attribute{Name: name, of: e}
}

func (t *tree) nameAt(index int32) string {
	if t.table != nil {
		return t.taken[index].name
	}
	return t.textAt(t.written[index].name)
}

func (e *Element) attributeAt(index int32) Attribute {
	a := Attribute{Name: e.in.nameAt(index), Given: true, index: index, of: e}
	if e.InTable() {
		a.Value = e.in.taken[index].value
	} else {
		a.Value = e.in.meantAt(e.in.written[index].value)
	}
	return a
}

// Children yields the elements and the runs of text directly within the element.
func (e *Element) Children(yield func(*Element) bool) {
	for child := e.after(nil); child != nil && yield(child); {
		child = e.after(child)
	}
}

// after returns the child that follows another, or the first after nil; or else nil.
func (e *Element) after(child *Element) *Element {
	switch child {
	case e.last:
		return nil
	case nil:
		return e.last.next
	}
	return child.next
}

// Append gives the element more children.
func (e *Element) Append(children ...*Element) {
	for _, child := range children {
		if child.next = child; e.last != nil {
			child.next, e.last.next = e.last.next, child
		}
		e.last = child
	}
}

// Elements returns the children of that name.
func (e *Element) Elements(name string) (found []*Element) {
	for child := e.after(nil); child != nil; child = e.after(child) {
		if child.Name == name {
			found = append(found, child)
		}
	}
	return found
}

// All yields the element and all that is within it, in the order written.
func (e *Element) All(yield func(*Element) bool) { e.walk(yield) }

func (e *Element) walk(yield func(*Element) bool) bool {
	more := yield(e)
	for child := e.after(nil); more && child != nil; child = e.after(child) {
		more = child.walk(yield)
	}
	return more
}

// Code returns a value that holds names or rules.
func (a Attribute) Code() string { return Code(a.Value) }

// AsName returns a value that holds one name, folded.
func (a Attribute) AsName() string { return Name(a.Value) }

// Place returns where the attribute's name stands, or its element if it is not there.
func (a Attribute) Place() diag.Place {
	if cell, table := a.Cell(); table != nil {
		return table.Place(cell)
	} else if a.InTable() || !a.Given {
		return a.of.Place()
	}
	name := a.of.in.written[a.index].name
	return a.of.in.file.Place(int(name.start), int(name.end))
}
