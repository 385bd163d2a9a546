package check

import (
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/diag"
	"github.com/cardloom/cardloom/internal/game"
	"github.com/cardloom/cardloom/internal/rule"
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
			p.endingsMeant[meant] = true
			p.report(p.Step(d.Step), "the ending "+diag.Quote(name)+" has no text under [endings], but "+diag.Quote(meant)+" has", didYouMean(meant, ""))
		}
	}
}

// findUnusedEndings finds a text under [endings] that no end: names.
func (p *pass) findUnusedEndings(ended map[string]bool) {
	for name, at := range p.Endings() {
		if !ended[name] && !p.endingsMeant[name] && name != game.Stuck && !p.Unsure(name) {
			p.report(at, "no outcome says end:"+name, "end the game with it somewhere, or remove it")
		}
	}
}
