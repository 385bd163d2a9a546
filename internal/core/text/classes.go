package text

import (
	"slices"
	"strconv"
	"strings"
)

// Class is one of CLDR's plural classes.
type Class uint8

const (
	Other Class = iota
	Zero
	One
	Two
	Few
	Many
)

// ClassNames spells each class as ICU MessageFormat does.
var ClassNames = [...]string{Other: "other", Zero: "zero", One: "one", Two: "two", Few: "few", Many: "many"}

// Classes is a language's plural rule for any number, as plain data. The first case that fits gives the class.
type Classes []ClassCase

// ClassCase fits a number that passes all of its tests.
type ClassCase struct {
	Class Class
	Tests []DigitTest
}

// DigitTest asks whether a part of a number is in one of some ranges.
type DigitTest struct {
	// Part is one of CLDR's operands: n, the number; i, its whole part; v, how many decimals it shows;
	// f, those decimals; t, the same without the zeros at their end.
	Part    byte
	Modulo  uint64 // or 0
	Ranges  [][2]uint64
	Outside bool
}

// Of returns the class of a number as it is shown, such as "-1.50". In English, 1 is One and 1.0 is Other.
func (all Classes) Of(number string) Class {
	whole, decimals, _ := strings.Cut(strings.TrimPrefix(number, "-"), ".")
	for _, c := range all {
		fits := true
		for i := range c.Tests {
			fits = fits && c.Tests[i].passes(whole, decimals)
		}
		if fits {
			return c.Class
		}
	}
	return Other
}

// Has reports whether any number is of a class.
func (all Classes) Has(class Class) bool {
	return class == Other || slices.ContainsFunc(all, func(c ClassCase) bool { return c.Class == class })
}

func (t *DigitTest) passes(whole, decimals string) bool {
	digits, fraction := whole, strings.TrimRight(decimals, "0")
	switch t.Part {
	case 'n':
		if fraction != "" { // a range holds only whole numbers
			return t.Outside
		}
	case 'v':
		digits = strconv.Itoa(len(decimals))
	case 'f':
		digits = decimals
	case 't':
		digits = fraction
	}
	value, _ := strconv.ParseUint(digits, 10, 64) // 0 for no digits
	if t.Modulo > 0 {
		value %= t.Modulo
	}
	for _, r := range t.Ranges {
		if r[0] <= value && value <= r[1] {
			return !t.Outside
		}
	}
	return t.Outside
}

// Numbers is how a language speaks of numbers.
type Numbers struct {
	Classes      Classes
	DecimalComma bool
}

// Show returns a number such as "0.35" as the language writes it.
func (n Numbers) Show(number string) string {
	if n.DecimalComma {
		return strings.Replace(number, ".", ",", 1)
	}
	return number
}
