package forms

import (
	"encoding/json"
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/content/input"
	"github.com/cardloom/cardloom/internal/content/source"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
)

// battleThing is an object under battle/. A card may be a row of a table instead, or both.
type battleThing struct {
	Game
	object source.JSON  // empty if it has none
	row    input.Record // likewise
}

func (t *battleThing) hasObject() bool { return t.object != source.JSON{} }
func (t *battleThing) hasRow() bool    { return t.row.Sheet != nil }

func (t *battleThing) address() edit.Address { return t.addressOf(t.object.Place()) }

const valuesKey = "values"

// valuePrefix starts the key of one of a card's values, while its keys are flat.
const valuePrefix = valuesKey + "\x00"

// flat gives each of a card's values a key of its own, since a row may hold some and the object others.
func flat(card Object) Object {
	values, _ := card[valuesKey].(Object)
	keys := maps.Clone(card)
	for name, value := range values {
		delete(keys, valuesKey)
		keys[valuePrefix+name] = value
	}
	return keys
}

func nested(keys Object) Object {
	card, values := Object{}, Object{}
	for key, value := range keys {
		if name, is := strings.CutPrefix(key, valuePrefix); is {
			values[name] = value
		} else {
			card[key] = value
		}
	}
	if len(values) > 0 {
		card[valuesKey] = values
	}
	return card
}

// cardOf reads a card that the loader has put together. No cell spells the key of its values, so Raw would not.
func cardOf(made source.JSON) Object {
	card := Object{}
	for m := range made.EachMember {
		var value any
		_ = json.Unmarshal(m.Value.Raw(), &value) // it is JSON
		card[m.Name] = value
	}
	return card
}

// pieces returns the flat keys of the row and of the object.
func (t *battleThing) pieces() (inRow, inObject Object) {
	inRow, inObject = Object{}, Object{}
	if t.hasObject() {
		inObject = flat(objectOf(t.object.Raw()))
	}
	if !t.hasRow() {
		return inRow, inObject
	}
	inRow = flat(cardOf(t.row.Quietly().BattleCard()))
	for key, value := range inRow { // what cannot be read is shown as it was typed
		f := t.row.Field(strings.TrimPrefix(key, valuePrefix))
		if _, isFlag := input.YesOrNo[f.Name()]; same(value, 0.0) && f.Text != "0" || same(value, false) && !isFlag {
			inRow[key] = f.Text
		}
	}
	if notes := t.row.Field("notes").Text; notes != "" {
		inRow["notes"] = notes
	}
	return inRow, inObject
}

func (t *battleThing) read() Object {
	inRow, all := t.pieces()
	maps.Copy(all, inRow)
	return nested(all)
}

// cellOf returns the heading and the text that say a flat key's value in a table, and whether any can.
func cellOf(key string, value any) (heading, text string, fits bool) {
	heading, isValue := strings.CutPrefix(key, valuePrefix)
	fits = input.BattleCards.Knows(heading) != isValue && heading != "draft" && heading == source.Heading(heading)
	switch value := value.(type) {
	case string:
		return heading, value, fits && value != ""
	case float64:
		return heading, strconv.FormatFloat(value, 'f', -1, 64), fits
	case bool:
		return heading, map[bool]string{true: "yes", false: "no"}[value], fits
	case []any:
		words := lists.Map(value, func(item any) string { word, _ := item.(string); return word })
		gap := " "
		if strings.Contains(strings.Join(words, ""), " ") {
			gap = ", "
		}
		// One name with a space in it would be read as two.
		fits = fits && !slices.Contains(words, "") && (gap == " " || len(words) > 1)
		if len(words) == 0 {
			words = []string{"none"}
		}
		return heading, strings.Join(words, gap), fits
	}
	return heading, "", false
}

// divide returns the cells that a change sets, and the object after it. A key stays where it is written, and a new one
// goes in the row if it can.
func divide(inRow, inObject, before, after Object) (cells, object Object) {
	before, after = flat(before), flat(after)
	cells, object = Object{}, maps.Clone(inObject)
	for _, key := range keysOf(before, after) {
		value, has := after[key]
		if same(before[key], value) {
			continue
		}
		_, wasInRow := inRow[key]
		_, wasInObject := inObject[key]
		heading, text, fits := cellOf(key, value)
		toRow := fits && (wasInRow || !wasInObject)
		if toRow {
			cells[heading] = text
		} else if wasInRow {
			cells[heading] = ""
		}
		if delete(object, key); has && (!toRow || wasInObject) {
			object[key] = value
		}
	}
	return cells, nested(object)
}

func (t *battleThing) write(before, after Object) (ops []edit.Op, err error) {
	if !t.hasRow() {
		return t.treeOps(t.address(), before, after), nil
	}
	inRow, inObject := t.pieces()
	cells, object := divide(inRow, inObject, before, after)
	written := Object{}
	for heading := range cells {
		written[heading] = t.row.Field(heading).Text
	}
	ops = t.cellOps(t.row, written, cells)
	if t.hasObject() {
		return append(ops, t.treeOps(t.address(), nested(inObject), object)...), nil
	}
	return append(ops, t.rulesOfRow(after, object)...), nil
}

// rulesOfRow returns the edit that gives a row's card an object, for what no table can hold.
func (g Game) rulesOfRow(card, object Object) []edit.Op {
	if len(object) == 0 {
		return nil
	}
	object["id"] = card["id"]
	isList := func(s spot) bool { return s.sheet == nil }
	spots := append(lists.Filter(g.spots(BattleCard), isList), g.newList(BattleCard, "rules"))
	return []edit.Op{add(spots[0].at, jsonOf(object))}
}

func (t *battleThing) remove() (ops []edit.Op) {
	if t.hasRow() {
		ops = append(ops, remove(t.rowAt(t.row.Sheet, rowNumber(t.row))))
	}
	if t.hasObject() {
		ops = append(ops, remove(t.address()))
	}
	return ops
}

func (t *battleThing) next() spot {
	if t.hasRow() {
		return t.below(t.row)
	}
	at := t.address()
	if len(at.Path) != 1 {
		return spot{} // the file is this one object
	}
	index, _ := strconv.Atoi(at.Path[0])
	list, _ := t.Files.Read(at.Parent())
	return spot{at: at.Parent().Within(placeIn(index+1, len(list.Parts)))}
}

func (t *battleThing) pathTo(place diag.Place) (Path, bool) {
	if t.hasRow() {
		switch heading, is := headingAt(t.row, place); {
		case is && heading == "":
			return Path{}, true
		case is && input.BattleCards.Knows(heading):
			return Path{heading}, true
		case is:
			return Path{valuesKey, heading}, true
		}
	}
	if !t.hasObject() {
		return nil, false
	}
	return t.stepsTo(t.address(), place)
}

// inherited returns what a card takes from the one that it is like.
func (g Game) inherited(id string, own Object) Object {
	whole, isCard := g.Project.Def(g.Project.Content.Battle.Cards[id]).Of.(source.JSON)
	if !isCard || own["like"] == nil {
		return nil
	}
	taken := flat(cardOf(whole))
	for key := range flat(own) {
		delete(taken, key)
	}
	return nested(taken)
}
