package export

import (
	"maps"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/host/site"
	"github.com/cardloom/cardloom/internal/host/version"
	"github.com/cardloom/cardloom/internal/testkit"
)

func writeProject(t *testing.T, dir string, files testkit.Files) (outdated []string) {
	t.Helper()
	var list []File
	for _, name := range slices.Sorted(maps.Keys(files)) {
		list = append(list, inMemory(name, []byte(files[name])))
	}
	project, err := OpenProject(dir)
	if err == nil {
		outdated, err = project.Write("one", list)
	}
	if err != nil {
		t.Fatal(err)
	}
	return outdated
}

func folderOf(t *testing.T, files testkit.Files) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.CopyFS(dir, files.FS()); err != nil {
		t.Fatal(err)
	}
	return dir
}

func expectProject(t *testing.T, dir string, want testkit.Files) {
	t.Helper()
	got := contents(t, os.DirFS(dir))
	if delete(got, projectInventoryName); !maps.Equal(got, want) {
		t.Errorf("the project holds\n%q, want\n%q", got, want)
	}
}

func TestExportingAgainKeepsWhatTheTeamChanged(t *testing.T) {
	first := t.TempDir()
	writeProject(t, first, testkit.Files{
		"untouched": "1", "crlf": "1\n", "restyled": "1", "both": "1", "deleted": "1", "dropped": "1", "adopted": "1",
		"cardloom/content.bin": "1", "cardloom/art/old.png": "1",
	})
	worked := contents(t, os.DirFS(first))
	maps.Copy(worked, testkit.Files{
		"crlf": "1\r\n", "restyled": "ours", "both": "ours", "adopted": "ours", "own": "ours", "clash": "ours",
	})
	delete(worked, "deleted")
	dir := folderOf(t, worked)
	outdated := writeProject(t, dir, testkit.Files{
		"untouched": "2", "crlf": "2\n", "restyled": "1", "both": "2", "deleted": "2", "new": "2", "clash": "2", "cardloom/content.bin": "2",
	})
	expectProject(t, dir, testkit.Files{
		"untouched": "2", "crlf": "2\n", "new": "2", "cardloom/content.bin": "2",
		"restyled": "ours", "both": "ours", "adopted": "ours", "own": "ours", "clash": "ours",
	})
	if want := []string{"both", "clash"}; !slices.Equal(outdated, want) {
		t.Errorf("%q are said to be outdated, want %q", outdated, want)
	}
}

func TestATeamsOwnProjectGetsNoClient(t *testing.T) {
	dir := folderOf(t, testkit.Files{projectName: "ours"})
	for _, version := range []string{"1", "2"} {
		writeProject(t, dir, testkit.Files{projectName: version, "client/a": version, "addons/cardloom/a": version, "cardloom/a": version})
		expectProject(t, dir, testkit.Files{projectName: "ours", "addons/cardloom/a": version, "cardloom/a": version})
	}
}

func TestALedgerOfTheFirstFormatIsRead(t *testing.T) {
	sample, err := os.ReadFile(testkit.Root(t, "testdata/formats/1-godot/export.json"))
	if err != nil {
		t.Fatal(err)
	}
	dir := folderOf(t, testkit.Files{projectInventoryName: string(sample), "client/a.gd": "a\n", "client/b.gd": "ours"})
	writeProject(t, dir, testkit.Files{"client/a.gd": "2", "client/b.gd": "2"})
	expectProject(t, dir, testkit.Files{"client/a.gd": "2", "client/b.gd": "ours"})
}

func TestAFolderThatIsNotSafeToWriteIsRefused(t *testing.T) {
	for want, files := range map[string]testkit.Files{
		"neither an empty folder": {"notes.txt": ""},
		"is in the way":           {projectName: "", "cardloom/notes.txt": ""},
		"a later Cardloom":        {projectInventoryName: `{"format": 2}`},
		"is damaged":              {projectInventoryName: `{"format": 1, "sums": {"../outside": ""}}`},
	} {
		if _, err := OpenProject(folderOf(t, files)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}

func TestAnEngineMustBeOfTheSameBuild(t *testing.T) {
	build := func(path, release, tags string) Engine {
		return engineOf("cardloom", &debug.BuildInfo{
			Path: path, Deps: []*debug.Module{{Path: version.Module, Version: release}},
			Settings: []debug.BuildSetting{{Key: "GOOS", Value: "windows"}, {Key: "GOARCH", Value: "amd64"}, {Key: "-tags", Value: tags}},
		})
	}
	const team, player = "team.test/game", version.Module + "/cmd/cardloom-player"
	for _, c := range []struct {
		own      string
		extended bool
		offer    Engine
		suits    bool
	}{
		{"v1.0.0", true, build(team, "v1.0.0", ""), true},
		{"v1.0.0", true, build(team, "v1.1.0", ""), false},
		{"v1.0.0", false, build(player, "v1.0.0", ""), true},
		{"v1.0.0", false, build(player, "v1.1.0", ""), false},
		{"v1.0.0", true, build(player, "v1.0.0", ""), false},
		{"(devel)", false, build(player, "(devel)", ""), false},
		{"v1.0.0+dirty", false, build(player, "v1.0.0+dirty", ""), false},
		{"v1.0.0", true, build(team, "", "cardloom_player,ours"), true},
		{"v1.0.0", true, build(team, "v1.0.0", "cardloom_player,earlier"), false},
	} {
		p := players{own: build(team, c.own, ""), stamp: "ours"}
		if c.extended {
			p.Team = &Team{}
		}
		if p.suits(c.offer) != c.suits {
			t.Errorf("%+v is judged wrongly", c)
		}
	}
	if name := build(team, "", "").file("").Name; name != "engines/cardloom-player-windows-amd64.exe" {
		t.Errorf("the engine goes to %s", name)
	}
}

func TestAProjectIsNamedWithoutTheTitlesEmphasis(t *testing.T) {
	content, _ := compile.Folder(testkit.Files{
		"cardloom.toml": `title = 'The <i>"Long"</i> Siege'`, "deck/a.csv": "question\nWell?\n",
	}.FS(), "test")
	b := &builder{site: site.Site{Content: content}}
	if got := string(b.named([]byte(`config/name="Cardloom"`))); got != `config/name="The \"Long\" Siege"` {
		t.Errorf("got %s", got)
	}
}
