package e2e

import (
	"bytes"
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/engine"
	"github.com/cardloom/cardloom/examples/extensions/rules"
	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/core/save"
	"github.com/cardloom/cardloom/internal/testkit"
)

// exportBudget is the most that the engine and the client may weigh, in gzipped bytes: a site, less its game's content.
const exportBudget = 2_000_000

var program = testkit.Program

func expectWithinBudget(t *testing.T, report string) {
	t.Helper()
	var size struct {
		Gzipped int `json:"gzipped_bytes"`
		Content int `json:"content_bytes"`
	}
	err := json.Unmarshal([]byte(report), &size)
	if err != nil || size.Content == 0 || size.Gzipped-size.Content >= exportBudget {
		t.Errorf("the budget is %d bytes, and the export says %s", exportBudget, report)
	}
	t.Logf("%d bytes gzipped, of which %d are content", size.Gzipped, size.Content)
}

func TestBundledGamesExportSmallAndPlayTheSame(t *testing.T) {
	home := t.TempDir()
	offline := []string{"CARDLOOM_HOME=" + home, "GOPROXY=off"}
	manifests, _ := filepath.Glob("examples/*/cardloom.toml")
	for _, manifest := range manifests {
		name := filepath.Base(filepath.Dir(manifest))
		t.Run(name, func(t *testing.T) {
			expectWithinBudget(t, program(t, home, offline, "cardloom", "export", "web", name, "-o", name+"-site", "--json"))
			expectSamePlay(t, filepath.Dir(manifest), filepath.Join(home, name+"-site"))
		})
	}

	// One zip is from an engine built afresh, and the other from the kept one, with no Go at all.
	program(t, home, []string{"CARDLOOM_HOME=" + t.TempDir()}, "cardloom", "export", "web", "band", "-o", "a.zip")
	program(t, home, append(offline, "PATH="), "cardloom", "export", "web", "band", "-o", "b.zip")
	a, _ := os.ReadFile(filepath.Join(home, "a.zip"))
	if b, err := os.ReadFile(filepath.Join(home, "b.zip")); err != nil || !bytes.Equal(a, b) {
		t.Errorf("two exports of one game differ; %v", err)
	}
}

func TestATeamsOwnProgramExportsItsExtensions(t *testing.T) {
	team, elsewhere := t.TempDir(), t.TempDir()
	requirements, _ := os.ReadFile("go.mod")
	sums, _ := os.ReadFile("go.sum")
	main, _ := os.ReadFile("examples/extensions/main.go")
	err := os.CopyFS(team, testkit.Files{
		"go.mod":  strings.Replace(string(requirements), module, "team.test/cockles", 1) + fmt.Sprintf("require %s v0.0.0\nreplace %[1]s => %q\n", module, testkit.Root(t, ".")),
		"go.sum":  string(sums),
		"main.go": strings.Replace(string(main), module+"/examples/extensions", "team.test/cockles", 1),
	}.FS())
	if err != nil || os.CopyFS(filepath.Join(team, "rules"), os.DirFS("examples/extensions/rules")) != nil ||
		os.CopyFS(filepath.Join(team, "game"), os.DirFS("examples/extensions/game")) != nil {
		t.Fatal("the team's module cannot be written: ", err)
	}
	offline, binary, game := []string{"GOPROXY=off"}, filepath.Join(elsewhere, "cockles.exe"), filepath.Join(team, "game")
	program(t, team, offline, "go", "build", "-o", binary, ".")
	expectWithinBudget(t, program(t, elsewhere, offline, binary, "export", "web", game, "-o", "site", "--json"))

	thefts := 0
	counted := engine.Handler{Build: func(args map[string]any) (string, func(engine.Call), error) {
		text, steal, err := rules.Extensions.Handlers["steal"].Build(args)
		return text, func(call engine.Call) { thefts++; steal(call) }, err
	}}
	expectSamePlay(t, game, filepath.Join(elsewhere, "site"), rules.Extensions, engine.Extensions{Handlers: map[string]engine.Handler{"steal": counted}})
	if thefts == 0 {
		t.Error("nothing was stolen, so the handler has not been tried")
	}
}

// expectSamePlay plays a game at random, and sends the same requests to its export. Every reply must be the
// same, down to the final hash. The enemy is not told its moves, so the AI must choose the same too.
func expectSamePlay(t *testing.T, game, site string, extensions ...engine.Extensions) {
	if _, err := exec.LookPath("node"); err != nil {
		testkit.Missing(t, "Node.js")
	}
	content, _ := compile.ReadPath(game, bridge.Extensions(extensions...)...).Playable()
	session, dice := bridge.Open(content), rand.New(rand.NewPCG(1, 2))
	var requests, want []string
	send := func(format string, args ...any) {
		requests = append(requests, fmt.Sprintf(format, args...))
		if want = append(want, string(session.Serve([]byte(requests[len(requests)-1])))); !strings.HasPrefix(want[len(want)-1], `{"ok":true`) {
			t.Fatal(requests[len(requests)-1], want[len(want)-1])
		}
	}
	play := func(actions int) {
		for legal := session.Legal(); len(legal) > 0 && actions > 0; legal, actions = session.Legal(), actions-1 {
			send(`{"op": "act", "action": %s}`, save.Encode(legal[dice.IntN(len(legal))]))
		}
		send(`{"op": "recording"}`)
		send(`{"op": "save"}`)
	}
	for _, language := range content.Languages() {
		send(`{"op": "start", "seed": "18446744073709551557", "lang": %q}`, language.Code)
		send(`{"op": "describe"}`)
		play(150)
	}
	for seed, encounter := range content.Battle.Encounters {
		send(`{"op": "start", "seed": %d, "battle": {"encounter": %q}}`, seed, encounter.ID)
		send(`{"op": "hint"}`)
		play(40)
	}
	recordings, _ := filepath.Glob(filepath.Join(game, "recordings", "*.json"))
	for _, path := range recordings {
		recording, _ := os.ReadFile(path)
		send(`{"op": "replay", "recording": %s}`, save.Encode(json.RawMessage(recording)))
	}

	asked := filepath.Join(t.TempDir(), "requests.jsonl")
	if err := os.WriteFile(asked, []byte(strings.Join(requests, "\n")), 0o644); err != nil {
		t.Fatal(err)
	}
	got := strings.Split(program(t, ".", nil, "node", "testdata/play-export.js", site, asked), "\n")
	for i := range want {
		if i == len(got) || got[i] != want[i] {
			t.Fatalf("request %d, %s, gave\n%s\nand natively\n%s", i, requests[i], got[min(i, len(got)-1)], want[i])
		}
	}
	t.Logf("%d replies are the same", len(want))
}
