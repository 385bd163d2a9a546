package edit

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"fmt"
	"io"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
)

// A library would write this too, but its start-up took a quarter of every short command's time.

const (
	schemas       = "http://schemas.openxmlformats.org/"
	sheetSchema   = schemas + "spreadsheetml/2006/main"
	linkSchema    = schemas + "officeDocument/2006/relationships"
	sheetMimeType = "application/vnd.openxmlformats-officedocument.spreadsheetml."

	contentTypes = `<Types xmlns="` + schemas + `package/2006/content-types">` +
		`<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>` +
		`<Default Extension="xml" ContentType="application/xml"/>` +
		`<Override PartName="/xl/workbook.xml" ContentType="` + sheetMimeType + `sheet.main+xml"/>` +
		`<Override PartName="/xl/worksheets/sheet1.xml" ContentType="` + sheetMimeType + `worksheet+xml"/>` +
		`<Override PartName="/xl/styles.xml" ContentType="` + sheetMimeType + `styles+xml"/></Types>`

	// The styles are the usual one, textStyle and headerStyle. The format 49 is Text.
	styles = `<styleSheet xmlns="` + sheetSchema + `">` +
		`<fonts count="2"><font><sz val="11"/><name val="Calibri"/></font>` +
		`<font><b/><sz val="11"/><name val="Calibri"/></font></fonts>` +
		`<fills count="2"><fill><patternFill patternType="none"/></fill>` +
		`<fill><patternFill patternType="gray125"/></fill></fills>` +
		`<borders count="1"><border><left/><right/><top/><bottom/><diagonal/></border></borders>` +
		`<cellStyleXfs count="1"><xf numFmtId="0" fontId="0" fillId="0" borderId="0"/></cellStyleXfs>` +
		`<cellXfs count="3"><xf numFmtId="0" fontId="0" fillId="0" borderId="0" xfId="0"/>` +
		`<xf numFmtId="49" fontId="0" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyAlignment="1">` +
		`<alignment vertical="top" wrapText="1"/></xf>` +
		`<xf numFmtId="49" fontId="1" fillId="0" borderId="0" xfId="0" applyNumberFormat="1" applyFont="1"/></cellXfs>` +
		`<cellStyles count="1"><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>`
	textStyle, headerStyle = 1, 2
)

// NewWorkbook returns an xlsx file of one sheet, whose first row is a header that stays in view and has a filter.
// Every cell has the format Text, so that "- Bonjour" is not taken for a formula when it is typed.
func NewWorkbook(sheet string, widths []int, rows [][]string) ([]byte, error) {
	var out bytes.Buffer
	archive := zip.NewWriter(&out)
	for _, part := range [][2]string{
		{"[Content_Types].xml", contentTypes},
		{"_rels/.rels", links([2]string{"officeDocument", "xl/workbook.xml"})},
		{"xl/_rels/workbook.xml.rels",
			links([2]string{"worksheet", "worksheets/sheet1.xml"}, [2]string{"styles", "styles.xml"})},
		{"xl/workbook.xml", `<workbook xmlns="` + sheetSchema + `" xmlns:r="` + linkSchema + `">` +
			`<bookViews><workbookView/></bookViews>` +
			`<sheets><sheet name="` + escape(sheet) + `" sheetId="1" r:id="worksheet"/></sheets></workbook>`},
		{"xl/styles.xml", styles},
		{"xl/worksheets/sheet1.xml", sheetOf(widths, rows)},
	} {
		file, err := archive.Create(part[0])
		if err == nil {
			_, err = io.WriteString(file, xml.Header+part[1])
		}
		if err != nil {
			return nil, cmp.Or(err, archive.Close())
		}
	}
	err := archive.Close()
	return out.Bytes(), err
}

// links lists parts, each by its type and its path. The type is also its id.
func links(parts ...[2]string) string {
	all := `<Relationships xmlns="` + schemas + `package/2006/relationships">`
	for _, part := range parts {
		all += fmt.Sprintf(`<Relationship Id="%s" Type="%s/%[1]s" Target="%[3]s"/>`, part[0], linkSchema, part[1])
	}
	return all + "</Relationships>"
}

func sheetOf(widths []int, rows [][]string) string {
	var out strings.Builder
	out.WriteString(`<worksheet xmlns="` + sheetSchema + `"><sheetViews><sheetView workbookViewId="0">` +
		`<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews><cols>`)
	for i, width := range widths {
		fmt.Fprintf(&out, `<col min="%d" max="%[1]d" width="%d" style="%d" customWidth="1"/>`, i+1, width, textStyle)
	}
	out.WriteString("</cols><sheetData>")
	for r, style := 0, headerStyle; r < len(rows); r, style = r+1, textStyle {
		fmt.Fprintf(&out, `<row r="%d">`, r+1)
		for column, written := range rows[r] {
			if written != "" {
				out.WriteString(inlineCell(nil, Cell{Row: int32(r), Column: int32(column), Text: written}, style))
			}
		}
		out.WriteString("</row>")
	}
	last := source.CellName(int32(len(widths)-1), int32(len(rows)-1))
	out.WriteString(`</sheetData><autoFilter ref="A1:` + last + `"/></worksheet>`)
	return out.String()
}
