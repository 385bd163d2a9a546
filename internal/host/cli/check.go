package cli

import (
	"cmp"
	"fmt"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/core/diag"
)

func (e *Env) checkCommand() *cobra.Command {
	command := e.withJSON(&cobra.Command{
		Use:   "check GAME",
		Short: "Find what is broken before a player does",
		Long: "Lists every fault in a game's files, and in what they mean, errors first and grouped by cause.\n\n" +
			"An error gives the exit status 1; a warning does so only with --strict. To silence a warning,\n" +
			`write "silence: " and its code in the row's notes, or in a comment where it stands.`,
		Example: "  cardloom check my-game\n  cardloom check my-game --code never-set --file deck/war.csv\n" +
			"  cardloom check cards.xlsx --json\n  cardloom check my-game --fix\n" +
			"  cardloom check my-game --reach --recordings proofs\n" +
			"  cardloom check my-game --strict --sarif > cardloom.sarif",
	})
	asSARIF := command.Flags().Bool("sarif", false, "print the findings as SARIF 2.1.0, for code scanning")
	strict := command.Flags().Bool("strict", false, "fail on warnings too")
	fixing := command.Flags().Bool("fix", false, fixUsage)
	all := command.Flags().Bool("all", false, "print each finding in full, not under its cause")
	filter, search := filterFlags(command), reachFlags(command)
	command.RunE = func(_ *cobra.Command, args []string) error {
		if e.asJSON && *asSARIF {
			return wrongCall("choose one of --json and --sarif")
		}
		if err := filter.checkCodes(); err != nil {
			return err
		}
		at, err := e.locate(args[0])
		if err != nil {
			return err
		}
		result := map[string]any{}
		if *fixing {
			if result["fixes"], err = e.fix(at, *asSARIF); err != nil {
				return err
			}
		}
		project := e.read(at)
		reached, missed, err := search.run(e, project)
		if err != nil {
			return err
		}
		if reached != nil {
			result["reach"] = reached
		}
		found := check.Run(project, missed...)
		findings, err := filter.apply(found, project, at)
		if err != nil {
			return err
		}
		switch {
		case *asSARIF:
			err = e.sayJSON(check.SARIF(findings, at.inRepository()))
		case e.asJSON:
			result["findings"] = withSource(findings)
			err = e.sayJSON(result)
		default:
			e.sayFindings(findings, *all || len(filter.codes) > 0)
			e.sayReach(reached)
			e.sayCounts(findings, found)
		}
		// No filter lets a game with errors pass.
		return cmp.Or(err, failIf(countErrors(found) > 0 || *strict && len(findings) > 0))
	}
	return command
}

func (e *Env) sayFindings(findings []diag.Finding, eachInFull bool) {
	groups := check.Grouped(findings)
	if eachInFull {
		groups = check.Ungrouped(findings)
	}
	for _, group := range groups {
		fmt.Fprintln(e.Stdout, group)
	}
	if len(groups) < len(findings) {
		e.say("To see each finding in full, add --all or --code.")
	}
}

// sayCounts ends the report, of which a filter may have left out some of what was found.
func (e *Env) sayCounts(shown, found []diag.Finding) {
	check.WriteCounts(e.Stdout, shown)
	if len(shown) < len(found) {
		e.say("%s shown, of %s", countFindings(shown), countFindings(found))
	} else {
		e.say("%s", countFindings(shown))
	}
}

// shownFinding is a finding as --json gives it.
type shownFinding struct {
	diag.Finding
	Source string `json:"source,omitempty"`
}

func withSource(findings []diag.Finding) []shownFinding {
	shown := make([]shownFinding, len(findings))
	for i, f := range findings {
		shown[i] = shownFinding{f, f.Excerpt()}
	}
	return shown
}

// inRepository returns what turns a game's file into its path from the root of
// its git repository, as code scanning wants it, or else from the working folder.
func (l location) inRepository() func(file string) string {
	folder, err := filepath.Abs(l.folder())
	if err != nil || l.bundled != nil {
		return func(file string) string { return file }
	}
	root, _ := os.Getwd() // Abs has just asked for it
	for dir := folder; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, ".git")); err == nil {
			root = dir
			break
		}
	}
	folder = cmp.Or(relative(root, folder), folder)
	return func(file string) string { return filepath.ToSlash(filepath.Join(folder, file)) }
}
