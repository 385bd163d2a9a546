package load

import (
	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/game"
)

// Finding is a mistake in a game's files.
type Finding struct {
	Code     string   `json:"code"` // such as "bad-value"; docs/findings.md explains each
	Severity Severity `json:"severity"`
	Place
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"`  // what to do about it
	Cause   *Place `json:"cause,omitempty"` // where the finding is that this one follows from, if it does

	source [3]string // the line before the mistake, the mistake, and the rest
}

// Severity says how much a player would suffer from a finding.
type Severity string

// The severities of findings.
const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Place is where in a game's files something was written.
type Place struct {
	File   string `json:"file"`            // from the game's folder
	Sheet  string `json:"sheet,omitempty"` // of a workbook
	Line   int    `json:"line"`            // from 1; 0 for a whole file
	Column int    `json:"column"`          // from 1, in characters; in a workbook, the cell's column
	Cell   string `json:"cell,omitempty"`  // as a spreadsheet shows it: "C41"
}

// String gives a place as file:line:column.
func (p Place) String() string { return p.inside().String() }

func (p Place) inside() diag.Place {
	return diag.Place{File: p.File, Sheet: p.Sheet, Line: p.Line, Column: p.Column, Cell: p.Cell}
}

// Blocks reports whether the mistake keeps the game from starting.
func (f Finding) Blocks() bool { return diag.Code(f.Code).Blocks() }

// String gives the finding as the command line shows it, with its line and the mistake marked.
func (f Finding) String() string {
	at := f.inside()
	at.Before, at.Marked, at.After = f.source[0], f.source[1], f.source[2]
	code, severity := diag.Code(f.Code), diag.Severity(f.Severity)
	return diag.Finding{Code: code, Severity: severity, Place: at, Message: f.Message, Hint: f.Hint}.String()
}

func publish(content *game.Content, found []diag.Finding) (_ *engine.Content, findings []Finding) {
	place := func(p diag.Place) Place { return Place{p.File, p.Sheet, p.Line, p.Column, p.Cell} }
	for _, f := range found {
		source := [3]string{f.Before, f.Marked, f.After}
		finding := Finding{string(f.Code), Severity(f.Severity), place(f.Place), f.Message, f.Hint, nil, source}
		if f.Cause != nil {
			finding.Cause = new(place(*f.Cause))
		}
		findings = append(findings, finding)
	}
	return bridge.Content(content), findings
}
