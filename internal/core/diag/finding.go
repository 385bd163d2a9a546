// Package diag describes faults in an author's files, as data and as text.
package diag

import (
	"cmp"
	"fmt"
	"slices"
)

// Severity says how much a player would suffer from a finding.
type Severity string

const (
	Error   Severity = "error"
	Warning Severity = "warning"
)

// Place is where in a game's files something was written.
type Place struct {
	File   string `json:"file"`
	Sheet  string `json:"sheet,omitempty"`
	Line   int    `json:"line"`           // from 1; 0 for a whole file
	Column int    `json:"column"`         // from 1, in characters; in a workbook, the cell's column
	Cell   string `json:"cell,omitempty"` // as a spreadsheet shows it: "C41"

	// Before, Marked and After are the source line, split around the fault.
	Before string `json:"-"`
	Marked string `json:"-"`
	After  string `json:"-"`
}

func (p Place) String() string {
	name := p.File
	if p.Sheet != "" {
		name += "[" + p.Sheet + "]"
	}
	if p.Line == 0 {
		return name
	}
	return fmt.Sprintf("%s:%d:%d", name, p.Line, p.Column)
}

// Compare puts places in reading order.
func (p Place) Compare(q Place) int {
	return cmp.Or(cmp.Compare(p.File, q.File), cmp.Compare(p.Sheet, q.Sheet), cmp.Compare(p.Line, q.Line), cmp.Compare(p.Column, q.Column))
}

// Finding is one fault.
type Finding struct {
	Code     Code     `json:"code"`
	Severity Severity `json:"severity"`
	Place
	Message string `json:"message"`
	Hint    string `json:"hint,omitempty"` // what to do about it
	// Cause is the place of the finding that this one follows from, if it does.
	Cause *Place `json:"cause,omitempty"`
	// Names are what the message speaks of, beside what is marked. An author can silence it by any of them.
	Names []string `json:"-"`
}

// Blocks reports whether the fault keeps the game from starting.
func (f Finding) Blocks() bool { return f.Code.Blocks() }

// MaxFindings is how many findings a List keeps. Past it a file is not a game
// with mistakes but something else, and reporting more would only be slow.
const MaxFindings = 1000

// List collects the findings of one pass.
type List struct {
	findings []Finding
	omitted  int
	blocked  bool
}

// Add records a finding with its code's severity.
func (l *List) Add(code Code, at Place, message, hint string, names ...string) {
	if !l.OnlyCounts(code) {
		f := Finding{Code: code, Severity: code.Severity(), Place: at, Message: message, Hint: hint, Names: names}
		l.findings, l.blocked = append(l.findings, f), l.blocked || f.Blocks()
	}
}

// Report is Add at something written. It works out the place only of a finding that is kept.
func (l *List) Report(code Code, at interface{ Place() Place }, message, hint string, names ...string) {
	if !l.OnlyCounts(code) {
		l.Add(code, at.Place(), message, hint, names...)
	}
}

// OnlyCounts counts a finding that there is no room to keep, and reports whether it did.
// The caller can then spare the search for a place or a hint.
func (l *List) OnlyCounts(code Code) bool {
	counted := l.Full() && (l.blocked || !code.Blocks()) // the first that blocks is always kept
	if counted {
		l.omitted++
	}
	return counted
}

// Full reports whether further findings are only counted, and so need no place or hint.
func (l *List) Full() bool { return len(l.findings) >= MaxFindings }

// Blocked reports whether any finding keeps the game from starting.
func (l *List) Blocked() bool { return l.blocked }

// Kept returns a copy of the findings, and how many more were only counted.
func (l *List) Kept() ([]Finding, int) { return slices.Clone(l.findings), l.omitted }

// Sorted returns the findings in reading order.
func (l *List) Sorted() []Finding { return Sort(l.findings, l.omitted) }

// Sort returns findings in reading order, and after them one that counts the omitted, if any were.
func Sort(findings []Finding, omitted int) []Finding {
	sorted := slices.Clone(findings)
	slices.SortStableFunc(sorted, func(a, b Finding) int { return a.Compare(b.Place) })
	if omitted > 0 {
		last := Place{File: "."}
		if len(sorted) > 0 {
			last.File = sorted[len(sorted)-1].File
		}
		sorted = append(sorted, Finding{
			Code: MoreFindings, Severity: Warning, Place: last,
			Message: fmt.Sprintf("%d more findings are not shown", omitted),
		})
	}
	return sorted
}
