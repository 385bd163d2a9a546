package po

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/core/text"
)

// Rule is a Plural-Forms header, worked out.
type Rule struct {
	Forms int
	text.Plurals
}

// Far more than any language needs: Arabic has 6 forms, and Breton's formula is 260 characters long.
const maxForms, maxFormula = 10, 1000

var (
	pluralForms  = regexp.MustCompile(`^\s*nplurals\s*=\s*(\d+)\s*;\s*plural\s*=([^;]*)[;\s]*$`)
	formulaToken = regexp.MustCompile(`\d+|[=!<>]=|&&|\|\||\S`)
)

// ParseRule reads a Plural-Forms header, whose formula is an expression of C.
// The plurals package of gotext 1.7.2 cannot do this for us: it misreads Crowdin's rule for Polish, and panics on n%0.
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
	rule, tokens := Rule{Forms: forms}, formulaToken.FindAllString(match[2], -1)
	for n := range uint64(text.PluralCounts) {
		f := formula{tokens: tokens, n: n}
		form := f.choice(true)
		if len(f.tokens) > 0 {
			f.unexpected()
		}
		if f.err != nil {
			return Rule{}, f.err
		}
		if form >= uint64(forms) {
			return Rule{}, fmt.Errorf("for n = %d it gives form %d, but with nplurals=%d the last is %d", n, form, forms, forms-1)
		}
		rule.Plurals = append(rule.Plurals, uint8(form))
	}
	return rule, nil
}

// Recast arranges for this rule the forms that were written for another.
func (r Rule) Recast(forms []string, writtenFor text.Plurals) []string {
	recast := slices.Repeat(forms[len(forms)-1:], r.Forms)
	for n := range text.PluralCounts {
		recast[r.Form(n)] = forms[writtenFor.Form(n)]
	}
	return recast
}

// formula works an expression out as it reads it. A branch that is not taken is read all the same, but may divide by 0.
type formula struct {
	tokens []string
	n      uint64
	err    error
}

func (f *formula) take(token string) bool {
	found := len(f.tokens) > 0 && f.tokens[0] == token
	if found {
		f.tokens = f.tokens[1:]
	}
	return found
}

func (f *formula) fail(err error) {
	if f.tokens = nil; f.err == nil {
		f.err = err
	}
}

func (f *formula) unexpected() {
	if len(f.tokens) == 0 {
		f.fail(errors.New("its formula ends too soon"))
		return
	}
	f.fail(fmt.Errorf("its formula has %q out of place", f.tokens[0]))
}

func (f *formula) choice(taken bool) uint64 {
	test := f.binary(0, taken)
	if !f.take("?") {
		return test
	}
	yes := f.choice(taken && test != 0)
	if !f.take(":") {
		f.unexpected()
	}
	if no := f.choice(taken && test == 0); test == 0 {
		return no
	}
	return yes
}

// operators go from the loosest to the tightest.
var operators = [][]string{{"||"}, {"&&"}, {"==", "!="}, {"<", "<=", ">", ">="}, {"+", "-"}, {"*", "/", "%"}}

func (f *formula) binary(level int, taken bool) uint64 {
	if level == len(operators) {
		return f.operand(taken)
	}
	left := f.binary(level+1, taken)
	for len(f.tokens) > 0 && slices.Contains(operators[level], f.tokens[0]) {
		op := f.tokens[0]
		f.take(op)
		settled := op == "||" && left != 0 || op == "&&" && left == 0
		right := f.binary(level+1, taken && !settled)
		if right != 0 || op != "/" && op != "%" {
			left = apply(op, left, right)
		} else if taken {
			f.fail(fmt.Errorf("for n = %d its formula divides by 0", f.n))
		}
	}
	return left
}

func (f *formula) operand(taken bool) uint64 {
	switch {
	case f.take("n"):
		return f.n
	case f.take("!"):
		return truth(f.operand(taken) == 0)
	case f.take("("):
		if value := f.choice(taken); f.take(")") {
			return value
		}
	case len(f.tokens) > 0:
		if value, err := strconv.ParseUint(f.tokens[0], 10, 64); err == nil {
			f.tokens = f.tokens[1:]
			return value
		}
	}
	f.unexpected()
	return 0
}

func apply(op string, a, b uint64) uint64 {
	switch op {
	case "+":
		return a + b
	case "-":
		return a - b
	case "*":
		return a * b
	case "/":
		return a / b
	case "%":
		return a % b
	case "||":
		return truth(a != 0 || b != 0)
	case "&&":
		return truth(a != 0 && b != 0)
	case "!=":
		return truth(a != b)
	}
	return truth(a < b && op[0] == '<' || a > b && op[0] == '>' || a == b && strings.HasSuffix(op, "="))
}

func truth(holds bool) uint64 {
	if holds {
		return 1
	}
	return 0
}
