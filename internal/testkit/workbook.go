package testkit

import (
	"archive/zip"
	"maps"
	"slices"
	"strings"
)

// Workbook returns an xlsx file of one sheet, Cards, whose XML is given. Other parts may be added or replaced.
func Workbook(sheet string, more Files) string {
	const kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
	link := func(kind, target string) string {
		return `<Relationship Id="` + kind + `" Type="` + kinds + "/" + kind + `" Target="` + target + `"/>`
	}
	parts := Files{
		"_rels/.rels":     "<Relationships>" + link("officeDocument", "xl/workbook.xml") + "</Relationships>",
		"xl/workbook.xml": `<workbook xmlns:r="` + kinds + `"><sheets><sheet name="Cards" r:id="worksheet"/></sheets></workbook>`,
		"xl/_rels/workbook.xml.rels": "<Relationships>" + link("worksheet", "sheet.xml") + link("styles", "styles.xml") +
			link("sharedStrings", "/xl/strings.xml") + "</Relationships>",
		"xl/sheet.xml": "<worksheet>" + sheet + "</worksheet>",
	}
	maps.Copy(parts, more)
	var out strings.Builder
	archive := zip.NewWriter(&out)
	// Writing to memory cannot fail.
	for _, name := range slices.Sorted(maps.Keys(parts)) {
		part, _ := archive.CreateHeader(&zip.FileHeader{Name: name})
		_, _ = part.Write([]byte(parts[name]))
	}
	_ = archive.Close()
	return out.String()
}
