package edit_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAnAddressFollowsItsPartThroughAnothersEdits(t *testing.T) {
	const table = "question,id,weight,notes\nA,a,1,\nB,b,1,\nC,c,1,\n"
	const list = `[{"id": "a", "cost": 1, "tags": ["x", "y"]}, {"id": "b", "cost": 1}]`
	const csv, gone = "deck/a.csv", "no longer where it was"
	for title, c := range map[string]struct {
		name, before, now string
		op                edit.Op
		want              string
	}{
		"a row above":   {csv, table, strings.Replace(table, "A,", "N,n,1,\nA,", 1), set("3/notes", "!"), "4/notes"},
		"sorted":        {csv, table, "id,question,weight\nc,C,1\nb,B,1\na,A,1\n", set("2/notes", "!"), "4/notes"},
		"another cell":  {csv, table, "question,id,weight\nB,b,9\nC,c,2\n", set("3/question", "!"), "2/question"},
		"the same cell": {csv, table, strings.Replace(table, "b,1", "b,9", 1), set("3/weight", "2"), `says "9"`},
		"the same edit": {csv, table, strings.Replace(table, "b,1", "b,9", 1), set("3/weight", "9"), "3/weight"},
		"deleted":       {csv, table, strings.Replace(table, "B,b,1,\n", "", 1), set("3/notes", "!"), gone},
		"replaced":      {csv, table, strings.Replace(table, "B,b", "N,n", 1), set("3/notes", "!"), gone},
		"edited, to go": {csv, table, strings.Replace(table, "b,1", "b,9", 1), remove("3"), "the very part"},
		"past the end":  {csv, table, table + "D,d,1,\n", set("5/question", "E"), "6/question"},
		"the file gone": {csv, table, "", set("3/notes", "!"), gone},
		"an item": {"battle/a.json", list, `[{"id": "b", "cost": 1}, {"id": "a", "cost": 1, "tags": ["w", "x", "y"]}]`,
			set("0/tags/1", "z"), "1/tags/2"},
		"an element": {"events/a.xml", `<event name="a"/>`, `<event name="n"/><event name="a"/>`,
			set("event[0]/@art", "x"), "event[1]/@art"},
	} {
		var past edit.Past
		before := edit.NewDraft(testkit.Files{c.name: c.before}.FS())
		now := edit.NewDraft(testkit.Files{c.name: c.now}.FS())
		c.op.At = before.Address(c.name, "", c.op.At.Path...)
		past.Keep(before)
		followed, err := past.Follow(now, ops(c.op))
		got := fmt.Sprint(err)
		if err == nil {
			got = strings.Join(followed[0].At.Path, "/")
		}
		if !strings.Contains(got, c.want) {
			t.Errorf("%s: %s, and not %s", title, got, c.want)
		}
		if _, err := new(edit.Past).Follow(now, ops(c.op)); !strings.Contains(fmt.Sprint(err), gone) {
			t.Errorf("%s: a version that is forgotten gave %v", title, err)
		}
	}
}

func TestAnAddressFollowsItsPartThroughOurOwnEdits(t *testing.T) {
	const name = "deck/a.csv"
	var past edit.Past
	draft := edit.NewDraft(testkit.Files{name: "question\nA\nA\nA\n"}.FS())
	first := draft.Address(name, "")
	for _, o := range ops(set("3/question", "B"), remove("2"), op(edit.Copy, "3"), set("3/question", "C"),
		set("4/question", "D")) {
		draft, o.At = edit.NewDraft(draft), first.Within(o.At.Path...)
		must(draft.Apply(must(past.Follow(draft, ops(o)))...))
		past.Keep(draft)
	}
	if got := must(draft.ReadString(name)); got != "question\nC\nB\nD\n" {
		t.Errorf("the table is %q", got)
	}
	tuned := edit.Op{Do: edit.Set, At: first.Within("4", "question"), Text: "E", Was: "A"}
	if _, err := past.Follow(draft, ops(tuned)); !strings.Contains(fmt.Sprint(err), `says "D"`) {
		t.Errorf("an edit that was worked out from an old text gave %v", err)
	}
	if _, err := past.Follow(draft, ops(edit.Op{Do: edit.Remove, At: first.Within("2")})); err == nil {
		t.Error("a row was deleted twice")
	}
}

func TestOneAuthorNeverOverwritesAnotherUnseen(t *testing.T) {
	const name = "deck/a.csv"
	for title, c := range map[string]struct {
		first, second edit.Op
		want          string
	}{
		"the same cell":        {set("2/weight", "5"), set("2/weight", "7"), `now says "5"`},
		"a row that is edited": {set("2/weight", "5"), remove("2"), "the very part"},
		"another cell":         {set("2/weight", "5"), set("2/question", "Z"), "Z,a,5\nB,b,1\n"},
		"a row that has moved": {remove("2"), set("3/weight", "7"), "weight\nB,b,7\n"},
		"the first empty row":  {set("4/question", "C"), set("4/question", "D"), "B,b,1\nC,,\nD,,\n"},
	} {
		var past edit.Past
		var err error
		draft := edit.NewDraft(testkit.Files{name: "question,id,weight\nA,a,1\nB,b,1\n"}.FS())
		seen := draft.Address(name, "")
		for author, o := range ops(c.first, c.second) {
			draft, o.At = edit.NewDraft(draft), seen.Within(o.At.Path...)
			draft.Author = fmt.Sprint(author)
			var followed []edit.Op
			if followed, err = past.Follow(draft, ops(o)); err == nil {
				must(draft.Apply(followed...))
				past.Keep(draft)
			}
		}
		if got := fmt.Sprint(must(draft.ReadString(name)), err); !strings.Contains(got, c.want) {
			t.Errorf("%s: got %q, and not %q", title, got, c.want)
		}
	}
}
