package locale

import (
	"fmt"
	"hash/fnv"
	"io/fs"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/content/spreadsheet"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/text"
)

// The columns of a translator's sheet, in the order written.
const (
	keyColumn = iota
	sourceColumn
	translationColumn
	statusColumn
	commentColumn
	notesColumn
	stampColumn
	columns
)

var headings = [columns]string{"key", "source", "translation", "status", "comment", "notes", "stamp"}

const fuzzyStatus = "fuzzy"

// Sheet is one language's messages as a table for a translator. Its first row is the header.
type Sheet [][columns]string

// Sheet lists the game's own text in a language, or else the engine's words, as they would be after an extraction.
// A word with plural forms has a row for each.
func (g *Game) Sheet(files fs.FS, code string, ofEngine bool) (Sheet, error) {
	s, err := openShelf(files, code)
	if err != nil {
		return nil, err
	}
	t, sheet := s.all[s.find(code)], Sheet{headings}
	sheet[0][translationColumn] += " (" + t.Code + ")"
	entries, _ := g.updated(s, t)
	for _, c := range cellsOf(entries, t) {
		if (c.Owner() == text.Engine) == ofEngine {
			sheet = append(sheet, c.row(t.Rule))
		}
	}
	return sheet, nil
}

// cell is one form of an entry, which is one row of a sheet.
type cell struct {
	*po.Entry
	form int
}

func cellsOf(entries []*po.Entry, t compile.Translation) (cells []cell) {
	for _, e := range entries {
		for form := range e.Forms {
			if !e.Obsolete && (e.Plural == "" || slices.Contains(t.Rule.Plurals, uint8(form))) {
				cells = append(cells, cell{e, form})
			}
		}
	}
	return cells
}

func (c cell) key() string {
	if c.Plural == "" {
		return c.Context
	}
	return c.Context + "[" + strconv.Itoa(c.form) + "]"
}

func (c cell) source(rule po.Rule) string {
	if c.Plural != "" && (c.form != rule.Form(1) || rule.Forms == 1) {
		return c.Plural
	}
	return c.Source
}

func (c cell) row(rule po.Rule) [columns]string {
	notes, status := slices.Clone(c.Notes), ""
	if c.Plural != "" {
		notes = append(notes, "For "+countsOf(c.form, rule)+".")
	}
	if withSpaceMarks(c.Source) != c.Source {
		notes = append(notes, spaceMark+" is a space.")
	}
	if c.Fuzzy() {
		status = fuzzyStatus
	}
	if c.Fuzzy() && c.Previous.Source != "" {
		notes = append(notes, "The source was: "+c.Previous.Source)
	}
	written := stamp{fingerprint(c.source(rule)), fingerprint(c.Forms[c.form]), c.Fuzzy()}
	return [columns]string{
		c.key(), withSpaceMarks(c.source(rule)), withSpaceMarks(c.Forms[c.form]), status,
		strings.Join(c.Comments, "\n"), strings.Join(notes, "\n"), written.String(),
	}
}

// countsOf gives the first counts that take a form.
func countsOf(form int, rule po.Rule) string {
	const most = 5
	var counts []string
	for n, its := range rule.Plurals {
		if int(its) == form {
			counts = append(counts, strconv.Itoa(n))
		}
	}
	if len(counts) > most {
		counts = append(counts[:most], "and so on")
	}
	return "{n} = " + strings.Join(counts, ", ")
}

// stamp says what a row held when it was written. It tells a translator's edit from what has changed in the game
// since, and finds the message even if the source cell was typed over.
type stamp struct {
	source, translation string // fingerprints
	fuzzy               bool
}

func (s stamp) String() string {
	written := "s" + s.source + "t" + s.translation
	if s.fuzzy {
		written += "f"
	}
	return written
}

var stampPattern = regexp.MustCompile(`^s([0-9a-f]{8})t([0-9a-f]{8})(f?)$`)

// readStamp returns the zero stamp for anything else.
func readStamp(written string) (s stamp) {
	if match := stampPattern.FindStringSubmatch(written); match != nil {
		s = stamp{match[1], match[2], match[3] != ""}
	}
	return s
}

// fingerprint ignores what spreadsheets do not keep: the blanks around a text, and how its lines end.
func fingerprint(s string) string {
	sum := fnv.New32a()
	sum.Write([]byte(plainLines(text.Trim(withSpaceMarks(s)))))
	return fmt.Sprintf("%08x", sum.Sum32())
}

var plainLines = strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace

// spaceMark stands for a space at either end of a cell, as in ", ", where nobody would see one.
const spaceMark = "␣"

func withSpaceMarks(s string) string { return swapEnds(s, " ", spaceMark) }
func withSpaces(s string) string     { return swapEnds(s, spaceMark, " ") }

func swapEnds(s, from, to string) string {
	if rest, has := strings.CutPrefix(s, from); has {
		s = to + rest
	}
	if rest, has := strings.CutSuffix(s, from); has {
		s = rest + to
	}
	return s
}

// CSV writes the sheet with its texts escaped, which reading undoes.
func (s Sheet) CSV() ([]byte, error) {
	escaped := func(row [columns]string) []string { return lists.Map(row[:], spreadsheet.Escape) }
	return spreadsheet.CSV(lists.Map(s, escaped)), nil
}
