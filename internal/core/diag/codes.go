package diag

// Code names a kind of fault. Codes are stable: tools may match on them.
type Code string

// Kind is what is known of every finding with a code.
type Kind struct {
	Code     Code
	Severity Severity
	Summary  string // a sentence
}

// The faults of loading. Those of meaning are declared with their rules, in the package check.
const (
	Unreadable       Code = "unreadable"
	TooLarge         Code = "too-large"
	EmptyGame        Code = "empty-game"
	NewerFormat      Code = "newer-format"
	Syntax           Code = "syntax"
	UnknownKey       Code = "unknown-key"
	UnknownElement   Code = "unknown-element"
	UnknownAttribute Code = "unknown-attribute"
	UnknownCondition Code = "unknown-condition"
	UnknownColumn    Code = "unknown-column"
	MissingColumn    Code = "missing-column"
	StrayCell        Code = "stray-cell"
	MissingValue     Code = "missing-value"
	BadValue         Code = "bad-value"
	BadName          Code = "bad-name"
	SpreadsheetValue Code = "spreadsheet-value"
	Repeated         Code = "repeated"
	MissingAnd       Code = "missing-and"
	ReadOnly         Code = "read-only"
	UnwrittenCard    Code = "unwritten-card"
	UnknownCard      Code = "unknown-card"
	UnknownCharacter Code = "unknown-character"
	UnknownObjective Code = "unknown-objective"
	UnknownEvent     Code = "unknown-event"
	UnknownHandler   Code = "unknown-handler"
	UnknownBattle    Code = "unknown-battle"

	Ignored        Code = "ignored"
	Rounded        Code = "rounded"
	UnknownAction  Code = "unknown-action"
	Ambiguous      Code = "ambiguous"
	NoTarget       Code = "no-target"
	WrongTarget    Code = "wrong-target"
	DeadTrigger    Code = "dead-trigger"
	BadTranslation Code = "bad-translation"
	MoreFindings   Code = "more-findings"
)

// LoadKinds describes the faults of loading.
var LoadKinds = []Kind{
	{Unreadable, Error, "A file cannot be read."},
	{TooLarge, Error, "Something is past one of the limits."},
	{EmptyGame, Error, "The game has no cards, events or battles."},
	{NewerFormat, Error, "The game needs a newer Cardloom."},
	{Syntax, Error, "A file, a condition or an outcome is not well formed."},
	{UnknownKey, Error, "A setting or a JSON key does not exist."},
	{UnknownElement, Error, "An XML element does not exist, or not there."},
	{UnknownAttribute, Error, "An XML attribute does not exist."},
	{UnknownCondition, Error, "A type of event condition does not exist."},
	{UnknownColumn, Error, "A heading is nearly that of a column, or names no pillar."},
	{MissingColumn, Error, "A table lacks its required column."},
	{StrayCell, Error, "A cell stands under no heading."},
	{MissingValue, Error, "A required value is missing."},
	{BadValue, Error, "A value has the wrong type, or is out of range."},
	{BadName, Error, "A name cannot be used for that."},
	{SpreadsheetValue, Error, "A spreadsheet turned a cell into a date or an error."},
	{Repeated, Error, "An id, a name, a column or a key is given twice."},
	{MissingAnd, Error, "Two terms lack the word between them."},
	{ReadOnly, Error, "An outcome sets what only the game keeps track of."},
	{UnwrittenCard, Error, "A chain leads to a card that does not exist."},
	{UnknownCard, Error, "A condition or an outcome names a card that does not exist."},
	{UnknownCharacter, Error, "A character or a role does not exist."},
	{UnknownObjective, Error, "An objective does not exist."},
	{UnknownEvent, Error, "An event does not exist."},
	{UnknownHandler, Error, "A custom effect's Go code is not in this build."},
	{UnknownBattle, Error, "A battle card, status, tag, fighter or encounter does not exist."},

	{Ignored, Warning, "Something is written that has no effect."},
	{Rounded, Warning, "A weight has more decimals than the deck can keep."},
	{UnknownAction, Warning, "No event waits for an action."},
	{Ambiguous, Warning, "Something is allowed, but likely means something else."},
	{NoTarget, Warning, "An effect is aimed at a target, a subject or an other that it never has."},
	{WrongTarget, Warning, "An effect is aimed at what it does nothing to."},
	{DeadTrigger, Warning, "A trigger or a response waits for what never happens."},
	{BadTranslation, Warning, "A translation cannot be used as it is."},
	{MoreFindings, Warning, "There are more findings than are shown."},
}

// Severity returns how serious a fault of loading is. Whatever else is found leaves a game that plays.
func (c Code) Severity() Severity {
	for i := range LoadKinds {
		if LoadKinds[i].Code == c {
			return LoadKinds[i].Severity
		}
	}
	return Warning
}

// Blocks reports whether such a fault keeps the game from starting. A chain to a
// card not yet written does not, so that an unfinished deck can be tried.
func (c Code) Blocks() bool { return c != UnwrittenCard && c.Severity() == Error }
