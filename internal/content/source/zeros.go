package source

import (
	"go/ast"
	"go/parser"
	"go/token"
	"math"
	"regexp"
	"strconv"
	"strings"
)

// A script cannot work a formula out, and may save 0 for its result. This file tells such a 0 from a true one.

// zero is a formula that was saved with the result 0.
type zero struct {
	table   *Table
	at      cellIndex
	formula string
}

// findFalseZeros marks as Uncalculated each 0 that its arithmetic refutes. One that cannot be checked is
// believed only if the workbook shows a sign of having been calculated.
func (w *workbook) findFalseZeros() {
	believed := !w.stale && w.calculated
	for _, z := range w.zeros {
		value, known := z.table.workOut(z.formula)
		if known && math.Abs(value) > 1e-9 || !known && !believed {
			if cell := z.table.cellAt(z.at); cell != nil {
				cell.Text, cell.Uncalculated, cell.format, cell.Date = "="+z.formula, true, noFormat, false
			}
		}
	}
}

const (
	longestFormula = 500
	largestSum     = 100 // cells, so that a running total down a long sheet costs no more than the sheet
)

// arithmetic matches the formulas that Go parses as a spreadsheet does, once SUM(A1:B2) is written SUM(A1,B2).
var arithmetic = regexp.MustCompile(`^(?:SUM\([A-Z]+\d+:[A-Z]+\d+\)|[A-Z]+\d+|[\d.+\-*/() ])+$`)

var asGo = strings.NewReplacer(":", ",", "-", " - ", "+", " + ")

// workOut returns the result of a formula that has only + - * / and SUM, on numbers of its own sheet.
func (t *Table) workOut(formula string) (value float64, known bool) {
	formula = strings.ToUpper(strings.ReplaceAll(strings.TrimPrefix(formula, "="), "$", ""))
	if len(formula) > longestFormula || !arithmetic.MatchString(formula) {
		return 0, false
	}
	parsed, err := parser.ParseExpr(asGo.Replace(formula))
	if err != nil {
		return 0, false
	}
	value = t.evaluate(parsed)
	return value, !math.IsNaN(value)
}

// evaluate returns NaN for what it does not know.
func (t *Table) evaluate(e ast.Expr) float64 {
	switch e := e.(type) {
	case *ast.BasicLit:
		value, _ := strconv.ParseFloat(e.Value, 64)
		return value
	case *ast.Ident:
		return t.sum(e, e)
	case *ast.CallExpr:
		if len(e.Args) == 2 {
			return t.sum(e.Args[0], e.Args[1])
		}
	case *ast.ParenExpr:
		return t.evaluate(e.X)
	case *ast.UnaryExpr:
		return apply(0, e.Op, t.evaluate(e.X))
	case *ast.BinaryExpr:
		return apply(t.evaluate(e.X), e.Op, t.evaluate(e.Y))
	}
	return math.NaN()
}

func apply(x float64, op token.Token, y float64) float64 {
	switch op {
	case token.ADD:
		return x + y
	case token.SUB:
		return x - y
	case token.MUL:
		return x * y
	case token.QUO:
		return x / y
	}
	return math.NaN()
}

func (t *Table) sum(from, to ast.Expr) (sum float64) {
	first, last := cornerOf(from), cornerOf(to)
	rows, columns := int64(last.row-first.row)+1, int64(last.column-first.column)+1
	if first.row < 0 || rows < 1 || columns < 1 || rows*columns > largestSum {
		return math.NaN()
	}
	for row := first.row; row <= last.row; row++ {
		for column := first.column; column <= last.column; column++ {
			cell := t.cellAt(cellIndex{row, column})
			if cell == nil {
				continue
			}
			value, err := strconv.ParseFloat(cell.Text, 64)
			if err != nil || !cell.number || cell.Formula && value == 0 {
				return math.NaN()
			}
			sum += value
		}
	}
	return sum
}

func cornerOf(e ast.Expr) cellIndex {
	if name, is := e.(*ast.Ident); is {
		return cellNamed(name.Name)
	}
	return cellIndex{-1, -1}
}
