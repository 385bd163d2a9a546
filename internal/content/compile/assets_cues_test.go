package compile_test

import (
	"io/fs"
	"os"
	"regexp"
	"slices"
	"testing"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/testkit"
)

func expectLeftOut(t *testing.T, game testkit.Files, want ...string) {
	t.Helper()
	project := compile.ReadFolder(game.FS(), "test")
	named, leftOut := project.NamedAudio()
	if project.Broken() || !slices.Equal(leftOut, want) {
		t.Errorf("%q are left out, want %q; %v", leftOut, want, project.Findings())
	}
	for cue, file := range project.Content.Assets.Audio {
		if (named[cue] == file) == slices.Contains(want, file) {
			t.Errorf("the cue %s is %q", cue, named[cue])
		}
	}
}

func TestOnlyAudioThatSomethingNamesIsKept(t *testing.T) {
	expectLeftOut(t, testkit.Files{
		"cardloom.toml":      "opening = 'mus_court'\ncues = ['SFX_Click']",
		"deck/a.csv":         "question,yes_custom\nWell?,SFX_Honk or cue:bell",
		"events/a.xml":       `<events><event name="storm" do="eff_flash"/></events>`,
		"audio/sfx/honk.mp3": "", "audio/sfx/honk.wav": "", "audio/Bell.ogg": "", "audio/mus_court.mp3": "",
		"audio/eff_flash.wav": "", "audio/old/bell.mp3": "", "audio/sfx_spare.mp3": "", "audio/sfx_click.mp3": "",
	}, "audio/old/bell.mp3", "audio/sfx_spare.mp3")
}

func TestEveryCueThatAClientGivesIsKept(t *testing.T) {
	game, cue := testkit.Files{"deck/a.csv": "question\nWell?"}, regexp.MustCompile(`"((?:sfx|mus)_\w+)"`)
	for _, folder := range []string{"clients/web/src", "clients/godot/client"} {
		client := os.DirFS(testkit.Root(t, folder))
		err := fs.WalkDir(client, ".", func(name string, _ fs.DirEntry, err error) error {
			code, _ := fs.ReadFile(client, name) // a folder has none
			for _, match := range cue.FindAllSubmatch(code, -1) {
				game["audio/"+string(match[1])+".mp3"] = ""
			}
			return err
		})
		if err != nil || len(game) < 10 {
			t.Fatalf("%s gave %d cues; %v", folder, len(game)-1, err)
		}
	}
	expectLeftOut(t, game)
}
