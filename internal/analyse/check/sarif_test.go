package check

import (
	"encoding/json"
	"testing"

	"github.com/cardloom/cardloom/internal/core/diag"
	"github.com/cardloom/cardloom/internal/testkit"
)

func TestSARIFPlacesEachKindOfPlace(t *testing.T) {
	findings := []diag.Finding{
		{Code: "never-set", Severity: diag.Warning, Place: diag.Place{File: "deck/é #1.csv", Line: 3, Column: 5, Marked: "été"}, Message: "[a](b) {0}", Hint: "set it"},
		{Code: diag.BadValue, Severity: diag.Error, Place: diag.Place{File: "deck/a.xlsx", Sheet: "court", Line: 41, Column: 3, Cell: "C41"}, Message: "no"},
		{Code: diag.Unreadable, Severity: diag.Error, Place: diag.Place{File: "deck/a.ods"}, Message: "no"},
	}
	data, err := json.Marshal(SARIF(findings, func(file string) string { return "game/" + file }))
	var log struct {
		Runs []struct {
			Tool struct {
				Driver struct{ Rules []struct{ ID string } }
			}
			Results []map[string]any
		}
	}
	if err != nil || json.Unmarshal(data, &log) != nil {
		t.Fatalf("%v: %s", err, data)
	}
	run := log.Runs[0]
	for _, result := range run.Results {
		if rule := run.Tool.Driver.Rules[int(result["ruleIndex"].(float64))]; rule.ID != result["ruleId"] {
			t.Errorf("%s has the index of %s", result["ruleId"], rule.ID)
		}
		delete(result, "ruleIndex")
	}
	results, _ := json.MarshalIndent(run.Results, "", " ")
	testkit.Golden(t, "testdata/sarif-results.json", string(results)+"\n")
}
