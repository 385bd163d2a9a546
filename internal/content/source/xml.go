package source

import (
	"encoding/xml"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"golang.org/x/text/encoding/htmlindex"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Limits on an XML file.
const (
	MaxElements   = 2_000_000
	MaxAttributes = 100 // of one element
)

// Element is an XML element, or with no Name a run of text that is not all blank.
type Element struct {
	Name       string
	Attributes []Attribute
	Children   []*Element
	Text       string

	file       *File
	start, end int    // of its name, or its text
	cells      *cells // instead, if it was made from a table
}

// Attribute is one attribute of an element.
type Attribute struct {
	Name, Value string
	Given       bool

	of *Element
}

// Place returns where the element's name, or the text, stands.
func (e *Element) Place() diag.Place {
	if e.InTable() {
		return e.cells.table.Place(e.cells.at)
	}
	return e.file.Place(e.start, e.end)
}

// Origin returns the names of the file and of any sheet that the element is from.
func (e *Element) Origin() (file, sheet string) {
	if e.InTable() {
		return e.cells.table.Name, e.cells.table.Sheet
	}
	return e.file.Name, ""
}

// Start returns the element's XML file, and the offset there of its <, or of the text.
func (e *Element) Start() (*File, int) {
	if e.Name == "" {
		return e.file, e.start
	}
	return e.file, e.start - 1
}

var declaredEncoding = regexp.MustCompile(`^\s*<\?xml[^>]*encoding\s*=\s*["']([^"']+)`)

// DecodeXML is Decode for a file that may say what its encoding is.
func (p CodePage) DecodeXML(name string, data []byte, findings *diag.List) *File {
	// An editor that saves as UTF-8 leaves the old declaration in place, so it stands only for the code page.
	if declared := declaredEncoding.FindSubmatch(data[:min(len(data), 200)]); declared != nil {
		if saved, err := htmlindex.Get(string(declared[1])); err == nil {
			if label, _ := htmlindex.Name(saved); !strings.HasPrefix(label, "utf") {
				return CodePage(declared[1]).decode(name, data, saveAgain, findings)
			}
		}
	}
	return p.Decode(name, data, findings)
}

// ReadXML returns the elements at the top of a file, and whether it is well formed.
func (p CodePage) ReadXML(name string, data []byte, findings *diag.List) ([]*Element, bool) {
	file := p.DecodeXML(name, data, findings)
	if file == nil {
		return nil, false
	}
	decoder := xml.NewDecoder(strings.NewReader(file.Text))
	decoder.Entity = xml.HTMLEntity
	decoder.CharsetReader = func(_ string, decoded io.Reader) (io.Reader, error) { return decoded, nil }
	top := &Element{file: file}
	open := []*Element{top}
	for count := 0; ; {
		start := int(decoder.InputOffset())
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			return top.Children, true
		} else if err != nil {
			explainXML(file, err, start, open[len(open)-1], findings)
			return nil, false
		}
		switch parent := open[len(open)-1]; token := token.(type) {
		case xml.StartElement:
			element := newElement(file, token, start, findings)
			parent.Children, open = append(parent.Children, element), append(open, element)
			if count++; len(open) > MaxNesting {
				tooLarge(findings, element.Place(), "levels of nesting", MaxNesting)
				return nil, false
			} else if count > MaxElements {
				tooLarge(findings, element.Place(), "elements", MaxElements)
				return nil, false
			} else if len(token.Attr) > MaxAttributes {
				tooLarge(findings, element.Place(), "attributes", MaxAttributes)
				return nil, false
			}
		case xml.EndElement:
			open = open[:len(open)-1]
		case xml.CharData:
			parent.addText(token, start, int(decoder.InputOffset()))
		}
	}
}

func newElement(file *File, token xml.StartElement, start int, findings *diag.List) *Element {
	nameLength := strings.IndexAny(file.Text[start+1:], " \t\n/>")
	e := &Element{Name: token.Name.Local, file: file, start: start + 1, end: start + 1 + nameLength}
	e.Attributes = make([]Attribute, 0, len(token.Attr))
	for _, attr := range token.Attr[:min(len(token.Attr), MaxAttributes)] {
		// Namespaces and schema hints are for editors.
		if attr.Name.Space != "" || attr.Name.Local == "xmlns" {
			continue
		}
		a := Attribute{attr.Name.Local, attr.Value, true, e}
		if e.Attribute(a.Name).Given {
			findings.Add(diag.Repeated, a.Place(), "<"+e.Name+"> has "+a.Name+" twice", "")
			continue
		}
		e.Attributes = append(e.Attributes, a)
	}
	return e
}

// textElements are those in which a blank between two tags is a space between two words.
var textElements = map[string]bool{"text": true, "i": true, "b": true}

func (e *Element) addText(data xml.CharData, start, end int) {
	if !textElements[e.Name] && isBlank(string(data)) {
		return
	}
	raw := e.file.Text[start:end]
	start += len(raw) - len(strings.TrimLeftFunc(raw, text.IsBlank))
	e.Children = append(e.Children, &Element{Text: string(data), file: e.file, start: start, end: end})
}

// Attribute returns the attribute of that name, which is empty if the element has none.
func (e *Element) Attribute(name string) Attribute {
	for _, a := range e.Attributes {
		if a.Name == name {
			return a
		}
	}
	return Attribute{Name: name, of: e}
}

// Elements returns the children of that name.
func (e *Element) Elements(name string) (found []*Element) {
	for _, child := range e.Children {
		if child.Name == name {
			found = append(found, child)
		}
	}
	return found
}

// All yields the element and all that is within it, in the order written.
func (e *Element) All(yield func(*Element) bool) { e.walk(yield) }

func (e *Element) walk(yield func(*Element) bool) bool {
	return yield(e) && !slices.ContainsFunc(e.Children, func(child *Element) bool { return !child.walk(yield) })
}

// Code returns a value that holds names or rules.
func (a Attribute) Code() string { return Code(a.Value) }

// AsName returns a value that holds one name, folded.
func (a Attribute) AsName() string { return Name(a.Value) }

var (
	nextAttribute = regexp.MustCompile(`^\s*([^\s=/>]+)\s*=\s*("[^"]*"|'[^']*')`)
	reference     = regexp.MustCompile(`^&#?\w+;`)
)

// findAttribute returns where an attribute's name and value are written, from an offset in its tag on.
// The decoder does not say, and only faults and edits ask.
func findAttribute(text string, at int, name string) (nameAt, start, end int, found bool) {
	for {
		match := nextAttribute.FindStringSubmatchIndex(text[at:])
		if match == nil {
			return 0, 0, 0, false
		}
		if text[at+match[2]:at+match[3]] == name {
			return at + match[2], at + match[4] + 1, at + match[5] - 1, true
		}
		at += match[1]
	}
}

// Place returns where the attribute's name stands, or its element if it is not there.
func (a Attribute) Place() diag.Place {
	if cell := a.cell(); cell.Text != "" {
		return a.of.cells.table.Place(cell.Cell)
	} else if a.InTable() {
		return a.of.Place()
	}
	if name, _, _, found := findAttribute(a.of.file.Text, a.of.end, a.Name); found {
		return a.of.file.Place(name, name+len(a.Name))
	}
	return a.of.Place()
}
