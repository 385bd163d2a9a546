package input

import "slices"

// Syntax is the language that a column's cells are written in.
type Syntax string

// The languages. Any other cell is a name, a number or the like.
const (
	Condition Syntax = "condition"
	Outcome   Syntax = "outcome"
	Amount    Syntax = "amount"
	Text      Syntax = "text" // for players, with markup
	Bearer    Syntax = "bearer"
)

// headingsIn has the fixed columns of each language. A heading means the same in every kind of table that has it.
var headingsIn = map[Syntax][]string{
	Condition: {"conditions", "test", "if", "show_if"},
	Outcome:   {"on_show", "yes_custom", "no_custom", "custom", "do"},
	Amount:    {"weight", "result"},
	Bearer:    {"bearer"},
	Text: {
		"question", "override_yes", "override_no", "answer_yes", "answer_no", "title", "description",
		"text", "choice", "note", "locked", "reply",
	},
}

// Syntax returns the language of a fixed column, or "". That of a battle card's column is in the schemas.
func (k Kind) Syntax(heading string) Syntax {
	if k == Cast && heading == "name" { // in any other table, it is what rules call the row
		return Text
	}
	for syntax, headings := range headingsIn {
		if k != BattleCards && slices.Contains(headings, heading) && k.Knows(heading) {
			return syntax
		}
	}
	return ""
}
