package check

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/rule"
)

// findNearEndings finds an end: that misses its text under [endings] by a slip.
func findNearEndings(p *pass) {
	told := slices.Sorted(maps.Keys(p.content.Endings))
	for d := range p.deeds() {
		if d.Verb != rule.End {
			continue
		}
		name := d.Intent.Name
		if _, isTold := p.content.Endings[name]; isTold {
			continue
		}
		if meant := p.nearest(name, told); meant != "" && !differInDigits(name, meant) {
			p.report(p.Step(d.Step), "the ending "+diag.Quote(name)+" has no text under [endings], but "+diag.Quote(meant)+" has", didYouMean(meant, ""))
		}
	}
}
