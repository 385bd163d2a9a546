package compile

import (
	"cmp"
	"strings"

	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/rule"
	"github.com/cardloom/cardloom/internal/core/text"
	"github.com/cardloom/cardloom/internal/core/world"
)

// declareWordStats makes a stat with named values of each heading that has only words under it, in every table.
// One number makes it a column of numbers, in which a word is an error.
func (c *compiler) declareWordStats() map[string]world.Form {
	forms, tried := map[string]world.Form{}, map[string]bool{}
	for _, s := range c.input.Sheets[input.Cast] {
		for _, col := range s.Others {
			if tried[col.Heading] || !mayHoldWords(col) {
				continue
			}
			tried[col.Heading] = true
			words := c.wordsUnder(col.Heading)
			if len(words) == 0 || !c.listsHaveRoom(col.Place) {
				continue
			}
			form := c.schema.AddValueList(col.Heading, true)
			for _, f := range words {
				c.addValue(form, ValueName(f.Text), f.Text, input.NodeOf(f))
			}
			forms[col.Heading] = form
		}
	}
	return forms
}

func mayHoldWords(col input.Field) bool {
	meant := col.ColumnMeant(nil)
	if _, present := col.Columns[meant]; meant != "" && !present {
		return false // "titel" is a slip, but "fame" may stand beside "name"
	}
	return col.Heading != "notes" && col.Heading != "vote" && !strings.HasPrefix(col.Heading, "inc_") &&
		rule.CheckName(col.Heading) == ""
}

// wordsUnder returns the filled cells under a heading of the cast, or nothing if any is a number.
func (c *compiler) wordsUnder(heading string) (words []input.Field) {
	for _, r := range c.input.Records[input.Cast] {
		if f := r.Field(heading); f.IsNumber() {
			return nil
		} else if f.Text != "" {
			words = append(words, f)
		}
	}
	return words
}

// ValueName returns how a rule spells the words in a cell: "St. Ives" is st_ives. Other signs
// stay, though no rule can spell them, so that A+ and A are still two values.
func ValueName(cell string) string {
	words := strings.FieldsFunc(unpunctuated.Replace(source.Name(cell)), text.IsBlank)
	return cmp.Or(strings.Join(words, "_"), source.Name(cell))
}

var unpunctuated = strings.NewReplacer("-", "_", ".", "", ",", "", "'", "", "’", "")
