package forms_test

import (
	"archive/zip"
	"bytes"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/author/forms"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/testkit"
)

// arrange returns the change that leaves a list of the event dice with some of its items, in a new order.
// The path leads to the list, and -1 stands for a new choice.
func arrange(g forms.Game, path []any, order ...int) forms.Change {
	change := changed(g, forms.Event, "dice", `{}`)
	owner := change.After
	for ; len(path) > 1; path = path[2:] {
		owner = owner[path[0].(string)].([]any)[path[1].(int)].(forms.Object)
	}
	var items []any
	for _, at := range order {
		if at < 0 {
			items = append(items, forms.Object{"choice": "New"})
		} else {
			items = append(items, owner[path[0].(string)].([]any)[at])
		}
	}
	owner[path[0].(string)] = items
	return change
}

func TestUnreadCellsAndDraftResultsGoWithTheirRow(t *testing.T) {
	const header = "event,choice,result,role,notes,mood,Notes,draft\n"
	choices, results, roles := []any{"choice"}, []any{"choice", 0, "result"}, []any{"role"}
	for name, c := range map[string]struct {
		before string
		list   []any
		order  []int
		after  string
	}{
		"a swap with the first choice": {
			"dice,A,,,a1,a2,a3, ,B,,,b1,,b3,", choices, []int{1, 0}, "dice,B,,,b1,,b3, ,A,,,a1,a2,a3,"},
		"a swap further down": {
			"dice,A,,,,,, ,B,,,,b2,, ,C,,,,,c3,", choices, []int{0, 2, 1}, "dice,A,,,,,, ,C,,,,,c3, ,B,,,,b2,,"},
		"a swap of unlike choices": {
			"dice,A,1,,,a2,, ,,2,,,,r3, ,B,,,,b2,b3,", choices, []int{1, 0}, "dice,B,,,,b2,b3, ,A,1,,,a2,, ,,2,,,,r3,"},
		"a swap of results": {
			"dice,A,1,,one,,, ,,2,,,two,,", results, []int{1, 0}, "dice,A,2,,,two,, ,,1,,one,,,"},
		"a swap of roles": {
			"dice,A,,,,,, ,,,x,,ex,, ,,,y,,,,", roles, []int{1, 0}, "dice,A,,,,,, ,,,y,,,, ,,,x,,ex,,"},
		"a new first choice": {
			"dice,A,,,a1,a2,a3,", choices, []int{-1, 0}, "dice,New,,,,,, ,A,,,a1,a2,a3,"},
		"an event's own row": {
			"dice,,,,,all,, ,A,,,a1,,,", choices, []int{-1, 0}, "dice,,,,,all,, ,New,,,,,, ,A,,,a1,,,"},
		"a choice in the place of another": {
			"dice,A,,,,,, ,B,,,b1,b2,b3,", choices, []int{0, -1}, "dice,A,,,,,, ,New,,,,,,"},
		"a deletion": {
			"dice,A,,,,,, ,B,,,,b2,, ,C,,,,,c3,", choices, []int{0, 2}, "dice,A,,,,,, ,C,,,,,c3,"},
		"a deletion of the first choice, whose remarks may be the event's": {
			"dice,A,,,a1,,, ,B,,,,b2,,", choices, []int{1}, "dice,,,,a1,,, ,B,,,,b2,,"},
		"a draft result": {
			"dice,A,1,,,,, ,,2,,soon,,,yes ,B,,,,,,", choices, []int{1, 0}, "dice,B,,,,,, ,A,1,,,,, ,,2,,soon,,,yes"},
		"a draft choice, which must take no result": {
			"dice,A,,,,,, ,D,,,,,,yes ,B,1,,,,, ,,2,,,,,", choices, []int{1, 0},
			"dice,B,1,,,,, ,,2,,,,, ,A,,,,,, ,D,,,,,,yes"},
	} {
		t.Run(name, func(t *testing.T) {
			table := func(rows string) string { return header + strings.ReplaceAll(rows, " ", "\n") + "\n" }
			g := open(testkit.Files{rows: table(c.before)}.FS())
			after, _ := save(t, g, arrange(g, c.list, c.order...))
			if got, _ := after.Files.ReadString(rows); got != table(c.after) {
				t.Errorf("the table is\n%s\nand not\n%s", got, table(c.after))
			}
		})
	}
}

func TestAnEventInRowsReadsBackAsItWasArranged(t *testing.T) {
	random := rand.New(rand.NewPCG(5, 6))
	for range 300 {
		table, count := "event,choice,result,do,draft,notes,mood,notes\n", 0
		remark := func() string { return []string{"", fmt.Sprint("r", random.IntN(1000))}[random.IntN(2)] }
		row := func(cells string) { table += cells + "," + remark() + "," + remark() + "," + remark() + "\n" }
		row([]string{"dice,,,,", "dice,First,,,", "dice,First,1,,"}[random.IntN(3)])
		for i := range 2 + random.IntN(3) {
			row(fmt.Sprintf([]string{",C%d,,,", ",C%d,,war,", ",C%d,3,,"}[random.IntN(3)], i))
			for range random.IntN(3) {
				row([]string{",,1,,", ",,2,war,", ",,4,,yes"}[random.IntN(3)])
			}
			if random.IntN(4) == 0 {
				table, count = table+",Draft,,,yes,,,\n,,9,,,,,\n", count+1
			}
		}
		g := open(testkit.Files{rows: table}.FS())
		order := random.Perm(len(changed(g, forms.Event, "dice", `{}`).After["choice"].([]any)))
		if at := random.IntN(len(order)); order[at] > 0 && random.IntN(2) == 0 {
			order = slices.Delete(order, at, at+1)
		}
		if random.IntN(2) == 0 {
			order = slices.Insert(order, random.IntN(len(order)+1), -1)
		}
		change := arrange(g, []any{"choice"}, order...)
		after, _ := save(t, g, change)
		written, _ := after.Files.ReadString(rows)
		if got := values(after, forms.Event)[0]; got != textOf(change.After) ||
			strings.Count(written, ",Draft,,,yes,,,\n,,9,") != count {
			t.Fatalf("%s\nin the order %v became\n%s\n got %s\nwant %s", table, order, written, got, textOf(change.After))
		}
	}
}

// merged returns a game with a workbook of events, in which a range of cells is merged.
func merged(cells string, table ...[]string) forms.Game {
	return workbookWith("</sheetData>", `</sheetData><mergeCells><mergeCell ref="`+cells+`"/></mergeCells>`, table)
}

// workbookWith returns a game with a workbook of events, in whose XML one text is replaced.
func workbookWith(old, now string, table [][]string) forms.Game {
	book := must(edit.NewWorkbook("events", nil, table))
	var changed bytes.Buffer
	in, out := must(zip.NewReader(bytes.NewReader(book), int64(len(book)))), zip.NewWriter(&changed)
	for _, file := range in.File {
		must(fmt.Fprint(must(out.Create(file.Name)), strings.Replace(string(must(fs.ReadFile(in, file.Name))), old, now, 1)))
	}
	must(0, out.Close())
	return open(testkit.Files{"events/all.xlsx": changed.String()}.FS())
}

func TestAFormulaGoesOnlyWithAChoiceThatIsDeleted(t *testing.T) {
	g := workbookWith(`</row><row r="4"`, `<c r="C3"><f>1+1</f><v>2</v></c></row><row r="4"`,
		[][]string{{"event", "choice", "notes"}, {"dice", "A"}, {"", "B"}, {"", "C"}, {"", "D"}})
	choices := []any{"choice"}
	for _, order := range [][]int{{0, 2, 3, 1, -1}, {1, 2, 3}} {
		if _, err := g.Plan(arrange(g, choices, order...)); err == nil || !strings.Contains(err.Error(), "formula in C3") {
			t.Errorf("for %v the error is %v", order, err)
		}
	}
	after, _ := save(t, g, arrange(g, choices, 0, 2, 3))
	want := `{"choice":[{"choice":"A"},{"choice":"C"},{"choice":"D"}],"event":"dice"}`
	if got := values(after, forms.Event)[0]; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestAMergedRemarkIsNeverWrittenOver(t *testing.T) {
	header, choices := []string{"event", "choice", "result", "notes"}, []any{"choice"}
	g := merged("D2:D3", header, []string{"dice", "A", "", "of all"}, []string{"", "B", "", ""})
	after, _ := save(t, g, arrange(g, choices, 1, 0))
	want := `{"choice":[{"choice":"B"},{"choice":"A"}],"event":"dice","notes":"of all"}`
	if got := values(after, forms.Event)[0]; got != want {
		t.Errorf("got %s, want %s", got, want)
	}

	g = merged("D2:D3", header,
		[]string{"dice", "A", "1", "of A"}, []string{"", "", "2", ""}, []string{"", "B", "", "of B"})
	change := changed(g, forms.Event, "dice", `{"choice": [{"choice": "A", "result": [
{"result": "1", "notes": "of A"}, {"result": "2", "notes": "new"}]}, {"choice": "B", "notes": "of B"}]}`)
	if _, err := g.Plan(change); err == nil || !strings.Contains(err.Error(), "D3 of events/all.xlsx, which is merged") {
		t.Errorf("the error is %v", err)
	}
}
