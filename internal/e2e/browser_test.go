package e2e

import (
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/testkit"
)

// TestBrowser runs every test under clients/web/test in Chromium, against the committed bundle.
func TestBrowser(t *testing.T) {
	client := filepath.Join("clients", "web")
	if !onPath("node") {
		testkit.Missing(t, "Node.js")
	}
	if _, err := os.Stat(filepath.Join(client, "node_modules", "playwright-core")); err != nil {
		testkit.Missing(t, "clients/web/node_modules (run npm ci there)")
	}
	if os.Getenv("CARDLOOM_CHROMIUM") == "" && !slices.ContainsFunc([]string{"chromium", "chromium-browser", "google-chrome"}, onPath) {
		testkit.Missing(t, "Chromium")
	}
	// Go reuses a test's result until a file that the test itself looked at changes.
	for _, dir := range []string{"src", "scripts", "test"} {
		if err := filepath.Walk(filepath.Join(client, dir), func(_ string, _ fs.FileInfo, err error) error { return err }); err != nil {
			t.Fatal(err)
		}
	}

	binary := filepath.Join(t.TempDir(), "cardloom.exe")
	if out, err := exec.CommandContext(t.Context(), "go", "build", "-o", binary, "./cmd/cardloom").CombinedOutput(); err != nil {
		t.Fatalf("go build: %v\n%s", err, out)
	}
	tests := exec.CommandContext(t.Context(), "node", filepath.Join(client, "scripts", "test.js"))
	tests.Env = append(os.Environ(), "CARDLOOM_BIN="+binary)
	out, err := tests.CombinedOutput()
	t.Logf("%s", out)
	if err != nil {
		t.Fatalf("the browser's tests failed: %v", err)
	}
}

func onPath(program string) bool {
	_, err := exec.LookPath(program)
	return err == nil
}
