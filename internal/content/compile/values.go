package compile

import (
	"errors"
	"fmt"

	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/deck"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/exact"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

func (c *compiler) report(code diag.Code, f field, message, hint string) {
	c.findings.Add(code, c.place(f.place), message, hint)
}

// required reports an empty cell, and whether the cell is filled.
func (c *compiler) required(f field) bool {
	if f.Text == "" {
		c.report(diag.MissingValue, f, "this row has no "+f.heading, "")
	}
	return f.Text != ""
}

// number reads written, which is all or part of a cell; expected says what the column takes.
func (c *compiler) number(f field, written, expected string) (exact.Decimal, bool) {
	n, err := source.ParseDecimal(text.Trim(written), f.DecimalComma(f.Cell))
	switch {
	case err == nil && !f.Date:
		return n, true
	case f.IsErrorValue():
	case f.LooksLikeDate():
		c.report(diag.SpreadsheetValue, f, "the spreadsheet seems to have turned this "+f.heading+" into a date",
			"format the column as text and type it again, as "+expected)
	case errors.Is(err, source.ErrAmbiguous):
		c.report(diag.BadValue, f, diag.Quote(written)+" has two readings: "+err.Error(),
			"leave the separator out of a thousand, or write a fraction with other than three decimals")
	default:
		c.report(diag.BadValue, f, fmt.Sprintf("%s cannot be %s", f.heading, diag.Quote(f.Text)), "write "+expected)
	}
	return exact.Decimal{}, false
}

// whole is number for a value of the world.
func (c *compiler) whole(f field, written, expected string) (int32, bool) {
	n, ok := c.number(f, written, expected)
	switch value := n.Scaled(0); {
	case n.Places() > 0:
		c.report(diag.BadValue, f, f.heading+" takes whole numbers, not "+diag.Quote(f.Text), "")
	case value > world.MaxValue || value < -world.MaxValue:
		c.report(diag.BadValue, f, "values stop at 1,000,000,000 either way", "")
	default:
		return int32(value), ok
	}
	return 0, false
}

// turns reads a count of turns, which is 0 for an empty cell.
func (c *compiler) turns(f field, expected string) int32 {
	if f.Text == "" {
		return 0
	}
	n, _ := c.whole(f, f.Text, expected)
	if n < 0 {
		c.report(diag.BadValue, f, f.heading+" cannot be below 0", "write "+expected)
	}
	return max(n, 0)
}

// yesOrNo includes what spreadsheets write for a checkbox, in their commonest languages.
var yesOrNo = map[string]bool{
	"yes": true, "y": true, "1": true, "x": true, "✓": true, "ja": true, "oui": true,
	"no": false, "n": false, "0": false, "nein": false, "non": false,
	"true": true, "wahr": true, "vrai": true, "verdadero": true, "verdadeiro": true, "vero": true,
	"false": false, "falsch": false, "faux": false, "falso": false,
	"waar": true, "prawda": true, "pravda": true, "истина": true,
	"onwaar": false, "fałsz": false, "nepravda": false, "ложь": false,
}

func (c *compiler) flag(f field, ifEmpty bool) bool {
	value, known := yesOrNo[f.Name()]
	if !known && f.Text != "" && !f.IsErrorValue() {
		c.report(diag.BadValue, f, fmt.Sprintf("%s cannot be %s", f.heading, diag.Quote(f.Text)), "write yes or no, or leave it empty")
	}
	return value || !known && ifEmpty
}

func (c *compiler) only(f field) deck.Sign {
	switch f.Name() {
	case "":
		return deck.Either
	case "yes":
		return deck.Yes
	case "no":
		return deck.No
	}
	// Not FALSE or 0: those could as well mean "no limit".
	c.report(diag.BadValue, f, "only cannot be "+diag.Quote(f.Text), "write the one answer allowed, yes or no, or leave it empty")
	return deck.Either
}

// name reads the name of a variable or a stat.
func (c *compiler) name(name string, at func() diag.Place) bool {
	why := rule.CheckName(name)
	if why != "" {
		c.findings.Add(diag.BadName, c.place(at), diag.Quote(name)+" cannot be a name here", why)
	}
	return why == ""
}

func (f field) isNumber() bool {
	_, err := source.ParseDecimal(f.Text, f.DecimalComma(f.Cell))
	return !errors.Is(err, source.ErrNotNumber)
}
