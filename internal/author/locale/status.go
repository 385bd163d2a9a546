package locale

import (
	"io/fs"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/po"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/text"
)

// Status is how far one language has come. Each message is counted once, from Translated to Faulty.
type Status struct {
	text.Language
	File       string `json:"file"`
	EngineFile string `json:"engine_file"`
	Total      int    `json:"total"`
	Translated int    `json:"translated"`
	Inherited  int    `json:"inherited"` // left to the language of which this is a region
	Missing    int    `json:"missing"`
	Fuzzy      int    `json:"fuzzy"`
	Stale      int    `json:"stale"`
	Faulty     int    `json:"faulty"`
	Obsolete   int    `json:"obsolete"` // translations of what the game no longer has
	Gaps       []Gap  `json:"gaps"`
}

// Gap is a message that players see untranslated.
type Gap struct {
	State  string      `json:"state"` // missing, fuzzy, stale or faulty
	Key    string      `json:"key"`
	Source string      `json:"source"`
	File   string      `json:"file"`             // the catalogue
	Line   int         `json:"line"`             // in the catalogue; 0 if it is not there yet
	Origin *diag.Place `json:"origin,omitempty"` // where the author wrote it
}

// Statuses reports on each catalogue of the game in files.
func (g *Game) Statuses(files fs.FS) ([]Status, error) {
	s, err := openShelf(files)
	statuses := []Status{}
	if err != nil {
		return statuses, err
	}
	for _, t := range s.all {
		statuses = append(statuses, g.status(t))
	}
	return statuses, nil
}

func (g *Game) status(t compile.Translation) Status {
	all, inPlay := g.wantedIn(t), g.content.Catalog(t.Code)
	s := Status{Language: inPlay.Language, File: t.Game.Name, EngineFile: t.Engine.Name, Total: len(all), Gaps: []Gap{}}
	proofreader := compile.NewProofreader(g.content, t)
	used, entries := map[*po.Entry]bool{}, po.Moved(t.Entries, t.Rule)
	for i, e := range entriesFor(all, entries) {
		w := &all[i]
		state, count := "", &s.Translated
		switch used[e] = true; {
		case (e == nil || !e.Begun()) && inPlay.Has(w.Message):
			count = &s.Inherited
		case e == nil || !e.Translated(t.Rule):
			state, count = "missing", &s.Missing
		case e.Fuzzy():
			state, count = "fuzzy", &s.Fuzzy
		case e.Obsolete || !e.Current(w.Message) || w.IsOwn() && e.Context != "" && e.Context != w.String():
			state, count = "stale", &s.Stale
		case isFaulty(proofreader.Flaw(e, w.Passage)):
			state, count = "faulty", &s.Faulty
		}
		if *count++; state != "" {
			s.Gaps = append(s.Gaps, gap(state, w, t, e))
		}
	}
	for _, e := range entries {
		if !used[e] && e.Begun() {
			s.Obsolete++
		}
	}
	return s
}

func isFaulty(flaw *po.Flaw) bool { return flaw != nil && !flaw.Harmless }

func gap(state string, w *wanted, t compile.Translation, e *po.Entry) Gap {
	found := Gap{State: state, Key: w.String(), Source: w.Source, File: t.Game.Name}
	if e != nil && e.Place(0).File != "" {
		found.File, found.Line = e.Place(0).File, e.Place(0).Line
	} else if w.IsOwn() {
		found.File = t.Engine.Name
	}
	if w.at.File != "" {
		found.Origin = &w.at
	}
	return found
}
