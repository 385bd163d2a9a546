package input

import "github.com/cardloom/cardloom/internal/core/diag"

// drafts follows the rows of a table. An event that is a draft takes its further rows with it, and a choice its results.
type drafts struct {
	event             string // the name of the one that the rows go on with
	inEvent, inChoice bool
}

// leaveOut reports whether the next row is no part of the game.
func (d *drafts) leaveOut(r Record) bool {
	isDraft := r.isDraft()
	if r.Kind != EventRows {
		return isDraft
	}
	if name := r.Required(); !name.isEmpty() && name.Name() != d.event {
		d.event, d.inEvent = name.Name(), isDraft
	}
	if r.Field("choice").Text != "" || r.Field("result").Text == "" {
		d.inChoice = isDraft
	}
	return isDraft || d.inEvent || d.inChoice
}

// isDraft reports whether a row is to be left out, with whatever mistakes it has.
func (r Record) isDraft() bool {
	f := r.Field("draft")
	if f.Text == "" || !r.Kind.Knows("draft") {
		return false
	}
	draft, known := YesOrNo[f.Name()]
	if !known {
		f.Report(diag.Ignored, "draft cannot be "+diag.Quote(f.Text)+", so this row is in the game",
			"write yes to leave it out, or else no or nothing")
	}
	return draft
}
