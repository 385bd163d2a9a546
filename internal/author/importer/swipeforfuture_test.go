package importer

import (
	"encoding/csv"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
)

const (
	islandParams = "Name,Value,Icon\nFreshWater,40,GiDrop\nFish,50,GiFish\nFines,1,"
	shortHeader  = "Card Name,Text of card,Right Effect,Weight,When\n"
)

// workbook saves pairs of a sheet's name and its rows as CSV.
func workbook(t *testing.T, sheets ...string) string {
	t.Helper()
	book, path := excelize.NewFile(), filepath.Join(t.TempDir(), "island.xlsx")
	must := func(err error) {
		if err != nil {
			t.Fatal(err)
		}
	}
	for i := 0; i < len(sheets); i += 2 {
		_, err := book.NewSheet(sheets[i])
		must(err)
		rows, err := csv.NewReader(strings.NewReader(sheets[i+1])).ReadAll()
		must(err)
		for n, row := range rows {
			must(book.SetSheetRow(sheets[i], fmt.Sprint("A", n+1), &row))
		}
	}
	must(book.SaveAs(path))
	return path
}

func sample(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func island(t *testing.T) player {
	t.Helper()
	return importAndPlay(t, workbook(t, "story", sample(t, "testdata/island.csv"), "_params", islandParams, "_flags", "Name,Value\nLanded,FALSE", "ideas", "More gulls"))
}

func TestSwipeForFutureStepsAndEffects(t *testing.T) {
	p := island(t)
	p.answer("landing", yes)
	p.wantValues(map[string]int{"fresh_water": 50, "fish": 20})
	// The same speaker again, and not the epitaph for running dry.
	p.wantOdds(map[string]float64{"customs": 1})
	p.answer("customs", no)
	p.wantOdds(map[string]float64{"patrol": 3, "gulls": 1})
	p.set("fresh_water=9")
	p.wantOdds(map[string]float64{"gulls": 1})
}

func TestSwipeForFutureResetEndsTheReign(t *testing.T) {
	p := island(t)
	p.answer("landing", yes)
	p.answer("customs", yes)
	p.answer("patrol", yes)
	p.answer("_start_over", yes)
	p.wantValues(map[string]int{"dynasty": 2, "fines": 1, "fresh_water": 40})
}

func TestSwipeForFutureRunningDryEndsTheReign(t *testing.T) {
	p := island(t)
	p.answer("landing", no)
	p.answer("story_ends", no)
	p.answer("landing", no)
	p.survive(1, 1000)
}

func TestSwipeForFutureNeedsNoEpitaphIfACardStays(t *testing.T) {
	p := importAndPlay(t, workbook(t, "a", shortHeader+"rain,Rain,,1,wet=true\nnever,Snow,,1,wet=false", "_flags", "Name,Value\nWet,1"))
	if p.Cards != 2 {
		t.Errorf("a card was added: %v", p.Notes)
	}
	p.wantNotes(Kept, "never")
}

func TestSwipeForFutureClocks(t *testing.T) {
	for rows, want := range map[string]string{
		"dawn,A,,1,daycycle=0-0\nday,B,,1,rounds=2-4":   "dawn day day day dawn story_ends dawn",
		"dawn,A,,1,daycycle=0-0\nday,B,,1,daycycle=1-3": "dawn day day day dawn day day day dawn",
	} {
		p := importAndPlay(t, workbook(t, "a", shortHeader+rows))
		for card := range strings.FieldsSeq(want) {
			p.answer(card, yes)
		}
	}
}

func TestSwipeForFutureListsLosses(t *testing.T) {
	p := island(t)
	p.wantNotes(Dropped, "Mood", "oops", "Nowhere", "ideas", "icons")
	p.wantNotes(Changed, "Title", "no game over")
	p.wantNotes(Added, "story_ends", "_start_over")
}

func TestSwipeForFutureFaults(t *testing.T) {
	for rows, want := range map[string]string{
		shortHeader + "a,A,,heavy,":  `island.xlsx[a]:2:4: error[bad-value]: weight cannot be "heavy"`,
		"Card Name,Txt of card\na,A": `has no column "text of card"`,
		"question\nWhy?":             "no Swipe For Future workbook",
	} {
		if result, findings := Import(workbook(t, "a", rows)); result != nil || !strings.Contains(fmt.Sprint(findings), want) {
			t.Errorf("%q gives %v, want %q", rows, findings, want)
		}
	}
}
