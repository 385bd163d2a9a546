package studio

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"
	"time"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/content/edit"
	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/core/lists"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/lab/tune"
	"github.com/cardloom/cardloom/internal/testkit"
)

const twoCards = "card,question,conditions,yes_gold\r\ntax,Tax?,,1\r\nwar,War?,gold>1,2\r\n"

func (b *testBench) setting(file, path, text string) editRequest {
	at := b.studio.reading().files.Address(file, "", strings.Split(path, "/")...)
	return editRequest{Label: "Set " + text, Ops: []edit.Op{{Do: edit.Set, At: at, Text: text}}}
}

func (b *testBench) content(name string) string {
	data, _ := os.ReadFile(b.path(name))
	return string(data)
}

func TestEditsAreSavedReadOnceUndoneAndRedone(t *testing.T) {
	b := openBench(t, testkit.Files{table: twoCards})
	both := b.setting(table, "2/question", "Toll?")
	both.Ops = append(both.Ops, b.setting("cardloom.toml", "title", "Mine").Ops...)
	b.ask("edit/apply", both, nil)
	b.expect(<-b.readings, []string{"cardloom.toml", table})
	b.expect(b.studio.edition().content.Title.Source, "Mine")
	b.ask("edit/undo", nil, nil)
	b.expect([]string{b.content(table), b.content("cardloom.toml")}, []string{twoCards, ""})
	b.ask("edit/redo", nil, nil)
	b.expect(b.content(table), strings.Replace(twoCards, "Tax?", "Toll?", 1))
	b.expectIn(b.refusal("edit/redo", nil), "nothing to redo")

	<-b.readings
	<-b.readings
	b.must(os.WriteFile(b.path("cast.csv"), []byte("id\nann\n"), 0o644))
	b.expect(<-b.readings, []string{"cast.csv"})
}

func TestUndoNeverTakesAnothersEditWithIt(t *testing.T) {
	b := openBench(t, testkit.Files{table: twoCards})
	b.ask("edit/apply", b.setting("cardloom.toml", "title", "Mine"), nil)
	b.ask("edit/apply", b.setting(table, "2/question", "Toll?"), nil)
	lock := b.path(filepath.Join(filepath.Dir(table), ".~lock."+filepath.Base(table)+"#"))
	b.must(os.WriteFile(lock, nil, 0o644))
	b.expectIn(b.refusal("edit/undo", nil), "is open in a spreadsheet")
	b.must(errors.Join(os.Remove(lock), os.WriteFile(b.path(table), []byte(twoCards+"x,X?,,\r\n"), 0o644)))
	b.expectIn(b.refusal("edit/undo", nil), "changed by another program")
	b.ask("edit/undo", nil, nil)
	b.expect([]string{b.content(table), b.content("cardloom.toml")}, []string{twoCards + "x,X?,,\r\n", ""})
}

func TestInsistingReplacesOnlyWhatTheAuthorWasToldOf(t *testing.T) {
	b := openBench(t, testkit.Files{table: twoCards})
	mine := b.setting(table, "2/question", "Mine?")
	mine.Page, mine.Ops = "mine", append(mine.Ops, b.setting(table, "3/question", "Mine too?").Ops...)
	for _, theirs := range [][3]string{
		{"2/question", "First?", `now says "First?"`}, {"2/question", "Second?", `now says "Second?"`},
		{"3/question", "Third?", "in 2 of the parts"},
	} {
		var result editResult
		b.ask("edit/apply", b.setting(table, theirs[0], theirs[1]), nil)
		b.ask("edit/apply", mine, &result)
		b.expectIn(b.content(table), theirs[1])
		mine.Insist = result.Conflict.Message
		b.expectIn(mine.Insist, theirs[2])
	}
	b.ask("edit/apply", mine, nil)
	b.expectIn(b.content(table), "tax,Mine?,,1\r\nwar,Mine too?")
}

func TestAGameThatHasNeverStartedCanBeFixed(t *testing.T) {
	b := openBench(t, testkit.Files{table: strings.Replace(twoCards, "gold>1", "gold>>", 1)})
	result, _ := b.call("written", b.studio.reading().findings()[0].Place)
	b.expectIn(string(result), `"gold>>"`)
	b.ask("edit/apply", b.setting(table, "3/conditions", "gold>1"), nil)
	b.expect(b.studio.edition() != nil, true)
}

func TestATrialFindsWhatIsTypedAndSavesNothing(t *testing.T) {
	b := openBench(t, testkit.Files{table: strings.Replace(twoCards, "gold>1", "times(tax)>1", 1)})
	var tried trialResult
	b.ask("edit/try", b.setting(table, "2/conditions", "é=0 and times(war)>1 and times(wa)>1"), &tried)
	b.expect(tried.Findings[len(tried.Findings)-1].Range, &[2]int{31, 33})
	tried = trialResult{}
	b.ask("edit/try", b.setting(table, "2/card", "toll"), &tried)
	b.expectIn(tried.Others[0].Message, `named "tax"`)
	b.expectIn(b.content(table), "tax,Tax?,,1")
}

func TestATrialThatIsOvertakenStopsWithoutCompiling(t *testing.T) {
	b := openBench(t, testkit.Files{table: twoCards})
	ctx, newerKey := context.WithCancel(context.Background())
	err := b.studio.try(ctx, func(*edit.Draft) error { newerKey(); return nil },
		func(*edit.Draft, *compile.Project) error { return errors.New("it went on") })
	b.expect(err, context.Canceled)
}

func TestOnlyTheGamesOwnFilesAreReadAndWritten(t *testing.T) {
	const theirs = "question\nTheirs?\n"
	outside := filepath.Join(t.TempDir(), "a.csv")
	b := openBench(t, testkit.Files{table: twoCards, "package.json": "{}", "notes/a.csv": theirs})
	b.must(os.WriteFile(outside, []byte(theirs), 0o644))
	if errors.Join(os.Symlink(outside, b.path("deck/file.csv")), os.Symlink(filepath.Dir(outside), b.path("events")),
		os.Symlink("..", b.path("battle"))) != nil {
		t.Skip("this system makes no links")
	}
	relative, _ := filepath.Rel(b.folder, outside)
	for _, name := range []string{
		outside, relative, "deck/../" + relative, `deck\..\a.csv`, "deck/file.csv", "events/a.csv", "events/new.csv",
		"battle/a.csv", "notes/a.csv", "package.json", ".git/a.csv", "deck/.vscode/tasks.json",
		"deck/a.sh", "deck/nul.csv",
	} {
		at := edit.Address{File: name}
		for _, op := range []edit.Op{
			{Do: edit.Set, At: at.Within("2", "question"), Text: "x"}, {Do: edit.Add, At: at, Raw: "x"},
			{Do: edit.Remove, At: at},
		} {
			if _, refusal := b.call("edit/apply", editRequest{Ops: []edit.Op{op}}); refusal == "" {
				t.Errorf("%s was not refused for %s", op.Do, name)
			}
		}
		place := diag.Place{File: name, Line: 2, Cell: "A2"}
		if value, _ := b.call("written", place); strings.Contains(string(value), "Theirs") {
			t.Errorf("%s was read", name)
		}
	}
	beside, _ := os.ReadDir(filepath.Dir(outside))
	data, _ := os.ReadFile(outside)
	b.expect([]any{len(beside), string(data), b.content("notes/a.csv")}, []any{1, theirs, theirs})

	foreign := b.request(http.MethodPost, Path+"api/edit/apply", save.Encode(b.setting(table, "2/question", "x")))
	foreign.Header.Set("Origin", "http://127.0.0.1:8000")
	b.expect([]any{b.serve(foreign).Code, b.content(table)}, []any{http.StatusForbidden, twoCards})
}

func TestAGameThatIsOneFileHasNoOthers(t *testing.T) {
	folder := t.TempDir()
	if err := os.CopyFS(folder, testkit.Files{"a.csv": twoCards, "b.csv": twoCards}.FS()); err != nil {
		t.Fatal(err)
	}
	b := openBenchOn(t, filepath.Join(folder, "a.csv"))
	b.ask("edit/apply", b.setting("a.csv", "2/question", "Toll?"), nil)
	b.expectIn(b.refusal("edit/apply", b.setting("b.csv", "2/question", "Toll?")), "is the one file a.csv")
	b.ask("edit/undo", nil, nil)
}

func TestATuningIsTheSameBytesAsOperations(t *testing.T) {
	files := testkit.Files{
		table:                 "card,question,weight,yes_gold,yes_custom\ntax,Tax?,20,5?15,oil+4 and gold-3\n",
		"battle/cards/a.json": `{"id": "orc", "type": "Creature", "cost": 2, "health": 2} // of old`,
		"cardloom.toml": "[[pillars]]\nname = 'gold'\nstart = 40 # low\n" +
			"[[tune]]\ncard = '*'\nweight = '±5'\npillars = '±5'\n[[tune]]\nbattle_card = '*'\ncost = '±1'\n" +
			"[[tune]]\npillar = '*'\nstart = '±5'\n",
	}
	before := edit.NewDraft(files.FS())
	project := compile.ReadFolder(before, "game")
	tuned, accepted := before.Fork(), before.Fork()
	var edits []tune.Edit
	var rewrites []edit.Rewrite
	for _, n := range project.Free {
		at, digits := n.Moved(1)
		edits = append(edits, tune.Edit{Place: n.Place()})
		rewrites = append(rewrites, edit.Rewrite{Span: at, Text: digits})
	}
	err := tuned.Rewrite(rewrites...)
	ops, notFound := opsBetween(before, tuned, edits)
	_, refused := accepted.Apply(ops...)
	if err = errors.Join(err, notFound, refused); err != nil || len(tuned.Edited()) != 3 ||
		!reflect.DeepEqual(accepted.Revisions(), tuned.Revisions()) {
		t.Errorf("%v: %+v, in a game with %v", err, ops, project.Findings())
	}
}

// BenchmarkKeystroke takes turns between a trial and what `cardloom check` does, and reports the ratio of their times.
func BenchmarkKeystroke(b *testing.B) {
	rows := [][]string{{"card", "bearer", "question", "conditions", "weight", "yes_gold", "no_gold", "yes_custom"}}
	for i := range 10_000 {
		row := fmt.Sprintf("c%d,p%d,Question %[1]d?,f%[3]d and gold>%[2]d,1,5,-5,f%[4]d", i, i%40, i%500, (i+1)%500)
		rows = append(rows, strings.Split(row, ","))
	}
	lines := strings.Join(lists.Map(rows, func(row []string) string { return strings.Join(row, ",") }), "\r\n")
	book, _ := edit.NewWorkbook("Cards", make([]int, len(rows[0])), rows)
	for name, game := range map[string]struct {
		files            testkit.Files
		file, sheet, row string
	}{
		"siege":     {nil, "deck/03-court.csv", "", "9"},
		"10000csv":  {testkit.Files{table: lines}, table, "", "5000"},
		"10000xlsx": {testkit.Files{"deck/a.xlsx": string(book)}, "deck/a.xlsx", "Cards", "5000"},
	} {
		b.Run(name, func(b *testing.B) {
			var bench *testBench
			if game.files == nil {
				bench = openBenchOn(b, "../../../examples/siege")
			} else {
				bench = openBench(b, game.files)
			}
			at := bench.studio.reading().files.Address(game.file, game.sheet, game.row, "conditions")
			_, _ = bench.studio.reading().files.Read(at) // as a page has, before anything is typed
			var trying, checking time.Duration
			for i := 0; b.Loop(); i++ {
				key, began := edit.Op{Do: edit.Set, At: at, Text: fmt.Sprint("turn>", i)}, time.Now()
				bench.ask("edit/try", editRequest{Ops: []edit.Op{key}}, nil)
				trying += time.Since(began)
				began = time.Now()
				check.Run(compile.ReadPath(bench.folder))
				checking += time.Since(began)
			}
			b.ReportMetric(trying.Seconds()*1000/float64(b.N), "ms/key")
			b.ReportMetric(float64(trying)/float64(checking), "key/check")
		})
	}
}
