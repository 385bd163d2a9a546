package source

import (
	"cmp"
	"fmt"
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
		if value := z.table.workOut(z.formula); math.Abs(value) > 1e-9 || math.IsNaN(value) && !believed {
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

var (
	// operand matches a cell, or the SUM of a range.
	operand = regexp.MustCompile(`SUM\(([A-Z]+\d+):([A-Z]+\d+)\)|[A-Z]+\d+`)
	// arithmetic matches the formulas that Go parses as a spreadsheet does, once their operands are numbers.
	arithmetic = regexp.MustCompile(`^(?:` + operand.String() + `|[\d.+\-*/() ])+$`)
	asGo       = strings.NewReplacer("-", " - ", "+", " + ")
)

// workOut returns the result of a formula that has only + - * / and SUM, on numbers of its own sheet; or else NaN.
func (t *Table) workOut(formula string) float64 {
	formula = strings.ToUpper(strings.ReplaceAll(strings.TrimPrefix(formula, "="), "$", ""))
	if len(formula) > longestFormula || !arithmetic.MatchString(formula) {
		return math.NaN()
	}
	parsed, err := parser.ParseExpr(operand.ReplaceAllStringFunc(asGo.Replace(formula), func(written string) string {
		corners := operand.FindStringSubmatch(written)
		sum := t.sum(cellNamed(cmp.Or(corners[1], written)), cellNamed(cmp.Or(corners[2], written)))
		return fmt.Sprint("(", sum, ")")
	}))
	if err != nil {
		return math.NaN()
	}
	return evaluate(parsed)
}

// evaluate returns NaN for what it does not know.
func evaluate(e ast.Expr) float64 {
	switch e := e.(type) {
	case *ast.BasicLit:
		value, _ := strconv.ParseFloat(e.Value, 64)
		return value
	case *ast.ParenExpr:
		return evaluate(e.X)
	case *ast.UnaryExpr:
		return apply(0, e.Op, evaluate(e.X))
	case *ast.BinaryExpr:
		return apply(evaluate(e.X), e.Op, evaluate(e.Y))
	}
	return math.NaN()
}

// apply knows all the operators that arithmetic lets through.
func apply(x float64, op token.Token, y float64) float64 {
	return [...]float64{token.ADD: x + y, token.SUB: x - y, token.MUL: x * y, token.QUO: x / y}[op]
}

func (t *Table) sum(first, last cellIndex) (sum float64) {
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
