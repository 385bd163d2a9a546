package edit

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"math"
	"regexp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// book is a workbook with some parts changed.
type book struct {
	*source.Book
	changed map[*zip.File][]byte
}

// setCells writes sorted cells, and has the sheet's filter and formatted tables follow its headings.
func (b book) setCells(sheet *source.Table, cells []Cell) error {
	err := b.change(sheet.Part, func(part []byte) ([]Rewrite, error) { return setInSheet(part, cells) })
	for _, cell := range cells {
		if cell.Heading && err == nil {
			err = b.widenRanges(sheet, cell)
		}
	}
	if err != nil {
		return err
	}
	return b.changeTables(sheet, func(part []byte) ([]Rewrite, error) { return b.followHeadings(part, cells) })
}

// changeBook edits the workbook of a sheet.
func (d *Draft) changeBook(sheet *source.Table, edit func(book) error) error {
	return d.change(sheet.Name, func(data []byte) ([]byte, error) {
		opened, err := source.OpenBook(data)
		if err != nil {
			return nil, err
		}
		b := book{opened, map[*zip.File][]byte{}}
		if err := edit(b); err != nil {
			return nil, fmt.Errorf("in the sheet %s, %w", diag.Quote(sheet.Sheet), err)
		}
		return b.pack()
	})
}

// change makes the rewrites that edit gives for a part.
func (b book) change(name string, edit func(part []byte) ([]Rewrite, error)) (err error) {
	part, known := b.changed[b.Find(name)]
	if !known {
		if part, err = b.Part(name); err != nil {
			return err
		}
	}
	edits, err := edit(part)
	if err == nil && len(edits) > 0 {
		b.changed[b.Find(name)] = splice(part, sorted(edits))
	}
	return err
}

// pack returns the archive, with the parts that did not change copied as they are packed.
func (b book) pack() ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range b.Archive.File {
		if err := writePart(archive, part, b.changed[part]); err != nil {
			return nil, err
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

func writePart(archive *zip.Writer, part *zip.File, changed []byte) error {
	if changed == nil {
		return archive.Copy(part)
	}
	packed, err := archive.CreateHeader(&zip.FileHeader{Name: part.Name, Method: zip.Deflate, Modified: part.Modified})
	if err == nil {
		_, err = packed.Write(changed)
	}
	return err
}

var (
	tagPrefix = regexp.MustCompile(`^<([^\s:>]+:)?`)
	// spansHint tells a reader which columns a row has. It may be left out, but not be wrong.
	spansHint = regexp.MustCompile(`\sspans="[^"]*"`)
)

// prefixOf returns the namespace that a tag starts with, such as "x:", which new tags beside it need too.
func prefixOf(tag []byte) []byte { return tagPrefix.FindSubmatch(tag)[1] }

// setInSheet writes sorted cells, and makes the rows that the sheet does not store.
func setInSheet(sheet []byte, cells []Cell) (edits []Rewrite, err error) {
	var refusal error
	var last source.StoredRow
	makeRows := func(before int32, at int, prefix []byte) {
		for len(cells) > 0 && cells[0].Row < before {
			var inRow []Cell
			inRow, cells = cutRow(cells, cells[0].Row)
			written := lists.Map(inRow, func(cell Cell) string { return cellOver(source.StoredCell{}, prefix, cell) })
			edits = append(edits, Replace(nil, at, at, rowOf(prefix, inRow[0].Row, strings.Join(written, ""))))
		}
	}
	_, err = source.ScanSheet(sheet, func(row source.StoredRow) bool {
		if last = row; len(cells) == 0 || cells[0].Row > row.Number {
			return len(cells) > 0
		}
		tag := sheet[row.Start:row.Inner]
		makeRows(row.Number, row.Start, prefixOf(tag))
		var inRow []Cell
		if inRow, cells = cutRow(cells, row.Number); len(inRow) == 0 {
			return true
		}
		opening, selfCloses := bytes.CutSuffix(spansHint.ReplaceAll(tag, nil), []byte("/>"))
		edits = append(edits, Replace(nil, row.Start, row.Inner, strings.TrimSuffix(string(opening), ">")+">"))
		for _, cell := range inRow {
			old, err := placeIn(row, cell)
			edits = append(edits, Replace(nil, old.Start, old.End, cellOver(old, prefixOf(tag), cell)))
			refusal = cmp.Or(refusal, err)
		}
		if selfCloses {
			edits = append(edits, Replace(nil, row.End, row.End, fmt.Sprintf("</%srow>", prefixOf(tag))))
		}
		return true
	})
	if err = cmp.Or(err, refusal); err == nil && len(cells) > 0 {
		makeRows(math.MaxInt32, last.End, prefixOf(sheet[last.Start:]))
	}
	return edits, err
}

func rowOf(prefix []byte, row int32, cells string) string {
	return fmt.Sprintf(`<%[1]srow r="%d">%s</%[1]srow>`, prefix, row+1, cells)
}

// placeIn returns the cell that is to be replaced, or else an empty one where it goes. A new heading takes the style
// of the one before.
func placeIn(row source.StoredRow, cell Cell) (old source.StoredCell, err error) {
	style := 0
	for _, stored := range row.Cells {
		switch {
		case stored.Column == cell.Column && stored.HasFormula:
			return old, fmt.Errorf("the cell %s holds a formula", source.CellName(cell.Column, cell.Row))
		case stored.Column == cell.Column:
			stored.Style = cmp.Or(stored.Style, style)
			return stored, nil
		case stored.Column > cell.Column:
			return source.StoredCell{Start: stored.Start, End: stored.Start, Style: style}, nil
		case cell.Heading:
			style = stored.Style
		}
	}
	return source.StoredCell{Start: row.Close, End: row.Close, Style: style}, nil
}

// cellOver returns a cell in the style of the one that it replaces.
func cellOver(old source.StoredCell, prefix []byte, cell Cell) string {
	const exactDigits = 15
	switch {
	case cell.Text == "":
		return fmt.Sprintf(`<%sc r="%s" s="%d"/>`, prefix, source.CellName(cell.Column, cell.Row), old.Style)
	case (old.IsNumber() || cell.Number) && plainNumber.MatchString(cell.Text) && len(cell.Text) <= exactDigits:
		return numberCell(prefix, cell, old.Style)
	}
	return inlineCell(prefix, cell, old.Style)
}

func numberCell(prefix []byte, cell Cell, style int) string {
	return fmt.Sprintf(`<%[1]sc r="%s" s="%d"><%[1]sv>%[4]s</%[1]sv></%[1]sc>`, prefix, source.CellName(cell.Column, cell.Row), style, cell.Text)
}

// inlineCell returns a cell that holds its own text, so that the table of shared texts need not change.
func inlineCell(prefix []byte, cell Cell, style int) string {
	written, spacing := cell.Text, ""
	if strings.Contains(written, "_x") {
		written = source.Escaped.ReplaceAllString(written, "_x005F$0")
	}
	if strings.TrimSpace(written) != written || strings.Contains(written, "\n") {
		spacing = ` xml:space="preserve"`
	}
	return fmt.Sprintf(`<%[1]sc r="%s" s="%d" t="inlineStr"><%[1]sis><%[1]st%[4]s>%s</%[1]st></%[1]sis></%[1]sc>`,
		prefix, source.CellName(cell.Column, cell.Row), style, spacing, escape(written))
}

func escape(text string) string {
	var out strings.Builder
	_ = xml.EscapeText(&out, []byte(text)) // writing to memory cannot fail
	return out.String()
}
