package cli

import (
	"bytes"
	"cmp"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/cardloom/cardloom/internal/content/disk"
	"github.com/cardloom/cardloom/internal/host/store"
	"github.com/cardloom/cardloom/internal/lab/report"
	"github.com/cardloom/cardloom/internal/lab/sim"
)

// outputs is where the result of sim or compare goes.
type outputs struct {
	env       *Env
	html, csv string
	files     map[string][]byte // by path; they are written together
}

// toStdout, as the name of a file, takes the place of the summary.
const toStdout = "-"

func (e *Env) outputFlags(command *cobra.Command) *outputs {
	o := &outputs{env: e, files: map[string][]byte{}}
	command.Flags().StringVar(&o.html, "html", "", "also write the result to this `file`, as one page with charts")
	command.Flags().StringVar(&o.csv, "csv", "", "also write the figures to this `file`, for a spreadsheet")
	return o
}

func (o *outputs) check(games []string) error {
	readsCSV := func(game string) bool {
		first, _, _ := strings.Cut(strings.ToLower(relative(game, o.csv)), "/")
		return first == "deck" || first == "cast.csv"
	}
	switch {
	case o.html != "" && filepath.Clean(o.html) == filepath.Clean(o.csv):
		return wrongCall("--html and --csv need a file each")
	case o.csv != "" && o.csv != toStdout && slices.ContainsFunc(games, readsCSV):
		return wrongCall("the game would take %s for one of its own tables; give --csv a file outside deck/", o.csv)
	case o.env.asJSON && o.takesStdout():
		return wrongCall("--json takes standard output, so give --html and --csv a file")
	}
	return cmp.Or(checkOutput("--html", o.html), checkOutput("--csv", o.csv))
}

func (o *outputs) takesStdout() bool { return o.html == toStdout || o.csv == toStdout }

// checkOutput keeps a slip of the keys from replacing one of the game's own tables.
func checkOutput(flag, path string) error {
	if path == "" || path == toStdout {
		return nil
	}
	if err := disk.CheckClosed(filepath.Dir(path), filepath.Base(path)); err != nil {
		return err
	}
	switch info, err := os.Stat(path); {
	case strings.HasPrefix(path, "--"):
		return wrongCall("%s needs the name of a file, before %s", flag, path)
	case os.IsPathSeparator(path[len(path)-1]) || err == nil && info.IsDir():
		return wrongCall("%s needs a file, and %s is a folder", flag, path)
	case errors.Is(err, fs.ErrNotExist):
		return nil
	case err != nil:
		return wrongCall("%s cannot write there: %w", flag, err)
	case info.Size() == 0: // a device or a pipe too
		return nil
	}
	old, err := os.Open(path)
	if err != nil {
		return err
	}
	defer func() { _ = old.Close() }() // it was only read
	if !report.Recognises(old) {
		return wrongCall("%s is not an earlier report, so %s leaves it as it is; name another file", path, flag)
	}
	return nil
}

func (o *outputs) showReport(r *sim.Report) error {
	return o.show(r,
		func(w io.Writer) error { return report.Summary(w, r) },
		func(w io.Writer) error { return report.HTML(w, r) },
		func(w io.Writer) error { return report.CSV(w, r) })
}

func (o *outputs) showComparison(c *sim.Comparison, names report.Names) error {
	return o.show(c,
		func(w io.Writer) error { return report.ComparisonSummary(w, c, names) },
		func(w io.Writer) error { return report.ComparisonHTML(w, c, names) },
		func(w io.Writer) error { return report.ComparisonCSV(w, c) })
}

// show gives a result in every form that was asked for. If the files cannot be written, the summary is still shown.
func (o *outputs) show(value any, summary, html, csv func(io.Writer) error) error {
	// The files come first, since a reader of the summary that stops early, as head does, ends the program.
	err := errors.Join(o.render(o.html, html), o.render(o.csv, csv))
	if err == nil {
		err = disk.WriteFiles(o.files)
	}
	written := slices.DeleteFunc([]string{o.html, o.csv}, func(path string) bool {
		return path == "" || path == toStdout || err != nil
	})
	switch {
	case o.env.asJSON:
		return errors.Join(err, o.env.sayJSON(value))
	case !o.takesStdout():
		err = errors.Join(err, summary(o.env.Stdout))
	}
	if len(written) > 0 {
		o.env.warn("Wrote %s.", strings.Join(written, " and "))
	}
	return err
}

// render adds a form to the files that show writes, or sends it to standard output, a pipe or a device.
func (o *outputs) render(path string, form func(io.Writer) error) error {
	switch path {
	case "":
		return nil
	case toStdout:
		return form(o.env.Stdout)
	}
	var data bytes.Buffer
	if err := form(&data); err != nil {
		return err
	}
	if store.IsSpecial(path) {
		return store.Write(path, data.Bytes())
	}
	o.files[path] = data.Bytes()
	return nil
}
