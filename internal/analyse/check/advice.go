package check

import "github.com/cardloom/cardloom/internal/core/diag"

// usualAdvice is the suggestion for a fault of loading that brings none of its own.
var usualAdvice = map[diag.Code]string{
	diag.Unreadable:       "see that the file is there and may be read, and save it again",
	diag.TooLarge:         "make it smaller, or split it",
	diag.Syntax:           "write the marked part again",
	diag.UnknownKey:       "remove it, or fix its spelling",
	diag.UnknownElement:   "remove it, or fix its spelling",
	diag.UnknownColumn:    `fix the heading, or head it "notes" if it is for people only`,
	diag.MissingValue:     "fill it in, or remove what lacks it",
	diag.BadValue:         "change it to a value that fits",
	diag.BadName:          "choose another name",
	diag.Repeated:         "rename one of the two, or remove it",
	diag.UnwrittenCard:    "write that card, or remove the chain; until then play drops it",
	diag.UnknownCard:      "write that card, or name another",
	diag.UnknownObjective: "add it to deck/objectives.csv, or name another",
	diag.UnknownEvent:     "write that event under events/, or name another",
	diag.UnknownBattle:    "add it under battle/, or name another",
	diag.Ignored:          "remove it, or change it so that it counts",
	diag.Rounded:          "write it with fewer decimals, or make the largest weights smaller",
	diag.UnknownAction:    "give an event that action (in XML, an ActionCondition), or name another action",
	diag.Ambiguous:        "write it so that it has one reading",
	diag.BadTranslation:   "fix the translation; until then players read the original",
	diag.MoreFindings:     "fix or silence those above, and check again",
}
