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

// ExplainSplits puts one error at such a separator, in place of all that was found in the cells after it.
// It returns the rows that have one.
func (g *Game) ExplainSplits() (split []Record) {
	found, faulty := g.Findings.Sorted(), map[diag.Place][]int32{}
	for _, f := range found {
		if column, _ := source.ParseCellName(f.Cell); f.Blocks() {
			faulty[bare(f.Place)] = append(faulty[bare(f.Place)], column)
		}
	}
	*g.Findings = diag.List{}
	splits, inBrackets := map[diag.Place]int32{}, map[diag.Place]bool{}
	for _, r := range slices.Concat(g.Records[:]...) {
		row := NodeOf(r).Start()
		if cell, is := r.splitCell(faulty[row]); is {
			splits[row], split = cell.Column, append(split, r)
			if inBrackets[row] = opensBracket(cell); inBrackets[row] ||
				!slices.Contains(faulty[row], cell.Column) { // such as a quotation that is not closed
				r.ReportSplit(diag.StrayCell, r.Row, cell, g.Findings)
			}
		}
	}
	for _, f := range found {
		column, _ := source.ParseCellName(f.Cell)
		row := bare(f.Place)
		if at, is := splits[row]; !is || column < at || column == at && f.Blocks() && !inBrackets[row] {
			g.Findings.Add(f.Code, f.Place, f.Message, f.Hint)
		}
	}
	return split
}

var (
	proseColumns = slices.Concat(headingsIn[Text], []string{"name", "notes", "flavor"})
	listColumns  = slices.Concat(headingsIn[Condition], headingsIn[Outcome], battleLists, []string{"traits"})

	likeSentence = source.Pattern(`\pL \pL|\pL[.?!…”"]$`)
	splitNumber  = regexp.MustCompile(`^[-+]?\d+,\d+$`)
)

func opensBracket(cell source.Cell) bool {
	return strings.Count(cell.Text, "(") > strings.Count(cell.Text, ")")
}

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
		case !prose && opensBracket(before) && slices.Contains(faulty, before.Column) &&
			strings.Count(after.Text, ")") > strings.Count(after.Text, "("):
			rank = 4 // as in max(gold,0)
		case prose && spaced && (long || misplaced && likeSentence().MatchString(after.Text)):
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
