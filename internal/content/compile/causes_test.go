package compile_test

import (
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/analyse/check"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestAStaleCopyIsToldByItsContent(t *testing.T) {
	const (
		header = "card,conditions,question\n"
		cards  = header + "tax,,Raise the tax?\nwar,,March north?\n,,A quiet day.\n,,Rain again.\n_end,,Farewell.\n"
	)
	for name, c := range map[string]struct {
		table  string
		isCopy bool
	}{
		"backup.csv":       {cards, true},
		"old/spring.tsv":   {"question\nA quiet day.\nRain again.\nA card since cut.", true},
		"reworded.csv":     {header + "tax,rich,Raise a tax?\nwar,,March south?", true},
		"cards-LAPTOP.csv": {header + "tax,,Shall we squeeze them?", true},
		"export.xlsx":      {workbook("A", [][]any{{"question"}, {"A quiet day."}, {"Rain again."}}), true},
		"cards (1).csv":    {header + "feast,,Hold a feast?", false},
		"winter.csv":       {header + "tax,,Who pays for firewood?\nwar,,Can an army cross ice?", false},
		"drought.csv":      {header + ",dry,A quiet day.\n,dry,Rain again.", false},
		"variant.csv":      {header + "tax,,Raise the toll?", false},
		"summer.csv":       {header + ",,A quiet day.\n,,Rain again.\n,,Sun.\n,,Hay.", false},
	} {
		_, findings := compile.Folder(testkit.Files{"deck/cards.csv": cards, "deck/" + name: c.table}.FS(), "test")
		if c.isCopy != (len(findings) == 1) || c.isCopy &&
			(findings[0].File != "deck/"+name || !strings.Contains(findings[0].Message, "copy of deck/cards.csv")) {
			t.Errorf("%s gave %v", name, findings)
		}
	}
}

func TestACopyOfASheetOrOfEventsIsToldToo(t *testing.T) {
	rows, events := [][]any{{"question"}, {"Well?"}}, `<event name="fair"><text>A fair.</text></event>`
	for want, files := range map[string]testkit.Files{
		"deck/a.xlsx[Cards (2)]": {"deck/a.xlsx": workbook("Cards", rows, "Cards (2)", rows)},
		"events/saved.xml":       {"events/a.xml": events, "events/saved.xml": events},
	} {
		if _, findings := compile.Folder(files.FS(), "test"); len(findings) == 0 || findings[0].Place.String() != want {
			t.Errorf("for %s the findings are %v", want, findings)
		}
	}
}

func TestAStraySeparatorIsBlamedOnce(t *testing.T) {
	const header = "conditions,weight,question,yes_gold,no_gold,yes_custom\n"
	for table, want := range map[string]string{
		header + ",1,Well, Sire, what now?,5,-5,joy+":           "C2 stray-cell",
		header + ",1,Well, Sire?,5,-5,":                         "C2 stray-cell",
		header + ",1,Well, Sire?,5,-5":                          "C2 stray-cell",
		header + ",1,Well,Sire?,5,-5,joy+":                      "C2 stray-cell",
		header + "gold>5, gold<9,1,Well?,5,-5,":                 "A2 stray-cell",
		header + ",2,5,Well?,5,-5,joy+":                         "B2 stray-cell",
		header + ",1,Well?,1,000,-5,joy+":                       "D2 stray-cell",
		header + ",x,Well, Sire?,5,-5,joy+":                     "B2 bad-value; C2 stray-cell",
		header + ",1,Well?, lots,-5,":                           "D2 bad-value",
		header + `,1,"Well, Sire?",lots,-5,`:                    "D2 bad-value",
		header + ",1,Well?,5,-5,,a remark":                      "G2 stray-cell",
		"question;answer_yes;yes_gold\nWait; then go?;Gone.;5":  "A2 stray-cell",
		"question, yes_gold, no_gold\nWell, Sire?, 5, -5":       "A2 stray-cell",
		"question,yes,no,yes_gold\nWell, Sire?,Go,Stay,5\nA?,,": "A2 stray-cell",
	} {
		_, findings := compile.Folder(testkit.Files{"deck/a.csv": table}.FS(), "test")
		if got := strings.ReplaceAll(brief(findings), "deck/a.csv ", ""); got != want {
			t.Errorf("%q gave %v", table, findings)
		}
	}
	shifted := testkit.Files{"deck/a.csv": "question,conditions,yes_gold,no_gold,yes_custom\nWell, friend,,5,-5,joy+"}
	if got := brief(check.Run(compile.ReadFolder(shifted.FS(), "test"))); got != "deck/a.csv A2 stray-cell" {
		t.Errorf("the checker finds %s", got)
	}
}

func TestAPillarWithOneColumnIsToldToHaveTwo(t *testing.T) {
	for table, want := range map[string]string{
		"question,gold,army\nPay?,-10,10":        "yes_gold and no_gold, yes_army and no_army",
		"question,yes_gold,army\nPay?,1,-5/5":    "yes_army and no_army",
		"question,yes_gold,gold\nPay?,1,":        "yes_gold and no_gold",
		"question,yes_gold,chapter\nPay?,-10,12": `"notes"`,
		"question,mood\nPay?,grim":               `"notes"`,
	} {
		_, findings := compile.Folder(testkit.Files{"deck/a.csv": table}.FS(), "test")
		if len(findings) != 1 || !strings.Contains(findings[0].Hint, want) {
			t.Errorf("%q gave %v", table, findings)
		}
	}
}

func TestNullDoesNotStandForADefault(t *testing.T) {
	for members, want := range map[string]string{
		`"type": "Field", "cost": null`:                   "cost cannot be null",
		`"type": "Creature", "health": 1, "attack": null`: "attack cannot be null",
		`"type": "Creature", "health": null`:              `needs "health"`,
		`"type": "Field", "attack": null, "cost": null`:   "cost cannot be null",
		`"type": null`: `needs "type"`,
	} {
		files := testkit.Files{"battle/cards/a.json": `{"id": "it", ` + members + "}"}
		content, findings := compile.Folder(files.FS(), "test")
		if content != nil || len(findings) != 1 || !strings.Contains(findings[0].Message, want) {
			t.Errorf("%s gave %v", members, findings)
		}
	}
}
