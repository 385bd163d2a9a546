package compile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

type tableKind int

const (
	cardTable tableKind = iota
	castTable
	effectTable
	objectiveTable
	tableKinds
)

// tableColumns lists the fixed columns of each kind of table, the required one first.
var tableColumns = [tableKinds][]string{
	cardTable: {
		"question", "card", "id", "bearer", "conditions", "weight", "lockturn", "override_yes", "override_no",
		"answer_yes", "answer_no", "yes_custom", "no_custom", "only", "thematic", "art", "notes",
	},
	castTable:      {"id", "name", "title", "present", "hero", "keep", "traits", "art"},
	effectTable:    {"tag", "title", "description", "length", "only", "custom", "art", "notes"},
	objectiveTable: {"name", "parent", "title", "description", "conditions", "art", "notes"},
}

var captionHeadings = map[string]string{"yes": "override_yes", "no": "override_no"}

func kindNamed(name string, otherwise tableKind) tableKind {
	if kind, known := map[string]tableKind{"cast": castTable, "effects": effectTable, "objectives": objectiveTable}[name]; known {
		return kind
	}
	return otherwise
}

func (k tableKind) knows(heading string) bool {
	return slices.Contains(tableColumns[k], heading) || k == cardTable && captionHeadings[heading] != ""
}

// holdsText reports whether a column's cells are read as words, and not as numbers or ticks.
func (k tableKind) holdsText(heading string) bool {
	return k.knows(heading) && !slices.Contains([]string{"weight", "lockturn", "length", "present", "hero", "keep", "notes"}, heading)
}

// sheet is a table whose header has been read.
type sheet struct {
	*source.Table
	kind    tableKind
	header  source.Row
	columns map[string]int
	// others are the columns that are not fixed: pillars or stats, unless they are mistakes.
	others []column
	// unread marks the columns of notes, and of a card table those that mean nothing to a game.
	unread          []bool
	repeatedHeaders []source.Row
}

type column struct {
	heading string
	header  source.Cell
}

// record is a row under a header.
type record struct {
	*sheet
	row source.Row
}

// field is one cell of a record.
type field struct {
	source.Cell
	*sheet
	heading string
}

func (r record) field(heading string) field {
	at, present := r.columns[heading]
	if !present {
		at = -1
	}
	return field{r.row.At(at), r.sheet, heading}
}

func (f field) place() diag.Place { return f.Place(f.Cell) }

// addTable reads a table's header and keeps its rows. An optional table may turn out to be something else, such as a sheet of notes.
func (c *compiler) addTable(table *source.Table, kind tableKind, optional bool) {
	top := max(0, table.Header(kind.knows))
	header := table.Rows[top]
	s := &sheet{Table: table, kind: kind, header: header, columns: map[string]int{}}
	required := tableColumns[kind][0]
	if !slices.ContainsFunc(header, func(cell source.Cell) bool { return source.Heading(cell.Text) == required }) {
		c.missingColumn(s, header, optional)
		return
	}
	c.readHeader(s, header)
	table.SpreadMerged(top, &c.findings)
	for _, row := range table.Rows[:top] {
		if len(row) > max(2, len(header)/3) {
			c.findings.Add(diag.Ignored, table.Place(row[0]), "this row stands above the header, so it is not read", "")
		}
	}
	end := s.endOfRecords()
	for _, row := range table.Rows[top+1:] {
		r := record{s, row}
		if c.isHeader(r, header) {
			s.repeatedHeaders = append(s.repeatedHeaders, row)
			continue
		}
		if isDecoration(row) || r.isFilledAhead(row[0].Row > end) || !c.checkCells(r) {
			continue
		}
		if len(c.records[kind]) == source.MaxRows {
			c.findings.Add(diag.TooLarge, table.Place(row[0]), fmt.Sprintf("the game has more than the limit of %d such rows", source.MaxRows), "")
			return
		}
		c.records[kind] = append(c.records[kind], r)
	}
	if kind == cardTable {
		c.sheets = append(c.sheets, s)
	}
}

// isDecoration is true of the code fence, and the rule under the header, of a table pasted from a chat or a web page.
func isDecoration(row source.Row) bool {
	isRule := func(c source.Cell) bool { return strings.Contains(c.Text, "--") && strings.Trim(c.Text, "-:") == "" }
	return len(row) == 1 && row[0].Text == "```" || len(row) > 1 && !slices.ContainsFunc(row, func(c source.Cell) bool { return !isRule(c) })
}

// isHeader reports whether a row heads a table pasted under the first. If its columns stand otherwise, that is a fault.
func (c *compiler) isHeader(r record, header source.Row) bool {
	required := tableColumns[r.kind][0]
	if !slices.ContainsFunc(r.row, func(cell source.Cell) bool { return strings.EqualFold(cell.Text, required) }) {
		return false
	}
	same, fixed := 0, 0
	for _, cell := range r.row {
		heading := source.Heading(cell.Text)
		if heading == source.Heading(header.At(int(cell.Column)).Text) {
			same++
		}
		if slices.Contains(tableColumns[r.kind], heading) {
			fixed++
		}
	}
	switch {
	case same == len(r.row):
		return same >= min(len(header)-1, 2)
	case fixed > 2 || fixed == 2 && len(r.row) == 2:
		c.findings.Add(diag.Repeated, r.Place(r.row[0]), "this is a second header, with other columns than the first", "give each table a file or a sheet of its own")
		return true
	}
	return false
}

const importHint = "for a workbook made with another tool, try cardloom import"

func (c *compiler) missingColumn(s *sheet, header source.Row, optional bool) {
	required := tableColumns[s.kind][0]
	fixed := 0
	for _, cell := range header {
		heading := source.Heading(cell.Text)
		if diag.Nearest(heading, slices.Values(tableColumns[s.kind])) == required {
			c.findings.Add(diag.UnknownColumn, s.Place(cell), "no column is named "+diag.Quote(heading), "did you mean "+diag.Quote(required)+"?")
			return
		}
		if s.kind.knows(heading) {
			fixed++
		}
	}
	switch message := "this table has no " + diag.Quote(required) + " column"; {
	case !optional && s.kind == cardTable && otherKind(header) != "":
		c.findings.Add(diag.MissingColumn, s.Place(header[0]), message, otherKind(header))
	case !optional && fixed <= 2 && s.Sheet != "" && s.kind == cardTable:
		c.findings.Add(diag.MissingColumn, s.Place(header[0]), message, "a row near the top must name the columns; "+importHint)
	case !optional || fixed > 2:
		c.findings.Add(diag.MissingColumn, s.Place(header[0]), message, "a row near the top must name the columns")
	case s.Sheet != "":
		c.findings.Add(diag.Ignored, s.Place(header[0]), message+", so it is not read", "")
	}
}

// otherKind says what to do if a header is that of effects or objectives, as when a download has named the file after its workbook.
func otherKind(header source.Row) string {
	has := func(heading string) bool {
		return slices.ContainsFunc(header, func(cell source.Cell) bool { return source.Heading(cell.Text) == heading })
	}
	switch {
	case has("tag") && (has("length") || has("custom")):
		return `if it holds lasting effects, name it "effects"`
	case has("name") && has("conditions") && (has("parent") || has("title")):
		return `if it holds objectives, name it "objectives"`
	}
	return ""
}

func (c *compiler) readHeader(s *sheet, header source.Row) {
	s.unread = make([]bool, header[len(header)-1].Column+1)
	for _, cell := range header {
		heading := source.Heading(cell.Text)
		if caption := captionHeadings[heading]; caption != "" && s.kind == cardTable {
			heading = caption
		}
		_, isPillar := pillarOfColumn(heading)
		s.unread[cell.Column] = heading == "notes" || s.kind == cardTable && !s.kind.knows(heading) && !isPillar
		if _, repeated := s.columns[heading]; repeated {
			if heading != "notes" {
				c.findings.Add(diag.Repeated, s.Place(cell), "there is already a column "+diag.Quote(heading), "")
			}
			continue
		}
		s.columns[heading] = int(cell.Column)
		if !s.kind.knows(heading) {
			s.others = append(s.others, column{heading, cell})
		}
	}
}

// unknownColumn refuses a column that is nearly a known one, and passes over any other with a warning.
func (c *compiler) unknownColumn(s *sheet, col column, alsoKnown []string) {
	at, heading := s.Place(col.header), diag.Quote(col.heading)
	if hint := s.headingHint(col, alsoKnown); hint != "" {
		c.findings.Add(diag.UnknownColumn, at, "no column is named "+heading, hint)
		return
	}
	c.findings.Add(diag.Ignored, at, "the column "+heading+" is not read", `head it "notes" if it is for people only`)
}

// headingHint suggests the known column that a heading was likely meant for, if there is one.
func (s *sheet) headingHint(col column, alsoKnown []string) string {
	known := slices.Concat(tableColumns[s.kind], alsoKnown)
	if meant := s.answerColumnMeant(col.heading, known); meant != "" {
		return "did you mean " + diag.Quote(meant) + "?"
	}
	hint, meant := diag.DidYouMean(col.heading, slices.Values(known)), columnSynonyms[col.heading]
	if _, present := s.columns[meant]; hint == "" && s.kind.knows(meant) && !present {
		return "did you mean " + diag.Quote(meant) + "?"
	}
	return hint
}

// columnSynonyms are words that people reach for, whose column would change the game if it went unread.
var columnSynonyms = map[string]string{
	"speaker": "bearer", "character": "bearer", "name": "card", "if": "conditions", "requires": "conditions",
	"lock": "lockturn", "cooldown": "lockturn", "chance": "weight", "duration": "length", "turns": "length",
	"yes_outcome": "yes_custom", "no_outcome": "no_custom", "yes_outcomes": "yes_custom", "no_outcomes": "no_custom",
	"yes_answer": "answer_yes", "no_answer": "answer_no", "yes_override": "override_yes", "no_override": "override_no",
}

// sheetsOf returns the distinct sheets that records come from, in order.
func sheetsOf(records []record) []*sheet {
	var sheets []*sheet
	for _, r := range records {
		if len(sheets) == 0 || sheets[len(sheets)-1] != r.sheet {
			sheets = append(sheets, r.sheet)
		}
	}
	return sheets
}
