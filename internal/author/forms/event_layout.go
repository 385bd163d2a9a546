package forms

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/cardloom/cardloom/internal/content/input"
)

func fillsAny(cells Object, headings []string) bool {
	return slices.ContainsFunc(headings, func(heading string) bool { return cells[heading] != nil })
}

// startsOwnRows says for each choice whether its words tell it from the one above. Only then can it share a row.
func startsOwnRows(choices []Object) (starts []bool) {
	above := ""
	for _, choice := range choices {
		words := textOf(choice, "choice")
		starts, above = append(starts, words != "" && words != above), words
	}
	return starts
}

// textsOf returns the cells of a part, without the parts in it.
func textsOf(part Object) Object {
	cells := Object{}
	for key := range part {
		if text := textOf(part, key); text != "" {
			cells[key] = text
		}
	}
	return cells
}

// layOut returns the rows that say an event, as few as can. A part with remarks shares its row with no part within
// it, which would take them.
func layOut(event Object) ([]Object, error) {
	rows := []Object{textsOf(event)}
	put := func(cells Object, at int) int { // in the first row from there that has room
		for at < len(rows) && fillsAny(rows[at], append(keysOf(cells), "draft")) {
			at++
		}
		if at == len(rows) {
			rows = append(rows, Object{})
		}
		maps.Copy(rows[at], cells)
		return at
	}
	choices := partsOf(event, "choice")
	for i, shares := range startsOwnRows(choices) {
		cells, results, at := textsOf(choices[i]), partsOf(choices[i], "result"), len(rows)
		if i == 0 && shares && !hasRemarks(rows[0]) {
			at = 0
		}
		says := fillsAny(cells, input.ColumnsOf("choice"))
		if !says && (i > 0 || len(results) == 0) {
			return nil, fmt.Errorf("choice %d has no text yet", i+1)
		}
		if len(cells) > 0 {
			at = put(cells, at)
		}
		startsWithDraft := len(results) > 0 && textOf(results[0], "draft") != ""
		if says && (fillsAny(cells, input.ColumnsOf("result")) || !shares || hasRemarks(cells) || startsWithDraft) {
			at++ // its results start below
		}
		for _, result := range results {
			cells := textsOf(result)
			cells["result"] = cmp.Or(textOf(result, "result"), "1")
			at = put(cells, at) + 1
		}
	}
	at := 0
	for i, role := range partsOf(event, "role") {
		if textOf(role, "role") == "" {
			return nil, fmt.Errorf("role %d has no name yet", i+1)
		}
		cells := textsOf(role)
		if hasRemarks(cells) {
			at = len(rows)
		}
		at = put(cells, at) + 1
	}
	return rows, nil
}
