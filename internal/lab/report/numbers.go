package report

import (
	"math"
	"strconv"
	"strings"

	"golang.org/x/text/language"
	"golang.org/x/text/message"

	"github.com/cardloom/cardloom/internal/content/target"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// english puts commas between thousands.
var english = message.NewPrinter(language.English)

// digits writes a value without its unit. What is rare must not round to never, nor what is usual to always.
func digits(unit target.Unit, value float64) string {
	if unit == target.Amount && math.Abs(value) < 10 {
		return unit.Format(value)
	}
	if unit != target.Share && unit != target.Points {
		if math.Abs(value) >= 100 {
			value = math.Round(value)
		}
		return strings.TrimSuffix(english.Sprintf("%.1f", value), ".0")
	}
	switch percent := 100 * value; {
	case percent == 0 || percent == 100:
		return strconv.Itoa(int(percent))
	case unit == target.Share && percent < 0.005:
		return "<0.01"
	case unit == target.Share && percent >= 99.95:
		return ">99.9"
	case unit == target.Share && percent < 0.995, math.Abs(percent) < 0.25:
		return strconv.FormatFloat(percent, 'f', 2, 64)
	default:
		return strconv.FormatFloat(percent, 'f', 1, 64)
	}
}

func signed(number string) string {
	switch {
	case strings.Trim(number, "-0.") == "":
		return "0"
	case number[0] == '-':
		return "−" + number[1:]
	}
	return "+" + number
}

// amount writes a value with its unit.
func amount(unit target.Unit, value float64) string {
	if unit == target.Points {
		return unit.After(signed(digits(unit, value)))
	}
	return unit.After(digits(unit, value))
}

func measured(unit target.Unit, e sim.Estimate) cell {
	if unit == target.Points {
		return difference(unit, e)
	}
	if e.Low < 0 { // where a dash would run into the minus
		return cell{amount(unit, e.Value), digits(unit, e.Low) + " to " + digits(unit, e.High)}
	}
	return cell{amount(unit, e.Value), intervalEnds.Replace(digits(unit, e.Low) + "–" + digits(unit, e.High))}
}

// intervalEnds rounds the ends of an interval, where "–>" would read as an arrow.
var intervalEnds = strings.NewReplacer("<0.01–<0.01", "0–0.01", "<0.01–", "0–", ">99.9–>99.9", "99.9–100",
	">99.9–", "99.9–", "–<0.01", "–0.01", "–>99.9", "–100")

// difference writes a change in a figure of that unit.
func difference(unit target.Unit, e sim.Estimate) cell {
	if unit == target.Share {
		unit = target.Points
	}
	value := amount(unit, e.Value)
	if unit != target.Points {
		number, noun, _ := strings.Cut(value, " ")
		value = strings.TrimSpace(signed(number) + " " + noun)
	}
	return cell{value, signed(digits(unit, e.Low)) + " to " + signed(digits(unit, e.High))}
}

// measuredIfAny is measured, for a figure that the runs may not have given.
func measuredIfAny(unit target.Unit, e *sim.Estimate) cell {
	if e == nil {
		return cell{Value: "–"}
	}
	return measured(unit, *e)
}

func (c cell) String() string {
	if c.Interval == "" {
		return c.Value
	}
	return c.Value + " (" + c.Interval + ")"
}

func count[N int | int64](n N) string { return english.Sprintf("%d", n) }
