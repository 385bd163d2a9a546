package cli

import (
	"fmt"
	"strings"

	"github.com/cardloom/cardloom/internal/author/fix"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/diag"
)

const fixUsage = "first make the edits that are certain, such as an id for each row that would lose its key if reworded"

// fix edits a game for check --fix. It lists the edits, unless SARIF takes their place.
func (e *Env) fix(at location, asSARIF bool) ([]fix.Change, error) {
	if at.bundled != nil {
		return nil, refuseBundled(at)
	}
	report, err := fix.Run(at.path, e.Extensions...)
	if err != nil {
		return nil, err
	}
	if !asSARIF {
		e.showFixes(report)
	}
	e.warnEach(report.Notes)
	return append([]fix.Change{}, report.Changes...), nil
}

func (e *Env) showFixes(report fix.Report) {
	changes, ids, speakers := report.Changes, 0, 0
	if len(changes)+len(report.Notes) == 0 {
		e.say("nothing to fix")
	}
	for i, c := range changes {
		table := diag.Place{File: c.File, Sheet: c.Sheet}
		switch c.Kind {
		case fix.AddedColumn:
			e.say("%s: added the column %q at %s", table, c.To, c.Cell)
		case fix.StampedID:
			if ids++; i+1 == len(changes) || changes[i+1].Kind != c.Kind ||
				changes[i+1].File != c.File || changes[i+1].Sheet != c.Sheet {
				e.say("%s: gave %s an id", table, diag.Counted(ids, "row"))
				ids = 0
			}
		case fix.ListedSpeaker:
			if speakers++; i+1 == len(changes) || changes[i+1].Kind != c.Kind {
				e.say("%s: listed %s as they start now; settle those whose note says %q",
					table, diag.Counted(speakers, "speaker"), compile.Undecided)
			}
		case fix.FixedSign:
			e.say("%s: replaced %s with %s", c.Place, nameSign(c.From), nameSign(c.To))
		}
	}
}

// nameSign spells out what cannot be seen.
func nameSign(sign string) string {
	switch quoted := fmt.Sprintf("%q", sign); {
	case sign == "":
		return "nothing"
	case sign == " ":
		return "a space"
	case strings.Contains(quoted, `\u`):
		return fmt.Sprintf("%U", []rune(sign)[0])
	}
	return sign
}
