package check

import (
	"slices"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

var silenceRules = []checkRule{
	{"bad-silence", diag.Warning, "A silence names no warning's code, or silences nothing.", findBadSilences},
}

func findBadSilences(p *pass) {
	kinds := lists.Filter(p.kinds, func(kind diag.Kind) bool { return kind.Severity == diag.Warning })
	warnings := lists.Map(kinds, func(kind diag.Kind) string { return string(kind.Code) })
	for _, s := range p.Silences() {
		code := diag.Quote(string(s.Code))
		switch {
		case s.Used, s.Code == NotReached, s.Code == NothingToDraw: // a search may have use for it
		case s.Code.Severity() == diag.Error:
			p.report(s.Node, code+" is an error, and only a warning can be silenced", "fix the fault, and remove this")
		case s.Code == p.rule.code || s.Code == diag.MoreFindings:
			p.report(s.Node, code+" cannot be silenced", "remove this")
		case !slices.Contains(warnings, string(s.Code)):
			p.report(s.Node, "no warning has the code "+code, didYouMean(p.nearest(string(s.Code), warnings),
				"copy the code from between the brackets of the warning"))
		case !p.Broken(): // an error may hide the warning for now
			p.report(s.Node, "there is no "+code+" warning for this to silence",
				"remove it, or move it to where the warning stands")
		}
	}
}
