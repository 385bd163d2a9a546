package compile_test

import (
	"fmt"
	"io/fs"
	"maps"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/cardloom/cardloom/internal/content/compile"
	"github.com/cardloom/cardloom/internal/core/bridge"
	"github.com/cardloom/cardloom/internal/testkit"
)

func withFiles(game testkit.Files, names string) testkit.Files {
	for name := range strings.SplitSeq(names, ",") {
		game[name] = "data"
	}
	return game
}

func TestArtIsFoundHoweverItIsNamed(t *testing.T) {
	const files = "Art/Old Mill.PNG,Art/places/barn.jpg,Art/tower.png,Art/tower.webp,Art/places/tower.png,Art/cafe\u0301.svg," +
		"Art/sketch.psd,Art/a-b.png,Art/a_b.png,Art/v1.2.png,Art/.hidden.png,secret.png"
	for name, want := range map[string]string{
		"Old Mill.PNG": "Art/Old Mill.PNG", "old_mill": "Art/Old Mill.PNG", "OLD-MILL.png": "Art/Old Mill.PNG",
		"barn": "Art/places/barn.jpg", `art\places\barn.jpg`: "Art/places/barn.jpg", "./art/places/barn": "Art/places/barn.jpg", "barn.png": "Art/places/barn.jpg",
		"tower": "Art/tower.webp", "tower.png": "Art/tower.png", "places/tower": "Art/places/tower.png",
		"café": "Art/cafe\u0301.svg", "a-b": "Art/a-b.png", "a_b": "Art/a_b.png", "v1.2": "Art/v1.2.png",
		"sketch": "", "sketch.psd": "", ".hidden": "", "../secret.png": "", "mill": "",
	} {
		content, findings := compile.Folder(withFiles(testkit.Files{"deck/a.csv": "question,art\nWell?," + name}, files).FS(), "test")
		if got := content.Assets.Art[name]; got != want || len(findings) > 0 || len(content.Assets.Art) > 1 {
			t.Errorf("%s gave %v and %v, want %q", name, content.Assets.Art, findings, want)
		}
	}
}

func TestWhatNamesNoArtHasThatOfItsID(t *testing.T) {
	content := withFiles(testkit.Files{
		"cardloom.toml":        "[[pillars]]\nname = 'gold'\n[[pillars]]\nname = 'army'\nart = 'sword'",
		"cast.csv":             "id,art\nmiller,\ncook,chef.png\nspy,",
		"deck/a.csv":           "card,bearer,question\nfeast,miller>angry,A?\ncook,anyone>sad,B?\nplain,spy>angry,C?",
		"deck/effects.csv":     "tag,title\nplague,Plague",
		"deck/objectives.csv":  "name,title,conditions\nrich,Rich,gold>90",
		"events/a.xml":         `<events><event name="storm"><text>Rain.</text></event></events>`,
		"battle/cards.json":    `{"id": "wolf", "type": "Creature", "cost": 1, "attack": 1, "health": 1}`,
		"battle/statuses.json": `{"id": "fury"}`,
	}, "art/gold.svg,art/army.svg,art/cast/miller.png,art/cast/miller/angry.png,art/miller-sad.png,art/chef.png,art/chef_sad.png,art/cook.png,"+
		"art/feast.png,art/plague.png,art/rich.png,art/storm.png,art/wolf.png,art/fury.png,art/Card Back.png,art/unused.png").Compile(t)
	described := bridge.Open(content).Describe()
	want := map[string]string{
		"gold": "art/gold.svg", "miller": "art/cast/miller.png", "chef.png": "art/chef.png",
		"miller>angry": "art/cast/miller/angry.png", "miller>sad": "art/miller-sad.png", "cook>sad": "art/chef_sad.png",
		"card-back": "art/Card Back.png",
		"feast":     "art/feast.png", "plague": "art/plague.png", "rich": "art/rich.png", "storm": "art/storm.png", "wolf": "art/wolf.png", "fury": "art/fury.png",
	}
	if !maps.Equal(described.Art, want) {
		t.Errorf("art = %v", described.Art)
	}
	names := []string{described.Pillars[0].Art, described.Pillars[1].Art, described.Cast[0].Art, described.Cast[2].Art, content.Deck.Cards[0].Art, content.Deck.Cards[1].Art}
	if got := strings.Join(names, ","); got != "gold,sword,miller,,feast," {
		t.Errorf("views name the art %s", got)
	}
}

func TestCuesFindTheirSounds(t *testing.T) {
	content := withFiles(testkit.Files{"deck/a.csv": "question\nWell?"}, "audio/Bell.ogg,audio/Bell.mp3,audio/sfx/honk.wav,audio/mus war.ogg,audio/notes.txt").Compile(t)
	want := map[string]string{"bell": "audio/Bell.mp3", "sfx_honk": "audio/sfx/honk.wav", "honk": "audio/sfx/honk.wav", "mus_war": "audio/mus war.ogg"}
	if got := bridge.Open(content).Describe().Audio; !maps.Equal(got, want) {
		t.Errorf("audio = %v", got)
	}
}

func TestDoubtfulArtIsReported(t *testing.T) {
	files := withFiles(testkit.Files{"deck/a.csv": "question,art\nA?,barn\nB?,barn\nC?,leak"}, "art/new/barn.png,art/old/barn.png").FS()
	files["art/leak.png"] = &fstest.MapFile{Data: []byte("../deck/a.csv"), Mode: fs.ModeSymlink}
	content, findings := compile.Folder(files, "test")
	if len(findings) != 2 || findings[0].File != "art/leak.png" || findings[1].Message != `the art "barn" fits both this file and art/new/barn.png, which is used` {
		t.Errorf("findings = %v", findings)
	}
	if !maps.Equal(content.Assets.Art, map[string]string{"barn": "art/new/barn.png"}) {
		t.Errorf("art = %v", content.Assets.Art)
	}
}

func TestThemeColours(t *testing.T) {
	for written, want := range map[string]string{
		`"#C0392B"`: "#c0392b", `" c0392b "`: "#c0392b", `"#fa0"`: "#ffaa00",
		`"red"`: "", `"#c0392"`: "", `"#c0392b80"`: "", `123456`: "", `""`: "", `"#000;background:url(x)"`: "",
	} {
		content, findings := compile.Folder(testkit.Files{"deck/a.csv": "question\nWell?", "cardloom.toml": "[theme]\nAccent = " + written}.FS(), "test")
		switch {
		case want == "" && (content != nil || findings[0].Line != 2 || findings[0].Message != "Accent takes a colour"):
			t.Errorf("%s gave %v", written, findings)
		case want != "" && fmt.Sprint(bridge.Open(content).Describe().Theme) != "map[accent:"+want+"]":
			t.Errorf("%s gave %v", written, content.Assets.Theme)
		}
	}
}

func TestALoneTableTakesNothingFromBesideIt(t *testing.T) {
	content, _ := compile.ReadFile(withFiles(testkit.Files{"a.csv": "question,art\nWell?,mill"}, "art/mill.png,audio/diary.mp3").FS(), "a.csv").Playable()
	if len(content.Assets.Art)+len(content.Assets.Audio) > 0 {
		t.Errorf("it has %v", content.Assets)
	}
}
