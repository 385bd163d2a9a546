package edit

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// Kind is what a part of a file is.
type Kind string

// The kinds. A cell and an attribute are texts.
const (
	Absent  Kind = "absent"
	Text    Kind = "text"
	Number  Kind = "number"
	Flag    Kind = "flag"
	Null    Kind = "null"
	List    Kind = "list"
	Object  Kind = "object"
	Element Kind = "element"
	Row     Kind = "row"
	Table   Kind = "table"
)

// Part is what a file holds at some address, with all that is within it.
type Part struct {
	Step   string // the last of its path
	Kind   Kind
	Text   string
	Locked string // why it cannot be set
	Parts  []Part
}

// Value is a part, and its address.
type Value struct {
	At Address
	Part
}

// document is a text file or a sheet, as paths lead into it. It never changes.
type document interface {
	// locate returns the path of the innermost part at a place.
	locate(diag.Place) []string
	read(path []string) Part
	// items returns what the items of a list say, part by part, by the index in their steps. In XML they have a name.
	items(list []string, name string) [][]string
}

// parsed is a file as documents, by sheet. Forks of a draft share it.
type parsed struct {
	data      string
	version   func() string
	documents func() (map[string]document, error)
}

// parse returns a file as the draft now has it. An absent one is empty.
func (d *Draft) parse(name string) (*parsed, error) {
	data, err := d.ReadString(name)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	d.reading.Lock()
	known := d.parsed[name]
	d.reading.Unlock()
	if known == nil || known.data != data {
		known = d.parseAs(name, data)
		d.reading.Lock()
		d.parsed[name] = known
		d.reading.Unlock()
	}
	return known, nil
}

// parseAs returns a file as it would be with some content.
func (d *Draft) parseAs(name, data string) *parsed {
	page, alone := input.CodePage(d), NewDraft(nothing{})
	alone.edited[name] = data
	read := func() (map[string]document, error) {
		all, findings := map[string]document{}, &diag.List{}
		if format := syntaxOf(name); format != nil {
			if t := readTree(format, page, name, data, findings); t != nil {
				all[""] = t
			}
		} else {
			for _, s := range input.ReadSheets(alone, page, name, findings) {
				all[s.Sheet] = sheet{s}
			}
		}
		if faults := lists.Filter(findings.Sorted(), diag.Finding.Blocks); len(all) == 0 && len(faults) > 0 {
			return nil, fmt.Errorf("%s: %s; fix that in the file first", faults[0].Place, faults[0].Message)
		}
		return all, nil
	}
	return &parsed{data, sync.OnceValue(func() string { return versionOf(data) }), sync.OnceValues(read)}
}

// nothing is a folder with no files.
type nothing struct{}

func (nothing) Open(string) (fs.File, error) { return nil, fs.ErrNotExist }

func (p *parsed) document(a Address) (document, error) {
	all, err := p.documents()
	if err == nil && all[a.Sheet] == nil {
		err = fmt.Errorf("%s has no sheet %s", a.File, diag.Quote(a.Sheet))
	}
	return all[a.Sheet], err
}

// CheckFormat refuses a file that has no parts to address.
func CheckFormat(name string) error {
	if syntaxOf(name) == nil && !input.IsTable(name) {
		return fmt.Errorf("%s is not a table, and not XML, JSON or TOML", name)
	}
	return nil
}

func (d *Draft) document(a Address) (document, error) {
	if err := CheckFormat(a.File); err != nil {
		return nil, err
	}
	file, err := d.parse(a.File)
	if err != nil {
		return nil, err
	}
	return file.document(a)
}

// Address returns one in a file as the draft now has it.
func (d *Draft) Address(file, sheet string, path ...string) Address {
	a := Address{File: file, Sheet: sheet}.Within(path...)
	if read, err := d.parse(file); err == nil {
		a.Version = read.version()
	}
	return a
}

// At returns the address of the innermost part at a place. In a table, a place with no cell is the row of its Line.
func (d *Draft) At(place diag.Place) (Address, error) {
	a := d.Address(place.File, place.Sheet)
	doc, err := d.document(a)
	if err != nil || place.Line == 0 {
		return a, err
	}
	return a.Within(doc.locate(place)...), nil
}

// Read returns what the draft now has at an address, whatever Version that gives.
func (d *Draft) Read(a Address) (Value, error) {
	doc, err := d.document(a)
	if err != nil {
		return Value{}, err
	}
	return Value{d.Address(a.File, a.Sheet, a.Path...), doc.read(a.Path)}, nil
}

// Verbatim returns an element, or an item of a list in JSON or TOML, as it is written, with the comments within it.
func (d *Draft) Verbatim(a Address) (string, error) {
	doc, err := d.document(a)
	if err != nil {
		return "", err
	}
	if t, isTree := doc.(*tree); isTree {
		if n, rest := t.find(a.Path); len(rest) == 0 {
			return t.verbatim(t.file.Text, n), nil
		}
	}
	return "", fmt.Errorf("%s cannot be copied: %w", a, errGone)
}

// said returns all that a part says, so that two can be compared.
func (p Part) said() string { return strings.Join(p.eachSaid(), "\x00") }

func (p Part) isFilled() bool { return p.Text != "" || p.Kind != Text && p.Kind != Absent }

// eachSaid is said for each thing in a part.
func (p Part) eachSaid() []string {
	all := lists.Map(lists.Filter(p.Parts, Part.isFilled), func(p Part) string { return p.Step + "(" + p.said() + ")" })
	if p.Text != "" {
		all = append(all, p.Text)
	}
	return all
}
