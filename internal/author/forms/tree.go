package forms

import (
	"slices"
	"strconv"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/core/diag"
)

// treeOps returns the edits that take a value of a JSON or TOML file from before to after.
func (g Game) treeOps(at edit.Address, before, after any) (ops []edit.Op) {
	oldObject, wasObject := before.(Object)
	newObject, isObject := after.(Object)
	oldList, wasList := before.([]any)
	newList, isList := after.([]any)
	switch {
	case same(before, after):
	case wasObject && isObject:
		for _, key := range keysOf(oldObject, newObject) {
			if value, has := newObject[key]; has {
				ops = append(ops, g.treeOps(at.Within(key), oldObject[key], value)...)
			} else {
				ops = append(ops, remove(at.Within(key)))
			}
		}
	case wasList && isList:
		for _, s := range align(oldList, newList) {
			switch {
			case s.new == none:
				ops = append(ops, remove(at.Within(strconv.Itoa(s.old))))
			case s.old == none:
				added := add(at.Within(placeIn(s.next, len(oldList))), jsonOf(newList[s.new]))
				if from := at.Within(strconv.Itoa(s.from)); s.from != none {
					added = g.madeFrom(from, g.treeOps(from, oldList[s.from], newList[s.new]), added)
				}
				ops = append(ops, added)
			default:
				ops = append(ops, g.treeOps(at.Within(strconv.Itoa(s.old)), oldList[s.old], newList[s.new])...)
			}
		}
	default:
		ops = append(ops, setRaw(at, jsonOf(after)))
	}
	return ops
}

// madeFrom returns an edit that adds the same value, but written as an item of the files would be after some changes.
// So what is moved or copied keeps its comments. If that item cannot be changed so, the edit stays as it is.
func (g Game) madeFrom(item edit.Address, changes []edit.Op, added edit.Op) edit.Op {
	draft := g.Files.Fork()
	if _, err := draft.Apply(changes...); err != nil {
		return added
	}
	if written, err := draft.Verbatim(item); err == nil {
		added.Raw, added.Verbatim = written, true
	}
	return added
}

// atEnd is the step of an address that stands after a list's last item.
const atEnd = "-"

// placeIn returns the step at which an item is added before another, or at the end of a list of some length.
func placeIn(next, length int) string {
	if next >= length {
		return atEnd
	}
	return strconv.Itoa(next)
}

func set(at edit.Address, text string) edit.Op   { return edit.Op{Do: edit.Set, At: at, Text: text} }
func setRaw(at edit.Address, raw string) edit.Op { return edit.Op{Do: edit.Set, At: at, Raw: raw} }
func add(at edit.Address, raw string) edit.Op    { return edit.Op{Do: edit.Add, At: at, Raw: raw} }
func remove(at edit.Address) edit.Op             { return edit.Op{Do: edit.Remove, At: at} }

// stepsTo returns the way from an address down to a place, and whether that is within it.
func (g Game) stepsTo(from edit.Address, place diag.Place) (Path, bool) {
	if place.File != from.File || place.Line == 0 {
		return nil, false
	}
	at, err := g.Files.At(place)
	if err != nil || len(at.Path) < len(from.Path) || !slices.Equal(at.Path[:len(from.Path)], from.Path) {
		return nil, false
	}
	return at.Path[len(from.Path):], true
}
