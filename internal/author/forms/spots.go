package forms

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
)

// spot is where a new thing can go.
type spot struct {
	at    edit.Address
	sheet *input.Sheet // of a table that is there already
}

// name is how an author knows the file or the sheet.
func (s spot) name() string { return strings.TrimSuffix(s.at.File+", "+s.at.Sheet, ", ") }

func (s spot) isXML() bool { return input.Extension(s.at.File) == ".xml" }

func (g Game) below(r input.Record) spot { return spot{g.rowAt(r.Sheet, rowNumber(r)+1), r.Sheet} }

func (g Game) endOf(s *input.Sheet) spot {
	return spot{g.Files.Address(s.Name, s.Sheet, atEnd), s}
}

// spots returns the ends of the files that hold things of a kind.
func (g Game) spots(kind Kind) (all []spot) {
	in := g.Project.Input
	rows, isRow := rowKinds[kind]
	switch kind {
	case Event:
		rows, isRow = input.EventRows, true
	case BattleCard:
		rows, isRow = input.BattleCards, true
	case Pillar:
		return []spot{{at: g.settingsAt(pillarsKey, atEnd)}}
	}
	if isRow {
		for _, s := range in.Sheets[rows] {
			all = append(all, g.endOf(s))
		}
	}
	addOnce := func(file string, path ...string) {
		if !slices.ContainsFunc(all, func(s spot) bool { return s.at.File == file }) {
			all = append(all, spot{at: g.Files.Address(file, "", path...)})
		}
	}
	for _, root := range in.Roots {
		if file, _ := root.Origin(); kind == Event && root.Name == "events" {
			addOnce(file, nth("events", "0"), nth("event", atEnd))
		}
	}
	for _, file := range g.Project.ListsUnder(battleFolders[kind]) {
		addOnce(file, atEnd)
	}
	return all
}

// folderNamed returns a folder at the top of the game as it is spelt there, since letter case makes no difference.
func (g Game) folderNamed(name string) string {
	for _, entry := range input.AtTop(g.Files, name) {
		return entry.Name()
	}
	return name
}

// newList returns the end of a JSON file that is not there yet.
func (g Game) newList(kind Kind, stem string) spot {
	folder := path.Join(g.folderNamed("battle"), battleFolders[kind])
	name := path.Join(folder, stem+".json")
	for n := 2; g.has(name); n++ {
		name = path.Join(folder, fmt.Sprint(stem, "-", n, ".json"))
	}
	return spot{at: g.Files.Address(name, "", atEnd)}
}

func (g Game) has(file string) bool {
	_, err := fs.Stat(g.Files, file)
	return err == nil
}

// usualFile is where the first thing of a kind goes. It may be there already, as a header with no rows.
func (g Game) usualFile(kind Kind) spot {
	if folder, isBattle := battleFolders[kind]; isBattle {
		return g.newList(kind, folder)
	}
	name := map[Kind]string{
		Character: input.CastFile,
		Card:      path.Join(g.folderNamed("deck"), "cards.csv"),
		Effect:    path.Join(g.folderNamed("deck"), "effects.csv"),
		Objective: path.Join(g.folderNamed("deck"), "objectives.csv"),
		Event:     path.Join(g.folderNamed("events"), "events.csv"),
	}[kind]
	return spot{at: g.Files.Address(name, "", atEnd)}
}

// homes lists the files and sheets that a new thing of a kind can go in.
func (g Game) homes(kind Kind) ([]spot, error) {
	spots := g.spots(kind)
	switch {
	case g.Project.Input.OneFile && (len(spots) == 0 || kind == Pillar):
		return nil, errOneFile
	case g.Project.Input.OneFile:
		return spots, nil
	case len(spots) == 0, kind == Event && !slices.ContainsFunc(spots, func(s spot) bool { return !s.isXML() }):
		spots = append(spots, g.usualFile(kind))
	}
	if kind == Event && !slices.ContainsFunc(spots, spot.isXML) { // which can say more than a table
		spots = append(spots, g.newEvents(path.Join(g.folderNamed("events"), "events.xml")))
	}
	return spots, nil
}

// create returns the edits that add a thing at a spot.
func (g Game) create(kind Kind, s spot, value Object) (ops []edit.Op, err error) {
	switch rows, isRow := rowKinds[kind]; {
	case isRow:
		return []edit.Op{newRow(s.at, rows, s.sheet, value)}, nil
	case kind == Event && s.isXML():
		return []edit.Op{add(s.at, xmlOf("event", value))}, nil
	case kind == Event:
		wanted, err := layOut(value)
		for _, cells := range wanted {
			ops = append(ops, newRow(s.at, input.EventRows, s.sheet, cells))
		}
		return ops, err
	case kind == Pillar:
		ops = g.listPillars()
	case s.sheet != nil:
		cells, object := divide(nil, Object{}, Object{}, value)
		return append(g.rulesOfRow(value, object), newRow(s.at, input.BattleCards, s.sheet, cells)), nil
	}
	return append(ops, add(s.at, jsonOf(value))), nil
}

// newEvents returns the end of an XML file that is not there yet, named as nearly like another as it can be.
func (g Game) newEvents(beside string) spot {
	name := beside
	for n := 2; g.has(name); n++ {
		name = fmt.Sprint(strings.TrimSuffix(beside, path.Ext(beside)), "-", n, ".xml")
	}
	return spot{at: g.Files.Address(name, "", nth("events", "0"), nth("event", atEnd))}
}
