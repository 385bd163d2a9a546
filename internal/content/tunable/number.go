// Package tunable reads the [[tune]] sections, and finds the numbers in a game that they let `tune` change.
package tunable

import (
	"math"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
)

// Number is a number that may be tuned: by any whole number of steps from Least to Most, or by none.
type Number struct {
	Kind, Of, Name string // as in card, tax, weight
	Least, Most    int

	number
	step float64
}

// Value returns the number, so many steps from what is written.
func (n Number) Value(steps int) float64 {
	value, _ := strconv.ParseFloat(strconv.FormatFloat(n.value+float64(steps)*n.step, 'f', n.places, 64), 64)
	return value + 0 // which makes -0 plain
}

// Place returns where it is written.
func (n Number) Place() diag.Place { return n.written.Place() }

// Moved returns where it is written, and what to write there to move it so many steps,
// spelt as its author spells numbers.
func (n Number) Moved(steps int) (source.Span, string) {
	value, was := n.Value(steps), n.written.Text()
	if n.negated {
		value = 0 - value
	}
	digits := strconv.FormatFloat(value, 'f', -1, 64)
	if !n.inRule {
		digits = n.spelt(digits)
	}
	if strings.HasPrefix(was, "+") && value > 0 {
		digits = "+" + digits
	}
	return n.written, digits
}

// spelt gives a number that stands alone the decimal sign of its file.
func (n Number) spelt(digits string) string {
	was := n.written.Text()
	if table := n.written.Table; strings.Contains(was, ",") && !strings.Contains(was, ".") && n.value != math.Trunc(n.value) ||
		table != nil && table.File() != nil && table.Separator() == ';' && !strings.Contains(was, ".") {
		digits = strings.Replace(digits, ".", ",", 1)
	}
	if _, fraction, _ := strings.Cut(strings.Replace(digits, ",", ".", 1), "."); len(fraction) == 3 && n.written.Table != nil && n.written.File != nil {
		digits += "0" // three decimals could be read as thousands
	}
	return digits
}

func (n Number) canMove() bool { return n.Least <= n.Most && (n.Least != 0 || n.Most != 0) }

// Without a step of the author's, a number moves by a power of ten that gives it about so many values.
const fewestSteps, mostSteps, finestPlaces = 5, 200, 4

// measure works out the steps that fit in a room.
func (n *Number) measure(room target.Room, step exact.Decimal) {
	low, high := room.Around(n.value)
	low, high = max(low, n.least), min(high, n.most)
	if step.Digits == 0 {
		for step = (exact.Decimal{Digits: 1, Exponent: -min(n.places, finestPlaces)}); (high-low)/step.Float() > mostSteps; {
			step.Exponent++
		}
		fewest := float64(fewestSteps)
		if n.inRule {
			fewest *= 4 // a factor that is applied every turn does much with a tenth
		}
		for n.decimals > 0 && (high-low)/step.Float() < fewest && step.Places() < min(n.decimals, finestPlaces) {
			step.Exponent--
		}
	}
	const slack, farthest = 1e-9, 1e9
	n.step, n.places = step.Float(), max(n.places, step.Places())
	steps := func(to float64) float64 { return min(max((to-n.value)/n.step, -farthest), farthest) }
	n.Least, n.Most = int(math.Ceil(steps(low)-slack)), int(math.Floor(steps(high)+slack))
}
