package input

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// A separator typed inside a cell splits it, and shifts the cells after it into columns where they make no sense.

type rowIn struct {
	file string
	row  int32
}

func cellOf(f diag.Finding) (rowIn, int32) {
	column, row := source.ParseCellName(f.Cell)
	return rowIn{f.File, row}, column
}

// ExplainSplits puts one error at such a separator, in place of all that was found in the cells after it.
// It returns the rows that have one.
func (g *Game) ExplainSplits() (split []Record) {
	if !g.Findings.Blocked() {
		return nil
	}
	found, faulty := g.Findings.Sorted(), map[rowIn][]int32{}
	for _, f := range found {
		if row, column := cellOf(f); f.Blocks() {
			faulty[row] = append(faulty[row], column)
		}
	}
	*g.Findings = diag.List{}
	splits := map[rowIn]int32{}
	for _, r := range slices.Concat(g.Records[:]...) {
		row := rowIn{r.Name, r.Row[0].Row}
		if cell, is := r.splitCell(faulty[row]); is {
			splits[row] = cell.Column
			if !slices.Contains(faulty[row], cell.Column) { // such as a quotation that is not closed
				r.ReportSplit(diag.StrayCell, r.Row, cell, g.Findings)
			}
			split = append(split, r)
		}
	}
	for _, f := range found {
		row, column := cellOf(f)
		if at, is := splits[row]; !is || column < at || column == at && f.Blocks() {
			g.Findings.Add(f.Code, f.Place, f.Message, f.Hint)
		}
	}
	return split
}

var (
	proseColumns = []string{
		"question", "override_yes", "override_no", "answer_yes", "answer_no", "name", "title", "description", "notes",
	}
	listColumns = []string{"conditions", "yes_custom", "no_custom", "custom", "traits"}

	likeSentence = regexp.MustCompile(`\pL \pL|\pL[.?!…”"]$`)
	splitNumber  = regexp.MustCompile(`^[-+]?\d+,\d+$`)
)

func hasLetter(cell source.Cell) bool { return strings.ContainsFunc(cell.Text, unicode.IsLetter) }

// splitCell returns the cell whose split would explain the errors in some columns of a row, if there is one.
func (r Record) splitCell(faulty []int32) (best source.Cell, found bool) {
	if len(faulty) == 0 || r.File() == nil {
		return best, false
	}
	long, bestRank := r.WidthOf(r.Row) > r.Width(), 0
	for i, after := range r.Row[1:] {
		before := r.Row[i]
		touching, spaced := r.Touch(before, after)
		if !touching || after.Column > slices.Max(faulty) {
			continue
		}
		isIn := func(heading string) bool {
			column, has := r.Columns[heading]
			return has && column == int(before.Column)
		}
		words, misplaced := hasLetter(after), slices.Contains(faulty, after.Column)
		prose, rank := words && hasLetter(before) && slices.ContainsFunc(proseColumns, isIn), 0
		switch {
		case prose && spaced && (long || misplaced && likeSentence.MatchString(after.Text)):
			rank = 3
		case !long:
		case words && spaced && slices.ContainsFunc(listColumns, isIn):
			rank = 3
		case prose && misplaced && int(after.Column) < r.Width(): // at the row's end it is as likely a remark
			rank = 2
		case splitNumber.MatchString(before.Text+string(r.Separator())+after.Text) &&
			(isIn("weight") && (before.Text == "0" || int(slices.Min(faulty)) < r.Width()) || after.Text == "000"):
			rank = 1
		}
		if rank > bestRank {
			best, bestRank = before, rank
		}
	}
	return best, bestRank > 0
}
