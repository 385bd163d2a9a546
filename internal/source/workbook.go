package source

import (
	"encoding/xml"
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/text"
)

// ReadWorkbook returns the sheets of an xlsx file that hold anything, hidden or not, in the order of their tabs.
func ReadWorkbook(name string, data []byte, findings *diag.List) []*Table {
	w := workbook{name: name, findings: findings}
	book, err := OpenBook(data)
	if err == nil {
		w.Book = book
		err = w.read()
	}
	switch at := (diag.Place{File: name}); {
	case errors.Is(err, errUnpacked):
		tooLarge(findings, at, "MiB unpacked", MaxUnpackedBytes>>20)
	case err != nil:
		findings.Add(diag.Unreadable, at, "this workbook cannot be read: "+err.Error(), "save it again as .xlsx, without a password")
	case !w.tally.pastLimit:
		return w.tables
	}
	return nil
}

type workbook struct {
	*Book
	name     string
	findings *diag.List

	shared  []string
	formats numberFormats
	// stale says that the writer asks for every formula to be worked out on opening, as one that cannot do so does.
	stale  bool
	tally  tally
	tables []*Table
}

func (w *workbook) read() error {
	links, err := w.Links(w.Main)
	sheetParts := map[string]string{}
	for i := 0; i < len(links) && err == nil; i++ {
		switch link := links[i]; link.Kind {
		case "sharedStrings":
			err = w.readStrings(link.Part)
		case "styles":
			err = w.formats.read(w.Book, link.Part)
		default:
			sheetParts[link.ID] = link.Part
		}
	}
	if err != nil {
		return err
	}
	var tabs []*Table
	err = w.eachTag(w.Main, func(tag xml.StartElement, parent string) {
		if parent == "sheets" {
			tabs = append(tabs, &Table{Name: w.name, Sheet: attr(tag, "name"), Part: sheetParts[attr(tag, "id")], formats: &w.formats, tally: &w.tally})
		} else if full := attr(tag, "fullCalcOnLoad"); full != "" {
			w.stale, _ = strconv.ParseBool(full)
		}
	})
	for i := 0; i < len(tabs) && err == nil && !w.tally.pastLimit; i++ {
		if err = w.readSheet(tabs[i]); err != nil {
			err = fmt.Errorf("in the sheet %s, %w", diag.Quote(tabs[i].Sheet), err)
		} else if len(tabs[i].Rows) > 0 {
			w.tables = append(w.tables, tabs[i])
		}
	}
	return err
}

// readStrings reads the texts that cells share. One with several fonts comes in several runs.
func (w *workbook) readStrings(part string) error {
	if w.Find(part) == nil {
		return nil // a writer may name it and have none
	}
	data, err := w.Part(part)
	if err != nil {
		return err
	}
	var runs []byte
	t := newTokens(data)
	for t.next() {
		switch token := t.token.(type) {
		case xml.CharData:
			if t.inText() {
				runs = append(runs, token...)
			}
		case xml.EndElement:
			if token.Name.Local == "si" {
				w.shared, runs = append(w.shared, cellText(runs)), runs[:0]
			}
		}
	}
	return t.err
}

// Escaped is how a workbook writes a character that XML cannot hold.
var Escaped = regexp.MustCompile(`_x[0-9A-Fa-f]{4}_`)

func cellText(stored []byte) string {
	s := string(stored)
	if strings.Contains(s, "_x") {
		s = Escaped.ReplaceAllStringFunc(s, func(escape string) string {
			code, _ := strconv.ParseUint(escape[2:6], 16, 16)
			return string(rune(code))
		})
	}
	return text.Trim(withPlainLineEnds(s))
}

func (w *workbook) readSheet(table *Table) error {
	data, err := w.Part(table.Part)
	if err != nil {
		return err
	}
	var damaged error
	table.merges, err = scanSheet(data, func(stored StoredRow) bool {
		var row Row
		for _, s := range stored.Cells {
			cell, ok := w.cell(s)
			if cell.Row, cell.Column, cell.Formula = stored.Number, s.Column, s.HasFormula; !ok {
				damaged = fmt.Errorf("the text of %s is missing", CellName(cell.Column, cell.Row))
			} else if cell.Text != "" {
				row = append(row, cell)
			}
		}
		table.add(row, w.findings)
		return damaged == nil && !w.tally.pastLimit
	})
	return errors.Join(err, damaged)
}

func (w *workbook) cell(s StoredCell) (cell Cell, ok bool) {
	value := cellText(s.value)
	switch {
	// Scripts leave a formula's result out, or put 0 for it.
	case s.HasFormula && (!s.hasValue || value == "" && s.kind != "str" || value == "0" && w.stale):
		return Cell{Text: "=" + string(s.formula), Uncalculated: true}, true
	case value == "":
		return Cell{}, true
	case s.kind == "s":
		at, err := strconv.Atoi(value)
		if err != nil || at < 0 || at >= len(w.shared) {
			return Cell{}, false
		}
		return Cell{Text: w.shared[at]}, true
	case s.kind == "b":
		return Cell{Text: value, format: truthFormat}, true
	case s.kind == "n" || s.kind == "":
		return w.formats.number(value, s.Style), true
	}
	return Cell{Text: value, Date: s.kind == "d"}, true
}
