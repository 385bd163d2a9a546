package diag

// Code names a kind of fault. Codes are stable: tools may match on them.
type Code string

// Errors.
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
)

// Warnings.
const (
	Ignored        Code = "ignored"
	Rounded        Code = "rounded"
	UnknownAction  Code = "unknown-action"
	Ambiguous      Code = "ambiguous"
	BadTranslation Code = "bad-translation"
	MoreFindings   Code = "more-findings"
)

// Severity returns how serious findings of this code are.
func (c Code) Severity() Severity {
	switch c {
	case Ignored, Rounded, UnknownAction, Ambiguous, BadTranslation, MoreFindings:
		return Warning
	}
	return Error
}
