package cli

import (
	"cmp"
	"fmt"
	"io/fs"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/author/locale"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// translationReport is the result of locale status.
type translationReport struct {
	Authored  int             `json:"game_messages"`
	Own       int             `json:"engine_messages"`
	Languages []locale.Status `json:"languages"`
}

func (e *Env) statusCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "status GAME",
		Short: "Show what is left to translate",
		Long: "Show for each language what players still see untranslated, and why:\n\n" +
			"  missing  nobody has translated it, or not all of its plural forms\n" +
			"  fuzzy    it is marked for a translator to look at again\n" +
			"  stale    its source has changed since the last extract\n" +
			"  faulty   it drops a placeholder, or has a mistake in its markup",
		Example: "  cardloom locale status my-game\n  cardloom locale status my-game --lang fr\n  cardloom locale status my-game --strict",
	})
	lang := command.Flags().String("lang", "", "show only the language with this `code`, and all that it lacks")
	strict := command.Flags().Bool("strict", false, "exit with status 1 if anything is untranslated")
	command.RunE = func(_ *cobra.Command, args []string) error {
		var report translationReport
		err := e.withText(args[0], func(g *locale.Game, _ location, files fs.FS) (err error) {
			report.Authored, report.Own = g.Count()
			report.Languages, err = g.Statuses(files)
			return err
		})
		if err == nil && *lang != "" {
			err = report.keepOnly(*lang)
		}
		if err != nil {
			return err
		}
		e.sayTranslations(report, *lang != "")
		hasGaps := slices.ContainsFunc(report.Languages, func(s locale.Status) bool { return len(s.Gaps) > 0 })
		return cmp.Or(e.result(report), failIf(*strict && hasGaps))
	}
	return command
}

func (r *translationReport) keepOnly(typed string) error {
	languages := lists.Map(r.Languages, func(s locale.Status) text.Language { return s.Language })
	code := po.Nearest(lists.Map(languages, codeOf)).Find(typed, languages)
	switch {
	case languages == nil:
		return wrongCall("this game has no translations; start one with locale extract --lang")
	case code == "":
		return wrongCall("this game has no catalogue for %q; it has: %s", typed, listLanguages(languages))
	}
	r.Languages = slices.DeleteFunc(r.Languages, func(s locale.Status) bool { return s.Code != code })
	return nil
}

// gapsShown is how many of each kind are listed for a language that was not asked for by name.
const gapsShown = 10

func (e *Env) sayTranslations(r translationReport, inFull bool) {
	e.say("%s of the game's, and %d of the engine's.", diag.Counted(r.Authored, "message"), r.Own)
	if len(r.Languages) == 0 {
		e.say("There are no translations. Start one with locale extract --lang, as in --lang fr.")
	}
	for _, s := range r.Languages {
		e.say("")
		e.say("%s (%s): %s", s.Code, s.Name, summarise(s))
		listed, unlisted := map[string]int{}, 0
		for _, gap := range s.Gaps {
			if listed[gap.State]++; listed[gap.State] > gapsShown && !inFull {
				unlisted++
				continue
			}
			where := gap.File
			if gap.Line > 0 {
				where += fmt.Sprint(":", gap.Line)
			}
			e.say("  %-7s  %s  %s  “%s”", gap.State, where, gap.Key, shortened(gap.Source, 60))
		}
		if unlisted > 0 {
			e.say("  … and %d more, which --lang %s lists", unlisted, s.Code)
		}
		if s.Stale > 0 || slices.ContainsFunc(s.Gaps, func(gap locale.Gap) bool { return gap.Line == 0 }) {
			e.say("  %s is behind the game: run locale extract.", s.File)
		}
	}
}

func summarise(s locale.Status) string {
	done := s.Translated + s.Inherited
	parts := []string{fmt.Sprintf("%d of %d translated (%d%%)", done, s.Total, 100*done/s.Total)}
	kinds := []string{"inherited", "missing", "fuzzy", "stale", "faulty", "obsolete"}
	for i, count := range []int{s.Inherited, s.Missing, s.Fuzzy, s.Stale, s.Faulty, s.Obsolete} {
		if count > 0 {
			parts = append(parts, fmt.Sprint(count, " ", kinds[i]))
		}
	}
	return strings.Join(parts, ", ")
}
