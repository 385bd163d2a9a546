package source

import (
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// noSeparator reads each line as one cell. Decode lets no NUL through.
const noSeparator = 0

// ReadDelimited reads CSV or TSV. The separator is the one that a `sep=` line
// names, or else the one that yields the most known headings. It returns nil
// for a file past a limit.
func ReadDelimited(file *File, known func(heading string) bool, findings *diag.List) *Table {
	d := findDialect(file, known)
	table, quoting := d.read(file, math.MaxInt, findings)
	// A table in the Reigns layout quotes nothing, so its "Hush." keeps its quotation marks.
	if !table.tally.pastLimit && d.separator == ';' && quoting.literal > 0 && quoting.needed == 0 && quoting.optional > 0 && !quoting.inHeader {
		d.unquoted = true
		table, _ = d.read(file, math.MaxInt, findings)
	}
	if table.tally.pastLimit {
		return nil
	}
	table.decimalComma = d.separator == ';' || slices.ContainsFunc(table.Rows, Row.hasDecimalComma)
	return table
}

type dialect struct {
	start     int // past a sep= line
	separator byte
	spare     byte // what would separate a second column, if there is only one
	width     int  // of the header
	headerRow int32
	spaced    bool // the header has a space after its separators
	unquoted  bool
}

// quoting is the evidence of how a file uses quotation marks.
type quoting struct {
	literal  int // cells with a mark that is part of their text
	needed   int // quoted cells that could not do without
	optional int
	inHeader bool
}

func findDialect(file *File, known func(string) bool) dialect {
	start, candidates := 0, []byte{',', ';', '\t', '|'}
	firstLine, _, _ := strings.Cut(file.Text, "\n")
	if named, is := strings.CutPrefix(strings.ToLower(strings.Trim(firstLine, `" `)), "sep="); is && named != "" {
		start, candidates = min(len(firstLine)+1, len(file.Text)), []byte{named[0]}
	}
	best, most := dialect{start: start, separator: candidates[0]}, -1
	for i, separator := range candidates {
		if i > 0 && strings.IndexByte(file.Text, separator) < 0 && most > MaxColumns+1+1 {
			continue // it would read each line as one cell, and another has found a heading among more
		}
		d := dialect{start: start, separator: separator}
		top, _ := d.read(file, headerSearchRows, &diag.List{})
		if len(top.Rows) == 0 {
			continue
		}
		header := top.Rows[max(0, top.FindHeader(known))]
		d.width, d.headerRow = header.widthIn(file, separator), header[0].Row
		d.spaced = strings.Contains(file.Text[header[0].start:header[len(header)-1].end], string(separator)+" ")
		// Of separators that find as many headings, as when all are misspelt, the one that splits the header most.
		if score := header.countHeadings(known)*(MaxColumns+1) + min(d.width, MaxColumns); score > most {
			best, most = d, score
		}
	}
	if best.width == 1 {
		best.separator, best.spare = noSeparator, best.separator
	}
	return best
}

// widthIn counts a row's cells, with the empty ones at its end.
func (r Row) widthIn(file *File, separator byte) int {
	last := r[len(r)-1]
	rest, _, _ := strings.Cut(file.Text[last.end:], "\n")
	return int(last.Column) + 1 + strings.Count(rest, string(separator))
}

func (d dialect) read(file *File, rowLimit int, findings *diag.List) (*Table, quoting) {
	r := reader{dialect: d, text: file.Text, at: d.start}
	table := &Table{Name: file.Name, file: file, dialect: d, tally: &tally{}}
	var buffer Row
	if rowLimit > headerSearchRows {
		table.Rows = make([]Row, 0, min(strings.Count(file.Text, "\n")+1, MaxRows))
	}
	for row := int32(0); r.at < len(r.text) && len(table.Rows) < rowLimit && !table.tally.pastLimit; row++ {
		buffer = buffer[:0]
		column := int32(0)
		for more := true; more && len(buffer) <= MaxColumns; column++ {
			var cell Cell
			var unclosed bool
			cell, unclosed, more = r.cell()
			cell.Row, cell.Column = row, column
			if cell.Text != "" {
				buffer = append(buffer, cell)
			}
			if r.doubtful && !findings.Full() {
				findings.Add(diag.Ambiguous, table.Place(cell), "this quotation runs over several lines, which are read as one cell though they look like rows",
					"if they are rows, give each as many separators as the header has")
			}
			if unclosed && d.separator == ',' && !findings.Full() {
				findings.Add(diag.Syntax, table.Place(cell), "this cell's opening quotation mark is not closed where the cell ends",
					`quote the whole cell, and double each " inside it`)
			}
		}
		if row > d.headerRow && int(column) != d.width && d.width > 1 && !findings.Full() {
			table.warnOfSplit(buffer, int(column) > d.width, findings)
		}
		if len(table.Rows) == 0 {
			r.quoting.inHeader = r.quoting.optional > 0
		}
		table.add(slices.Clone(buffer), findings)
	}
	return table, r.quoting
}

type reader struct {
	dialect
	text    string
	at      int
	quoting quoting
	// doubtful says that the last cell was read as quoted, though its lines could be rows.
	doubtful bool
}

// cell reads one cell and its separator, and reports whether the row goes on.
func (r *reader) cell() (cell Cell, unclosed, more bool) {
	start := r.skipSpaces(r.at)
	r.doubtful = false
	if closing := r.closingQuote(start); closing >= 0 {
		cell, r.at = r.between(start+1, closing), r.skipSpaces(closing+1)
		if strings.ContainsAny(cell.Text, "\"\n"+string(r.separator)) {
			r.quoting.needed++
			cell.Text = strings.ReplaceAll(cell.Text, `""`, `"`)
		} else {
			r.quoting.optional++
		}
	} else {
		for r.at = start; !r.endsCell(r.at); {
			r.at++
		}
		cell = r.between(start, r.at)
		if marks := strings.Count(cell.Text, `"`); marks > 0 && !isTextFormula(cell.Text) {
			r.quoting.literal++
			unclosed = cell.Text[0] == '"' && marks%2 == 1
		}
	}
	if isTextFormula(cell.Text) {
		cell.Text = text.Trim(cell.Text[2 : len(cell.Text)-1])
	}
	more = r.at < len(r.text) && r.text[r.at] != '\n'
	r.at++
	return cell, unclosed, more
}

// isTextFormula recognises ="007", with which exporters keep a spreadsheet from changing a value.
func isTextFormula(s string) bool {
	return len(s) >= 3 && strings.HasPrefix(s, `="`) && strings.IndexByte(s[2:], '"') == len(s)-3
}

func (r *reader) endsCell(at int) bool {
	return at >= len(r.text) || r.text[at] == r.separator || r.text[at] == '\n'
}

func (r *reader) skipSpaces(at int) int {
	for !r.endsCell(at) && !isVisibleASCII(r.text[at]) {
		next, size := utf8.DecodeRuneInString(r.text[at:])
		if !text.IsBlank(next) {
			break
		}
		at += size
	}
	return at
}

func (r *reader) between(start, end int) Cell {
	written := r.text[start:end]
	if written != "" && (!isVisibleASCII(written[0]) || !isVisibleASCII(written[len(written)-1])) {
		raw := strings.TrimRightFunc(written, text.IsBlank)
		written = text.Trim(raw)
		start += len(raw) - len(written)
	}
	return Cell{Text: written, start: int32(start), end: int32(start + len(written))}
}

// closingQuote returns where the quoted cell at start closes, or -1 if it is
// not one. A cell that only begins with a quotation, as in `"Hush," says the owl`, is not.
func (r *reader) closingQuote(start int) int {
	if r.unquoted || start >= len(r.text) || r.text[start] != '"' {
		return -1
	}
	for at := start + 1; ; at += 2 {
		next := strings.IndexByte(r.text[at:], '"')
		if next < 0 {
			return -1
		}
		if at += next; strings.HasPrefix(r.text[at:], `""`) {
			continue
		}
		if !r.endsCell(r.skipSpaces(at+1)) || r.swallowsRows(start, at) {
			return -1
		}
		return at
	}
}

// swallowsRows recognises a speech that opens on one card and closes on a later one: the lines that
// the supposed cell touches are rows as they stand. Where they only may be, it sets doubtful.
func (r *reader) swallowsRows(open, closing int) bool {
	if r.separator == ',' || r.width < 3 || !strings.Contains(r.text[open:closing], "\n") {
		return false
	}
	separators := func(s string) int { return strings.Count(s, string(r.separator)) }
	lineStart := func(at int) int { return strings.LastIndexByte(r.text[:at], '\n') + 1 }
	column := separators(r.text[lineStart(open):open])
	closesInColumn := separators(r.text[lineStart(closing):closing]) == column
	rest, _, _ := strings.Cut(r.text[closing:], "\n")
	lines, whole, fit := 0, 0, true
	for line := range strings.SplitSeq(r.text[lineStart(open):closing+len(rest)], "\n") {
		if line == "" {
			continue
		}
		count := separators(line)
		if lines++; count == r.width-1 {
			whole++
		}
		// A row may lack the separators after its last filled cell.
		fit = fit && column <= count && count < r.width
	}
	if whole == lines || whole >= 2 && fit && closesInColumn {
		return true
	}
	r.doubtful = whole >= 2 || closesInColumn && column > 0
	return false
}
