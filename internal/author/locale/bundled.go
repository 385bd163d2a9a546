package locale

import (
	"embed"
	"io/fs"
	"slices"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/po"
)

// engineFiles hold the engine's own words in the languages that Cardloom comes with, laid out as a game's are.
//
//go:embed engine
var engineFiles embed.FS

const bundledCredit = "Model-translated, from Cardloom."

// fillFromBundled translates the entries that nobody has begun, where Cardloom's own catalogue can, and counts them.
func fillFromBundled(t compile.Translation) (filled int) {
	files, _ := fs.Sub(engineFiles, "engine")
	_, all, _ := compile.Translations(files) // a test holds them free of faults
	for _, bundled := range all {
		if !po.Covers(bundled.Code, t.Code) {
			continue
		}
		ready := map[po.Original][]string{}
		for _, e := range bundled.Entries {
			if e.Translated(bundled.Rule) && !e.Fuzzy() && !e.Obsolete {
				ready[e.Original] = e.Forms
			}
		}
		for _, e := range t.Entries {
			if forms := ready[e.Original]; forms != nil && !e.Begun() && !e.Obsolete {
				if e.Forms, filled = forms, filled+1; e.Plural != "" {
					e.Forms = t.Rule.Recast(forms, bundled.Rule.Plurals)
				}
				if !slices.Contains(e.Comments, bundledCredit) {
					e.Comments = append(slices.Clip(e.Comments), bundledCredit)
				}
			}
		}
	}
	return filled
}
