package locale

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Imported is what a sheet does to a language's catalogues. If a finding blocks, it does nothing.
type Imported struct {
	Lang     string         `json:"lang"`
	Taken    int            `json:"taken"`    // translations that are new, changed or approved
	Fuzzy    int            `json:"fuzzy"`    // those of them that wait for a second look
	LeftOut  int            `json:"left_out"` // translations that have no place in the game
	Files    []Change       `json:"files"`    // the catalogues
	Findings []diag.Finding `json:"findings"`
}

// Import works out a language's catalogues with a translator's sheet read into them. The code may be empty if the
// sheet gives it. Only what the translator changed is taken, so a sheet may be old, sorted or filtered.
func (g *Game) Import(files fs.FS, name string, data []byte, code string) (Imported, error) {
	var findings diag.List
	sheet := sheetReader{code: code, findings: &findings}
	sheet.read(name, data)
	im := importer{Imported: Imported{Lang: sheet.code, Files: []Change{}}, game: g, findings: &findings}
	if !findings.Blocked() {
		s, err := openShelf(files, sheet.code)
		if err != nil {
			return im.Imported, err
		}
		t := s.all[s.find(sheet.code)]
		entries, filled := g.updated(s, t)
		im.Lang, im.rule, im.proofreader = t.Code, t.Rule, compile.NewProofreader(g.content, t)
		if im.takeAll(sheet.rows, cellsOf(entries, t)); !findings.Blocked() {
			im.Files = g.write(t, entries, filled)
		}
	}
	im.Findings = append([]diag.Finding{}, findings.Sorted()...)
	return im.Imported, nil
}

type importer struct {
	Imported
	game        *Game
	rule        po.Rule
	proofreader *compile.Proofreader
	findings    *diag.List
}

// identity is a message as it was worded when a sheet was written.
type identity struct{ key, source string }

func (r row) owner() string { return po.Original{Context: r.key}.Owner() }

func (r row) identity() identity {
	return identity{r.key, cmp.Or(r.stamp.source, fingerprint(r.source))}
}

func (im *importer) takeAll(rows []row, cells []cell) {
	byKey, answered := map[string]cell{}, map[*po.Entry]bool{}
	for _, c := range cells {
		byKey[c.key()] = c
	}
	var strays []row
	taken := map[cell]row{}
	take := func(r row, c cell) {
		if im.take(r, c) {
			taken[c] = r
		}
	}
	// One row that no longer fits may mean that its card was renumbered, and then its "Yes" is another card's too.
	rows, unsure := im.distinct(rows), map[string]bool{}
	for _, r := range rows {
		unsure[r.owner()] = unsure[r.owner()] || !im.isCurrent(r, byKey[r.key]) && r.source != ""
	}
	for _, r := range rows {
		if c := byKey[r.key]; im.isCurrent(r, c) && !unsure[r.owner()] {
			answered[c.Entry] = true
			take(r, c)
		} else {
			strays = append(strays, r)
		}
	}
	for i, c := range im.follow(strays, answered, byKey) {
		if r := strays[i]; c.Entry != nil {
			take(r, c)
		} else if r.edited() {
			im.leaveOut(r, "the game has no message "+diag.Quote(r.key)+" with this source, so this is left out",
				"if the key was changed by mistake, put it back")
		}
	}
	im.review(cells, taken)
}

// isCurrent reports whether a row was written for a message as it is now worded. With neither its source nor its
// stamp, it has only its key to go by.
func (im *importer) isCurrent(r row, c cell) bool {
	return c.Entry != nil && (r.source+r.stamp.source == "" || r.identity().source == fingerprint(c.source(im.rule)))
}

// distinct keeps one row for each message: of copies, the one that was edited.
func (im *importer) distinct(rows []row) (kept []row) {
	places := map[identity]int{}
	for _, r := range rows {
		at, repeated := places[r.identity()]
		switch {
		case !repeated || r.key == "":
			places[r.identity()], kept = len(kept), append(kept, r)
		case !r.edited() || r.translation == kept[at].translation:
		case kept[at].edited():
			im.findings.Add(diag.Repeated, r.at, diag.Quote(r.key)+" is translated twice, in different words",
				"keep this row or the one at "+kept[at].at.String())
		default:
			kept[at] = r
		}
	}
	return kept
}

// follow finds the messages of rows that have been reworded or renumbered since, as extraction would. A row that
// has none gets the zero cell.
func (im *importer) follow(strays []row, answered map[*po.Entry]bool, byKey map[string]cell) []cell {
	found, places := make([]cell, len(strays)), map[*po.Entry]int{}
	var entries []*po.Entry
	for i, r := range strays {
		if r.owner() == text.Engine {
			found[i] = byKey[r.key]
			continue
		}
		e := &po.Entry{Original: po.Original{Context: r.key, Source: r.source}, Notes: strings.Split(r.notes, "\n")}
		places[e], entries = i, append(entries, e)
	}
	var open []text.Passage
	for _, w := range im.game.wanted {
		if c, listed := byKey[po.OriginalOf(w.Message).Context]; listed && !w.IsOwn() && !answered[c.Entry] {
			open = append(open, w.Passage)
		}
	}
	for i, e := range po.Match(open, entries) {
		if e != nil {
			found[places[e]] = byKey[po.OriginalOf(open[i].Message).Context]
		}
	}
	return found
}

func (im *importer) leaveOut(r row, message, hint string) {
	im.LeftOut++
	im.findings.Add(diag.Ignored, r.at, message, hint)
}

// take gives an entry what a translator wrote in its row, and reports whether that changed or approved it.
func (im *importer) take(r row, c cell) bool {
	keepComments(c.Entry, slices.Collect(strings.Lines(r.comment)))
	had, current := c.Forms[c.form], im.isCurrent(r, c)
	same := fingerprint(had) == fingerprint(r.translation)
	switch {
	case r.translation == "":
		if current && r.source != "" && fingerprint(r.source) != r.identity().source {
			im.leaveOut(r, "this row's source was changed, and it has no translation", "write in this column instead")
		}
		return false
	case same && current:
		return im.takeStatus(r, c)
	case same || !r.edited() && had != "":
		return false // the catalogue has moved on since
	case !current && had != "" && !c.Fuzzy():
		keepComments(c.Entry, asComments([]string{r.translation}, nil))
		im.leaveOut(r, "the source has changed since, and the new one is translated already",
			"this translation is kept as a comment in the catalogue")
		return false
	}
	if had != "" && fingerprint(had) != r.stamp.translation {
		keepComments(c.Entry, asComments([]string{had}, nil))
		im.findings.Add(diag.Ambiguous, r.at, "this replaces "+diag.Quote(had)+", which the sheet was not written with",
			"that is kept as a comment in the catalogue")
	}
	c.Forms = slices.Clone(c.Forms)
	c.Forms[c.form] = r.translation
	c.Comments = slices.DeleteFunc(slices.Clone(c.Comments), func(line string) bool { return line == bundledCredit })
	if c.ClearFuzzy(); !current {
		c.Previous = po.Original{Context: r.key, Source: r.source}
		im.findings.Add(diag.Ambiguous, r.at, "the source has changed since, so this translation is marked fuzzy",
			"it is now "+diag.Quote(c.Source))
	}
	// Someone who rewrites a fuzzy translation has looked at it, even if they leave its status.
	if !current || r.fuzzy && (!r.stamp.fuzzy || !r.edited()) {
		c.MarkFuzzy()
	}
	return true
}

// takeStatus approves a translation whose "fuzzy" was deleted, and marks one that was given it.
func (im *importer) takeStatus(r row, c cell) (changed bool) {
	switch {
	case !r.hasStatus || r.fuzzy == r.stamp.fuzzy && r.stamp != stamp{} || r.fuzzy == c.Fuzzy():
		return false
	case r.fuzzy:
		c.MarkFuzzy()
	default:
		c.ClearFuzzy()
	}
	return true
}

func keepComments(e *po.Entry, lines []string) {
	for _, line := range lines {
		line = text.Trim(text.Printable(line))
		isKept := func(kept string) bool { return text.Trim(text.Printable(kept)) == line }
		if line != "" && line != bundledCredit && !slices.ContainsFunc(e.Comments, isKept) {
			e.Comments = append(slices.Clip(e.Comments), line)
		}
	}
}

// review counts what was taken, and warns at its cell of a translation that players would not see as it was meant.
func (im *importer) review(cells []cell, taken map[cell]row) {
	passages := map[string]text.Passage{}
	for _, w := range slices.Concat(everyWord(), im.game.wanted) {
		passages[po.OriginalOf(w.Message).Context] = w.Passage
	}
	for _, c := range cells {
		r, isTaken := taken[c]
		if !isTaken {
			continue
		}
		if im.Taken++; c.Fuzzy() {
			im.Fuzzy++
		} else if flaw := im.proofreader.Flaw(c.Entry, passages[c.Context]); flaw != nil && flaw.Form == c.form {
			im.findings.Add(diag.BadTranslation, r.at, flaw.Message, flaw.Hint)
		}
	}
}
