package importer_test

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cardloom/cardloom/internal/author/importer"
	"github.com/cardloom/cardloom/internal/host/cli"
	"github.com/cardloom/cardloom/internal/testkit"
)

func runImport(args ...string) (status int, stdout, stderr string) {
	var out, errs bytes.Buffer
	status = cli.Run(append([]string{"import"}, args...), cli.Env{Stdout: &out, Stderr: &errs, Bundled: fstest.MapFS{}})
	return status, out.String(), errs.String()
}

func TestCommandWritesAGameOnce(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	if status, out, errs := runImport("testdata/lighthouse", dir); status != 0 || !strings.Contains(out, "Not carried over:") {
		t.Fatalf("status %d:\n%s%s", status, out, errs)
	}
	testkit.Load(t, dir)
	if status, _, errs := runImport("testdata/lighthouse", dir); status != 2 || !strings.Contains(errs, "not empty") {
		t.Errorf("into a full folder, status %d: %s", status, errs)
	}
}

func TestCommandGivesJSON(t *testing.T) {
	_, out, _ := runImport("testdata/ferry.cards.json", t.TempDir(), "--json")
	var result importer.Result
	if err := json.Unmarshal([]byte(out), &result); err != nil || result.Format != "ReignsAgent" || len(result.Notes) == 0 {
		t.Errorf("%v: %s", err, out)
	}
}

func TestCommandWritesNothingOnAFault(t *testing.T) {
	dir := filepath.Join(t.TempDir(), "game")
	if status, _, errs := runImport("testdata/island.csv", dir); status != 1 || !strings.Contains(errs, "island.csv:1:1") {
		t.Errorf("status %d: %s", status, errs)
	}
	if _, err := os.Stat(dir); err == nil {
		t.Error("the folder was made")
	}
}
