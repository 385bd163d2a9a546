package po

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"

	"github.com/expr-lang/expr/ast"
	"github.com/expr-lang/expr/file"
	"github.com/expr-lang/expr/parser"

	"github.com/cardloom/cardloom/internal/core/text"
)

// Rule is a Plural-Forms header, worked out.
type Rule struct {
	Forms int
	text.Plurals
}

// Far more than any language needs: Arabic has 6 forms, and Breton's formula is 260 characters long.
const maxForms, maxFormula = 10, 1000

var pluralForms = regexp.MustCompile(`^\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]*)[;\s]*$`)

// ParseRule reads a Plural-Forms header, whose formula is an expression of C.
// It is parsed by expr, since the plurals package of gotext 1.7.2 misreads Crowdin's rule for Polish, and panics on n%0.
func ParseRule(header string) (Rule, error) {
	match := pluralForms.FindStringSubmatch(header)
	if match == nil {
		return Rule{}, errors.New(`it is not of the form "nplurals=2; plural=(n != 1);"`)
	}
	forms, err := strconv.Atoi(match[1])
	switch {
	case err != nil || forms < 1 || forms > maxForms:
		return Rule{}, fmt.Errorf("nplurals must be from 1 to %d", maxForms)
	case len(match[2]) > maxFormula:
		return Rule{}, fmt.Errorf("its formula is longer than the limit of %d characters", maxFormula)
	}
	formula, err := parser.Parse(match[2])
	if syntax, is := errors.AsType[*file.Error](err); is {
		return Rule{}, fmt.Errorf("its formula cannot be read: %s", syntax.Message)
	} else if err != nil {
		return Rule{}, err
	}
	rule := Rule{Forms: forms}
	for n := range uint64(text.PluralCounts) {
		form, err := evaluate(formula.Node, n)
		if err != nil {
			return Rule{}, err
		}
		if form >= uint64(forms) {
			return Rule{}, fmt.Errorf("for n = %d it gives form %d, but with nplurals=%d the last is %d", n, form, forms, forms-1)
		}
		rule.Plurals = append(rule.Plurals, uint8(form))
	}
	return rule, nil
}

// Equal reports whether two rules have the same forms for the same counts.
func (r Rule) Equal(other Rule) bool {
	return r.Forms == other.Forms && slices.Equal(r.Plurals, other.Plurals)
}

// Recast arranges for this rule the forms that were written for another.
func (r Rule) Recast(forms []string, writtenFor text.Plurals) []string {
	recast := slices.Repeat(forms[len(forms)-1:], r.Forms)
	for n := range text.PluralCounts {
		recast[r.Form(n)] = forms[writtenFor.Form(n)]
	}
	return recast
}

// evaluate works a formula out as C does, in which truth is a number and a branch that is not taken may divide by 0.
func evaluate(node ast.Node, n uint64) (uint64, error) {
	switch node := node.(type) {
	case *ast.IntegerNode:
		return uint64(node.Value), nil
	case *ast.IdentifierNode:
		if node.Value == "n" {
			return n, nil
		}
	case *ast.UnaryNode:
		if node.Operator == "!" {
			value, err := evaluate(node.Node, n)
			return truth(value == 0), err
		}
	case *ast.ConditionalNode:
		test, err := evaluate(node.Cond, n)
		if err != nil {
			return 0, err
		}
		if test != 0 {
			return evaluate(node.Exp1, n)
		}
		return evaluate(node.Exp2, n)
	case *ast.BinaryNode:
		if operators[node.Operator] != nil {
			return evaluateBinary(node, n)
		}
	}
	return 0, fmt.Errorf("its formula has %q out of place", node)
}

var operators = map[string]func(a, b uint64) uint64{
	"+":  func(a, b uint64) uint64 { return a + b },
	"-":  func(a, b uint64) uint64 { return a - b },
	"*":  func(a, b uint64) uint64 { return a * b },
	"/":  func(a, b uint64) uint64 { return a / b },
	"%":  func(a, b uint64) uint64 { return a % b },
	"==": func(a, b uint64) uint64 { return truth(a == b) },
	"!=": func(a, b uint64) uint64 { return truth(a != b) },
	"<":  func(a, b uint64) uint64 { return truth(a < b) },
	"<=": func(a, b uint64) uint64 { return truth(a <= b) },
	">":  func(a, b uint64) uint64 { return truth(a > b) },
	">=": func(a, b uint64) uint64 { return truth(a >= b) },
	"&&": func(a, b uint64) uint64 { return truth(a != 0 && b != 0) },
	"||": func(a, b uint64) uint64 { return truth(a != 0 || b != 0) },
}

func evaluateBinary(node *ast.BinaryNode, n uint64) (uint64, error) {
	op := node.Operator
	left, err := evaluate(node.Left, n)
	if err != nil || op == "||" && left != 0 || op == "&&" && left == 0 {
		return truth(left != 0), err
	}
	right, err := evaluate(node.Right, n)
	if right == 0 && (op == "/" || op == "%") {
		return 0, cmp.Or(err, fmt.Errorf("for n = %d its formula divides by 0", n))
	}
	return operators[op](left, right), err
}

func truth(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}
