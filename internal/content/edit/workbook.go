package edit

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"regexp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// book is a workbook with some parts changed.
type book struct {
	*source.Book
	changed map[*zip.File][]byte
}

func setInWorkbook(data []byte, sheets []*source.Table, cells map[*source.Table][]Cell) ([]byte, error) {
	opened, err := source.OpenBook(data)
	if err != nil {
		return nil, err
	}
	b := book{opened, map[*zip.File][]byte{}}
	for _, s := range sheets {
		err = b.change(s.Part, func(part []byte) ([]Rewrite, error) { return setInSheet(part, cells[s]) })
		for _, cell := range cells[s] {
			if cell.Heading && err == nil {
				err = b.widenRanges(s, cell)
			}
		}
		if err == nil {
			err = b.changeTables(s, func(part []byte) ([]Rewrite, error) { return b.followHeadings(part, cells[s]) })
		}
		if err != nil {
			return nil, fmt.Errorf("in the sheet %s, %w", diag.Quote(s.Sheet), err)
		}
	}
	return b.pack()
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
	spansHint    = regexp.MustCompile(`\sspans="[^"]*"`)
	storedNumber = regexp.MustCompile(`^-?(0|[1-9]\d*)(\.\d+)?$`)
)

// prefixOf returns the namespace that a tag starts with, such as "x:", which new tags beside it need too.
func prefixOf(tag []byte) []byte { return tagPrefix.FindSubmatch(tag)[1] }

func setInSheet(sheet []byte, cells []Cell) (edits []Rewrite, err error) {
	var refusal error
	_, err = source.ScanSheet(sheet, func(row source.StoredRow) bool {
		var inRow []Cell
		if inRow, cells = cutRow(cells, row.Number); len(inRow) == 0 {
			return true
		}
		tag := sheet[row.Start:row.Inner]
		edits = append(edits, Replace(nil, row.Start, row.Inner, string(spansHint.ReplaceAll(tag, nil))))
		for _, cell := range inRow {
			old, err := placeIn(row, cell)
			write := inlineCell
			if old.IsNumber() && storedNumber.MatchString(cell.Text) {
				write = numberCell
			}
			edits = append(edits, Replace(nil, old.Start, old.End, write(prefixOf(tag), cell, old.Style)))
			refusal = cmp.Or(refusal, err)
		}
		return true
	})
	if err = cmp.Or(err, refusal); err == nil && len(cells) > 0 {
		err = errStale
	}
	return edits, err
}

// placeIn returns the cell that is to be replaced, or else an empty one where it goes. A new heading takes the style of the one before.
func placeIn(row source.StoredRow, cell Cell) (old source.StoredCell, err error) {
	if len(row.Cells) == 0 {
		return old, errStale
	}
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
