package source

import (
	"cmp"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// A number format, such as 0.0%;[Red]-0.0%, has up to three sections for numbers, each a list of tokens.
var (
	formatToken = regexp.MustCompile(`(?is)"[^"]*"|\[[^\]]*\]|[\\_*].|general|E[+-]0+|(?:[#0]+ +)?[#?0]+/[#?\d]+|.`)
	formatTest  = regexp.MustCompile(`^\[(<?=?>?=?)(-?[\d.]+)\]$`)
	fraction    = regexp.MustCompile(`^([#0]+ +)?[#?0]+/([#?\d]+)$`)
)

type section []string

func sectionsOf(code string) []section {
	sections := []section{nil}
	for _, token := range formatToken.FindAllString(code, -1) {
		if last := len(sections) - 1; token == ";" {
			sections = append(sections, nil)
		} else {
			sections[last] = append(sections[last], token)
		}
	}
	return sections[:min(len(sections), 3)]
}

// showNumber returns a number as a format shows it.
func showNumber(value float64, sections []section) string {
	for i, s := range sections {
		applies, tested := s.test(value)
		if !tested {
			first := value > 0 || value == 0 && len(sections) == 2
			applies = i == 0 && first || i == 1 && value < 0 || i == len(sections)-1
		}
		if applies && value < 0 && (i != 1 || tested) { // the section for negative numbers has its own sign
			return "-" + s.show(-value)
		} else if applies {
			return s.show(math.Abs(value))
		}
	}
	return ""
}

// test applies a section's condition, such as [>=1000], if it has one.
func (s section) test(value float64) (holds, tested bool) {
	for _, token := range s {
		if parts := formatTest.FindStringSubmatch(token); parts != nil {
			limit, _ := strconv.ParseFloat(parts[2], 64)
			return strings.Contains(parts[1], [...]string{"<", "=", ">"}[1+cmp.Compare(value, limit)]), true
		}
	}
	return false, false
}

func isPlaceholder(token string) bool { return token == "0" || token == "#" || token == "?" }

// show returns a number that is not negative.
func (s section) show(value float64) string {
	var whole, decimals []int // where the placeholders are
	shown, places, grouped, exponentAt := make([]string, len(s)), &whole, false, -1
	for i, token := range s {
		switch {
		case isPlaceholder(token):
			*places = append(*places, i)
		case token == "." && places == &whole:
			shown[i], places = token, &decimals
		case token == "," && len(whole) > 0 && i+1 < len(s) && isPlaceholder(s[i+1]):
			grouped = true
		case token == "," && len(whole) > 0 && (isPlaceholder(s[i-1]) || s[i-1] == ","):
			value /= 1000
		case token == "%":
			shown[i], value = token, value*100
		case len(token) > 2 && (token[0] == 'E' || token[0] == 'e'):
			exponentAt = i
		default:
			shown[i] = showToken(token, value)
		}
	}
	if exponentAt >= 0 {
		exponent, step := 0, float64(max(1, len(whole)))
		if value > 0 {
			exponent = int(math.Floor(math.Log10(significant(value))/step) * step)
		}
		value /= math.Pow10(exponent)
		shown[exponentAt] = fmt.Sprintf("E%+0*d", len(s[exponentAt])-1, exponent)
	}
	scale := math.Pow10(min(len(decimals), 30))
	rounded := math.Round(significant(value*scale)) / scale // a half goes up, as in a spreadsheet
	before, after, _ := strings.Cut(strconv.FormatFloat(rounded, 'f', -1, 64), ".")
	s.placeWhole(shown, whole, strings.TrimLeft(before, "0"), grouped)
	for n, at := range decimals {
		if shown[at] = strings.Trim(s[at], "#?"); n < len(after) {
			shown[at] = after[n : n+1]
		}
	}
	return strings.Join(shown, "")
}

// placeWhole gives the digits to their placeholders from the right. The first takes all that are left.
func (s section) placeWhole(shown []string, places []int, digits string, grouped bool) {
	if point := slices.Index(s, "."); len(places) == 0 {
		if point >= 0 {
			shown[point] = digits + "."
		}
		return
	}
	for n := range max(len(places), len(digits)) {
		at := places[max(0, len(places)-1-n)]
		digit := strings.Trim(s[at], "#?")
		if n < len(digits) {
			digit = string(digits[len(digits)-1-n])
		}
		if grouped && n > 0 && n%3 == 0 && digit != "" {
			digit += ","
		}
		shown[at] = digit + shown[at]
	}
}

func showToken(token string, value float64) string {
	switch parts := fraction.FindStringSubmatch(token); {
	case parts != nil:
		return showFraction(value, parts[1] != "", parts[2])
	case token == "@" || strings.EqualFold(token, "general"):
		return strconv.FormatFloat(value, 'f', -1, 64)
	case strings.HasPrefix(token, "[$"): // a currency and its country, as in [$€-407]
		currency, _, _ := strings.Cut(token[2:len(token)-1], "-")
		return currency
	case token[0] == '[' || token[0] == '*':
		return ""
	case token[0] == '_':
		return " "
	case token[0] == '\\':
		return token[1:]
	}
	return strings.Trim(token, `"`)
}

// showFraction takes the denominator that is written, or else the best that has so many digits.
func showFraction(value float64, mixed bool, written string) string {
	under, _ := strconv.ParseFloat(written, 64)
	if under < 1 {
		under = 1
		miss := func(d float64) float64 { return math.Abs(value - math.Round(value*d)/d) }
		for d := 2.0; d < math.Pow10(min(len(written), 3)); d++ {
			if miss(d) < miss(under) {
				under = d
			}
		}
	}
	over := math.Round(value * under)
	switch whole, rest := math.Floor(over/under), math.Mod(over, under); {
	case mixed && rest == 0:
		return fmt.Sprintf("%.0f", whole)
	case mixed && whole > 0:
		return fmt.Sprintf("%.0f %.0f/%.0f", whole, rest, under)
	}
	return fmt.Sprintf("%.0f/%.0f", over, under)
}

// significant keeps the 15 digits that a spreadsheet shows: it stores 0.1+0.2 as 0.30000000000000004.
func significant(value float64) float64 {
	rounded, _ := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
	return rounded
}
